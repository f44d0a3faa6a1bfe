import { countOf, formatNumber } from "../../../core/format.ts";
import type { Place } from "../../../core/geometry.ts";
import { dotProduct, featureMapOf, mapPlace } from "../../../core/inspect/feature-map.ts";
import type { Pair } from "../../../core/inspect/pair.ts";
import { placeOf } from "../../../core/inspect/space.ts";
import { isTyped, type KernelSpec } from "../../../core/kernels/index.ts";
import { Figure } from "../../charts/Figure.tsx";
import { Plot } from "../../charts/Plot.tsx";
import { ProductTable } from "../../charts/ProductTable.tsx";
import { Formula } from "../../kit/Formula.tsx";
import { Lead } from "../common/Views.tsx";
import type { LensProps } from "../lens.ts";
import { liftSymbols } from "./symbols.ts";

/** The kernel's formula with the numbers put in. */
function shortWay(spec: KernelSpec, x: Place, z: Place): string {
  const dot = formatNumber(dotProduct(x, z), 4);
  if (spec.type === "paraboloid")
    return `${dot} + ${formatNumber(dotProduct(x, x))} × ${formatNumber(dotProduct(z, z))}`;
  if (isTyped(spec)) return "your formula";
  if (spec.type !== "polynomial") return "x·z";
  const gain = spec.gamma === 1 ? "" : `${formatNumber(spec.gamma)} × `;
  const power = String(spec.degree).replace(/./g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]);
  return `(${gain}${dot} + ${formatNumber(spec.coef0)})${power}`;
}

/** ⟨ψ(x), ψ(z)⟩ coordinate by coordinate, beside K(x, z). */
export function Trick({ frame, pair }: LensProps & { readonly pair: Pair }) {
  const { kernel, sample } = frame.problem;
  const features = featureMapOf(kernel) ?? [];
  const [x, z] = pair.map((index) => placeOf(sample, index));
  const [left, right] = [mapPlace(features, x), mapPlace(features, z)];
  const [long, short] = [dotProduct(left, right), kernel.at(...x, ...z)];
  const rows = features.map(({ name, scale }, k) => ({
    name: name === "1" ? formatNumber(scale, 2) : scale === 1 ? name : `${formatNumber(scale, 2)} ${name}`,
    left: left[k],
    right: right[k],
  }));
  const written = (place: Place) => `(${place.map((value) => formatNumber(value)).join(", ")})`;
  return (
    <>
      <Lead>
        Multiplying out {countOf(features.length, "coordinate")} gives <b>{formatNumber(long, 4)}</b>; the
        kernel gets <b>{formatNumber(short, 4)}</b> without ever leaving the plane.
      </Lead>
      <Figure
        summary={`The dot product of ψ(x) and ψ(z) is ${formatNumber(long, 4)}, and K(x, z) is ${formatNumber(short, 4)}.`}
      >
        <Plot>
          {({ width, height, em }) => (
            <>
              <text y={em} className="ink-similar" fontWeight={600}>
                x = {written(x)}
                <tspan dx="1.2em">z = {written(z)}</tspan>
              </text>
              <rect className="lift-card" y={1.8 * em} width={width} height={3.7 * em} rx={8} />
              <text x={0.7 * em} y={3.2 * em} className="axis">
                The short way{!kernel.typed && `: x·z = ${formatNumber(dotProduct(x, z), 4)}`}
              </text>
              <text x={0.7 * em} y={4.7 * em} fontWeight={650} data-testid="short-way">
                K(x, z) = {shortWay(kernel.spec, x, z)} = {formatNumber(short, 4)}
              </text>
              <g transform={`translate(${0.7 * em},${6 * em})`}>
                <ProductTable
                  width={width - 1.4 * em}
                  height={height - 6 * em}

                  headings={["ψ", "at x", "at z"]}
                  rows={rows}
                  count={rows.length}
                  total={long}
                  totalName="The long way: ⟨ψ(x), ψ(z)⟩"
                />
              </g>
            </>
          )}
        </Plot>
      </Figure>
      <Formula
        explains={[
          ["K(x, z)", "The kernel, at the two tagged points."],
          liftSymbols.psi,
          ["\\langle \\cdot, \\cdot \\rangle", "The dot product in feature space."],
        ]}
      >
        {String.raw`K(x, z) = \langle \psi(x), \psi(z) \rangle`}
      </Formula>
      <p className="small muted detail">Drag the tags x and z on the plane to other points.</p>
    </>
  );
}
