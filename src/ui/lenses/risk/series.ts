import type { LossName } from "../../../core/losses/index.ts";
import type { Terms } from "../../../core/risk/theorem.ts";
import { approximationTerm } from "./numbers.ts";
import type { Series } from "./Readings.tsx";

export function pointsOf<Item>(
  items: readonly Item[],
  x: (item: Item) => number,
  y: (item: Item) => number | null | undefined,
) {
  return items.flatMap((item) => {
    const value = y(item) ?? null;
    return value === null ? [] : [[x(item), value] as const];
  });
}

type TermName = Exclude<keyof Terms, "total">;

/** The bound and some of its terms, in the colours of the formula. */
export function termSeries<Item extends { terms: Terms | null }>(
  loss: LossName,
  items: readonly Item[],
  x: (item: Item) => number,
  now: Terms | null,
  names: readonly TermName[],
): Series[] {
  const series = (key: keyof Terms, name: string, look: string, among = items) => ({
    name,
    look,
    points: pointsOf(among, x, ({ terms }) => terms?.[key]),
    now: now?.[key],
  });
  // A(B) arrives radius by radius. A curve that joined totals with it to totals without it would dip where the bound does not.
  const isWhole = (terms: Terms | null) => terms !== null && terms.approximation !== null;
  const whole = now ? isWhole(now) : items.some(({ terms }) => isWhole(terms));
  const alike = items.filter(({ terms }) => isWhole(terms) === whole);
  return [
    series("total", whole ? "bound" : `bound: ${approximationTerm(loss)} +`, "heavy", alike),
    ...names.map((name) => series(name, name, `ink-${name}`)),
  ];
}

export const measured = (
  name: string,
  look: string,
  points: Series["points"],
  now?: number | null,
): Series => ({
  name,
  look,
  points,
  now,
  measured: true,
});
