export type DecimalMark = "point" | "comma";
/** Whether the first row of numbers is a header. */
export type Header = "yes" | "no";
/** A point in each row; a point in each column; or a group of columns for each class. */
export type Layout = "rows" | "columns" | "side-by-side";

/** Answers to what a file may leave in doubt. */
export interface Reading {
  /** Settles numbers such as 1,234. */
  readonly decimal?: DecimalMark;
  /** A workbook's sheet, by name or position from 1. Left out, the first visible one that holds points. */
  readonly sheet?: string;
  readonly header?: Header;
  readonly layout?: Layout;
}

/** A file that cannot be used. The message names the cause. */
export class DataError extends Error {
  override readonly name = "DataError";
  /** The choice that would settle it. The page and the command each say how to make it. */
  readonly ask?: keyof Reading | "label";

  constructor(message: string, options?: ErrorOptions & Pick<DataError, "ask">) {
    super(message, options);
    this.ask = options?.ask;
  }
}

/** A judgement on a file's shape. With nothing `taken`, the user must be asked. */
export interface Call<Answer> {
  readonly taken: Answer | null;
  /** Left out where the user has said. */
  readonly why?: string;
}

/** Trimmed text, or a number where the format has them. An empty cell is "". */
export type Cell = string | number;

export interface Row {
  /** Where the row starts in its file, from 1. */
  readonly line: number;
  /** May be worked out anew at each reading: see `rowOf`. */
  readonly cells: readonly Cell[];
  /** Why it cannot be used, to follow "Line 7: ". */
  readonly fault?: string;
}

class WideRow implements Row {
  readonly line: number;
  readonly extent: number;
  readonly #read: () => Row;

  constructor(row: Row, read: () => Row) {
    this.line = row.line;
    this.extent = extent(row);
    this.#read = read;
  }

  get cells() {
    return this.#read().cells;
  }
}

/** How many cells a row has, less the empty ones at its end. */
export const extent = (row: Row): number =>
  row instanceof WideRow ? row.extent : row.cells.findLastIndex((cell) => cell !== "") + 1;

/** A wide row keeps the way to read it and not its cells, so that columns not in use cost no memory. */
export const rowOf = (read: () => Row, row = read()): Row =>
  row.cells.length > 8 ? new WideRow(row, read) : row;

/** The same row with its cells at hand, to be read many times. */
export const spelledOut = ({ line, cells, fault }: Row): Row => ({ line, cells, fault });

export const faulty = (line: number, fault: string): Row => ({ line, cells: [], fault });

export const filled = ({ cells }: Row) => cells.filter((cell) => cell !== "");

interface Source {
  /** For people, such as "comma-separated text". */
  readonly format: string;
  /** What a row's `line` counts. */
  readonly unit: "line" | "row" | "record" | "column";
  readonly rows: readonly Row[];
  /** The character between cells, which hints at the decimal mark. */
  readonly separator?: string;
  /** A sentence on why cells may be missing, to go with any refusal. */
  readonly caveat?: string;
}

/** A file split into cells, with nothing known of its layout. */
export interface Cells extends Source {
  /** False for space-aligned text, where a missing cell shifts the rest of its row. */
  readonly keepsEmptyCells: boolean;
  /** The header to use if the rows have none. */
  readonly spare?: Row;
}

/** A point a row, under the names of the columns. No number is read yet. */
export interface Grid extends Source {
  /** Null without a header. */
  readonly names: readonly string[] | null;
  /** How many cells a row has, where there are no names to tell. */
  readonly width?: number;
  /** The column that the file itself declares to be the label. */
  readonly label?: number;
  /** The number of a LIBSVM file's first feature. */
  readonly base?: number;
  /** What was open to judgement. Left out for a format that states its own shape. */
  readonly calls?: { readonly header?: Call<Header>; readonly layout?: Call<Layout> };
  /** Sentences on what was assumed or left out. */
  readonly notes?: readonly string[];
}

export interface Column {
  readonly name: string;
  readonly cells: readonly Cell[];
  /** NaN where a cell is no number. */
  readonly numbers: Float64Array;
  /** Most of its filled cells are numbers. */
  readonly numeric: boolean;
  /** The header leaves it without a name. */
  readonly unnamed: boolean;
  /** The first row whose number depends on a decimal mark that the file does not reveal; else null. */
  readonly ambiguous: number | null;
  /** A cell whose mark the file does not reveal, and for which custom chose the point; else null. */
  readonly assumed: Cell | null;
}

export interface Table extends Pick<Grid, "format" | "unit" | "label" | "base" | "calls" | "caveat"> {
  /** A workbook's sheets, and the one that was read. */
  readonly sheets?: {
    readonly names: readonly string[];
    readonly chosen: string;
    readonly wasAsked: boolean;
  };
  /** For guessing. Those of a large table hold only runs of rows from all over it. */
  readonly columns: readonly Column[];
  /** These columns with a cell for every row. */
  whole(indices: readonly number[]): Column[];
  /** The sentence that says which columns are past the limit, if any are. */
  readonly unread?: string;
  readonly hasHeader: boolean;
  readonly rows: readonly Pick<Row, "line" | "fault">[];
  readonly notes: readonly string[];
}

/** A name as it is shown: on one line, without control codes, and of bounded length. */
export const tidy = (name: Cell) =>
  String(name)
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .slice(0, 200);

/** A user's text inside a message: quoted, on one line and of bounded length. */
export function quote(cell: Cell): string {
  const text = String(cell).replace(/[\s\p{Cc}]+/gu, " ");
  return `“${text.length > 40 ? `${text.slice(0, 39)}…` : text}”`;
}

/** The first few of a list, quoted. */
export function quoteSome(cells: readonly Cell[], most = 8): string {
  return cells.slice(0, most).map(quote).join(", ") + (cells.length > most ? ", …" : "");
}

/** The commonest value; of several, the one that got there first. */
export function commonest<Value>(values: Iterable<Value>): Value | undefined {
  const counts = new Map<Value, number>();
  let best: Value | undefined;
  let most = 0;
  for (const value of values) {
    const count = (counts.get(value) ?? 0) + 1;
    counts.set(value, count);
    if (count > most) [best, most] = [value, count];
  }
  return best;
}
