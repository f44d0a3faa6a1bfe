import type { Box } from "../../geometry.ts";
import type { FeatureMap } from "../definition.ts";

/** The nodes kept around a point, along each axis. */
const span = 32;
const mostNodes = 600_000;

/**
 * The Gaussian as a sum over a lattice. Along one axis, with g(u) = e^(−u²/σ²),
 *
 *     e^(−(a − b)²/2σ²) = √(2/π)/σ · ∫ g(a − z) g(b − z) dz.
 *
 * By Poisson's summation formula, a sum over nodes z spaced h ≤ 0.37σ has a relative error of 2e^(−π²σ²/2h²) < 5e-16.
 * Beyond the 32 nearest nodes, g < 1e-15. So each point has 32 × 32 features, whatever σ is.
 */
class Lattice implements FeatureMap {
  readonly cost = 1200;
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
    for (let row = 0; row < span; row += 2, start += 2 * width) {
      const first = weight * up[row];
      const second = weight * up[row + 1];
      for (let k = 0; k < span; k++) {
        const feature = across[k];
        w[start + k] += first * feature;
        w[start + width + k] += second * feature;
      }
    }
  }

  value(w: Float64Array, x1: number, x2: number): number {
    const { across, up, width } = this;
    let start = this.spread(x1, this.left, across) + width * this.spread(x2, this.bottom, up);
    let sum = 0;
    for (let row = 0; row < span; row += 8, start += 8 * width) {
      for (let k = 0; k < span; k++) sum += across[k] * blend(w, start + k, width, up, row);
    }
    return sum;
  }

  onGrid(w: Float64Array, xs: Float64Array, ys: Float64Array): Float64Array {
    const { across, up, width } = this;
    const height = this.size / width;
    const columns = xs.length;
    // f is interpolated along x on every line of nodes, and then between those lines.
    const lines = new Float64Array(height * columns);
    for (let column = 0; column < columns; column++) {
      const start = this.spread(xs[column], this.left, across);
      for (let line = 0; line < height; line++) {
        let sum = 0;
        for (let k = 0; k < span; k += 8) sum += blend(w, line * width + start + k, 1, across, k);
        lines[line * columns + column] = sum;
      }
    }
    const values = new Float64Array(columns * ys.length);
    for (let row = 0; row < ys.length; row++) {
      const line = this.spread(ys[row], this.bottom, up);
      for (let k = 0; k < span; k += 8) {
        const start = (line + k) * columns;
        for (let column = 0; column < columns; column++)
          values[row * columns + column] += blend(lines, start + column, columns, up, k);
      }
    }
    return values;
  }
}

/** Σ weights[from + k]·table[start + k·stride], for k = 0 … 7. */
function blend(
  table: Float64Array,
  start: number,
  stride: number,
  weights: Float64Array,
  from: number,
): number {
  return (
    weights[from] * table[start] +
    weights[from + 1] * table[start + stride] +
    weights[from + 2] * table[start + 2 * stride] +
    weights[from + 3] * table[start + 3 * stride] +
    weights[from + 4] * table[start + 4 * stride] +
    weights[from + 5] * table[start + 5 * stride] +
    weights[from + 6] * table[start + 6 * stride] +
    weights[from + 7] * table[start + 7 * stride]
  );
}

export function gaussianLattice(sigma: number, box: Box): FeatureMap | null {
  // A spacing of nine significant bits makes every node an exact double, however far the box is from the origin.
  const unit = 2 ** (Math.floor(Math.log2(0.37 * sigma)) - 8);
  const spacing = Math.floor((0.37 * sigma) / unit) * unit;
  const nodes = ((box.xMax - box.xMin) / spacing + span) * ((box.yMax - box.yMin) / spacing + span);
  const reach = Math.max(-box.xMin, box.xMax, -box.yMin, box.yMax) / spacing;
  return nodes <= mostNodes && reach < 2 ** 40 ? new Lattice(sigma, spacing, box) : null;
}
