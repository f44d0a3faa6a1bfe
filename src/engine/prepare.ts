import { isTyped, provideTypedKernels } from "../core/kernels/index.ts";
import type { Scene } from "../scene/types.ts";

/** Loads the code that a scene's kernel needs on this thread. */
export async function prepareFor(scene: Scene | undefined): Promise<void> {
  if (!scene || !isTyped(scene.kernel)) return;
  // Not through install.ts: in a WebKit worker, a later chunk sees a second copy of the entry's modules.
  const { typedKernel } = await import("../core/kernels/typed/kernel.ts");
  provideTypedKernels(typedKernel);
}
