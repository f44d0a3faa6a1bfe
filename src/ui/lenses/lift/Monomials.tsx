import { useMemo } from "react";
import { valueAt } from "../../../core/expansion.ts";
import { countOf, formatNumber } from "../../../core/format.ts";
import type { Place } from "../../../core/geometry.ts";
import { dotProduct, featureMapOf, mapPlace, weightsOf } from "../../../core/inspect/feature-map.ts";
import { placeOf } from "../../../core/inspect/space.ts";
import { createKernel } from "../../../core/kernels/index.ts";
import { kernelBoxOf } from "../../../scene/axes.ts";
import type { Frame } from "../../../workbench/state.ts";
import { Figure } from "../../charts/Figure.tsx";
import { curvesPath } from "../../charts/marks.tsx";
import { usePlot } from "../../charts/Plot.tsx";
import { useActions, useWorkbench } from "../../context.ts";
import { Formula } from "../../kit/Formula.tsx";
import { symbols } from "../../kit/symbols.ts";
import { usePlane } from "../../plane/geometry.ts";
import { Field, PlaneField, shadeShape } from "../common/Field.tsx";
import { arrows, onKeys } from "../common/keys.ts";
import { useCoefficient } from "../common/use-coefficient.ts";
import { Lead } from "../common/Views.tsx";
import type { LensProps } from "../lens.ts";
import { liftSymbols } from "./symbols.ts";
import { tileLayout } from "./tile-layout.ts";

/** Each coordinate of ψ with its picture, and its coefficient in f. */
function useTiles({ f, scene }: Frame) {
  const { kernel, axes } = scene;
  // The pictures outlive every edit of the points.
  const pictures = useMemo(
    () =>
      (featureMapOf(createKernel(kernel, kernelBoxOf(axes))) ?? []).map((feature) => ({
        ...feature,
        ...shadeShape(feature.shape, kernelBoxOf(axes)),
      })),
    [kernel, axes],
  );
  return useMemo(() => {
    const weights = weightsOf(pictures, f);
    return pictures.map((picture, k) => ({
      ...picture,
      weight: weights[k],
      coefficient: weights[k] * picture.scale,
    }));
  }, [pictures, f]);
}

type Tile = ReturnType<typeof useTiles>[number];
const termOf = ({ coefficient, name }: Tile) =>
  `${formatNumber(coefficient)}${name === "1" ? "" : ` ${name}`}`;

/** The tile that is pointed at, painted over the whole plane. */
export function LitTerm({ frame }: LensProps) {
  const { width, height, em } = usePlane();
  const tile = useTiles(frame)[useWorkbench((state) => state.hoveredTerm) ?? -1] as Tile | undefined;
  if (!tile) return null;
  return (
    <g data-testid="lit-term">
      <PlaneField shades={tile.shades} negated={tile.coefficient < 0} depth={0.38} />
      <text className="halo" x={width / 2} y={height - 2.4 * em} textAnchor="middle" fontWeight={650}>
        {termOf(tile)}
      </text>
    </g>
  );
}

