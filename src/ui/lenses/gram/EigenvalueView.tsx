import { countOf, formatNumber } from "../../../core/format.ts";
import { mostInMatrix } from "../../../core/inspect/gram-matrix.ts";
import type { Spectrum } from "../../../core/inspect/spectrum.ts";
import { isAssumed, type Kernel } from "../../../core/kernels/index.ts";
import { useActions, useOption } from "../../context.ts";
import { Button } from "../../kit/Button.tsx";
import { Formula } from "../../kit/Formula.tsx";
import { Lead } from "../common/Views.tsx";
import type { LensProps } from "../lens.ts";
import { chosenIn, useSpectrum } from "./focus.ts";
import { gramOptions } from "./options.ts";
import { chooseEigenvalue, SpectrumFigure } from "./SpectrumFigure.tsx";
import { subsampleNote } from "./subsample-note.ts";

function Verdict({ spectrum, kernel }: { readonly spectrum: Spectrum; readonly kernel: Kernel }) {
  const { values, negatives } = spectrum;
  if (kernel.flaw === "asymmetric")
    return "K is not symmetric, so it is no kernel. These are the eigenvalues of (K + Kᵀ)/2, which gives the same aᵀKa.";
  if (negatives > 0) {
    return (
      <>
        <b>{countOf(negatives, "eigenvalue is", "eigenvalues are")} negative</b>, down to{" "}
        <b>{formatNumber(values[values.length - 1])}</b>. No squared length is, so this kernel has no feature
        space.
      </>
    );
  }
  return (
    <>
      No eigenvalue is negative, and the largest is <b>{formatNumber(values[0])}</b>.{" "}
      {kernel.flaw
        ? "Yet this kernel is not valid, and other points may give it away."
        : isAssumed(kernel)
          ? "That proves nothing about other points."
          : "The kernel is valid, so none ever will be, wherever the points lie."}
    </>
  );
}

export function EigenvalueView({ frame }: LensProps) {
  const actions = useActions();
  const { value: spectrum, outdated } = useSpectrum(frame);
  const chosen = chosenIn(spectrum, useOption(gramOptions.eigenvalue)[0]);
  const n = frame.points.length;
  const late = outdated ? "lens-late" : "";
  return (
    <>
      <Lead className={late}>
        {spectrum ? (
          <Verdict spectrum={spectrum} kernel={frame.problem.kernel} />
        ) : (
          "Finding the eigenvalues."
        )}
      </Lead>
      <SpectrumFigure frame={frame} />
      <div className="row spread gram-choice">
        <p className={late} aria-live="polite" data-testid="gram-caption">
          {spectrum && chosen !== null ? (
            <>
              Its weights give aᵀKa = <b>{formatNumber(spectrum.values[chosen])}</b>
            </>
          ) : (
            "Choose a bar to see its weights."
          )}
        </p>
        <Button
          kind="outlined"
          disabled={!spectrum}
          onClick={() =>
            spectrum &&
            chooseEigenvalue(actions, spectrum, chosen === null ? spectrum.values.length - 1 : null)
          }
        >
          {chosen === null ? "Show the least" : "Hide weights"}
        </Button>
      </div>
      {n > mostInMatrix && (
        <p className="gram-caption" data-caveat={subsampleNote(mostInMatrix, n)}>
          {subsampleNote(mostInMatrix, n)}
        </p>
      )}
      <Formula
        explains={[
          ["a_i", "A weight on point i. An eigenvalue is aᵀKa for its own weights, scaled to length 1."],
          ["K", "The Gram matrix."],
          ["\\psi", "The feature map, if the kernel has one."],
        ]}
      >
        {String.raw`{a^{\top} K a = \big\| \textstyle\sum_i a_i \psi(x_i) \big\|^2 \ge 0} \quad \allowbreak \text{if the kernel is valid}`}
      </Formula>
    </>
  );
}
