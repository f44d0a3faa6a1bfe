import { addScaled, dot } from "../gram/vectors.ts";
import { Cholesky } from "../solvers/exact/cholesky.ts";

/** The points a of a box that share their coordinates in an orthonormal basis Q with an anchor: Qᵀa = Qᵀ·anchor. */
export interface Polytope {
  readonly basis: readonly Float64Array[];
  readonly anchor: Float64Array;
  readonly lower: Float64Array;
  readonly upper: Float64Array;
}

const lengthOf = (vector: Float64Array) => Math.sqrt(dot(vector, vector));

/** Gram–Schmidt, twice over for accuracy. A vector that lies in the span of those before it, but for rounding, is left out. */
export function orthonormalBasis(vectors: readonly Float64Array[]): Float64Array[] {
  const basis: Float64Array[] = [];
  for (const vector of vectors) {
    const rest = vector.slice();
    for (let pass = 0; pass < 2; pass++) for (const unit of basis) addScaled(rest, -dot(unit, rest), unit);
    const length = lengthOf(rest);
    if (length > 1e-10 * lengthOf(vector)) basis.push(rest.map((entry) => entry / length));
  }
  return basis;
}

/** The zero of a falling, piecewise linear function on t ≥ 0; Infinity if it has none. */
function zeroOf(slopeAt: (t: number) => number): number {
  let [low, high] = [0, 1];
  for (; slopeAt(high) > 0; [low, high] = [high, 4 * high]) if (high > 1e9) return Infinity;
  for (let halvings = 0; halvings < 30; halvings++) {
    const middle = (low + high) / 2;
    if (slopeAt(middle) > 0) low = middle;
    else high = middle;
  }
  return high;
}

/**
 * The point of a polytope nearest to a target; null if the polytope is empty. That point is clip(target + Qν) for some
 * ν, so Newton's method runs on the dual, which has as few unknowns as Q has columns however many points there are.
 */
export function project(
  { basis, anchor, lower, upper }: Polytope,
  target: Float64Array,
): Float64Array | null {
  const clip = (value: number, i: number) => Math.min(upper[i], Math.max(lower[i], value));
  const scale = lengthOf(anchor) + lengthOf(target);
  const unclipped = target.slice();
  for (let round = 0; round < 200; round++) {
    const point = unclipped.map(clip);
    const missing = anchor.map((value, i) => value - point[i]);
    const step = Float64Array.from(basis, (unit) => dot(unit, missing));
    const residual = lengthOf(step);
    if (residual <= (round < 50 ? 1e-14 : 1e-9) * scale) return point;

    // The Hessian is QᵀQ over the entries inside their bounds. Damping covers the directions in which it is flat.
    const damping = Math.max(1e-10, 1e-3 * Math.min(1, residual / scale));
    const inside = basis.map((unit) => unit.map((entry, i) => (point[i] === unclipped[i] ? entry : 0)));
    const hessian = new Cholesky();
    inside.forEach((own, k) => {
      const row = Float64Array.from({ length: k + 1 }, (_, j) => dot(own, inside[j]));
      row[k] += damping;
      hessian.append(row, 1e-15);
    });
    hessian.forward(step);
    hessian.backward(step);
    const direction = new Float64Array(anchor.length);
    basis.forEach((unit, k) => addScaled(direction, step[k], unit));

    const flat = 1e-15 * scale * lengthOf(direction);
    const length = zeroOf((t) => {
      let slope = -flat;
      for (let i = 0; i < direction.length; i++)
        slope += direction[i] * (anchor[i] - clip(unclipped[i] + t * direction[i], i));
      return slope;
    });
    if (length === Infinity) return residual <= 1e-9 * scale ? point : null;
    addScaled(unclipped, length, direction);
  }
  return null;
}