function Tiles({ frame, tiles, place }: LensProps & { tiles: readonly Tile[]; place: Place }) {
  const size = usePlot();
  const picture = useWorkbench((state) => state.picture);
  const { hoverTerm } = useActions();
  const lit = useWorkbench((state) => state.hoveredTerm);
  const { em } = size;
  const { side, corners, labelled, sum } = tileLayout(tiles, size);
  const strength = ({ coefficient, largest }: Tile) => Math.abs(coefficient) * largest;
  const strongest = Math.max(...tiles.map(strength)) || 1;
  const { xMin, xMax, yMin, yMax } = frame.problem.box;
  const dot = (length: number) => (
    <circle
      className="lift-dot"
      cx={(length * (place[0] - xMin)) / (xMax - xMin)}
      cy={(length * (yMax - place[1])) / (yMax - yMin)}
      r={0.19 * em}
    />
  );
  const { offset } = frame.f;
  return (
    <>
      {tiles.map((tile, k) => (
        <g
          key={tile.name}
          transform={`translate(${corners[k].join()})`}
          data-testid="tile"
          onPointerEnter={() => hoverTerm(k)}
        >
          <g opacity={0.12 + 0.88 * Math.sqrt(strength(tile) / strongest)}>
            <Field shades={tile.shades} negated={tile.coefficient < 0} width={side} height={side} />
          </g>
          <rect className={`lift-frame ${k === lit ? "lit" : ""}`} width={side} height={side} />
          {dot(side)}
          {labelled && (
            <text y={side} textAnchor="middle">
              <tspan x={side / 2} dy="1.15em" fontWeight={650}>
                {formatNumber(tile.coefficient, Math.abs(tile.coefficient) < 0.1 ? 1 : 2)}
              </tspan>
              <tspan x={side / 2} dy="1.1em" className="axis">
                {tile.name}
              </tspan>
            </text>
          )}
        </g>
      ))}
      <g transform={`translate(${sum.corner.join()})`}>
        {picture && (
          <g opacity={0.5}>
            <Field shades={picture.shades} width={sum.side} height={sum.side} />
          </g>
        )}
        <rect className="lift-frame" width={sum.side} height={sum.side} />
        {picture && <path className="curve" d={curvesPath(picture.boundary, sum.side, sum.side)} />}
        {dot(sum.side)}
        <text y={sum.side} textAnchor="middle">
          <tspan x={sum.side / 2} dy="1.15em" fontWeight={650}>
            their sum, f
          </tspan>
          {offset !== 0 && (
            <tspan x={sum.side / 2} dy="1.1em" className="axis">
              with b = {formatNumber(offset, 2)}
            </tspan>
          )}
        </text>
      </g>
    </>
  );
}

/** f as a weighted sum of the coordinates of ψ. */
export function Monomials({ frame }: LensProps) {
  const coefficient = useCoefficient();
  const tiles = useTiles(frame);
  const { hoverTerm } = useActions();
  const lit = useWorkbench((state) => state.hoveredTerm);
  const row = useWorkbench((state) => state.hovered[0] ?? state.view.selected ?? -1);
  const index = Math.max(0, frame.indexOfRow[row] ?? 0);
  const { f, scene } = frame;
  const place = placeOf(f.sample, index);
  const summed =
    dotProduct(
      tiles.map(({ weight }) => weight),
      mapPlace(tiles, place),
    ) + f.offset;

  const step = onKeys(arrows, ([right, down]) =>
    hoverTerm(lit === null ? 0 : (lit + right + down + tiles.length) % tiles.length),
  );

  return (
    <>
      <Lead>
        This kernel’s feature space has <b>{countOf(tiles.length, "dimension")}</b>, one for each tile, and f
        is their weighted sum.
      </Lead>
      <Figure
        role="application"
        tabIndex={0}
        summary={`The terms of f: ${tiles.map(termOf).join(", ")}. The arrow keys paint each on the plane.`}
        onKeyDown={step}
        onBlur={() => hoverTerm(null)}
        onPointerLeave={({ pointerType }) => pointerType === "mouse" && hoverTerm(null)}
      >
        <Tiles {...{ frame, tiles, place }} />
      </Figure>
      <p className="lift-readout" data-testid="tile-sum">
        At point {frame.rowOfIndex[index] + 1} (•): tiles <b>{formatNumber(summed, 4)}</b>, kernel{" "}
        <b>{formatNumber(valueAt(f, ...place), 4)}</b>
      </p>
      <Formula
        explains={[
          symbols.f,
          liftSymbols.w,
          liftSymbols.psi,
          coefficient.gloss,
          ...(scene.offset === "none" ? [] : [symbols.offset]),
        ]}
      >
        {String.raw`f(x) = \langle w, \psi(x) \rangle ${scene.offset === "none" ? "" : "+ b"}, \quad w = \textstyle\sum_j ${coefficient.tex} \psi(x_j)`}
      </Formula>
      <p className="small muted detail">
        A tile’s number is its coefficient in f: its weight in w times its scale in ψ. Point at a tile to see
        it on the plane.
      </p>
    </>
  );
}
