import { squeezed } from "../../charts/number-text.ts";
import type { Waterfall } from "../../../core/inspect/waterfall.ts";
import { Bars, centreOf, scaleFor, type BandProps } from "./bands.tsx";
import { formatMargin, type RunProps } from "./lines.ts";

interface MarginBandProps extends BandProps, Pick<RunProps, "frame" | "step"> {
  readonly waterfall: Waterfall;
}

/** The running sum, times the drawn point's label, which ends at the margin; and the hinge's test against 1. */
export function MarginBand({ frame: { problem }, step, waterfall, columns, top, bottom }: MarginBandProps) {
  const { left, right, em } = columns;
  const { falls, extent, sum } = waterfall;
  const sign = problem.sample.labels[step.drawn];
  const hinge = problem.loss === "hinge";
  const y = scaleFor(
    [1, step.margin, ...extent.map((level) => sign * level)],
    bottom - 0.3 * em,
    top + 0.3 * em,
  );
  const [yMargin, yOne, ySum] = [y(step.margin), y(1), y(sign * sum)];
  // The two labels give way to each other, each on its own side.
  const push = hinge ? Math.max(0, 1.15 * em - Math.abs(yMargin - yOne)) * (step.margin < 1 ? 0.5 : -0.5) : 0;
  const end = right + 0.7 * em;
  const isClear = (level: number) =>
    [yMargin + push, ...(hinge ? [yOne - push] : [])].every((taken) => Math.abs(level - taken) > 1.1 * em);
  const label = (text: string, level: number) => (
    <text className="ink-muted" x={end + 0.55 * em} y={level} dy="0.35em">
      {text}
    </text>
  );
  const yOffset = (ySum + yMargin) / 2;
  const namesOffset = problem.offset === "penalised" && isClear(yOffset);
  const stairs = falls.map(({ to }, column) => `H${centreOf(columns, column)}V${y(sign * to)}`).join("");
  const text = formatMargin(step.margin);
  return (
    <>
      {hinge && <rect className="sgd-short" x={left} y={yOne} width={end - left} height={bottom - yOne} />}
      <path className="lens-outline" d={`M${left},${y(0)}${stairs}H${end}`} />
      <Bars
        columns={columns}
        zero={y(0)}
        ends={(column) => [y(sign * falls[column].from), y(sign * falls[column].to)]}
      />
      {isClear(y(0)) && !(namesOffset && Math.abs(yOffset - y(0)) < 1.1 * em) && label("0", y(0))}
      {problem.offset === "penalised" && (
        <path className="curve heavy ink-muted" d={`M${end},${ySum}V${yMargin}`} />
      )}
      {namesOffset && label(sign > 0 ? "+ b" : "− b", yOffset)}
      {hinge && <path className="curve thin dashed" d={`M${left},${yOne}H${end}`} />}
      {hinge && label("test: 1", yOne - push)}
      <g className="ink-trial">
        <circle className="mark" cx={end} cy={yMargin} r={0.38 * em} />
        <text
          x={end + 0.55 * em}
          y={yMargin + push}
          dy="0.35em"
          fontWeight={650}
          data-testid="sgd-margin"
          {...squeezed(text, 3.7 * em, em)}
        >
          {text}
        </text>
      </g>
    </>
  );
}
