import { exponential } from "./exponential.ts";
import { hinge } from "./hinge.ts";
import { logistic } from "./logistic.ts";
import { squaredHinge } from "./squared-hinge.ts";

export type { Loss } from "./definition.ts";

export const losses = { hinge, logistic, "squared-hinge": squaredHinge, exponential };
export type LossName = keyof typeof losses;
export const lossNames = Object.keys(losses) as LossName[];
