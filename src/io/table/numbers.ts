import type { Cell } from "./types.ts";

/** A cell's value under each decimal mark, NaN where it is no number, and the unit written after it. */
interface Values {
  readonly point: number;
  readonly comma: number;
  readonly unit: string;
}

const nothing: Values = { point: NaN, comma: NaN, unit: "" };

export const unitPattern =
  "[kcmµμun]?m[²³23]?|[kmµμu]?g|m?l|m?s|sec|min|h|hrs?|days?|y(?:ea)?rs?|in|ft|lbs?|oz|°[CF]?|[kM]?(?:Hz|Pa|W)|" +
  "m?V|km/h|m/s|mph|px|USD|EUR|GBP|CHF";
const trailingUnit = new RegExp(`(?<=\\d) ?(${unitPattern})$`);

/** Digits in groups of three, or in the Indian manner, then a fraction and an exponent. */
const notation = (mark: string, group: string) =>
  new RegExp(
    `^(\\d*|[1-9]\\d{0,2}(?:(?:[${group}]\\d{3})+|(?:[ '’_]\\d{3})+)|[1-9]\\d?(?:[${group}]\\d\\d)+[${group}]\\d{3})` +
      `(?:[${mark}](\\d*))?(?:[eEdD]([-+]?\\d+))?$`,
  );
const [withPoint, withComma] = [notation(".", ","), notation(",", ".")];

function valueOf(digits: string, pattern: RegExp, shift: number): number {
  const [, whole, fraction = "", exponent = "0"] = pattern.exec(digits) ?? [];
  if (!whole && !fraction) return NaN;
  return Number(`${whole.replace(/\D/g, "")}.${fraction}0e${Number(exponent) + shift}`);
}

/** Reads numbers as spreadsheets show them: 1,234.5, 1 234,5, −3, (3), $4, 12%, 5 cm. */
export function readNumber(cell: Cell): Values {
  if (typeof cell === "number") return { point: cell, comma: cell, unit: "" };
  if (cell.length > 400 || !/[\d０-９]/.test(cell)) return nothing;
  // The usual case, which no thousands mark could explain.
  if (/^-?\d+(\.(\d{1,2}|\d{4,}))?$/.test(cell))
    return { point: Number(cell), comma: cell.includes(".") ? NaN : Number(cell), unit: "" };

  const text = cell
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replace(/\s/g, " ")
    .replace(/[−–‐‑‒]/g, "-")
    .replace(/^'|^="(.*)"$/, "$1")
    .replace(/ ?(?:R|US)?\p{Sc} ?/u, "");
  const unit = trailingUnit.exec(text)?.[1] ?? "";
  const signed = text
    .slice(0, text.length - unit.length)
    .trim()
    .replace(/^\((.*)\)$|^([\d.,]+)-$/, "-$1$2");
  const [, sign, digits, percent] = /^([-+]?) ?(.*?) ?(%?)$/.exec(signed) ?? ["", "", "", ""];
  const read = (pattern: RegExp) => (sign === "-" ? -1 : 1) * valueOf(digits, pattern, percent ? -2 : 0);
  return { point: read(withPoint), comma: read(withComma), unit };
}

export function isNumber(cell: Cell): boolean {
  const { point, comma } = readNumber(cell);
  return !Number.isNaN(point) || !Number.isNaN(comma);
}

/** Empty, or one of the ways in which programs write "no value". */
export function isMissing(cell: Cell): boolean {
  return (
    typeof cell === "string" &&
    /^(|[?.]|n\/?a|n\.a\.|<na>|nan|null|\\n|#(n\/a|n\/?v|(div\/0|value|ref|num|null)!|name\?))$/i.test(cell)
  );
}

export const isText = (cell: Cell = "") => !isMissing(cell) && !isNumber(cell);
