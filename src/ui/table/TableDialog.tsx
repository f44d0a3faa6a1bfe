import { Plus, Undo2 } from "lucide-react";
import { useEffect, useRef, useState, type CSSProperties, type KeyboardEvent } from "react";
import { flushSync } from "react-dom";
import { countOf, formatNumber } from "../../core/format.ts";
import { classNamesOf, renameAxis, renameClass } from "../../io/table/edits.ts";
import { limits } from "../../scene/parameters.ts";
import { addPoints } from "../../scene/point-edits.ts";
import { rowsOf } from "../../scene/resolve.ts";
import { ClassIcon } from "../charts/marks.tsx";
import { useActions, useWorkbench } from "../context.ts";
import { Button } from "../kit/Button.tsx";
import { Callout } from "../kit/Callout.tsx";
import { Dialog, type Closable } from "../kit/Dialog.tsx";
import { Entry } from "../kit/Entry.tsx";
import { PointRow, type Apply } from "./PointRow.tsx";
import "./table.css";

/** Only the rows in view are drawn, and a few on either side. */
const drawn = { before: 6, count: 40 };

/** In pixels: the height of a button, which is larger on touch screens and projectors, and a rule. */
const measureRow = () =>
  parseFloat(getComputedStyle(document.documentElement).getPropertyValue("--target")) + 1;

function Names({ apply }: { readonly apply: Apply }) {
  const scene = useWorkbench((state) => state.scene);
  const box = { className: "field", maxLength: limits.text };
  return (
    <div className="point-names">
      {(["x", "y"] as const).map((axis) => (
        <div key={axis} className="row">
          <span className="muted">{axis}</span>
          <Entry
            {...box}
            aria-label={`Name of the ${axis} axis`}
            value={scene.axes[axis].label}
            onCommit={(name) => apply((current) => renameAxis(current, axis, name))}
          />
        </div>
      ))}
      {([0, 1] as const).map((side) => (
        <div key={side} className="row">
          <ClassIcon label={side === 0 ? 1 : -1} />
          <Entry
            {...box}
            aria-label={`Name of class ${side === 0 ? "+1" : "−1"}`}
            value={classNamesOf(scene)[side]}
            onCommit={(name) => apply((current) => renameClass(current, side, name))}
          />
        </div>
      ))}
    </div>
  );
}

export default function TableDialog({ onClose }: Closable) {
  const actions = useActions();
  const { getState, undo } = actions;
  const scene = useWorkbench((state) => state.scene);
  const offset = useWorkbench(({ frame, scene }) =>
    frame?.scene === scene && scene.offset !== "none" ? frame.solution.offset : null,
  );
  const [opening] = useState(scene);
  const [rowHeight] = useState(measureRow);
  const [top, setTop] = useState(0);
  const [error, setError] = useState<string | null>(null);
  const scroller = useRef<HTMLDivElement>(null);
  const rows = rowsOf(scene);
  const { x, y } = scene.axes;
  const first = Math.max(0, Math.min(top - drawn.before, rows.length - drawn.count));
  const shown = rows.slice(first, first + drawn.count);

  useEffect(() => {
    scroller.current?.scrollTo(0, ((getState().view.selected ?? 0) - 2) * rowHeight);
  }, [getState, rowHeight]);

  const apply: Apply = (edit) => {
    try {
      actions.apply(edit(getState().scene));
      setError(null);
      return true;
    } catch (refusal) {
      setError((refusal as Error).message);
      return false;
    }
  };

  const focusCell = (row: number, column: number) => {
    if (row < first || row >= first + drawn.count - 1) flushSync(() => setTop(row));
    const control = scroller.current
      ?.querySelector(`[data-row="${row}"]`)
      ?.querySelectorAll<HTMLElement>("input, button")[column];
    control?.focus();
    if (control instanceof HTMLInputElement) control.select();
  };

  const moveByKey = (event: KeyboardEvent) => {
    const target = event.target as HTMLElement;
    const line = target.closest<HTMLElement>("[data-row]");
    const enter = target instanceof HTMLInputElement ? 1 : undefined;
    const step = { ArrowUp: -1, ArrowDown: 1, PageUp: -10, PageDown: 10, Enter: enter }[event.key];
    if (!line || !step) return;
    event.preventDefault();
    const row = Math.max(0, Math.min(rows.length - 1, Number(line.dataset.row) + step));
    focusCell(row, [...line.querySelectorAll("input, button")].indexOf(target));
  };

  const add = () => {
    const centre = [(x.min + x.max) / 2, (y.min + y.max) / 2] as const;
    if (flushSync(() => apply((current) => addPoints(current, [centre], rows.at(-1)?.[2] ?? 1))))
      focusCell(rows.length, 0);
  };

  const test = scene.data.test?.length ?? 0;
  const widened =
    x.min !== opening.axes.x.min ||
    x.max !== opening.axes.x.max ||
    y.min !== opening.axes.y.min ||
    y.max !== opening.axes.y.max;
  return (
    <Dialog onClose={onClose} title="The points" className="table-dialog">
      <Names apply={apply} />
      <div
        ref={scroller}
        className="point-table"
        role="presentation"
        style={{ "--row": `${rowHeight}px` } as CSSProperties}
        onScroll={({ currentTarget }) => setTop(Math.floor(currentTarget.scrollTop / rowHeight))}
        onKeyDown={moveByKey}
      >
        <table aria-label="Points" aria-rowcount={rows.length + 1}>
          <thead>
            <tr aria-rowindex={1}>
              <th className="ordinal">#</th>
              <th>{x.label || "x"}</th>
              <th>{y.label || "y"}</th>
              <th className="class">Class</th>
              <th className="result">α</th>
              <th className="result">f</th>
              <th className="result">Margin</th>
              <th className="remove">
                <span className="visually-hidden">Remove</span>
              </th>
            </tr>
          </thead>
          <tbody>
            <tr aria-hidden style={{ height: first * rowHeight }} />
            {shown.map((point, i) => (
              <PointRow key={first + i} scene={scene} row={first + i} point={point} apply={apply} />
            ))}
            <tr aria-hidden style={{ height: (rows.length - first - shown.length) * rowHeight }} />
          </tbody>
        </table>
      </div>
      {error && <Callout tone="error">{error}</Callout>}
      <div className="row wrap">
        <Button kind="outlined" icon={Plus} onClick={add}>
          Add a point
        </Button>
        <Button icon={Undo2} disabled={scene === opening} onClick={undo}>
          Take back
        </Button>
        {test > 0 && (
          <Button onClick={() => apply(({ data: { test: _, ...data }, ...rest }) => ({ ...rest, data }))}>
            Remove the test set
          </Button>
        )}
        <output className="muted point-count">
          {countOf(rows.length, "point")}
          {test > 0 && `, ${countOf(test, "test row")}`}
          {offset !== null && `; offset b = ${formatNumber(offset, 4)}`}
          {widened && "; the window grew to hold them"}
        </output>
      </div>
    </Dialog>
  );
}
