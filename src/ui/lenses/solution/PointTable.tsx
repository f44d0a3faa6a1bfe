import { useEffect, useMemo, useRef, useState, type KeyboardEvent } from "react";
import { valueOf } from "../../../core/optimum/real.ts";
import { isOneDimensional } from "../../../scene/axes.ts";
import { caseTitles, kktRule, pointLine, type Subject } from "../../../scene/explain/statements.ts";
import { ClassIcon } from "../../charts/marks.tsx";
import { useActions, useOption, useWorkbench } from "../../context.ts";
import { Switch } from "../../kit/Switch.tsx";
import { solutionOptions } from "./options.ts";
import { Sentence } from "./Written.tsx";

/** Only so many rows are in the page at once, wherever the table is scrolled to. */
const drawn = { rows: 48, before: 8 };
const mostWithoutFilter = 20;
/** The numbers that fit across a phone. With more, the coordinates are left to the plane. */
const mostCharacters = 20;

/** A row for each point, linked to the plane in both directions. */
export function PointTable({ subject }: { readonly subject: Subject }) {
  const { resolved, worked } = subject;
  const { hover, select } = useActions();
  const hovered = useWorkbench((state) => state.hovered.at(0));
  const selected = useWorkbench((state) => state.view.selected);
  const [supportOnly, setSupportOnly] = useOption(solutionOptions.supportOnly);
  const isLong = worked.multipliers.length > mostWithoutFilter;
  const listed = useMemo(
    () =>
      [...worked.multipliers.keys()].filter(
        (i) => !(supportOnly && isLong) || valueOf(worked.multipliers[i]) !== 0,
      ),
    [worked, supportOnly, isLong],
  );
  const scroller = useRef<HTMLDivElement>(null);
  const [scrolled, setScrolled] = useState(0);
  const rowHeight = () => scroller.current?.querySelector("thead")?.getBoundingClientRect().height || 1;
  const positionOf = (row: number | null) => (row === null ? -1 : listed.indexOf(resolved.indexOfRow[row]));

  const sought = positionOf(hovered ?? selected);
  useEffect(() => {
    const box = scroller.current;
    // Rows must not move under the pointer that is choosing among them.
    if (!box || sought < 0 || (hovered !== undefined && box.matches(":hover"))) return;
    const height = rowHeight();
    box.scrollTop = Math.min(
      sought * height,
      Math.max(box.scrollTop, (sought + 2) * height - box.clientHeight),
    );
  }, [sought, hovered]);

  function moveByKey(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || listed.length === 0) return;
    event.preventDefault();
    event.stopPropagation();
    hover([]);
    select(
      resolved.rowOfIndex[listed[Math.min(listed.length - 1, Math.max(0, positionOf(selected) + step))]],
    );
  }

  const first = Math.max(0, Math.min(scrolled - drawn.before, listed.length - drawn.rows));
  const shown = listed.slice(first, first + drawn.rows);
  const lines = shown.map((index) => pointLine(subject, index));
  const longest = (key: "place" | "alpha" | "margin" | "slack") =>
    Math.max(...lines.map((line) => line[key].length));
  const showsPlaces =
    !isLong && longest("place") + longest("alpha") + longest("margin") + longest("slack") <= mostCharacters;
  const onLine = showsPlaces && isOneDimensional(resolved.scene);
  const hasSlack = worked.cost !== null;
  const spacer = (rows: number) =>
    rows > 0 && (
      <tbody aria-hidden>
        <tr style={{ height: `calc(${rows} * var(--row))` }} />
      </tbody>
    );
  return (
    <>
      <div
        ref={scroller}
        className={`solution-points ${isLong ? "long" : ""}`}
        onScroll={({ currentTarget }) => setScrolled(Math.floor(currentTarget.scrollTop / rowHeight()))}
        onPointerLeave={() => hover([])}
      >
        <table
          // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-to-interactive-role -- ARIA allows a table to be a grid.
          role="grid"
          aria-label="The points. The up and down arrows select one."
          tabIndex={0}
          onKeyDown={moveByKey}
          data-export
          aria-rowcount={listed.length + 1}
        >
          <thead>
            <tr>
              <th scope="col">Point</th>
              <th scope="col">α</th>
              <th scope="col">y·f(x)</th>
              {hasSlack && <th scope="col">Slack</th>}
              <th scope="col">KKT case</th>
            </tr>
          </thead>
          {spacer(first)}
          <tbody data-testid="solution-rows">
            {shown.map((index, k) => {
              const line = lines[k];
              const row = resolved.rowOfIndex[index];
              return (
                <tr
                  key={row}
                  aria-rowindex={first + k + 2}
                  aria-selected={row === selected}
                  className={`${line.alpha === "0" ? "muted" : "support"} ${row === hovered ? "lit" : ""}`}
                  onPointerEnter={({ pointerType }) => pointerType === "mouse" && hover([row])}
                  onClick={() => select(row === selected ? null : row)}
                >
                  <th scope="row">
                    <ClassIcon label={resolved.points[index][2]} /> {line.number}{" "}
                    <span className="visually-hidden">of class {line.label}</span>
                    {showsPlaces && (
                      <span className="solution-place">{onLine ? `x = ${line.place}` : line.place}</span>
                    )}
                  </th>
                  <td>{line.alpha}</td>
                  <td>{line.margin}</td>
                  {hasSlack && <td>{line.slack}</td>}
                  <td title={line.bound}>{caseTitles[line.kktCase].replace(" the ", " ")}</td>
                </tr>
              );
            })}
          </tbody>
          {spacer(listed.length - first - shown.length)}
        </table>
      </div>
      {isLong ? (
        <Switch checked={supportOnly} onChange={setSupportOnly}>
          Support vectors only
        </Switch>
      ) : (
        <Sentence className="small muted">{kktRule(subject)}</Sentence>
      )}
    </>
  );
}
