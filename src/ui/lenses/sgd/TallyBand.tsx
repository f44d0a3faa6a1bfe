import { squeezed } from "../../charts/number-text.ts";
import type { StepLayout } from "../../../core/inspect/sgd-step.ts";
import { barPath, Bars, centreOf, Numbers, scaleFor, type BandProps } from "./bands.tsx";
import { formatChange } from "./lines.ts";

interface TallyBandProps extends BandProps {
  readonly layout: StepLayout;
  readonly change: number;
  /** The update's line has run. */
  readonly updated: boolean;
}

/** β as bars, with the piece that this step adds. */
export function TallyBand({
  layout: { beta, drawnColumn },
  change,
  updated,
  columns,
  top,
  bottom,
}: TallyBandProps) {
  const { right, em, few } = columns;
  const after = beta[drawnColumn] + change;
  const y = scaleFor([...beta, after], bottom - (few ? 1.2 * em : 0), top);
  const text = change === 0 ? "same" : formatChange(change);
  return (
    <>
      <Bars columns={columns} zero={y(0)} ends={(column) => [y(0), y(beta[column])]} />
      {few && (
        <Numbers
          columns={columns}
          values={beta.map((value, column) => (updated && column === drawnColumn ? after : value))}
          y={bottom - 0.55 * em}
          testId="sgd-beta"
        />
      )}
      {updated && (
        <g className={change === 0 ? "ink-muted" : "ink-trial"}>
          {change !== 0 && (
            <>
              <path
                className="sgd-change"
                d={barPath(columns, drawnColumn, y(beta[drawnColumn]), y(after))}
              />
              <path
                className="curve thin dotted"
                d={`M${centreOf(columns, drawnColumn)},${y(after)}H${right}`}
              />
            </>
          )}
          <text
            x={right + 0.4 * em}
            y={Math.max(top + 0.5 * em, Math.min(bottom - 0.5 * em, y(change === 0 ? 0 : after)))}
            dy="0.35em"
            fontWeight={650}
            data-testid="sgd-change"
            {...squeezed(text, 4.3 * em, em)}
          >
            {text}
          </text>
        </g>
      )}
    </>
  );
}
