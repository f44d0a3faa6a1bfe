import type { Place } from "../../../core/geometry.ts";
import type { Cut, Spot } from "../../../core/inspect/lift.ts";
import type { Size } from "../../charts/use-size.ts";

export interface Pose {
  /** Degrees. */
  readonly turn: number;
  readonly pitch: number;
  /** The share of its height that everything has risen. */
  readonly amount: number;
  /** The window's width over its height. */
  readonly aspect: number;
}

export interface Camera {
  readonly project: (spot: Spot) => Place;
  /** Greater for spots farther away. */
  readonly depth: (spot: Spot) => number;
  /** The sign that a cut has on the viewer's side. */
  readonly nearSide: (cut: Cut) => 1 | -1;
}

const radians = Math.PI / 180;
const halfSides = (aspect: number) => [Math.min(1, aspect), Math.min(1, 1 / aspect)];

/** A parallel projection, so that a flat cut seen edge-on is exactly a line. Turning never changes its scale. */
export function cameraFor(
  { turn, pitch, amount, aspect }: Pose,
  { width, height, em }: Omit<Size, "textWidth">,
): Camera {
  const [halfU, halfV] = halfSides(aspect);
  const reach = Math.hypot(halfU, halfV);
  const [across, upright] = [width, height - 2 * em];
  const tall = Math.min(3.2, Math.max(1.3, (2 * reach * upright) / across - 0.55 * reach));
  const [sinTurn, cosTurn] = [Math.sin(turn * radians), Math.cos(turn * radians)];
  const [sinPitch, cosPitch] = [Math.sin(pitch * radians), Math.cos(pitch * radians)];
  const scale = Math.min(across / (2 * reach), upright / (tall * cosPitch + 2 * reach * sinPitch));
  const base = height / 2 - 0.8 * em + (scale * tall * cosPitch) / 2;
  const behind = ([u, v]: Spot) => u * halfU * sinTurn + v * halfV * cosTurn;
  return {
    project: (spot) => [
      width / 2 + scale * (spot[0] * halfU * cosTurn - spot[1] * halfV * sinTurn),
      base - scale * (spot[2] * tall * amount * cosPitch + behind(spot) * sinPitch),
    ],
    depth: (spot) => behind(spot) * cosPitch - spot[2] * tall * amount * sinPitch,
    nearSide: ([a, b, c]) =>
      c * sinPitch > tall * amount * cosPitch * ((a / halfU) * sinTurn + (b / halfV) * cosTurn) ? 1 : -1,
  };
}

/** The turn, nearest to the present one, at which a level view looks along the cut. */
export function edgeOnTurn([a, b, c]: Cut, { turn, aspect }: Pose): number {
  if (Math.hypot(a, b) <= 1e-9 * Math.abs(c)) return turn;
  const [halfU, halfV] = halfSides(aspect);
  const exact = Math.atan2(-b / halfV, a / halfU) / radians;
  const opposite = exact > 0 ? exact - 180 : exact + 180;
  return Math.abs(exact - turn) < Math.abs(opposite - turn) ? exact : opposite;
}
