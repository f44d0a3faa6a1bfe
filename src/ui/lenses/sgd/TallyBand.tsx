import type { StepLayout } from "../../../core/inspect/sgd-step.ts";
import { barsPath } from "../../charts/paths.ts";
import { Plot, usePlot } from "../../charts/Plot.tsx";
import { Rule } from "../../charts/shapes.tsx";
import { Text } from "../../charts/text.tsx";
import { Bars, barWidth, domainFor, Numbers, type BandProps } from "./bands.tsx";
import { formatChange } from "./lines.ts";

interface TallyBandProps extends BandProps {
  readonly layout: StepLayout;
  readonly change: number;
  /** The update's line has run. */
  readonly updated: boolean;
}

/** β as bars, with the piece that this step adds. */
export function TallyBand({ layout, change, updated, columns, top, bottom }: TallyBandProps) {
  const { beta, drawnColumn } = layout;
  const { x, right, em } = usePlot();
  const after = beta[drawnColumn] + change;
  const centre = x(drawnColumn + 0.5);
  return (
    <Plot y={domainFor([...beta, after])} edges={{ top, bottom: bottom - (columns.few ? 1.2 * em : 0) }}>
      {({ y }) => (
        <>
          <Bars columns={columns} ends={(column) => [0, beta[column]]} />
          {columns.few && (
            <Numbers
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
                    d={barsPath([[centre, y(beta[drawnColumn]), y(after)]], barWidth(x(1) - x(0), em))}
                  />
                  <Rule className="curve thin dotted" y={after} from={centre} />
                </>
              )}
              <Text
                x={right + 0.4 * em}
                y={Math.max(top + 0.5 * em, Math.min(bottom - 0.5 * em, y(change === 0 ? 0 : after)))}
                room={4.3 * em}
                fontWeight={650}
                data-testid="sgd-change"
              >
                {change === 0 ? "same" : formatChange(change)}
              </Text>
            </g>
          )}
        </>
      )}
    </Plot>
  );
}
