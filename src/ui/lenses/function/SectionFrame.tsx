import { pairs, scaleLinear } from "d3";
import type { Place } from "../../../core/geometry.ts";
import { AxisLeft } from "../../charts/Axis.tsx";
import { evenly, linesPath } from "../../charts/paths.ts";
import { usePlot, type Scale } from "../../charts/Plot.tsx";
import { Rule } from "../../charts/shapes.tsx";
import { Knob } from "../common/Handle.tsx";

/** Around a plot along the line, whose x runs from 0 at U to 1 at V. */
export const sectionMargin = { left: 2.9, right: 0.9, top: 2.1, bottom: 2.1 };

/** A scale over these values and 0, with some air, that ends on round numbers so that it seldom moves. */
export function valueScale(...values: ArrayLike<number>[]): Scale {
  const all = values.flatMap((list) => Array.from(list));
  const [least, most] = [Math.min(0, ...all), Math.max(0, ...all)];
  return scaleLinear()
    .domain(most > least ? [1.04 * least, 1.04 * most] : [-1, 1])
    .nice(12);
}

/** The value axis, and the zero line. */
export function ValueAxis() {
  return (
    <>
      <AxisLeft grid />
      <Rule className="function-zero" y={0} />
    </>
  );
}

/** The ends of the line, as the plane names them. */
export function Ends() {
  const { left, right, height, em } = usePlot();
  return (
    <g className="ink-muted">
      <Knob x={left} y={height - 0.9 * em}>
        U
      </Knob>
      <Knob x={right} y={height - 0.9 * em}>
        V
      </Knob>
    </g>
  );
}

/** A strip in the colour of the class that f predicts at each place along the line. */
export function SignStrip({ values }: { readonly values: Float64Array }) {
  const { x, height, em } = usePlot();
  const steps = pairs(evenly(values));
  const stretches = (positive: boolean) =>
    linesPath(
      steps
        .filter(([from, to]) => from[1] + to[1] > 0 === positive)
        .map((ends) => ends.map(([share]): Place => [x(share), height - 0.9 * em])),
    );
  return (
    <>
      <path className="function-strip positive" d={stretches(true)} />
      <path className="function-strip negative" d={stretches(false)} />
    </>
  );
}
