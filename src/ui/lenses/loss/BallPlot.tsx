import { least, scaleLinear, scaleLog } from "d3";
import { useId } from "react";
import { AxisBottom, AxisLeft } from "../../charts/Axis.tsx";
import { CurveKey } from "../../charts/CurveKey.tsx";
import { tickText } from "../../charts/number-text.ts";
import { pathThrough } from "../../charts/path-through.ts";
import type { Size } from "../../charts/use-size.ts";
import { formatNumber } from "../../../core/format.ts";
import type { Place } from "../../../core/geometry.ts";
import type { BallPicture } from "../../../engine/analyses/loss.ts";

type PlotProps = Size & { readonly picture: BallPicture };

/** The plane of the two coefficients, with the same scale on both axes. */
export function BallPlot({ picture, width, height, em }: PlotProps) {
  const clip = useId();
  const { balance, path, ellipse, touching, contours, extent } = picture;
  const area = { x: 2.9 * em, y: 1.7 * em, width: width - 3.2 * em, height: height - 3.5 * em };
  const unit = Math.min(area.width, area.height) / (2.3 * extent);
  const [halfX, halfY] = [area.width / (2 * unit), area.height / (2 * unit)];
  const x = scaleLinear([-halfX, halfX], [area.x, area.x + area.width]);
  const y = scaleLinear([-halfY, halfY], [area.y + area.height, area.y]);
  const pixel = ([a, b]: Place): Place => [x(a), y(b)];
  const outline = (places: readonly Place[]) => `${pathThrough(places.map(pixel))}Z`;
  const [left, top] = pixel(balance.alpha);
  const alphaText = `(${balance.alpha.map((value) => formatNumber(value, 2)).join(", ")})`;
  const halfText = 0.3 * em * alphaText.length;
  const key = [
    { name: "ball", className: "ink-complexity heavy" },
    { name: "equal loss", className: "ink-loss heavy" },
    { name: "path of λ", className: "ink-exact heavy dotted" },
  ];
  // A level is named where its contour nears the frame, on whichever arm is clear of the other names.
  const offFrame = ([a, b]: Place) => Math.abs(Math.max(Math.abs(a) / halfX, Math.abs(b) / halfY) - 0.86);
  const levelLabels: { level: number; at: Place }[] = [];
  const isClear = ([a, b]: Place) =>
    levelLabels.every(({ at }) => Math.abs(at[0] - a) > 2.6 * em || Math.abs(at[1] - b) > 1.3 * em);
  for (const { level, region } of contours) {
    const half = Math.floor(region.length / 2);
    const at = [region.slice(0, half), region.slice(half)]
      .flatMap((arm) => [least(arm, offFrame) ?? arm[0]].filter((place) => offFrame(place) < 0.08))
      .map(pixel)
      .find(isClear);
    if (at) levelLabels.push({ level, at });
  }
  return (
    <>
      <clipPath id={clip}>
        <rect {...area} rx={4} />
      </clipPath>
      <AxisLeft scale={y} ticks={y.ticks(area.height / (5 * em))} format={tickText} at={area.x} />
      <AxisBottom
        scale={x}
        ticks={x.ticks(area.width / (6 * em))}
        format={tickText}
        at={area.y + area.height}
      />
      <g clipPath={`url(#${clip})`}>
        <g className="ink-loss">
          {contours.map(({ level, region }) => (
            <path key={level} className="loss-contour" d={outline(region)} />
          ))}
        </g>
        <path
          className="loss-cross"
          d={`M${area.x},${y(0)}h${area.width}M${x(0)},${area.y}v${area.height}`}
        />
        <path className="loss-ball ink-complexity" d={outline(ellipse)} data-testid="ellipse" />
        <path className="curve heavy ink-loss" d={outline(touching)} data-testid="touching" />
        <path
          className="curve heavy dotted ink-exact"
          d={pathThrough([pixel([0, 0]), ...path.map(({ alpha }) => pixel(alpha))])}
        />
        {levelLabels.map(({ level, at }) => (
          <text key={level} className="ink-loss halo" x={at[0]} y={at[1]} dy="0.35em" textAnchor="middle">
            {level}
          </text>
        ))}
      </g>
      <rect {...area} rx={4} className="grid" fill="none" />
      <g fontWeight={600}>
        <text className="halo" x={area.x + area.width - 0.4 * em} y={y(0)} dy="-0.45em" textAnchor="end">
          α₁
        </text>
        <text className="halo" x={x(0) + 0.4 * em} y={area.y} dy="1.15em">
          α₂
        </text>
      </g>
      <circle className="mark" cx={left} cy={top} r={0.45 * em} data-testid="balance" />
      <text
        className="halo"
        x={Math.min(width - halfText, Math.max(area.x + halfText, left + Math.sign(left - x(0)) * halfText))}
        y={Math.min(area.y + area.height - 0.3 * em, top + (top < y(0) ? -0.9 : 1.6) * em)}
        textAnchor="middle"
        fontWeight={650}
      >
        {alphaText}
      </text>
      <CurveKey inRow keys={key} x={area.x} y={0.6 * em} em={em} />
    </>
  );
}

/** The radius that each penalty amounts to. */
export function RadiusPlot({ picture: { path, balance }, width, height, em }: PlotProps) {
  const last = path[path.length - 1];
  const x = scaleLog([last.lambda, path[0].lambda], [2.9 * em, width - 1.2 * em]);
  const y = scaleLinear([0, 1.05 * last.radius], [height - 2.9 * em, 1.7 * em]).nice();
  const [left, top] = [x(balance.lambda), y(balance.radius)];
  const decades = x.ticks().filter((tick) => tick.toExponential(0).startsWith("1"));
  return (
    <>
      <AxisLeft
        scale={y}
        ticks={y.ticks(5)}
        format={tickText}
        at={x.range()[0]}
        gridTo={x.range()[1]}
        title="radius B = ‖f‖"
      />
      <AxisBottom
        scale={x}
        ticks={decades.filter((_, k) => k % Math.ceil(decades.length / 5) === 0)}
        format={tickText}
        at={y(0)}
        title="penalty λ"
      />
      <path
        className="curve heavy ink-complexity"
        d={pathThrough(path.map(({ lambda, radius }) => [x(lambda), y(radius)]))}
      />
      <path className="curve thin dashed ink-muted" d={`M${x.range()[0]},${top}H${left}V${y(0)}`} />
      <circle className="mark" cx={left} cy={top} r={0.45 * em} />
    </>
  );
}
