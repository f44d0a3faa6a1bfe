// Everything that the Open data dialog shows of a file, as plain data that can leave a worker.
import type { Point } from "../core/geometry.ts";
import { limits } from "../scene/parameters.ts";
import { extract, type Extract, type Skipped } from "./table/extract.ts";
import { classesIn, guess, mostClasses, type Choice } from "./table/guess.ts";
import { subsampleOf } from "./table/scene.ts";
import { extractTest, type Training } from "./table/test-set.ts";
import { DataError, type Cell, type Table } from "./table/types.ts";

export interface Subsample {
  readonly count: number;
  readonly seed: number;
}

/** What became of a table's rows. */
export interface Outcome extends Pick<Table, "unit">, Pick<Extract, "otherClasses" | "notes"> {
  /** The usable rows; past the limit, a subsample of them. */
  readonly points: readonly Point[];
  readonly usable: number;
  readonly skippedCount: number;
  /** The first of them. */
  readonly skipped: readonly Skipped[];
}

/** What can be chosen about how a file is read. */
export interface Doubts extends Pick<Table, "sheets" | "calls"> {
  /** Some number has a mark that could be read in two ways. */
  readonly hasDoubtfulMark: boolean;
}

/** Why there are no points, and the choice that would settle it, if one would. */
export type Refusal = Pick<DataError, "message" | "ask">;

export interface TestPreview extends Doubts {
  readonly result: Outcome | Refusal;
}

export interface Preview extends Doubts, Pick<Table, "format" | "unit"> {
  readonly rowCount: number;
  readonly columns: readonly { readonly name: string; readonly numeric: boolean }[];
  readonly head: readonly { readonly line: number; readonly cells: readonly Cell[] }[];
  readonly choice: Choice;
  readonly classes: readonly { readonly name: string; readonly count: number }[];
  readonly result: (Outcome & Pick<Extract, "names" | "classes" | "negatives" | "test">) | Refusal;
}

const shown = { rows: 4, skipped: 2000 };

function outcomeOf(
  { unit }: Table,
  { points, skipped, otherClasses, notes }: Pick<Extract, "points" | "notes" | "skipped" | "otherClasses">,
  { count, seed }: Subsample,
): Outcome {
  return {
    unit,
    notes,
    points: points.length > limits.points ? subsampleOf(points, count, seed) : points,
    usable: points.length,
    skipped: skipped.slice(0, shown.skipped),
    skippedCount: skipped.length,
    otherClasses,
  };
}

function orCause<Result>(attempt: () => Result): Result | Refusal {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof DataError) return { message: error.message, ask: error.ask };
    throw error;
  }
}

const doubtsOf = ({ sheets, calls, columns }: Table, result: Outcome | Refusal): Doubts => ({
  sheets,
  calls,
  hasDoubtfulMark:
    ("ask" in result && result.ask === "decimal") ||
    columns.some(({ ambiguous, assumed }) => ambiguous !== null || assumed !== null),
});

/** `subsample` applies only to a table past the limit of points. */
export function previewOf(table: Table, given: Partial<Choice>, subsample: Subsample): Preview {
  const choice = guess(table, given);
  const all = classesIn(table, choice);
  const result = orCause(() => {
    const found = extract(table, choice);
    const test =
      found.test.length > limits.points ? subsampleOf(found.test, limits.points, subsample.seed) : found.test;
    return { ...found, ...outcomeOf(table, found, subsample), test };
  });
  return {
    format: table.format,
    unit: table.unit,
    ...doubtsOf(table, result),
    rowCount: table.rows.length,
    columns: table.columns.map(({ name, numeric }) => ({ name, numeric })),
    head: table.rows
      .slice(0, shown.rows)
      .map(({ line }, row) => ({ line, cells: table.columns.map(({ cells }) => cells[row]) })),
    choice,
    classes: all.filter(({ name }, i) => i < mostClasses || name === choice.positive),
    result,
  };
}

export function previewOfTest(table: Table, training: Training, seed: number): TestPreview {
  const result = orCause(() =>
    outcomeOf(table, extractTest(table, training), { count: limits.points, seed }),
  );
  return { ...doubtsOf(table, result), result };
}
