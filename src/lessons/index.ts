import { bounds } from "./bounds.ts";
import { functionSpace } from "./function-space.ts";
import { generalisation } from "./generalisation.ts";
import { kernelTrick } from "./kernel-trick.ts";
import type { Lesson } from "./lesson.ts";
import { margins } from "./margins.ts";
import { sgd } from "./sgd.ts";
import { validKernels } from "./valid-kernels.ts";

/** In the order in which they are meant to be read. */
export const lessons: readonly Lesson[] = [
  margins,
  kernelTrick,
  validKernels,
  functionSpace,
  sgd,
  generalisation,
  bounds,
];
