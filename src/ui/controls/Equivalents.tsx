import { isWeighted } from "../../core/class-weights.ts";
import { formatNumber } from "../../core/format.ts";
import { costOf } from "../../core/problem.ts";
import { useConvention, useWorkbench } from "../context.ts";
import { Formula } from "../kit/Formula.tsx";
import { symbols, type Gloss } from "../kit/symbols.ts";

const equivalents: readonly Gloss[] = [
  symbols.lambda,
  ["\\lambda'", "The penalty as Rigollet's lecture writes it: λ′ = λ/2."],
  symbols.C,
  ["B", "The radius at which the ball has this same solution: its norm ‖f‖."],
];

/** The other names of the same setting. */
export function Equivalents() {
  const textbook = useConvention() === "textbook";
  const frame = useWorkbench((state) => state.frame);
  const stale = useWorkbench((state) => state.stale);
  if (!frame || frame.points.length === 0) return null;
  const { form: problem } = frame.problem;
  const { norm, lambda: found, ballInactive, status } = frame.optimum?.solution ?? frame.solution;
  const lambda = problem.form === "soft" ? problem.lambda : found;
  const terms: string[] = [];
  if (problem.form === "hard") {
    if (status !== "not-separable" && norm)
      terms.push(`‖f‖ = ${formatNumber(norm)}`, `margin 1/‖f‖ = ${formatNumber(1 / norm)}`);
  } else if (ballInactive) {
    terms.push(`Inactive: ‖f‖ stops at ${formatNumber(norm)}`);
  } else if (lambda) {
    if (problem.form === "ball" || textbook) terms.push(`λ = ${formatNumber(lambda)}`);
    if (problem.form === "ball" || !textbook)
      terms.push(`C = ${formatNumber(costOf(lambda, frame.points.length))}`);
    terms.push(`λ′ = ${formatNumber(lambda / 2)}`);
    // SGD's norm only approaches the radius that matches λ.
    if (problem.form === "soft" && !isWeighted(problem) && norm !== null) {
      const [sign, source] = !frame.solution.sgd
        ? ["=", ""]
        : frame.optimum
          ? ["=", " at the optimum"]
          : ["≈", " going by SGD"];
      terms.push(`B ${sign} ${formatNumber(norm)}${source}`.replaceAll(" ", "\u00a0"));
    }
  }
  return (
    <Formula
      className={`equivalents ${stale ? "outdated" : ""}`}
      explains={problem.form === "hard" ? [symbols.norm] : equivalents}
    >
      <span data-testid="equivalents">{terms.map((term) => term.replaceAll(" ", "\u00a0")).join(", ")}</span>
    </Formula>
  );
}
