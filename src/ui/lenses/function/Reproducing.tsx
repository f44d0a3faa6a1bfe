import { scaleLinear } from "d3";
import { valueAt } from "../../../core/expansion.ts";
import { formatNumber, formatPercent } from "../../../core/format.ts";
import { alongLine } from "../../../core/inspect/section.ts";
import { between, outsideOffset, reproduce, spaceKernel } from "../../../core/inspect/space.ts";
import { Figure } from "../../charts/Figure.tsx";
import { evenly } from "../../charts/paths.ts";
import { Plot, usePlot } from "../../charts/Plot.tsx";
import { ProductTable } from "../../charts/ProductTable.tsx";
import { Dot, Line, Rule } from "../../charts/shapes.tsx";
import { Annotation } from "../../charts/text.tsx";
import { useActions, useOption } from "../../context.ts";
import { Formula } from "../../kit/Formula.tsx";
import { symbols } from "../../kit/symbols.ts";
import { Track } from "../../kit/Track.tsx";
import { Knob } from "../common/Handle.tsx";
import { useLitRows } from "../common/RowTarget.tsx";
import { Scrub } from "../common/Scrub.tsx";
import { useCoefficient } from "../common/use-coefficient.ts";
import { Lead } from "../common/Views.tsx";
import { Worked } from "../common/Worked.tsx";
import type { LensProps } from "../lens.ts";
import { functionOptions } from "./options.ts";
import { Ends, sectionMargin, ValueAxis, valueScale } from "./SectionFrame.tsx";
import { useLine, useSection } from "./use-line.ts";

interface PanelsProps {
  /** f and K(x, ·) along the line, and their names. */
  readonly curves: readonly [Float64Array, Float64Array];
  readonly names: readonly [string, string];
  readonly value: number;
}

/** The two functions have a panel each: their inner product is no area of overlap, and must not look like one. */
function Panels({ curves: [f, bump], names, value }: PanelsProps) {
  const { x, left, right, width, height, em } = usePlot();
  const [share, setShare] = useOption(functionOptions.at);
  const foot = height - 2.1 * em;
  const split = 0.64 * foot;
  return (
    <>
      <Plot y={valueScale(bump)} edges={{ top: split + 0.8 * em, bottom: foot }}>
        <ValueAxis />
        <Line className="curve heavy ink-similar" points={evenly(bump)} data-testid="kernel-section" />
      </Plot>
      <Plot y={valueScale(f)} edges={{ top: 1.7 * em, bottom: split - 0.6 * em }}>
        <ValueAxis />
        <Line className="curve heavy" points={evenly(f)} />
        <Ends />
        <g className="ink-similar">
          <Annotation
            at={[share > 0.6 ? left : right, split + 1.55 * em]}
            sides={[share > 0.6 ? "E" : "W"]}
            gaps={[0.2]}
          >
            {names[1]}
          </Annotation>
          <Rule className="curve thin dashed" x={share} from={1.3 * em} to={height - em} />
          <Dot at={[share, value]} />
          <Knob x={x(share)} y={height - 0.9 * em}>
            x
          </Knob>
        </g>
      </Plot>
      <Annotation at={[x(share), 0]} sides={["S"]} gaps={[0]} data-testid="value-at-x">
        {names[0]} = {formatNumber(value, 4)}
      </Annotation>
      <Scrub
        className="function-slide"
        x={0}
        width={width}
        onScrub={(at) => setShare(Math.round(200 * at) / 200)}
      />
    </>
  );
}

/** More rows than any figure has room for. */
const mostRows = 40;

/** The inner product of f with K(x, ·), worked from the coefficients, beside f(x). */
export function Reproducing({ frame }: LensProps) {
  const coefficient = useCoefficient();
  const { select, hover } = useActions();
  const { problem, solution, f, rowOfIndex } = frame;
  const line = useLine(frame);
  const analysis = useSection(frame, line);
  const [share, setShare] = useOption(functionOptions.at);
  const lit = useLitRows();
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
    lit: lit.includes(rowAt(k)),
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
              <Plot x={scaleLinear().clamp(true)} margin={sectionMargin}>
                <Panels curves={[values.map((each) => each - outside), bump]} names={names} value={value} />
              </Plot>
            </Figure>
            <Figure
              className="function-minor"
              summary={`Each coefficient times its kernel value with x. The ${terms.length} products sum to ${formatNumber(total, 4)}.`}
            >
              <ProductTable
                headings={["point j", coefficient.text.replace(/./g, "$&ⱼ"), `K(xⱼ, x)${plusOne}`]}
                rows={rows}
                count={terms.length}
                total={total}
                totalName={`⟨f${lessB}, ${names[1]}⟩`}
                onHover={(position) => hover(position === null ? [] : [rowAt(position)])}
                onChoose={(position) => select(rowAt(position))}
              />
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
          coefficient.gloss,
          ...(lessB ? [symbols.offset] : []),
        ]}
      >
        {String.raw`\langle f ${lessB && "- b"}, \ink{similar}{K(x, \cdot)} \rangle = \textstyle\sum_j ${coefficient.tex} K(x_j, x) = f(x) ${lessB && "- b"}`}
      </Formula>
    </>
  );
}
