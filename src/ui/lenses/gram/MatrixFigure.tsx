import { useMemo } from "react";
import { formatNumber } from "../../../core/format.ts";
import type { Place } from "../../../core/geometry.ts";
import { mostPrinted, type GramMatrix } from "../../../core/inspect/gram-matrix.ts";
import { readOption } from "../../../workbench/option.ts";
import type { Frame } from "../../../workbench/state.ts";
import type { Actions } from "../../../workbench/workbench.ts";
import { Figure } from "../../charts/Figure.tsx";
import { classNameOf } from "../../charts/marks.tsx";
import { formatCell } from "../../charts/number-text.ts";
import { usePlot } from "../../charts/Plot.tsx";
import { Text } from "../../charts/text.tsx";
import { useActions } from "../../context.ts";
import { Heat } from "../common/Heat.tsx";
import { arrows, onKeys } from "../common/keys.ts";
import { PointName } from "../common/PointNumber.tsx";
import { RowTarget } from "../common/RowTarget.tsx";
import { ColourKey } from "./ColourKey.tsx";
import type { Focus } from "./focus.ts";
import { gramOptions } from "./options.ts";

interface MatrixProps {
  readonly frame: Frame;
  readonly matrix: GramMatrix;
  readonly focus: Focus;
  readonly newest: number | null;
}

function chooseCell({ select, setOption }: Actions, rows: readonly number[] | null): void {
  select(null);
  setOption(gramOptions.cell, rows);
}

/** Along the top and the left: each point's mark and number, or in a crowd a band for each class. */
function Headers({ frame, matrix, cell, across }: MatrixProps & Record<"cell" | "across", number>) {
  const { indices } = matrix;
  const { em } = usePlot();
  const { labels } = frame.problem.sample;
  if (indices.length <= mostPrinted) {
    return indices.flatMap((index, place) => [
      <PointName key={`top ${index}`} x={(place + 0.5) * across} y={-0.8 * em} frame={frame} index={index} />,
      <PointName key={`left ${index}`} x={-1.2 * em} y={(place + 0.5) * cell} frame={frame} index={index} />,
    ]);
  }
  const split = cell * indices.filter((index) => labels[index] > 0).length;
  const bands = [
    { label: 1, from: 0, length: split },
    { label: -1, from: split, length: cell * indices.length - split },
  ] as const;
  return bands.map(
    ({ label, from, length }) =>
      length > 0 && (
        <g key={label}>
          <g className={classNameOf(label)} fill="currentColor">
            <rect x={from} y={-0.45 * em} width={length} height={0.25 * em} />
            <rect x={-0.45 * em} y={from} width={0.25 * em} height={length} />
          </g>
          <g className={`ink-${classNameOf(label)}`} fontWeight={600}>
            <text x={from + length / 2} y={-0.75 * em} textAnchor="middle">
              {label > 0 ? "+1" : "−1"}
            </text>
            <Text x={-0.7 * em} y={from + length / 2} textAnchor="end">
              {label > 0 ? "+1" : "−1"}
            </Text>
          </g>
        </g>
      ),
  );
}

