import { kernelCost } from "../../gram/sums.ts";
import type { Sliced } from "../../gram/work.ts";
import { flat, type Subproblem } from "./subproblem.ts";

/** Smaller kernel values are dropped. That only steers the search: the certificate is computed with them. */
const negligible = 1e-8;
/** Each step overshoots by this factor, which speeds up the slow modes of an ill-conditioned K. */
const relaxation = 1.3;

/** A point's kernel values with the points in its reach, the `close` nearest ones first. */
interface Neighbourhood {
  readonly rows: Int32Array;
  readonly values: Float64Array;
  readonly close: number;
}

/**
 * SMO without its searches, for a kernel that decays and many points on the margin. It visits the points in turn and
 * moves each one alone or against a close neighbour, whichever gains more, so a step touches only the points in reach.
 * A free offset is handled by the method of multipliers: b follows the drift in Σα, which also carries a penalty.
 */
export class Sweeper {
  private readonly sub: Subproblem;
  private readonly known: (Neighbourhood | undefined)[];
  /** The entries that may still be stored: 30 MB. */
  private room = 2.5e6;
  private readonly column: Float64Array;
  private readonly rows: Int32Array;
  private readonly values: Float64Array;
  private readonly peak: number;
  /** What a unit of drift adds to every value: the penalty, or a penalised offset's share of K. */
  private readonly stiffness: number;
  private b = 0;
  private drift = 0;

  constructor(sub: Subproblem) {
    this.sub = sub;
    this.known = Array<undefined>(sub.size);
    this.column = new Float64Array(sub.size);
    this.rows = new Int32Array(sub.size + 1);
    this.values = new Float64Array(sub.size + 1);
    this.peak = sub.gram.scale - sub.gram.shift;
    this.stiffness = sub.balanced ? 0.03 * this.peak : sub.gram.shift;
  }

  /** One that found no room is valid until the next call. */
  private survey(k: number): Neighbourhood {
    const { column, rows, values, peak } = this;
    const { gram, size, work } = this.sub;
    const { shift } = gram;
    gram.columnAt(gram.places.x1[k], gram.places.x2[k], column);
    work.spent += (kernelCost + 3) * size;
    const least = negligible * peak;
    let count = 0;
    for (let i = 0; i < size; i++) {
      rows[count] = i;
      count += Number(column[i] - shift > least);
    }
    let close = 0;
    for (let m = 0; m < count; m++) {
      const i = rows[m];
      if (i === k || column[i] - shift < 0.3 * peak) continue;
      rows[m] = rows[close];
      rows[close++] = i;
    }
    for (let m = 0; m < count; m++) values[m] = column[rows[m]] - shift;
    if ((this.room -= count) < 0) return { rows: rows.subarray(0, count), values, close };
    return (this.known[k] = { rows: rows.slice(0, count), values: values.slice(0, count), close });
  }

  private move(k: number, step: number, { rows, values } = this.known[k] ?? this.survey(k)): void {
    const { residual, work } = this.sub;
    this.sub.move(k, step);
    for (let m = 0; m < rows.length; m++) residual[rows[m]] -= step * values[m];
    this.drift += step;
    work.spent += 50 + 2 * rows.length;
  }

  private improve(k: number, slope: number): void {
    const { sub, peak } = this;
    const { residual } = sub;
    const around = this.known[k] ?? this.survey(k);
    const direction = Math.sign(slope);
    const room = sub.room(k, direction);
    const stiff = peak + this.stiffness;
    let length = Math.min((relaxation * Math.abs(slope)) / stiff, room);
    let best = length * (Math.abs(slope) - (length * stiff) / 2);
    let partner = -1;
    for (let m = 0; m < around.close; m++) {
      const j = around.rows[m];
      const rise = direction * (residual[k] - residual[j]);
      if (rise <= 0) continue;
      const curvature = Math.max(2 * (peak - around.values[m]), flat * peak);
      const step = Math.min((relaxation * rise) / curvature, room, sub.room(j, -direction));
      const gain = step * (rise - (step * curvature) / 2);
      if (gain <= best) continue;
      best = gain;
      length = step;
      partner = j;
    }
    sub.work.spent += 5 * around.close;
    this.move(k, direction * length, around);
    if (partner >= 0) this.move(partner, -direction * length);
  }

  /** Improves point k if its violation exceeds `threshold`, and returns that violation. */
  private visit(k: number, threshold: number): number {
    const { sub } = this;
    const slope = sub.residual[k] - this.b - this.stiffness * this.drift;
    const violation = Math.max(slope - sub.cannotRise[k], -slope - sub.cannotFall[k]);
    if (violation > threshold) this.improve(k, slope);
    return violation;
  }

  /** Shares the drift in Σα out among the points inside their boxes, or failing that among any. */
  private *giveBack(): Sliced {
    const { sub } = this;
    const interior = sub.interior();
    let sharers = interior.length;
    for (const k of [...interior, ...interior, ...sub.alpha.keys()]) {
      const share = Math.min(Math.abs(this.drift) / Math.max(1, sharers--), sub.room(k, -this.drift));
      if (share > 0) this.move(k, -Math.sign(this.drift) * share);
      if (sub.work.spend(15)) yield;
    }
  }

  /** Sweeps until the violation is down to `goal` or `allowance` is spent. */
  *run(goal: number, allowance: number): Sliced {
    const { sub } = this;
    const { work, balanced } = sub;
    const limit = Math.min(work.spent + allowance, work.budget);
    if (balanced) this.b = (sub.highest + sub.lowest) / 2;
    for (let worst = sub.violation; worst > 0.8 * goal && work.spent < limit;) {
      const threshold = 0.5 * worst;
      worst = 0;
      for (let k = 0; k < sub.size; k++) {
        worst = Math.max(worst, this.visit(k, threshold));
        if (work.spend(8)) yield;
      }
      if (balanced) this.b += 0.1 * this.stiffness * this.drift;
    }
    if (balanced) yield* this.giveBack();
    for (let k = 0; k < sub.size; k++) sub.residual[k] -= sub.gram.shift * this.drift;
    this.drift = 0;
    sub.scan();
  }
}
