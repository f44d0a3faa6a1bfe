import type { Place } from "../../core/geometry.ts";
import {
  balanceAt,
  ellipseOf,
  lossContour,
  penaltyRange,
  twoPointsOf,
  type Balance,
} from "../../core/inspect/two-point.ts";
import { resolveScene } from "../../scene/resolve.ts";
import type { Scene } from "../../scene/types.ts";
import type { Task } from "../../core/task.ts";

/** The (α₁, α₂) plane of two points, ready to draw. */
export interface BallPicture {
  readonly balance: Balance;
  /** By falling λ. */
  readonly path: readonly Balance[];
  readonly ellipse: readonly Place[];
  /** The region with at most the solution's loss, which touches the ellipse. */
  readonly touching: readonly Place[];
  readonly contours: readonly { readonly level: number; readonly region: readonly Place[] }[];
  /** The largest |αᵢ| on any ellipse of the path. */
  readonly extent: number;
}

const levels = [2, 1.5, 1, 0.75, 0.5, 0.25];
const pathSteps = 80;

/** Null when the two points span no plane. */
export function* ballAgainstPenalty(input: {
  scene: Scene;
  first: number;
  second: number;
  lambda: number;
}): Task<{ picture: BallPicture | null }> {
  const two = twoPointsOf(resolveScene(input.scene).problem, [input.first, input.second]);
  if (!two) return { picture: null };
  const [min, max] = penaltyRange(two);
  const path: Balance[] = [];
  for (let k = 0; k <= pathSteps; k++, yield) path.push(balanceAt(two, max * (min / max) ** (k / pathSteps)));
  const balance = balanceAt(two, Math.min(max, Math.max(min, input.lambda)));
  const extent = Math.max(...ellipseOf(two, path[pathSteps].radius).flat());
  const reach = 6 * extent * Math.max(...two.gram);
  return {
    picture: {
      balance,
      path,
      extent,
      ellipse: ellipseOf(two, balance.radius),
      touching: lossContour(two, balance.risk, reach),
      contours: levels.map((level) => ({ level, region: lossContour(two, level, reach) })),
    },
  };
}
