import { useMemo } from "react";
import { countOf, formatCount, formatNumber, formatPercent } from "../../../core/format.ts";
import {
  bytesOfMatrix,
  matrixWith,
  resemblanceOf,
  type GramMatrix,
} from "../../../core/inspect/gram-matrix.ts";
import type { Frame } from "../../../workbench/state.ts";
import { subscript } from "../../charts/number-text.ts";
import { useApp } from "../../context.ts";
import { KernelSliders } from "../../controls/KernelControls.tsx";
import { Formula } from "../../kit/Formula.tsx";
import { symbols } from "../../kit/symbols.ts";
import { numberOf } from "../common/PointNumber.tsx";
import { Lead } from "../common/Views.tsx";
import type { LensProps } from "../lens.ts";
import { useFocus, useNewest, type Focus } from "./focus.ts";
import { MatrixFigure } from "./MatrixFigure.tsx";
import { SpectrumFigure } from "./SpectrumFigure.tsx";
import { subsampleNote } from "./subsample-note.ts";

function formatBytes(bytes: number): string {
  const power = Math.min(3, Math.floor(Math.log10(bytes) / 3));
  return `${formatNumber(bytes / 1000 ** power)} ${["bytes", "kB", "MB", "GB"][power]}`;
}

/** The most telling thing about the entries. */
function Remark({ frame, matrix }: LensProps & { readonly matrix: GramMatrix }) {
  if (matrix.indices.length < 2) return "Add a point to add a row and a column.";
  const resemblance = resemblanceOf(matrix);
  if (resemblance === "ones") return "Nearly all ones: every point looks the same.";
  // Other kernels' zeros are accidents, or numbers too small to store.
  if (frame.problem.kernel.definition.compact && matrix.zeroShare > 0) {
    return (
      <>
        It is sparse: <b>{formatPercent(matrix.zeroShare, 3)}</b> of the entries shown are exactly 0.
      </>
    );
  }
  return resemblance === "identity" ? (
    "Nearly the identity: no two points look alike."
  ) : (
    <>
      <span className="ink-similar">Plum</span> means alike{matrix.least < 0 && ", and moss is below 0"}.
    </>
  );
}

function captionOf(
  frame: Frame,
  { indices, entries }: GramMatrix,
  { point, cell }: Focus,
  newest: number | null,
): string {
  const n = frame.points.length;
  const x = (index: number) => `x${subscript(numberOf(frame, index))}`;
  if (cell) {
    const entry = entries[indices.indexOf(cell[0]) * indices.length + indices.indexOf(cell[1])];
    const pair =
      cell[0] === cell[1]
        ? `Point ${numberOf(frame, cell[0])} with itself`
        : `Points ${numberOf(frame, cell[0])} and ${numberOf(frame, cell[1])}`;
    return `${pair}: K(${x(cell[0])}, ${x(cell[1])}) = ${formatNumber(entry)}`;
  }
  if (newest !== null && (point === null || point === newest))
    return `Point ${numberOf(frame, newest)} adds a row and a column: ${countOf(2 * n - 1, "entry", "entries")}.`;
  if (point !== null) return `Row ${numberOf(frame, point)} is K(${x(point)}, ·), read at each point.`;
  return subsampleNote(indices.length, n) ?? "Choose a cell, or a point on the plane.";
}

/** A maximised lens hides the settings, so it brings the kernel's own along. */
function OwnSliders() {
  return (
    useApp(({ maximised, embed, page }) => maximised && !embed && page.name === "playground") && (
      <KernelSliders inline />
    )
  );
}

export function MatrixView({ frame }: LensProps) {
  const { problem } = frame;
  const { n } = problem.sample;
  const focus = useFocus(frame);
  const newest = useNewest(frame);
  const usual = useMemo(() => matrixWith(problem, []), [problem]);
  const lit = [newest, ...(focus.cell ?? [focus.point])].filter((index) => index !== null);
  // Only a lit point from outside the subsample calls for another matrix.
  const matrix = lit.every((index) => usual.indices.includes(index)) ? usual : matrixWith(problem, lit);
  return (
    <>
      <Lead>
        The solver sees only how alike each pair is:{" "}
        <b>
          {formatCount(n)}&nbsp;×&nbsp;{formatCount(n)}
        </b>{" "}
        = {countOf(n * n, "number")}, or <b>{formatBytes(bytesOfMatrix(n))}</b>.{" "}
        <Remark frame={frame} matrix={matrix} />
      </Lead>
      <div className="gram-pair">
        <div className="gram-main">
          <MatrixFigure frame={frame} matrix={matrix} focus={focus} newest={newest} />
          <p
            className="gram-caption"
            aria-live="polite"
            data-testid="gram-caption"
            data-caveat={subsampleNote(matrix.indices.length, n)}
          >
            {captionOf(frame, matrix, focus, newest)}
          </p>
        </div>
        <div className="gram-aside">
          <SpectrumFigure frame={frame} />
          <OwnSliders />
        </div>
      </div>
      <Formula className="detail" explains={[["K_{ij}", "The entry in row i and column j."], symbols.K]}>
        {String.raw`K_{ij} = K(x_i, x_j)` +
          (problem.offset === "penalised" ? String.raw`\quad\text{(the offset adds 1 to each)}` : "")}
      </Formula>
    </>
  );
}
