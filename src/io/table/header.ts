import { countOf } from "../../core/format.ts";
import { isCounts, suspect } from "./first-row.ts";
import { mostColumns } from "./limits.ts";
import { isLabelName } from "./names.ts";
import { isNumber, isText, unitPattern } from "./numbers.ts";
import { commonest, DataError, extent, faulty, filled, spelledOut } from "./types.ts";
import type { Call, Cells, Grid, Header, Row } from "./types.ts";

/** The first rows, which are enough to tell the layout. */
export function topOf(rows: readonly Row[]): Row[] {
  const top: Row[] = [];
  for (let cells = 0; top.length < Math.min(rows.length, 800) && (cells < 100_000 || top.length < 4);) {
    top.push(spelledOut(rows[top.length]));
    cells += top[top.length - 1].cells.length;
  }
  return top;
}

/** The shape of the body: how wide it is, how many cells a row fills, and which columns hold numbers. */
function profile(rows: readonly Row[]) {
  const head = rows.slice(0, 400);
  const counted = head.filter((row) => row.cells.some(isNumber));
  const usual = (measure: (row: Row) => number) =>
    commonest((counted.length > 0 ? counted : head).toReversed().map(measure)) ?? 0;
  const width = usual(extent);
  const numeric = Array.from({ length: Math.min(width, mostColumns) }, (_, i) => i).filter((i) => {
    const cells = counted.map((row) => row.cells[i] ?? "");
    return cells.filter(isNumber).length > cells.filter(isText).length;
  });
  const fill = usual((row) => filled(row).length);
  const numbersIn = (row: Row) => numeric.filter((i) => isNumber(row.cells[i] ?? "")).length;
  const textsIn = (row: Row) => numeric.filter((i) => isText(row.cells[i])).length;
  const isSolid = (row: Row) => numbersIn(row) > numeric.length / 2 && filled(row).length > fill / 2;
  return { width, fill, numeric, numbersIn, textsIn, isSolid };
}

/** The rows that may stand between the names and the numbers, each known by most of its cells. */
const annotations = {
  units: new RegExp(`^(\\(.*\\)|\\[.*\\]|${unitPattern}|%|\\p{Sc}|-|units?:?)$`, "iu"),
  types:
    /^(<\w+>|[cdst]|continuous|discrete|str(ing)?|text|numeric|number|nominal|categor(y|ical)|factor|real|double|bool(ean)?|object|char(acter)?|integer|(u?int|float)\d*|[fiu](8|16|32|64))$/i,
  roles: /^(class|meta|ignore|weight|[imw])$/,
};

function isAnnotation(row: Row, kind: keyof typeof annotations): boolean {
  const cells = filled(row).map(String);
  const share = cells.filter((cell) => annotations[kind].test(cell)).length / cells.length;
  return !cells.some(isNumber) && (kind === "roles" ? share === 1 : share > 0.5);
}

/** R leaves the column of row names out of the header. */
function hasRowNames(body: readonly Row[]): boolean {
  const firsts = body.map((row) => String(row.cells[0]));
  const rest = body.flatMap((row) => row.cells.slice(1, 9));
  const mayBeSplitDecimals = rest.every((cell) => !/\d\.\d/.test(String(cell)));
  return (
    new Set(firsts).size === firsts.length &&
    firsts.every(
      (cell, i) => (mayBeSplitDecimals ? cell === String(i + 1) : /^\d+$/.test(cell)) || isText(cell),
    )
  );
}

type Profile = ReturnType<typeof profile>;

/** The row of names among those above row `first`, where the numbers start; −1 if there is none. */
function namesAbove(
  rows: readonly Row[],
  first: number,
  { width, fill, numeric, numbersIn, textsIn, isSolid }: Profile,
) {
  const isNames = (row: Row) =>
    filled(row).length >= Math.max(Math.min(2, fill), fill / 2) &&
    (numeric.length === 0 || textsIn(row) > numbersIn(row));
  // A first row with words for numbers has a label that comes again; a header has none.
  const recurs = (row: Row) =>
    row.cells.some(
      (cell, i) =>
        isText(cell) &&
        !numeric.includes(i) &&
        rows.slice(first, first + 400).some((other) => other.cells[i] === cell && isSolid(other)),
    );
  const hasLabelName = (row: Row) => row.cells.some((cell) => isLabelName(String(cell)));
  const yieldsTo = (row: Row, upper: Row) =>
    isAnnotation(row, "units") ||
    isAnnotation(row, "roles") ||
    (isAnnotation(row, "types") && filled(upper).length >= filled(row).length) ||
    recurs(row) ||
    (hasLabelName(upper) && !hasLabelName(row) && new Set(filled(upper)).size >= width);
  let at = rows.slice(0, first).findLastIndex(isNames);
  while (at > 0 && isNames(rows[at - 1]) && yieldsTo(rows[at], rows[at - 1])) at--;
  return at;
}

