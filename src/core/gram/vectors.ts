export function dot(a: Float64Array, b: Float64Array, length = a.length): number {
  let total = 0;
  let i = 0;
  for (; i + 3 < length; i += 4)
    total += a[i] * b[i] + a[i + 1] * b[i + 1] + (a[i + 2] * b[i + 2] + a[i + 3] * b[i + 3]);
  for (; i < length; i++) total += a[i] * b[i];
  return total;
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
  let i = 0;
  for (; i + 3 < length; i += 4) {
    target[i] += weight * source[i];
    target[i + 1] += weight * source[i + 1];
    target[i + 2] += weight * source[i + 2];
    target[i + 3] += weight * source[i + 3];
  }
  for (; i < length; i++) target[i] += weight * source[i];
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
