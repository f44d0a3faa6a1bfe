import type { Spectrum } from "../../core/inspect/spectrum.ts";
import { losses } from "../../core/losses/index.ts";
import { quietly, type Task } from "../../core/task.ts";
import { massesOf, surrogateRisk, valuesOnMasses } from "../../core/risk/truth.ts";
import type { Solution } from "../../core/solvers/types.ts";
import { withSolution } from "../../scene/fitted.ts";
import { populationOf, resolveScene } from "../../scene/resolve.ts";
import { reportOn, type Report } from "../../scene/risk/report.ts";
import type { Scene } from "../../scene/types.ts";

/** The whole report at once, since a sentence cannot be filled in by parts. */
export function* lessonRisk({
  scene,
  solution,
}: {
  scene: Scene;
  solution: Solution;
}): Task<Report & { trueLoss: number | null }> {
  const fitted = withSolution(scene, solution);
  const report = yield* quietly(reportOn(fitted));
  const population = populationOf(scene);
  if (!population || report.trueRisk === null) return { ...report, trueLoss: null };
  const masses = yield* massesOf(population, "coarse");
  const values = yield* valuesOnMasses(fitted.f, fitted.problem.box, masses);
  return { ...report, trueLoss: surrogateRisk(masses, values, losses[scene.loss]) };
}

export async function lessonSpectrum({ scene }: { scene: Scene }): Promise<Omit<Spectrum, "vectors">> {
  const { spectrumOf } = await import("../../core/inspect/spectrum.ts");
  const { vectors: _, ...spectrum } = spectrumOf(resolveScene(scene).problem);
  return spectrum;
}
