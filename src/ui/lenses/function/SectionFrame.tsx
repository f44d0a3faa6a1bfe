import { scaleLinear, type ScaleLinear } from "d3";
import { AxisLeft } from "../../charts/Axis.tsx";
import { tickText } from "../../charts/number-text.ts";
import { evenPixels, pathThrough } from "../../charts/path-through.ts";
import { Knob } from "../common/Handle.tsx";

export type Scale = ScaleLinear<number, number>;

/** A scale over these values and 0, with some air, that ends on round numbers so that it seldom moves. */
export function valueScale(values: readonly ArrayLike<number>[], top: number, bottom: number): Scale {
  const all = values.flatMap((list) => Array.from(list));
  const [least, most] = [Math.min(0, ...all), Math.max(0, ...all)];
  return scaleLinear(most > least ? [1.04 * least, 1.04 * most] : [-1, 1], [bottom, top]).nice(12);
}

/** The value axis, and the zero line. */
export function ValueAxis({ x, y, em }: { x: Scale; y: Scale; em: number }) {
  const [bottom, top] = y.range();
  return (
    <>
      <AxisLeft
        scale={y}
        ticks={y.ticks(Math.max(2, Math.min(6, (bottom - top) / (3.4 * em))))}
        format={tickText}
        at={x(0)}
        gridTo={x(1)}
      />
      <path className="function-zero" d={`M${x(0)},${y(0)}H${x(1)}`} />
    </>
  );
}

/** The ends of the line, as the plane names them. */
export function Ends({ x, at, em }: { x: Scale; at: number; em: number }) {
  return (
    <g className="ink-muted">
      <Knob em={em} x={x(0)} y={at}>
        U
      </Knob>
      <Knob em={em} x={x(1)} y={at}>
        V
      </Knob>
    </g>
  );
}

/** A strip in the colour of the class that f predicts at each place along the line. */
export function SignStrip({ values, x, at }: { values: Float64Array; x: Scale; at: number }) {
  const pixels = evenPixels(values, x, () => at);
  const stretches = (positive: boolean) =>
    pixels
      .map((pixel, k) =>
        k > 0 && values[k - 1] + values[k] > 0 === positive ? pathThrough([pixels[k - 1], pixel]) : "",
      )
      .join("");
  return (
    <>
      <path className="function-strip positive" d={stretches(true)} />
      <path className="function-strip negative" d={stretches(false)} />
    </>
  );
}
