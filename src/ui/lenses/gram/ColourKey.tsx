import { scaleLinear } from "d3";
import { useMemo } from "react";
import { formatCell } from "../../charts/number-text.ts";
import { usePlot } from "../../charts/Plot.tsx";
import { Heat } from "../common/Heat.tsx";

interface ColourKeyProps {
  readonly least: number;
  readonly greatest: number;
  readonly x: number;
  readonly height: number;
}

const shades = 64;

/** An upright scale of the colours between two kernel values, and 0. */
export function ColourKey({ least, greatest, x, height }: ColourKeyProps) {
  const { em } = usePlot();
  const [low, high] = [Math.min(0, least), Math.max(0, greatest)];
  const ramp = useMemo(
    () => Array.from({ length: shades }, (_, k) => high - (k / (shades - 1)) * (high - low)),
    [low, high],
  );
  if (low === high) return null;
  const y = scaleLinear([high, low], [0, height]);
  const ticks = Math.min(y(0), height - y(0)) > 1.5 * em ? [low, 0, high] : [low, high];
  return (
    <g className="axis" transform={`translate(${x},0)`}>
      <Heat values={ramp} width={0.6 * em} height={height} />
      <text y={-0.75 * em} fontStyle="italic">
        K
      </text>
      {ticks.map((tick) => (
        <text key={tick} x={0.9 * em} y={Math.max(0.8 * em, Math.min(height, y(tick) + 0.35 * em))}>
          {formatCell(tick)}
        </text>
      ))}
    </g>
  );
}
