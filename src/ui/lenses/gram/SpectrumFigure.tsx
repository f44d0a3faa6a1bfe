import { cross, range, scaleLinear, scaleSymlog } from "d3";
import { memo, type MouseEvent } from "react";
import { formatNumber } from "../../../core/format.ts";
import { mostInMatrix, mostPrinted } from "../../../core/inspect/gram-matrix.ts";
import type { Spectrum } from "../../../core/inspect/spectrum.ts";
import type { Actions } from "../../../workbench/workbench.ts";
import { AxisLeft } from "../../charts/Axis.tsx";
import { Figure } from "../../charts/Figure.tsx";
import { formatCell } from "../../charts/number-text.ts";
import { Plot, usePlot } from "../../charts/Plot.tsx";
import { pointerIn } from "../../charts/pointer.ts";
import { Rule } from "../../charts/shapes.tsx";
import { Text } from "../../charts/text.tsx";
import { useActions, useOption } from "../../context.ts";
import { Callout } from "../../kit/Callout.tsx";
import { largestOf } from "../common/heat.ts";
import { onKeys } from "../common/keys.ts";
import type { LensProps } from "../lens.ts";
import { chosenIn, useSpectrum } from "./focus.ts";
import { gramOptions } from "./options.ts";

/** A negative eigenvalue is counted from the end, so that the choice stays with it as points come and go. */
export function chooseEigenvalue(
  { select, setOption }: Actions,
  { values }: Spectrum,
  place: number | null,
): void {
  select(null);
  setOption(gramOptions.cell, null);
  setOption(
    gramOptions.eigenvalue,
    place === null ? 0 : values[place] < 0 ? place - values.length : place + 1,
  );
}

/** The powers of ten that the axis spans on each side of 0. */
const decades = 4;

interface BarsProps {
  readonly spectrum: Spectrum;
  readonly chosen: number | null;
  /** They are those of a subsample. */
  readonly partial: boolean;
}

const Eigenvalues = memo(function Eigenvalues(props: BarsProps) {
  const { values, negatives } = props.spectrum;
  const few = values.length <= mostPrinted;
  const largest = largestOf(values) || 1;
  const power = Math.floor(Math.log10(largest));
  const scale = few ? scaleLinear() : scaleSymlog().constant(10 ** (power - decades + 1));
  return (
    <Plot
      x={[0, 1]}
      y={scale.domain([Math.min(0, values[values.length - 1]), Math.max(values[0], largest / 1e3)])}
      margin={{ left: few ? 0 : 3.4, top: few ? 2.7 : 1.8, bottom: few && negatives > 0 ? 1.3 : 0.5 }}
    >
      <Bars {...props} few={few} power={power} />
    </Plot>
  );
});

function Bars({ spectrum, chosen, partial, few, power }: BarsProps & { few: boolean; power: number }) {
  const { y, left, top, bottom, width, height, em } = usePlot();
  const { values, negatives } = spectrum;
  const step = Math.min((width - left) / values.length, 6 * em);
  const start = left + (width - left - step * values.length) / 2;
  const gap = step > 5 ? 0.15 * step : 0;

  const ticks = [0];
  for (const tick of cross([1, -1], range(decades), (sign, k) => sign * 10 ** (power - k))) {
    const clear = ticks.every((other) => Math.abs(y(other) - y(tick)) > 1.3 * em);
    if (clear && y(tick) >= top && y(tick) <= bottom) ticks.push(tick);
  }

  const actions = useActions();
  function choose(event: MouseEvent<SVGElement>): void {
    const [x, level] = pointerIn(event);
    const nearest = Math.max(0, Math.min(values.length - 1, Math.floor((x - start) / step)));
    // Among many, the negative bars are thin: anywhere below the axis stands for the least.
    const place = !few && negatives > 0 && level > y(0) && values[nearest] >= 0 ? values.length - 1 : nearest;
    chooseEigenvalue(actions, spectrum, place === chosen ? null : place);
  }

  return (
    <>
      <text y={em} className="ink-muted">
        eigenvalues{partial ? ` of ${values.length} points` : few ? "" : ", log scale"}
      </text>
      <text
        x={width}
        y={em}
        textAnchor="end"
        fontWeight={600}
        className={negatives > 0 ? "gram-negative" : ""}
        data-testid="gram-negatives"
      >
        {negatives || "none"} negative
      </text>
      {!few && <AxisLeft grid ticks={ticks} />}
      {chosen !== null && (
        <rect
          className="gram-band"
          x={start + chosen * step - 2}
          width={step + 4}
          y={1.5 * em}
          height={height - 1.5 * em}
          rx={3}
        />
      )}
      {values.map((value, place) => {
        if (value === 0 && !few) return null;
        const length = value === 0 ? 0 : Math.max(value < 0 ? 2 : 0.5, Math.abs(y(value) - y(0)));
        return (
          <g key={place} className={value < 0 ? "gram-negative" : place === chosen ? "" : "ink-muted"}>
            <rect
              fill="currentColor"
              x={start + place * step + gap}
              y={value < 0 ? y(0) : y(0) - length}
              width={Math.max(1, step - 2 * gap - 0.5)}
              height={length}
            />
            {few && (
              <Text
                x={start + (place + 0.5) * step}
                y={y(value)}
                dy={value < 0 ? "1.15em" : "-0.35em"}
                textAnchor="middle"
                data-testid="gram-eigenvalue"
                room={step}
              >
                {value < 0 ? formatCell(value).replace("≈", "<") : formatCell(value)}
              </Text>
            )}
          </g>
        );
      })}
      <Rule className="lens-outline" y={0} />
      <rect className="lens-target" width={width} height={height} onClick={choose} />
    </>
  );
}

/** The eigenvalues as bars. Choosing one, by pointer or arrow keys, paints its weights on the points. */
export function SpectrumFigure({ frame }: LensProps) {
  const actions = useActions();
  const { value: spectrum, outdated, error } = useSpectrum(frame);
  const chosen = chosenIn(spectrum, useOption(gramOptions.eigenvalue)[0]);
  if (error) return <Callout tone="error">The eigenvalues could not be found. {error}</Callout>;

  const last = (spectrum?.values.length ?? 0) - 1;
  const [next, previous] = [Math.min(last, (chosen ?? -1) + 1), Math.max(0, (chosen ?? last + 1) - 1)];
  const places = { ArrowRight: next, ArrowLeft: previous, Home: 0, End: last, Escape: null };
  const summary = spectrum
    ? `Eigenvalues from ${formatNumber(spectrum.values[0])} down to ${formatNumber(spectrum.values.at(-1) ?? null)}, ${spectrum.negatives || "none"} negative. Arrow keys choose one.`
    : "Finding the eigenvalues.";
  return (
    <Figure
      className={`gram-spectrum ${outdated ? "lens-late" : ""}`}
      testId="gram-spectrum"
      role="application"
      tabIndex={0}
      onKeyDown={onKeys(places, (place) => spectrum && chooseEigenvalue(actions, spectrum, place))}
      summary={summary}
    >
      {spectrum && (
        <Eigenvalues spectrum={spectrum} chosen={chosen} partial={frame.points.length > mostInMatrix} />
      )}
    </Figure>
  );
}
