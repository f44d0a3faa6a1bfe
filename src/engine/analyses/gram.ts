import type { Spectrum } from "../../core/inspect/spectrum.ts";
import { resolveScene } from "../../scene/resolve.ts";
import type { Scene } from "../../scene/types.ts";

/** The eigenvalues of the scene's Gram matrix. The library that finds them is fetched on first use. */
export async function gramSpectrum({ scene }: { scene: Scene }): Promise<Spectrum> {
  const { spectrumOf } = await import("../../core/inspect/spectrum.ts");
  return spectrumOf(resolveScene(scene).problem);
}
