import { countOf, formatNumber } from "../../../../core/format.ts";
import { listTex, rounded, texOf } from "../../../../core/kernels/typed/read.ts";
import type { Coefficients, Step } from "../../../../core/kernels/typed/types.ts";
import { reasonFor } from "../../../../scene/proof-words.ts";
import { Tex } from "../../../kit/Tex.tsx";
import { Lead } from "../../common/Views.tsx";
import { Scroller } from "./Scroller.tsx";

/** A cubic's. */
const mostPrinted = 10;

function CoefficientMatrix({ monomials, matrix, features }: Coefficients) {
  const names = monomials.map(texOf);
  return (
    <>
      {names.length > mostPrinted ? (
        <p className="muted">A has {names.length} rows and columns, too many to print.</p>
      ) : (
        <Scroller label="The coefficient matrix A">
          <table className="proof-matrix">
            <thead>
              <tr>
                <th scope="col">A</th>
                {names.map((name) => (
                  <th key={name} scope="col">
                    <Tex>{name.replaceAll("x_", "z_")}</Tex>
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {matrix.map((row, i) => (
                <tr key={i}>
                  <th scope="row">
                    <Tex>{names[i]}</Tex>
                  </th>
                  {row.map((entry, j) => (
                    <td key={j} className={entry === 0 ? "muted" : entry > 0 ? "above" : "below"}>
                      {formatNumber(entry, 4)}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </Scroller>
      )}
      <p className="muted">Writing A = LLᵀ gives the feature map Lᵀm(x), here to four digits:</p>
      <Scroller label="The feature map">
        <Tex>{listTex(features.map(rounded))}</Tex>
      </Scroller>
    </>
  );
}

export function Proof({ steps }: { readonly steps: readonly Step[] }) {
  const { rule } = steps[steps.length - 1];
  return (
    <>
      <Lead>
        <b className="ink-exact">Valid.</b>{" "}
        {rule === "coefficients"
          ? "Multiplied out, its coefficients show a feature map"
          : rule === "feature-map"
            ? "It comes from a feature map"
            : `The rules for building kernels prove it in ${countOf(steps.length, "step")}`}
        , so no points can give aᵀKa &lt; 0.
      </Lead>
      <ol className="proof-steps" aria-label="Proof">
        {steps.map((step, k) => (
          <li key={k}>
            <Scroller label={`The kernel of step ${k + 1}`}>
              <Tex>{texOf(step.part)}</Tex>
            </Scroller>
            <p className="muted">{reasonFor(step)}</p>
            {step.coefficients && step.coefficients.matrix.length > 0 && (
              <CoefficientMatrix {...step.coefficients} />
            )}
          </li>
        ))}
      </ol>
    </>
  );
}
