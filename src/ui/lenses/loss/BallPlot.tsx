import { least, scaleLinear } from "d3";
import { formatNumber } from "../../../core/format.ts";
import type { Box, Place } from "../../../core/geometry.ts";
import type { BallPicture } from "../../../engine/analyses/loss.ts";
import { AxisBottom, AxisLeft } from "../../charts/Axis.tsx";
import { CurveKey } from "../../charts/CurveKey.tsx";
import { tickText } from "../../charts/number-text.ts";
import { boxBeside, costs, placeLabels } from "../../charts/place-labels.ts";
import { logScale, Plot, usePlot } from "../../charts/Plot.tsx";
import { Clip, Dot, Line, Polygon, Region, Rule } from "../../charts/shapes.tsx";
import { Annotation, Text } from "../../charts/text.tsx";
import { useCoefficient } from "../common/use-coefficient.ts";
import { usePairPenalty } from "./use-penalty.ts";

type PlotProps = { readonly picture: BallPicture };

const keyFor = (letter: string) => [
  { name: "ball", className: "ink-complexity heavy" },
  { name: "equal loss", className: "ink-loss heavy" },
  { name: `path of ${letter}`, className: "ink-exact heavy dotted" },
];

/** A level is named where its contour nears the frame, on whichever arm is clear of the other names. */
function LevelNames({ contours }: Pick<BallPicture, "contours">) {
  const { x, y, width, height, em, textWidth } = usePlot();
  const [halfX, halfY] = [x.domain()[1], y.domain()[1]];
  const offFrame = ([a, b]: Place) => Math.abs(Math.max(Math.abs(a) / halfX, Math.abs(b) / halfY) - 0.86);
  const texts: Box[] = [];
  return contours.map(({ level, region }) => {
    const half = Math.floor(region.length / 2);
    const spots = [region.slice(0, half), region.slice(half)]
      .flatMap((arm) => [least(arm, offFrame) ?? arm[0]].filter((place) => offFrame(place) < 0.08))
      .map(([a, b]) => boxBeside([x(a), y(b)], [textWidth(String(level)) + em, 1.4 * em], [0, 0]));
    if (spots.length === 0) return null;
    const placed = placeLabels([spots], { within: { xMin: 0, xMax: width, yMin: 0, yMax: height }, texts });
    if (placed.cost >= costs.text) return null;
    const [box] = placed.spots;
    texts.push(box);
    return (
      <Text
        key={level}
        className="halo"
        x={(box.xMin + box.xMax) / 2}
        y={(box.yMin + box.yMax) / 2}
        textAnchor="middle"
      >
        {level}
      </Text>
    );
  });
}

/** The plane of the two coefficients, with the same scale on both axes. */
export function BallPlot({ picture: { balance, path, ellipse, touching, contours, extent } }: PlotProps) {
  const { letter } = usePairPenalty();
  const { text } = useCoefficient();
  const { width, height, em } = usePlot();
  const [across, up] = [width - 3.2 * em, height - 3.5 * em];
  const domain = (length: number) =>
    [-1.15, 1.15].map((end) => (end * extent * length) / Math.min(across, up));
  const [a, b] = balance.alpha;
  return (
    <Plot x={domain(across)} y={domain(up)} margin={{ left: 2.9, right: 0.3, top: 1.7, bottom: 1.8 }}>
      {({ x, y, left, right, top }) => (
        <>
          <AxisLeft ticks={up / (5 * em)} />
          <AxisBottom ticks={across / (6 * em)} />
          <Clip rx={4}>
            <g className="ink-loss">
              {contours.map(({ level, region }) => (
                <Polygon key={level} className="loss-contour" points={region} />
              ))}
            </g>
            <Rule className="loss-cross" x={0} />
            <Rule className="loss-cross" y={0} />
            <Polygon className="loss-ball ink-complexity" points={ellipse} data-testid="ellipse" />
            <Polygon className="curve heavy ink-loss" points={touching} data-testid="touching" />
            <Line
              className="curve heavy dotted ink-exact"
              points={[[0, 0], ...path.map(({ alpha }) => alpha)]}
            />
            <g className="ink-loss">
              <LevelNames contours={contours} />
            </g>
          </Clip>
          <Region rx={4} className="grid" fill="none" />
          <Annotation at={[right, y(0)]} sides={["NW"]} gaps={[0.5]}>
            {text.replace(/./g, "$&₁")}
          </Annotation>
          <Annotation at={[x(0), top]} sides={["SE"]} gaps={[0.5]}>
            {text.replace(/./g, "$&₂")}
          </Annotation>
          <Dot at={balance.alpha} r={0.45} data-testid="balance" />
          <Annotation
            at={[x(a), y(b)]}
            sides={[`${b > 0 ? "N" : "S"}${a > 0 ? "E" : "W"}`, b > 0 ? "N" : "S"]}
            inPlot
          >
            ({formatNumber(a, 2)}, {formatNumber(b, 2)})
          </Annotation>
          <CurveKey inRow keys={keyFor(letter)} x={left} y={0.6 * em} />
        </>
      )}
    </Plot>
  );
}

/** The radius that each penalty amounts to. */
export function RadiusPlot({ picture: { path, balance } }: PlotProps) {
  const { title, letter, convert } = usePairPenalty();
  const ends = [path[0].lambda, path[path.length - 1].lambda].map(convert).sort((a, b) => a - b);
  const last = path[path.length - 1];
  const corner: Place = [convert(balance.lambda), balance.radius];
  return (
    <Plot
      x={logScale([ends[0], ends[1]])}
      y={scaleLinear()
        .domain([0, 1.05 * last.radius])
        .nice()}
      margin={{ left: 2.9, right: 1.2, top: 1.7, bottom: 2.9 }}
    >
      <AxisLeft grid ticks={5} title="radius B = ‖f‖" />
      <AxisBottom ticks={5} format={tickText} title={`${title} ${letter}`} />
      <Line
        className="curve heavy ink-complexity"
        points={path.map(({ lambda, radius }) => [convert(lambda), radius])}
      />
      <Line
        className="curve thin dashed ink-muted"
        points={[[ends[0], balance.radius], corner, [corner[0], 0]]}
      />
      <Dot at={corner} r={0.45} />
    </Plot>
  );
}
