// Everything that the Open data dialog shows of a file, as plain data that can leave a worker.
import type { Point } from "../core/geometry.ts";
import { limits } from "../scene/parameters.ts";
import type { OpenedTable } from "./open.ts";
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
export interface Outcome extends Pick<Table, "unit" | "notes">, Pick<Extract, "otherClasses"> {
  /** The usable rows; past the limit, a subsample of them. */
  readonly points: readonly Point[];
  readonly usable: number;
  readonly skippedCount: number;
  /** The first of them. */
  readonly skipped: readonly Skipped[];
}

export interface Preview extends Pick<OpenedTable, "sheets">, Pick<Table, "format" | "unit"> {
  readonly rowCount: number;
  readonly columns: readonly { readonly name: string; readonly numeric: boolean }[];
  readonly head: readonly { readonly line: number; readonly cells: readonly Cell[] }[];
  readonly choice: Choice;
  readonly classes: readonly { readonly name: string; readonly count: number }[];
  /** Some number has a mark that could be read in two ways. */
  readonly hasDoubtfulMark: boolean;
  /** The points, or the sentence that says why there are none. */
  readonly result: (Outcome & Pick<Extract, "names" | "classes" | "negatives">) | string;
}

const shown = { rows: 4, skipped: 2000 };

function outcomeOf(
  { unit, notes }: Table,
  { points, skipped, otherClasses }: Pick<Extract, "points" | "skipped" | "otherClasses">,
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

function orCause<Result>(attempt: () => Result): Result | string {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof DataError) return error.message;
    throw error;
  }
}

/** `subsample` applies only to a table past the limit of points. */
export function previewOf(
  { table, sheets }: OpenedTable,
  given: Partial<Choice>,
  subsample: Subsample,
): Preview {
  const choice = guess(table, given);
  const all = classesIn(table, choice);
  return {
    format: table.format,
    unit: table.unit,
    sheets,
    rowCount: table.rows.length,
    columns: table.columns.map(({ name, numeric }) => ({ name, numeric })),
    head: table.rows
      .slice(0, shown.rows)
      .map(({ line }, row) => ({ line, cells: table.columns.map(({ cells }) => cells[row]) })),
    choice,
    classes: all.filter(({ name }, i) => i < mostClasses || name === choice.positive),
    hasDoubtfulMark: [
      ...table.columns,
      ...table.whole([choice.x, choice.y].filter((index) => index !== null)),
    ].some(({ ambiguous, assumed }) => ambiguous !== null || assumed !== null),
    result: orCause(() => {
      const found = extract(table, choice);
      return { ...found, ...outcomeOf(table, found, subsample) };
    }),
  };
}

export function previewOfTest(table: Table, training: Training, seed: number): Outcome | string {
  return orCause(() => outcomeOf(table, extractTest(table, training), { count: limits.points, seed }));
}
