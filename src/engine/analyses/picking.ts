import { gridInBands, pictureOf, type Picture } from "../../core/picture.ts";
import { roundOf } from "../../core/risk/pick-to-learn.ts";
import type { Task } from "../../core/task.ts";
import { kernelBoxOf } from "../../scene/axes.ts";
import { reportOnPicking } from "../../scene/picking/report.ts";
import { learnerOf } from "../../scene/picking/run.ts";
import type { Scene } from "../../scene/types.ts";

export const pickingReport = ({ scene, share }: { scene: Scene; share: number }) =>
  reportOnPicking(scene, share);

interface Chosen {
  readonly warm: readonly number[];
  readonly picked: readonly number[];
}

export interface DrawnRound extends Chosen {
  /** The worst first. */
  readonly wrong: readonly number[];
  readonly picture: Picture;
}

/** The classifier after some of the picks. It is fitted again, since keeping every round's α would cost n². */
export function* pickingRound({ scene, warm, picked }: Chosen & { scene: Scene }): Task<DrawnRound> {
  const { f, wrong } = yield* roundOf(learnerOf(scene), [...warm, ...picked]);
  return { warm, picked, wrong, picture: pictureOf(yield* gridInBands(f, kernelBoxOf(scene.axes), 129)) };
}
