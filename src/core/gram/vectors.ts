export function dot(a: Float64Array, b: Float64Array, length = a.length): number {
  let even = 0;
  let odd = 0;
  let i = 0;
  for (; i + 1 < length; i += 2) {
    even += a[i] * b[i];
    odd += a[i + 1] * b[i + 1];
  }
  return even + odd + (i < length ? a[i] * b[i] : 0);
}

export function sum(values: Float64Array): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i];
  return total;
}

/** Σ |aᵢ|·bᵢ. */
export function absoluteDot(a: Float64Array, b: Float64Array): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += Math.abs(a[i]) * b[i];
  return total;
}

/** target ← target + weight·source. */
export function addScaled(
  target: Float64Array,
  weight: number,
  source: Float64Array,
  length = target.length,
): void {
  for (let i = 0; i < length; i++) target[i] += weight * source[i];
}

/** A new vector, scale·values + shift. */
export function affine(values: Float64Array, scale: number, shift = 0): Float64Array {
  const result = new Float64Array(values.length);
  for (let i = 0; i < values.length; i++) result[i] = scale * values[i] + shift;
  return result;
}

export function pick(values: Float64Array, indices: readonly number[]): Float64Array {
  const result = new Float64Array(indices.length);
  for (let k = 0; k < indices.length; k++) result[k] = values[indices[k]];
  return result;
}

export function nonZeros(values: Float64Array): number[] {
  const indices = [];
  for (let i = 0; i < values.length; i++) if (values[i] !== 0) indices.push(i);
  return indices;
}

const batch = 8;

/**
 * Adds multiples of columns to a vector, eight in one pass over it. The terms are added in the order given, so the
 * result is, bit for bit, that of adding them one at a time.
 */
export class Accumulator {
  private readonly target: Float64Array;
  private readonly columns: Float64Array[];
  private readonly weights = new Float64Array(batch);
  private waiting = 0;

  constructor(target: Float64Array) {
    this.target = target;
    this.columns = Array.from({ length: batch }, () => target);
  }

  /** Entry i, with the columns that are still waiting. */
  at(i: number): number {
    let value = this.target[i];
    for (let k = 0; k < this.waiting; k++) value += this.weights[k] * this.columns[k][i];
    return value;
  }

  add(weight: number, column: Float64Array): void {
    this.weights[this.waiting] = weight;
    this.columns[this.waiting] = column;
    if (++this.waiting === batch) this.flush();
  }

  flush(): void {
    const { target, columns, weights, waiting } = this;
    this.waiting = 0;
    if (waiting === batch) addEight(target, weights, columns);
    else for (let k = 0; k < waiting; k++) addScaled(target, weights[k], columns[k]);
  }
}

// prettier-ignore
function addEight(target: Float64Array, weights: Float64Array, columns: Float64Array[]): void {
  const a = columns[0], b = columns[1], c = columns[2], d = columns[3];
  const e = columns[4], f = columns[5], g = columns[6], h = columns[7];
  const p = weights[0], q = weights[1], r = weights[2], s = weights[3];
  const t = weights[4], u = weights[5], v = weights[6], w = weights[7];
  for (let i = 0; i < target.length; i++)
    target[i] = target[i] + p * a[i] + q * b[i] + r * c[i] + s * d[i] + t * e[i] + u * f[i] + v * g[i] + w * h[i];
}
