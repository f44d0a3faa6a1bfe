import { createContext, type ReactNode } from "react";
import type { Analysis } from "../../context.ts";
import { Failure } from "./Failure.tsx";

/** Whether a result has been out of date for long enough to mislead. */
export const isOverdue = ({ outdated, overdue }: Analysis<unknown>) => outdated && overdue;

/**
 * For `memo`, on a picture of a result. A new result follows every change in the named props, so drawing for the change
 * itself would draw twice.
 */
export const sameBut =
  <Props extends object>(...names: (keyof Props)[]) =>
  (a: Props, b: Props): boolean =>
    (Object.keys(b) as (keyof Props)[]).every((name) => names.includes(name) || a[name] === b[name]);

/** For the parts of a view that are drawn outside its box, and must be greyed with it. */
export const Overdue = createContext(false);

interface WorkedProps<Value> {
  readonly analysis: Analysis<Value>;
  readonly children: (value: Value) => ReactNode;
}

/** The part of a lens that waits for the second worker. */
export function Worked<Value>({ analysis, children }: WorkedProps<Value>) {
  const overdue = isOverdue(analysis);
  const { value, error, done } = analysis;
  return (
    <div className={`lens-worked ${overdue ? "outdated" : ""}`} aria-busy={!done}>
      <Failure analysis={analysis} />
      <Overdue value={overdue}>
        {value === null ? !error && <p className="muted">Computing…</p> : children(value)}
      </Overdue>
    </div>
  );
}
