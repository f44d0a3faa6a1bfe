// The Gram lens's view of a typed kernel's verdict. It is loaded when it is first shown.
import { isTyped } from "../../../../core/kernels/index.ts";
import { definitionTex } from "../../../../core/kernels/typed/read.ts";
import { triedFor } from "../../../../scene/proof-words.ts";
import { Tex } from "../../../kit/Tex.tsx";
import { Lead } from "../../common/Views.tsx";
import type { LensProps } from "../../lens.ts";
import { Counterexample, WitnessMarks } from "./Counterexample.tsx";
import { Proof } from "./Proof.tsx";
import { Scroller } from "./Scroller.tsx";
import "./verdict.css";

export function VerdictView({ frame }: LensProps) {
  const { spec, verdict } = frame.problem.kernel;
  if (!verdict || !isTyped(spec)) return null;
  return (
    <div className="proof" data-testid="verdict-view">
      {(verdict.kind !== "valid" || spec.type === "features") && (
        <Scroller label="Your formula">
          <Tex>{definitionTex(spec)}</Tex>
        </Scroller>
      )}
      {verdict.kind === "valid" && <Proof steps={verdict.proof} />}
      {verdict.kind === "invalid" && <Counterexample frame={frame} {...verdict} />}
      {verdict.kind === "unknown" && (
        <>
          <Lead>
            <b className="proof-open">Unknown.</b> Neither a proof nor a counterexample was found, so it may
            or may not be a kernel.
          </Lead>
          <h3>What was tried</h3>
          <p>{triedFor(verdict)} Nor did your own points.</p>
          <h3>What follows</h3>
          <p>
            Passing tests proves nothing, since a kernel must pass on every set of points. It is solved as if
            it were valid, and the gap and every bound that needs validity are marked “assumed”.
          </p>
        </>
      )}
    </div>
  );
}

export function VerdictOnPlane({ frame }: LensProps) {
  const { verdict } = frame.problem.kernel;
  return verdict?.kind === "invalid" && <WitnessMarks witness={verdict.witness} />;
}
