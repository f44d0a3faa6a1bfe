import { countOf, formatNumber } from "../../../core/format.ts";
import { withAdded } from "../../../core/inspect/perpendicular.ts";
import type { Bending } from "../../../engine/analyses/function.ts";
import { Figure } from "../../charts/Figure.tsx";
import { useOption } from "../../context.ts";
import { Button } from "../../kit/Button.tsx";
import { Callout } from "../../kit/Callout.tsx";
import { Formula } from "../../kit/Formula.tsx";
import { symbols } from "../../kit/symbols.ts";
import { Track } from "../../kit/Track.tsx";
import { useGlide } from "../common/glide.ts";
import { Unsuited } from "../common/Unsuited.tsx";
import { Lead } from "../common/Views.tsx";
import { Worked } from "../common/Worked.tsx";
import type { LensProps } from "../lens.ts";
import { fewPoints } from "./examples.ts";
import { functionOptions } from "./options.ts";
import { Triangle, Walk } from "./RepresenterPlots.tsx";
import { usePerpendicular } from "./use-perpendicular.ts";

function Built({ frame, bending, size }: LensProps & { readonly bending: Bending; readonly size: number }) {
  const glide = useGlide();
  const [amount, setAmount] = useOption(functionOptions.amount);
  const { problem, solution } = frame;
  const { stops, fitOnWalk, unitAtPoints } = bending;
  const norm = solution.norm ?? 0;
  // For a moment after a point is added or removed, f⊥ is still that of the sample before.
  const after = withAdded(
    problem,
    solution,
    unitAtPoints,
    unitAtPoints.length === problem.sample.n ? size : 0,
  );
  const atZ = fitOnWalk[(stops.indexOf(-1) * (fitOnWalk.length - 1)) / (stops.length - 1)];
  const loss = <b data-testid="loss-after">{formatNumber(after.risk < 1e-9 ? 0 : after.risk)}</b>;
  return (
    <>
      <Lead>
        {size === 0 ? (
          <>
            The fit has loss {loss} and norm <b className="ink-complexity">{formatNumber(norm)}</b>. Add an{" "}
            <b className="ink-trial">f⊥</b> that is zero at every point: which changes?
          </>
        ) : (
          <>
            <b className="ink-trial">f⊥</b> changes f between the points but not at them, so the loss stays{" "}
            {loss} while the norm grows to <b className="ink-complexity">{formatNumber(after.norm)}</b>.
          </>
        )}
      </Lead>
      <div className="function-pair">
        <Figure
          className="function-major"
          summary={`f and f + f⊥ on a walk through z and ${countOf(stops.length - 1, "point")}. They meet at every point.`}
        >
          <Walk {...{ frame, bending, size }} />
        </Figure>
        <Figure
          className="function-minor"
          summary={`A right triangle with legs ${formatNumber(norm)} and ${formatNumber(Math.abs(size))}, and hypotenuse ${formatNumber(after.norm)}.`}
        >
          <Triangle fit={norm} added={Math.abs(size)} whole={after.norm} />
        </Figure>
      </div>
      <div className="row">
        <Button kind="outlined" onClick={() => glide(functionOptions.amount, atZ > 0 ? -1 : 1, 900)}>
          Add f⊥
        </Button>
        <Track
          label="Amount of f⊥"
          slider={[-3, 3]}
          value={amount}
          valueText={`${formatNumber(amount, 2)} times the norm of f`}
          onChange={setAmount}
        />
        <Button
          kind={amount === 0 ? "outlined" : "primary"}
          className="function-project"
          disabled={amount === 0}
          onClick={() => glide(functionOptions.amount, 0, 900)}
        >
          Project
        </Button>
      </div>
      <Formula
        explains={[
          ["f", "The fit, a sum of bumps at the points: it lies in their span."],
          ["f_\\perp", "The bump at z, less its projection on that span. It is zero at every point."],
          symbols.norm,
        ]}
      >
        {String.raw`\ink{complexity}{\|f + f_\perp\|^2} = \|f\|^2 + \ink{trial}{\|f_\perp\|^2}`}
      </Formula>
      <p className="small muted detail function-note">
        Drag z on the plane to choose where f⊥ is built.
        {size !== 0 &&
          ` The largest change at any point is ${formatNumber(after.largestChange, 1)}, from rounding.`}
      </p>
    </>
  );
}

/** The representer theorem by hand: what lies outside the span of the points' bumps costs norm and buys nothing. */
export function Representer({ frame }: LensProps) {
  const { analysis, size } = usePerpendicular(frame);
  const points = countOf(frame.points.length, "point");
  return (
    <Worked analysis={analysis}>
      {(value) => {
        if (value.outcome === "built") return <Built frame={frame} bending={value} size={size} />;
        if (value.outcome === "no-room" && !value.everywhere)
          return (
            <Callout>
              The points already pin f down at z: its bump lies in the span of theirs, as far as rounding can
              tell, so f⊥ is too small to draw. Drag z to an emptier place.
            </Callout>
          );
        return (
          <Unsuited offer="Try it with twelve points" scene={fewPoints}>
            {value.outcome === "too-many"
              ? `f⊥ must be zero at all ${points}, so a subsample will not do, and they span too many directions to build it here.`
              : frame.problem.kernel.definition.strictlyPositive
                ? `With this kernel there is always an f⊥. Here it is too small to tell from rounding, because the bumps of these ${points} overlap so much. Fewer points or a narrower kernel leave it room.`
                : `The bumps of these ${points} span all the directions that this kernel has here, as far as rounding can tell. So no f⊥ can be found to add.`}
          </Unsuited>
        );
      }}
    </Worked>
  );
}
