import type { Box } from "../../geometry.ts";
import type { FeatureMap } from "../definition.ts";

/** The nodes kept around a point, along each axis. */
const span = 32;
export const mostNodes = 600_000;

/**
 * The Gaussian as a sum over a lattice. Along one axis, with g(u) = e^(−u²/σ²),
 *
 *     e^(−(a − b)²/2σ²) = √(2/π)/σ · ∫ g(a − z) g(b − z) dz.
 *
 * By Poisson's summation formula, a sum over nodes z spaced h ≤ 0.37σ has a relative error of 2e^(−π²σ²/2h²) < 5e-16.
 * Beyond the 32 nearest nodes, g < 1e-15. So each point has 32 × 32 features, whatever σ is.
 */
class Lattice implements FeatureMap {
  readonly cost = 650;
  readonly error = 4e-15;
  readonly size: number;
  /** h. */
  private readonly spacing: number;
  private readonly sigma: number;
  private readonly left: number;
  private readonly bottom: number;
  private readonly width: number;
  /** The features of a point that lies on a node. */
  private readonly bell = new Float64Array(span / 2 + 1);
  private readonly across = new Float64Array(span);
  private readonly up = new Float64Array(span);
  private readonly line = new Float64Array(span);

  constructor(sigma: number, spacing: number, box: Box) {
    this.sigma = sigma;
    this.spacing = spacing;
    this.left = Math.floor(box.xMin / spacing);
    this.bottom = Math.floor(box.yMin / spacing);
    this.width = (Math.floor(box.xMax / spacing) - this.left + span) | 0;
    this.size = this.width * (Math.floor(box.yMax / spacing) - this.bottom + span);
    const h = spacing / sigma;
    const scale = Math.sqrt(h * Math.sqrt(2 / Math.PI));
    for (let k = 0; k < this.bell.length; k++) this.bell[k] = scale * Math.exp(-((k * h) ** 2));
  }

  /** Writes one axis's features, by g(u − kh) = g(u)·(e^(2uh/σ²))ᵏ·g(kh), and returns the first node's place in w. */
  private spread(x: number, origin: number, features: Float64Array): number {
    const { spacing, sigma, bell } = this;
    const node = Math.floor(x / spacing);
    const u = (x - node * spacing) / sigma;
    const ratio = Math.exp((2 * u * spacing) / sigma);
    const inverse = 1 / ratio;
    let below = Math.exp(-u * u);
    let above = below * ratio;
    for (let k = 0; k < span / 2; k++, below *= inverse, above *= ratio) {
      features[span / 2 - 1 - k] = below * bell[k];
      features[span / 2 + k] = above * bell[k + 1];
    }
    return (node - origin) | 0;
  }

  add(w: Float64Array, x1: number, x2: number, weight: number): void {
    const { across, up, width } = this;
    let start = this.spread(x1, this.left, across) + width * this.spread(x2, this.bottom, up);
    for (let row = 0; row < span; row += 4, start += 4 * width) {
      const a = weight * up[row];
      const b = weight * up[row + 1];
      const c = weight * up[row + 2];
      const d = weight * up[row + 3];
      for (let k = 0; k < span; k++) {
        const feature = across[k];
        let i = (start + k) | 0;
        w[i] += a * feature;
        w[(i = (i + width) | 0)] += b * feature;
        w[(i = (i + width) | 0)] += c * feature;
        w[(i + width) | 0] += d * feature;
      }
    }
  }

  value(w: Float64Array, x1: number, x2: number): number {
    const { across, up, width, line } = this;
    const start = this.spread(x1, this.left, across) + width * this.spread(x2, this.bottom, up);
    blend(w, start, width, up, line, 0, span);
    let sum = 0;
    for (let k = 0; k < span; k++) sum += across[k] * line[k];
    return sum;
  }

  /** f is interpolated along x on every line of nodes, and then between those lines. */
  onGrid(w: Float64Array, xs: Float64Array, ys: Float64Array): Float64Array {
    const { across, up, width } = this;
    const height = (this.size / width) | 0;
    const columns = xs.length;
    const turned = transpose(w, height, width);
    const uprights = new Float64Array(columns * height);
    for (let column = 0; column < columns; column++)
      blend(
        turned,
        height * this.spread(xs[column], this.left, across),
        height,
        across,
        uprights,
        column * height,
        height,
      );
    const lines = transpose(uprights, columns, height);
    const values = new Float64Array(columns * ys.length);
    for (let row = 0; row < ys.length; row++)
      blend(
        lines,
        columns * this.spread(ys[row], this.bottom, up),
        columns,
        up,
        values,
        row * columns,
        columns,
      );
    return values;
  }
}

function transpose(table: Float64Array, rows: number, columns: number): Float64Array {
  const turned = new Float64Array(table.length);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++)
      turned[column * rows + row] = table[row * columns + column];
  }
  return turned;
}

/** out[at + k] ← Σ weights[r]·table[start + r·stride + k] over 32 rows r, eight in a pass, for each k below `count`. */
// prettier-ignore
function blend(
  table: Float64Array, start: number, stride: number, weights: Float64Array,
  out: Float64Array, at: number, count: number,
): void {
  const step = stride | 0;
  for (let r = 0, first = start | 0; r < span; r += 8, first = (first + 8 * step) | 0) {
    const a = weights[r], b = weights[r + 1], c = weights[r + 2], d = weights[r + 3];
    const e = weights[r + 4], f = weights[r + 5], g = weights[r + 6], h = weights[r + 7];
    for (let k = 0; k < count; k++) {
      let i = (first + k) | 0;
      out[(at + k) | 0] = (r === 0 ? 0 : out[(at + k) | 0]) + a * table[i]
        + b * table[(i = (i + step) | 0)] + c * table[(i = (i + step) | 0)] + d * table[(i = (i + step) | 0)]
        + e * table[(i = (i + step) | 0)] + f * table[(i = (i + step) | 0)] + g * table[(i = (i + step) | 0)]
        + h * table[(i + step) | 0];
    }
  }
}

export function gaussianLattice(sigma: number, box: Box): FeatureMap | null {
  // A spacing of nine significant bits makes every node an exact double, however far the box is from the origin.
  const unit = 2 ** (Math.floor(Math.log2(0.37 * sigma)) - 8);
  const spacing = Math.floor((0.37 * sigma) / unit) * unit;
  const nodes = ((box.xMax - box.xMin) / spacing + span) * ((box.yMax - box.yMin) / spacing + span);
  const reach = Math.max(-box.xMin, box.xMax, -box.yMin, box.yMax) / spacing;
  return nodes <= mostNodes && reach < 2 ** 40 ? new Lattice(sigma, spacing, box) : null;
}
