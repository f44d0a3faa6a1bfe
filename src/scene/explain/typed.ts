// A student's numbers, each with the doubt that its digits leave.
import { countOf } from "../../core/format.ts";

export interface Typed {
  readonly value: number;
  /** How far the number that was meant may lie from it. */
  readonly tolerance: number;
}

/** Numbers as they are typed, "1/2, −0.33", or a list of them. */
export type Numbers = string | number | readonly (string | number)[];

/** An answer that cannot be read, as opposed to a wrong one. */
export class AnswerError extends Error {
  override readonly name = "AnswerError";
}

const decimal = String.raw`(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?`;
const pattern = new RegExp(`^[-+]?${decimal}(?:/${decimal})?$`, "i");

function split(numbers: Numbers): string[] {
  const text = (typeof numbers === "object" ? numbers.join("; ") : String(numbers))
    .replace(/[−–]/g, "-")
    .replace(/[\p{L}][\p{L}\p{N}_*]*\s*=|[()[\]{}ᵀ]/gu, " ")
    .replace(/\s*\/\s*/g, "/")
    .replace(/([-+])\s+/g, "$1");
  return text.split(/[\s;]+/).flatMap((word) => word.match(/[^,].*[^,]|[^,]/) ?? []);
}

/** Half a unit in the last place; a whole one from three digits on, so that 0.666 passes for 2/3. */
function toleranceOf(word: string): number | null {
  const [mantissa, exponent = "0"] = word.split(/e/i);
  const places = mantissa.split(".").at(1)?.length ?? 0;
  if (word.includes("/") || places === 0) return null;
  const digits = mantissa.replace(/\D/g, "").replace(/^0+/, "").length;
  return (digits >= 3 ? 1 : 0.5) * 10 ** (Number(exponent) - places);
}

/** The words of one field. A comma parts two numbers, unless the count shows it to be a decimal comma. */
function wordsOf(name: string, numbers: Numbers, count: number): string[] {
  const spaced = split(numbers);
  const parted = spaced.flatMap((word) => word.split(",").filter(Boolean));
  const words = spaced.length === count ? spaced.map((word) => word.replace(",", ".")) : parted;
  const unread = words.find((word) => !pattern.test(word) || !Number.isFinite(valueOf(word)));
  if (unread !== undefined)
    throw new AnswerError(
      `In ${name}, “${unread.slice(0, 20)}” is not a number. Write a decimal or a fraction, such as −0.5 or 2/3.`,
    );
  if (words.length !== count)
    throw new AnswerError(`${name} needs ${countOf(count, "number")}, and has ${words.length}.`);
  return words;
}

function valueOf(word: string): number {
  const [top, bottom = "1"] = word.split("/");
  return Number(top) / Number(bottom);
}

/**
 * Reads the fields of one answer into one list. A fraction is exact. So is a whole number, unless it stands among
 * decimals: then it is as precise as the finest of them.
 */
export function readAnswer(...fields: (readonly [name: string, numbers: Numbers, count: number])[]): Typed[] {
  const words = fields.flatMap((field) => wordsOf(...field));
  const finest = words.reduce((least, word) => Math.min(least, toleranceOf(word) ?? Infinity), Infinity);
  return words.map((word) => {
    const value = valueOf(word);
    const own = toleranceOf(word) ?? (word.includes("/") || finest > 0.05 ? 0 : finest);
    return { value, tolerance: own + 1e-7 * Math.abs(value) };
  });
}