/** The header's names, one for each column and with its unit; undefined if they do not line up with the body. */
function namesIn(
  header: Row,
  units: Row | undefined,
  body: readonly Row[],
  width: number,
  { unit, keepsEmptyCells }: Cells,
) {
  const names = header.cells.slice(0, Math.max(width, extent(header))).map((name, i) => {
    const own = String(units?.cells[i] ?? "").replace(/^[([]|[)\]]$|^-$/g, "");
    return own ? `${name} (${own})` : String(name);
  });
  // Split at spaces, a header of several words a name does not line up with the numbers.
  if (names.length >= width) return keepsEmptyCells || names.length === width ? names : undefined;
  if (names.length === width - 1 && names.length > 2 && hasRowNames(body)) return ["", ...names];
  // Two phrases are a title with a comma in it: a header of use has three names.
  if (!keepsEmptyCells || names.length < 3) return undefined;
  throw new DataError(
    `The header on ${unit} ${header.line} has ${countOf(names.length, "name")}, but the rows have ` +
      `${width} cells. If the numbers have commas in them, save the file with semicolons or tabs between cells.`,
  );
}

type Found = Pick<Grid, "names" | "rows" | "width" | "label" | "notes"> & { readonly header?: Call<Header> };

/** Parts the rows into titles, the header and the body, and marks the rows of the body that do not fit. */
export function findHeader(cells: Cells, answer?: Header): Found {
  const { rows: all, unit, keepsEmptyCells } = cells;
  const rows = topOf(all);
  const shape = profile(rows);
  const { width } = shape;
  const place = (at: number) => `${unit[0].toUpperCase()}${unit.slice(1)} ${rows[at].line}`;
  // Counts that have not even the form of a point leave nothing to ask.
  if (
    rows.length > 2 &&
    (extent(rows[0]) !== width || !shape.isSolid(rows[0])) &&
    isCounts(rows[0], all.length - 1, width)
  ) {
    const found = findHeader({ ...cells, rows: all.slice(1) }, answer);
    return { ...found, notes: [`${place(0)} holds the counts of rows and columns.`, ...(found.notes ?? [])] };
  }

  const solid = rows.findIndex(shape.isSolid);
  const first = solid < 0 ? Math.min(1, rows.length) : solid;
  const above = answer === "no" ? -1 : namesAbove(rows, first, shape);
  const suspicion =
    solid < 0
      ? null
      : suspect(rows[first], rows.slice(first + 1, first + 400), all.length - first - 1, place(first));
  // Under a full row of names, only plain evidence makes the next row a header too.
  const isHeaded =
    above >= 0 && filled(rows[above]).length >= width - 1 && new Set(filled(rows[above])).size > 2;
  const call = answer
    ? { taken: answer }
    : isHeaded || (cells.spare && suspicion?.taken !== "yes")
      ? null
      : suspicion;
  const isHeader = call?.taken === "yes" && !isHeaded && solid >= 0;
  const at = isHeader ? first : above;

  const kinds = ["types", "roles", "units"] as const;
  const between = at < 0 ? [] : rows.slice(at + 1, first);
  const kindOf = between.map((row) => kinds.find((kind) => isAnnotation(row, kind)));
  const annotated = between.slice(0, [...kindOf, undefined].indexOf(undefined));
  const [types, roles, units] = kinds.map((kind) =>
    annotated.at(kindOf.includes(kind) ? kindOf.indexOf(kind) : Infinity),
  );
  const titles =
    at >= 0 ? at : rows.slice(0, first).findLastIndex((row) => !row.fault && extent(row) < width) + 1;
  const start = at >= 0 ? at + 1 + annotated.length : titles;
  const body = rows.slice(start);
  const header =
    isHeader && suspicion?.isCounts
      ? undefined
      : at >= 0
        ? rows[at]
        : answer === "no"
          ? undefined
          : cells.spare;
  const names = header && namesIn(header, units, body, width, cells);

  const full = names?.length ?? Math.max(width, commonest(body.map((row) => row.cells.length)) ?? 0);
  const faultOf = (row: Row, i: number) => {
    const count = extent(row);
    if (count > full || (!keepsEmptyCells && count < full))
      return `it has ${countOf(count, "cell")}, not ${full}`;
    return !header && start + i < first && shape.textsIn(body[i]) > 1
      ? "it has words in place of numbers"
      : undefined;
  };
  const notes = [
    titles > 0 && `Left out as a title: ${countOf(titles, unit)} above the table.`,
    types && `${place(rows.indexOf(types))} holds the columns' types.`,
    header &&
      at >= 0 &&
      !names &&
      `The words on ${unit} ${header.line} are not one for each column, so they name none.`,
  ];
  return {
    names: names ?? null,
    width: full,
    label: roles?.cells.includes("class") ? roles.cells.indexOf("class") : undefined,
    rows: all.slice(start).map((row, i) => {
      const fault = row.fault ?? faultOf(row, i);
      return fault ? faulty(row.line, fault) : row;
    }),
    header: call ?? undefined,
    notes: notes.filter((note) => typeof note === "string"),
  };
}