function Drawing(props: MatrixProps) {
  const { width, height, em } = usePlot();
  const actions = useActions();
  const { getState, select } = actions;
  const { frame, matrix, focus, newest } = props;
  const { indices, entries, least, greatest } = matrix;
  const count = indices.length;
  const printed = count <= mostPrinted;
  const [margin, header, keyWidth] = [2.2 * em, 1.7 * em, printed ? 0 : 4.2 * em];
  const side = Math.max(1, Math.min(width - margin - keyWidth, height - header - 2, count * 6 * em));
  const cell = side / count;
  // Where height is short, cells grow wider than they are tall, to hold their numbers.
  const across = printed ? Math.max(cell, Math.min(3.4 * em, (width - margin) / count)) : cell;
  const breadth = across * count;
  const left = margin + (width - margin - keyWidth - breadth) / 2;
  const top = header + (height - header - side) / 2;

  /** The two points of the cell under the pointer, or the one point of a header. */
  function rowsAt([x, y]: Place): number[] {
    return [(y - top) / cell, (x - left) / across]
      .filter((along) => along >= 0)
      .map((along) => frame.rowOfIndex[indices[Math.min(count - 1, Math.floor(along))]]);
  }
  /** A row's or a column's band, thick enough to see. */
  const band = (index: number, step: number) => [
    (indices.indexOf(index) + 0.5) * step - Math.max(step, 4) / 2,
    Math.max(step, 4),
  ];
  const rowBox = (index: number) => ({ y: band(index, cell)[0], height: band(index, cell)[1] });
  const columnBox = (index: number) => ({ x: band(index, across)[0], width: band(index, across)[1] });
  const cross = (row: number, column: number, className: string) => (
    <g key={`${className}${count}`} className={className} data-testid={className}>
      <rect {...rowBox(row)} width={breadth} />
      <rect {...columnBox(column)} height={side} />
    </g>
  );

  const { decays, compact } = frame.problem.kernel.definition;
  // A value too small to store is still not 0, and is shaded as its tiny neighbours are.
  const shaded = useMemo(
    () => (decays && !compact ? entries.map((entry) => entry || Number.MIN_VALUE) : entries),
    [entries, decays, compact],
  );
  return (
    <g transform={`translate(${left},${top})`}>
      <Heat values={shaded} columns={count} pale={printed} width={breadth} height={side} />
      {printed &&
        Array.from(entries, (entry, k) => (
          <g key={k} transform={`translate(${(k % count) * across},${Math.floor(k / count) * cell})`}>
            <rect className="gram-cell" width={across} height={cell} />
            <Text x={across / 2} y={cell / 2} textAnchor="middle" data-testid="gram-entry" room={across}>
              {formatCell(entry)}
            </Text>
          </g>
        ))}
      <rect className="lens-outline" width={breadth} height={side} />
      <Headers {...props} cell={cell} across={across} />
      {!printed && <ColourKey least={least} greatest={greatest} x={side + 0.8 * em} height={side} />}
      {newest !== null && cross(newest, newest, "gram-new")}
      {focus.point !== null && (
        <rect className="gram-lit" data-testid="gram-row" {...rowBox(focus.point)} width={breadth} />
      )}
      {focus.cell && cross(...focus.cell, "gram-guides")}
      {focus.cell && <rect className="gram-lit" {...rowBox(focus.cell[0])} {...columnBox(focus.cell[1])} />}
      <RowTarget
        className="lens-target"
        data-testid="gram-cells"
        x={-margin}
        y={-header}
        width={breadth + margin}
        height={side + header}
        rowsAt={rowsAt}
        onChoose={(rows) => {
          const again = rows.join() === readOption(getState().view, gramOptions.cell)?.join();
          if (rows.length === 2) return chooseCell(actions, again ? null : rows);
          chooseCell(actions, null);
          select(rows[0] ?? null);
        }}
      />
    </g>
  );
}

/** The heat map. Arrow keys move the chosen cell. */
export function MatrixFigure(props: MatrixProps) {
  const actions = useActions();
  const { frame, matrix, focus } = props;
  const { indices } = matrix;

  const moveByArrow = onKeys(arrows, ([right, down]) => {
    const places = focus.cell?.map((index, axis) => indices.indexOf(index) + [down, right][axis]) ?? [0, 0];
    const rowAt = (place: number) =>
      frame.rowOfIndex[indices[Math.max(0, Math.min(indices.length - 1, place))]];
    actions.hover([]);
    chooseCell(actions, places.map(rowAt));
  });

  return (
    <Figure
      className="gram-matrix"
      testId="gram-matrix"
      role="application"
      tabIndex={0}
      onKeyDown={(event) => (event.key === "Escape" ? chooseCell(actions, null) : moveByArrow(event))}
      summary={`The Gram matrix, ${indices.length} by ${indices.length}, sorted by class, with entries from ${formatNumber(matrix.least)} to ${formatNumber(matrix.greatest)}. Arrow keys choose a cell.`}
    >
      <Drawing {...props} />
    </Figure>
  );
}
