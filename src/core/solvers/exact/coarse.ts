import { boundsOf, pickPlaces } from "../../gram/sums.ts";
import { instanceFor, type Instance } from "../instance.ts";

/** A smaller problem with nearly the same solution: the points of one class in one cell of a grid count as one. */
export interface Coarsening {
  readonly instance: Instance;
  /** For each point, the index of its group in the smaller problem. */
  readonly groups: Int32Array;
  /** For each group, the member nearest to its centre, which stands for it. */
  readonly representatives: readonly number[];
}

/** Null when the kernel is too narrow for one point to stand for its neighbours. */
export function coarsen({ n, labels, weights, problem, work }: Instance): Coarsening | null {
  const { sample, kernel } = problem;
  const { x1, x2 } = sample;
  const { xMin, xMax, yMin, yMax } = boundsOf(sample);
  const side = Math.floor(Math.sqrt(n / 4));
  const width = (xMax - xMin) / side || 1;
  const height = (yMax - yMin) / side || 1;
  if (kernel.definition.decays && kernel.at(0, 0, width / 2, height / 2) < 0.5 * kernel.at(0, 0, 0, 0))
    return null;

  const groupOfCell = new Int32Array(2 * side * side).fill(-1);
  const groups = new Int32Array(n);
  const [mass, moment1, moment2] = [0, 1, 2].map(() => new Float64Array(groupOfCell.length));
  const representatives: number[] = [];
  for (let i = 0; i < n; i++) {
    const column = Math.min(side - 1, Math.floor((x1[i] - xMin) / width));
    const row = Math.min(side - 1, Math.floor((x2[i] - yMin) / height));
    const cell = 2 * (row * side + column) + (labels[i] > 0 ? 1 : 0);
    if (groupOfCell[cell] < 0) groupOfCell[cell] = representatives.push(i) - 1;
    const group = (groups[i] = groupOfCell[cell]);
    mass[group] += weights[i];
    moment1[group] += weights[i] * x1[i];
    moment2[group] += weights[i] * x2[i];
  }
  const offCentre = (i: number, group: number) =>
    (x1[i] - moment1[group] / mass[group]) ** 2 + (x2[i] - moment2[group] / mass[group]) ** 2;
  for (let i = 0; i < n; i++) {
    const group = groups[i];
    if (offCentre(i, group) < offCentre(representatives[group], group)) representatives[group] = i;
  }
  work.spent += 50 * n;
  const smaller = {
    n: representatives.length,
    ...pickPlaces(sample, representatives),
    labels: Int8Array.from(representatives, (i) => labels[i]),
  };
  return {
    instance: instanceFor({ ...problem, sample: smaller, weights: mass.slice(0, smaller.n) }, work),
    groups,
    representatives,
  };
}
