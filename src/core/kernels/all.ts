export { linear } from "./linear.ts";
export { polynomial } from "./polynomial.ts";
export { gaussian } from "./gaussian.ts";
export { laplacian } from "./laplacian.ts";
export { wendland } from "./wendland.ts";
export { paraboloid } from "./paraboloid.ts";
export { sigmoid } from "./sigmoid.ts";
