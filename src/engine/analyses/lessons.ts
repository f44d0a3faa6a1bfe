import type { Spectrum } from "../../core/inspect/spectrum.ts";
import { quietly, type Task } from "../../core/risk/task.ts";
import type { Solution } from "../../core/solvers/types.ts";
import { withSolution } from "../../scene/fitted.ts";
import { resolveScene } from "../../scene/resolve.ts";
import { reportOn, type Report } from "../../scene/risk/report.ts";
import type { Scene } from "../../scene/types.ts";

/** The whole report at once, since a sentence cannot be filled in by parts. */
export function lessonRisk({ scene, solution }: { scene: Scene; solution: Solution }): Task<Report> {
  return quietly(reportOn(withSolution(scene, solution)));
}

export async function lessonSpectrum({ scene }: { scene: Scene }): Promise<Omit<Spectrum, "vectors">> {
  const { spectrumOf } = await import("../../core/inspect/spectrum.ts");
  const { vectors: _, ...spectrum } = spectrumOf(resolveScene(scene).problem);
  return spectrum;
}
