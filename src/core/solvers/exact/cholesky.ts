import { addScaled, dot } from "../../gram/vectors.ts";

/** M = LLᵀ for a positive definite M that gains and loses rows, each change in O(size²). */
export class Cholesky {
  /** Row i of L, in its first i + 1 entries. */
  private readonly rows: Float64Array[] = [];

  /** Removed rows. Making a typed array costs more than a small factorisation's step. */
  private readonly spare: Float64Array[] = [];

  /** Room for the next row to append. */
  nextRow(): Float64Array {
    const row = this.spare.pop();
    return row && row.length > this.size ? row : new Float64Array(this.size + 8);
  }

  get size(): number {
    return this.rows.length;
  }

  /** v ← L⁻¹v. The entries before `from` have been done. */
  forward(v: Float64Array, from = 0): void {
    const { rows } = this;
    for (let i = from; i < rows.length; i++) v[i] = (v[i] - dot(rows[i], v, i)) / rows[i][i];
  }

  /** v ← L⁻ᵀv. */
  backward(v: Float64Array): void {
    const { rows } = this;
    for (let i = rows.length - 1; i >= 0; i--) addScaled(v, -(v[i] /= rows[i][i]), rows[i], i);
  }

  /**
   * Borders M with a row, diagonal entry last, which it keeps. What that entry has beyond the span of the earlier
   * rows is raised to `floor`; if it is below `least`, the row is refused.
   */
  append(row: Float64Array, floor: number, least = -Infinity): boolean {
    const { size } = this;
    this.forward(row);
    const pivot = row[size] - dot(row, row, size);
    if (pivot < least) return false;
    row[size] = Math.sqrt(Math.max(pivot, 0) + floor);
    this.rows.push(row);
    return true;
  }

  /** Drops row and column k of M. Each later row of L is then one too long, which Givens rotations mend. */
  remove(k: number): void {
    const { rows } = this;
    this.spare.push(rows.splice(k, 1)[0]);
    for (let i = k; i < rows.length; i++) {
      const length = Math.sqrt(rows[i][i] ** 2 + rows[i][i + 1] ** 2);
      const cos = rows[i][i] / length;
      const sin = rows[i][i + 1] / length;
      for (let j = i; j < rows.length; j++) {
        const row = rows[j];
        const first = row[i];
        row[i] = cos * first + sin * row[i + 1];
        row[i + 1] = cos * row[i + 1] - sin * first;
      }
    }
  }
}
