// Every export is an analysis: a function from one plain object to a Task, which the second worker runs by name.
export * from "./function.ts";
export * from "./gram.ts";
export * from "./lessons.ts";
export * from "./lift.ts";
export * from "./loss.ts";
export * from "./picking.ts";
export * from "./plane.ts";
export * from "./risk.ts";
export * from "./sgd.ts";
export * from "./solution.ts";
export * from "./tune.ts";
