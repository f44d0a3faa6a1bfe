import { pathThrough, pixelText } from "../../../charts/path-through.ts";
import type { Place } from "../../../core/geometry.ts";
import { sideOf, type Cut, type Lifted, type Spot } from "../../../core/inspect/lift.ts";
import type { Camera } from "./camera.ts";

export const floorCorners: readonly Spot[] = [
  [-1, -1, 0],
  [1, -1, 0],
  [1, 1, 0],
  [-1, 1, 0],
];

/** Where the cut meets the step between two spots on different sides of it. */
function crossing(cut: Cut, from: Spot, to: Spot): Spot {
  const t = sideOf(cut, from) / (sideOf(cut, from) - sideOf(cut, to));
  return [from[0] + t * (to[0] - from[0]), from[1] + t * (to[1] - from[1]), from[2] + t * (to[2] - from[2])];
}

/** The corners, in order, of the part of the cut that lies in the box over the floor. */
export function cutOutline(cut: Cut, { project }: Camera): Place[] {
  const raised = ([u, v]: Spot): Spot => [u, v, 1];
  const edges = floorCorners.flatMap((corner, k) => {
    const next = floorCorners[(k + 1) % 4];
    return [
      [corner, next],
      [corner, raised(corner)],
      [raised(corner), raised(next)],
    ];
  });
  const corners = edges
    .filter(([from, to]) => sideOf(cut, from) > 0 !== sideOf(cut, to) > 0)
    .map(([from, to]) => project(crossing(cut, from, to)));
  const [x0, y0] = [0, 1].map(
    (axis) => corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length,
  );
  const angle = ([x, y]: Place) => Math.atan2(y - y0, x - x0);
  return corners.sort((a, b) => angle(a) - angle(b));
}

/** Path data for the surface on one side of the cut. Faces turned to and from the viewer are apart, so that their tints add up. */
export interface Sheet {
  wires: string;
  readonly faces: [front: string, back: string];
}

const wireEvery = 4;

/** The negative and the positive part of the surface. */
export function sheetsOf({ surface, cut }: Lifted, { project }: Camera): [Sheet, Sheet] {
  const sheets: [Sheet, Sheet] = [
    { wires: "", faces: ["", ""] },
    { wires: "", faces: ["", ""] },
  ];
  const nodes = surface.map((row) =>
    row.map((spot) => {
      const pixel = project(spot);
      return { spot, pixel, text: pixelText(pixel), side: Number(sideOf(cut, spot) > 0) };
    }),
  );
  type Node = (typeof nodes)[number][number];
  const meeting = (from: Node, to: Node) => pixelText(project(crossing(cut, from.spot, to.spot)));

  function addWire(line: readonly Node[]): void {
    sheets[line[0].side].wires += `M${line[0].text}`;
    for (let k = 1; k < line.length; k++) {
      const [from, to] = [line[k - 1], line[k]];
      if (from.side !== to.side) {
        sheets[from.side].wires += `L${meeting(from, to)}`;
        sheets[to.side].wires += `M${meeting(from, to)}`;
      }
      sheets[to.side].wires += `L${to.text}`;
    }
  }

  function addFace(corners: readonly Node[]): void {
    const [a, b, c, d] = corners.map(({ pixel }) => pixel);
    const facing = Number((c[0] - a[0]) * (d[1] - b[1]) > (c[1] - a[1]) * (d[0] - b[0]));
    const parts = ["", ""];
    corners.forEach((from, k) => {
      const to = corners[(k + 1) % 4];
      parts[from.side] += ` ${from.text}`;
      if (from.side !== to.side) for (const side of [0, 1]) parts[side] += ` ${meeting(from, to)}`;
    });
    for (const side of [0, 1]) if (parts[side]) sheets[side].faces[facing] += `M${parts[side]}Z`;
  }

  nodes.forEach((row, r) => {
    if (r % wireEvery === 0) addWire(row);
    for (let c = 1; r > 0 && c < row.length; c++)
      addFace([nodes[r - 1][c - 1], nodes[r - 1][c], row[c], row[c - 1]]);
  });
  for (let c = 0; c < nodes[0].length; c += wireEvery) addWire(nodes.map((row) => row[c]));
  return sheets;
}

export function linesPath(lines: readonly (readonly Spot[])[], project: Camera["project"]): string {
  return lines.map((line) => pathThrough(line.map(project))).join("");
}
