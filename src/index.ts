export type { Label, Point } from "./core/geometry.ts";
export type { KernelSpec } from "./core/kernels/index.ts";
export type { Status } from "./core/solvers/types.ts";
export { assess, type Risk } from "./scene/assess.ts";
export { fit, type Model } from "./scene/fit.ts";
export { parseScene } from "./scene/parse.ts";
export type { Scene, SceneInput } from "./scene/types.ts";
export { SceneError } from "./scene/errors.ts";
