import { curveLinearClosed } from "d3";
import type { Place } from "../../../core/geometry.ts";
import { sideOf, type Lifted } from "../../../core/inspect/lift.ts";
import { linesPath } from "../../charts/paths.ts";
import type { Camera } from "./camera.ts";
import { crossing } from "./outlines.ts";

/** Path data for the surface on one side of the cut. Faces turned to and from the viewer are apart, so that their tints add up. */
interface Sheet {
  readonly wires: string;
  /** Front, back. */
  readonly faces: readonly string[];
}

/** For each node, the nodes that its edges lead to. */
type Edges = Map<number, number[]>;

const wireEvery = 4;

/** The loops of edges that enter each node as often as they leave it. It uses them up. */
function loopsOf(edges: Edges): number[][] {
  const loops = [];
  for (const [start, ends] of edges) {
    while (ends.length > 0) {
      const loop = [start];
      for (let at = ends.pop(); at !== undefined && at !== start; at = edges.get(at)?.pop()) loop.push(at);
      loops.push(loop);
    }
  }
  return loops;
}

/** The negative and the positive part of the surface. Nodes are numbered row by row, and a face by its first node. */
export function sheetsOf(
  { surface, cut }: Pick<Lifted, "surface" | "cut">,
  { project }: Pick<Camera, "project">,
): Sheet[] {
  /** Runs of pixels: wires by side, and faces by 2 × side + facing. */
  const wires: Place[][][] = [[], []];
  const faces: Place[][][] = [[], [], [], []];
  const [rows, columns] = [surface.length, surface[0].length];
  const spots = surface.flat();
  const pixels = spots.map(project);
  const sides = spots.map((spot) => Number(sideOf(cut, spot) > 0));
  const meeting = (from: number, to: number) => project(crossing(cut, spots[from], spots[to]));

  function addWire(start: number, stride: number, length: number): void {
    let run = [pixels[start]];
    wires[sides[start]].push(run);
    for (let k = 1; k < length; k++) {
      const [from, to] = [start + (k - 1) * stride, start + k * stride];
      if (sides[from] !== sides[to]) {
        run.push(meeting(from, to));
        wires[sides[to]].push((run = run.slice(-1)));
      }
      run.push(pixels[to]);
    }
  }

  function addSplitFace(corners: readonly number[], facing: number): void {
    const parts: Place[][] = [[], []];
    corners.forEach((from, k) => {
      const to = corners[(k + 1) % 4];
      parts[sides[from]].push(pixels[from]);
      if (sides[from] !== sides[to]) for (const part of parts) part.push(meeting(from, to));
    });
    parts.forEach((part, side) => faces[2 * side + facing].push(part));
  }

  for (let row = 0; row < rows; row += wireEvery) addWire(row * columns, 1, columns);
  for (let column = 0; column < columns; column += wireEvery) addWire(column, columns, rows);

  const cornersOf = (face: number) => [face, face + 1, face + columns + 1, face + columns];
  /** 2 × side + facing for a face that lies wholly on one side, and else −1. */
  const kinds = new Int8Array(spots.length).fill(-1);
  for (let face = 0; face < (rows - 1) * columns; face++) {
    if (face % columns === columns - 1) continue;
    const corners = cornersOf(face);
    const [a, b, c, d] = corners.map((node) => pixels[node]);
    const facing = Number((c[0] - a[0]) * (d[1] - b[1]) > (c[1] - a[1]) * (d[0] - b[0]));
    if (corners.every((node) => sides[node] === sides[face])) kinds[face] = 2 * sides[face] + facing;
    else addSplitFace(corners, facing);
  }

  // Two faces of a kind run along their shared edge in opposite directions, which cancels in the fill.
  // So only the rim of each patch is drawn: the same pixels, from a small part of the edges.
  const rims = Array.from({ length: 4 }, (): Edges => new Map());
  const neighbours = [-columns, 1, columns, -1];
  kinds.forEach((kind, face) => {
    for (let k = 0; kind >= 0 && k < 4; k++) {
      if (kinds[face + neighbours[k]] === kind) continue;
      const corners = cornersOf(face);
      rims[kind].set(corners[k], [...(rims[kind].get(corners[k]) ?? []), corners[(k + 1) % 4]]);
    }
  });
  rims.forEach((rim, kind) =>
    faces[kind].push(...loopsOf(rim).map((loop) => loop.map((node) => pixels[node]))),
  );
  return [0, 1].map((side) => ({
    wires: linesPath(wires[side]),
    faces: [0, 1].map((facing) => linesPath(faces[2 * side + facing], curveLinearClosed)),
  }));
}
