import { scaleLinear } from "d3";
import { valueAt } from "../../../core/expansion.ts";
import { formatNumber, formatPercent } from "../../../core/format.ts";
import { alongLine } from "../../../core/inspect/section.ts";
import { between, outsideOffset, reproduce, spaceKernel } from "../../../core/inspect/space.ts";
import { Figure } from "../../charts/Figure.tsx";
import { evenPixels, pathThrough } from "../../charts/path-through.ts";
import { ProductTable } from "../../charts/ProductTable.tsx";
import type { Size } from "../../charts/use-size.ts";
import { useActions, useOption, useWorkbench } from "../../context.ts";
import { Formula } from "../../kit/Formula.tsx";
import { symbols } from "../../kit/symbols.ts";
import { Track } from "../../kit/Track.tsx";
import { Knob } from "../common/Handle.tsx";
import { Scrub } from "../common/Scrub.tsx";
import { Lead } from "../common/Views.tsx";
import { Worked } from "../common/Worked.tsx";
import type { LensProps } from "../lens.ts";
import { functionOptions } from "./options.ts";
import { Ends, ValueAxis, valueScale } from "./SectionFrame.tsx";
import { useLine, useSection } from "./use-line.ts";

interface PlotProps extends Size {
  /** f and K(x, ·) along the line, and their names. */
  readonly curves: readonly [Float64Array, Float64Array];
  readonly names: readonly [string, string];
  readonly value: number;
}

/** The two functions have a panel each: their inner product is no area of overlap, and must not look like one. */
function Plot({ curves: [f, bump], names, value, width, height, em }: PlotProps) {
  const [share, setShare] = useOption(functionOptions.at);
  const x = scaleLinear([0, 1], [2.9 * em, width - 0.9 * em]).clamp(true);
  const foot = height - 2.1 * em;
  const y = valueScale([f], 1.7 * em, 0.64 * foot - 0.6 * em);
  const yBump = valueScale([bump], 0.64 * foot + 0.8 * em, foot);
  const leftward = share > 0.6;

  return (
    <>
      <ValueAxis x={x} y={y} em={em} />
      <ValueAxis x={x} y={yBump} em={em} />
      <path className="curve heavy" d={pathThrough(evenPixels(f, x, y))} />
      <Ends x={x} at={height - 0.9 * em} em={em} />
      <g className="ink-similar">
        <path
          className="curve heavy"
          d={pathThrough(evenPixels(bump, x, yBump))}
          data-testid="kernel-section"
        />
        <text
          className="halo"
          x={x(leftward ? 0.01 : 1)}
          y={yBump.range()[1]}
          dy="1.1em"
          textAnchor={leftward ? "start" : "end"}
          fontWeight={600}
        >
          {names[1]}
        </text>
        <path className="curve thin dashed" d={`M${x(share)},${1.3 * em}V${height - em}`} />
        <circle className="mark" cx={x(share)} cy={y(value)} r={0.42 * em} />
        <Knob em={em} x={x(share)} y={height - 0.9 * em}>
          x
        </Knob>
      </g>
      <text
        className="halo"
        x={Math.min(width - 4.6 * em, Math.max(4.6 * em, x(share)))}
        y={0.9 * em}
        textAnchor="middle"
        fontWeight={650}
        data-testid="value-at-x"
      >
        {names[0]} = {formatNumber(value, 4)}
      </text>
      <Scrub
        className="function-slide"
        width={width}
        height={height}
        onScrub={(at) => setShare(Math.round(200 * x.invert(at)) / 200)}
      />
    </>
  );
}

/** More rows than any figure has room for. */
const mostRows = 40;

/** The inner product of f with K(x, ·), worked from the coefficients, beside f(x). */
export function Reproducing({ frame }: LensProps) {
  const { select, hover } = useActions();
  const { problem, solution, f, rowOfIndex } = frame;
  const line = useLine(frame);
  const analysis = useSection(frame, line);
  const [share, setShare] = useOption(functionOptions.at);
  const hovered = useWorkbench((state) => state.hovered);
  const selected = useWorkbench((state) => state.view.selected);
  const place = between(...line, share);
  const outside = outsideOffset(problem, f.offset);
  const value = valueAt(f, ...place) - outside;
  const { terms, total } = reproduce(problem, solution.alpha, place);
  const at = spaceKernel(problem);
  const bump = alongLine(line, (x1, x2) => at(...place, x1, x2));
  const [plusOne, lessB] = [
    problem.offset === "penalised" ? " + 1" : "",
    problem.offset === "free" ? " − b" : "",
  ];
  const names = [`f(x)${lessB}`, `K(x, ·)${plusOne}`] as const;
  const rowAt = (position: number) => rowOfIndex[terms[position].index];
  const rows = terms.slice(0, mostRows).map(({ index, similarity }, k) => ({
    name: String(rowAt(k) + 1),
    label: frame.points[index][2],
    left: solution.alpha[index],
    right: similarity,
    lit: hovered.includes(rowAt(k)) || selected === rowAt(k),
  }));
  return (
    <>
      <Lead>
        The inner product of f{lessB} with <b className="ink-similar">the bump at x</b> is{" "}
        <b>{formatNumber(total, 4)}</b>: exactly its value there.
      </Lead>
      <Worked analysis={analysis}>
        {({ values }) => (
          <div className="function-pair">
            <Figure
              className="function-major"
              summary={`f and the kernel’s bump at x, along the line. ${names[0]} is ${formatNumber(value, 4)}.`}
            >
              {(size) => (
                <Plot
                  curves={[values.map((each) => each - outside), bump]}
                  names={names}
                  value={value}
                  {...size}
                />
              )}
            </Figure>
            <Figure
              className="function-minor"
              summary={`Each coefficient times its kernel value with x. The ${terms.length} products sum to ${formatNumber(total, 4)}.`}
            >
              {(size) => (
                <ProductTable
                  {...size}
                  headings={["point j", "αⱼ", `K(xⱼ, x)${plusOne}`]}
                  rows={rows}
                  count={terms.length}
                  total={total}
                  totalName={`⟨f${lessB}, ${names[1]}⟩`}
                  onHover={(position) => hover(position === null ? [] : [rowAt(position)])}
                  onChoose={(position) => select(rowAt(position))}
                />
              )}
            </Figure>
          </div>
        )}
      </Worked>
      <div className="row function-slider detail">
        <span>Slide x</span>
        <Track
          label="Slide x"
          slider={[0, 1]}
          value={share}
          valueText={`${formatPercent(share, 3)} of the way from U to V`}
          onChange={setShare}
        />
      </div>
      <Formula
        explains={[
          [
            "\\langle \\cdot, \\cdot \\rangle",
            "The kernel’s own inner product, in which two bumps give ⟨K(x, ·), K(z, ·)⟩ = K(x, z). It is not an integral.",
          ],
          [
            "K(x, \\cdot)",
            `The kernel’s bump around x, as a function.${plusOne && " With a penalised offset, K stands for the kernel plus 1."}`,
          ],
          symbols.f,
          symbols.alpha,
          ...(lessB ? [symbols.offset] : []),
        ]}
      >
        {String.raw`\langle f ${lessB && "- b"}, \ink{similar}{K(x, \cdot)} \rangle = \textstyle\sum_j \alpha_j K(x_j, x) = f(x) ${lessB && "- b"}`}
      </Formula>
    </>
  );
}
