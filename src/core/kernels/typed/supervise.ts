// A solve with a typed kernel: it starts from the verdict, and may end by overturning an unknown one.
import type { Place } from "../../geometry.ts";
import { dot, nonZeros } from "../../gram/vectors.ts";
import { chooseIndices, Random } from "../../random.ts";
import type { Instance } from "../../solvers/instance.ts";
import { preview } from "../../solvers/report.ts";
import type { Solution } from "../../solvers/types.ts";
import type { Task } from "../../task.ts";
import type { Run } from "./typed.ts";
import type { Verdict, Witness } from "./types.ts";
import { witnessAmong, type Suspect } from "./witness.ts";

/** The points in one test, which costs the cube of their number. */
const mostTested = 160;
const mostPairs = 500_000;
const slicesBetweenTests = 500;

function tester(suspect: Suspect, { n, gram, problem: { sample } }: Instance) {
  const placesOf = (indices: number[]) => indices.map((i): Place => [sample.x1[i], sample.x2[i]]);
  const heaviest = (alpha: Float64Array) =>
    nonZeros(alpha).sort((i, j) => Math.abs(alpha[j]) - Math.abs(alpha[i]));
  /** Two points that break the Cauchy–Schwarz inequality, of which one is among these. */
  function pairWith(indices: number[]): number[] {
    const column = new Float64Array(n);
    for (const j of indices) {
      gram.columnAt(sample.x1[j], sample.x2[j], column);
      const reach = gram.lengths[j] * (1 + 1e-6);
      for (let i = 0; i < n; i++) if (Math.abs(column[i]) > reach * gram.lengths[i]) return [i, j];
    }
    return [];
  }
  function iterate(alpha: Float64Array): Witness | null {
    if (n <= mostTested) return null;
    const used = heaviest(alpha);
    const pair = pairWith(used.slice(0, mostPairs / n));
    return witnessAmong(suspect, placesOf([...pair, ...used.slice(0, mostTested)]));
  }
  return {
    /** A small sample is tested whole, so that no solver can meet a curvature that this has missed. */
    sample(): Witness | null {
      const negative = gram.diagonal.findIndex((entry) => entry < gram.shift);
      const chosen = chooseIndices(n, mostTested, new Random(1, "subsample"));
      return witnessAmong(suspect, placesOf(negative < 0 ? chosen : [negative, ...chosen]));
    },
    iterate,
    /** The coefficients are themselves a witness if αᵀKα < 0. */
    result({ alpha, values, offset }: Solution): Witness | null {
      const used = nonZeros(alpha);
      const square = dot(
        alpha,
        values.map((value) => value - offset),
      );
      const isNegative = square < -2e-9 * used.length * gram.scale * dot(alpha, alpha);
      return (
        iterate(alpha) ?? (isNegative ? { points: placesOf(used), weights: used.map((i) => alpha[i]) } : null)
      );
    },
  };
}

/** The solver's result with its verdict. With an invalid kernel SGD still runs, and the exact solver gives f = 0. */
export function* supervise(suspect: Suspect, known: Verdict, run: Run): Task<Solution> {
  const { instance, slices, needsValidity } = run;
  const test = tester(suspect, instance);
  let verdict = known;
  const review = (find: () => Witness | null) => {
    const witness = verdict.kind === "unknown" && find();
    if (witness) verdict = { kind: "invalid", witness, onSample: true };
  };

  review(() => test.sample());
  let solution: Solution | undefined;
  for (let count = 1; !solution && !(needsValidity && verdict.kind === "invalid"); count++) {
    const slice = slices.next();
    if (slice.done) {
      solution = slice.value;
      review(() => test.result(slice.value));
    } else {
      if (count % slicesBetweenTests === 0) review(() => test.iterate(run.sketch()));
      yield;
    }
  }
  if (solution && verdict.kind !== "invalid") return { ...solution, verdict };
  return {
    ...(solution && !needsValidity ? solution : preview(instance, new Float64Array(instance.n), 0)),
    status: "invalid-kernel",
    norm: null,
    objective: null,
    gap: null,
    noBetterThanZero: false,
    verdict,
  };
}
