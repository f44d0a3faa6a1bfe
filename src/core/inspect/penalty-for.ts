import type { Balance } from "./two-point.ts";

/** The largest λ whose solution has about this norm, read off a path of falling λ and kept within it. */
export function penaltyFor(path: readonly Balance[], radius: number): number {
  const reached = path.findIndex((balance) => balance.radius >= radius * (1 - 1e-6));
  if (reached <= 0) return path[reached === 0 ? 0 : path.length - 1].lambda;
  const [small, large] = [path[reached - 1], path[reached]];
  const share = Math.min(1, (radius - small.radius) / (large.radius - small.radius));
  return Number((small.lambda * (large.lambda / small.lambda) ** share).toPrecision(3));
}
