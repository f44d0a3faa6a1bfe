import fc from "fast-check";
import { expect, test } from "vitest";
import { read } from "./fixtures/read.ts";

const pick = fc.constantFrom;

/** Two measurements of any size and precision, and a class. */
const tables = fc
  .record({
    n: fc.integer({ min: 12, max: 30 }),
    phase: fc.nat(1000),
    sizes: fc.tuple(pick(30, 900, 2e6), pick(30, 900, 2e6)),
    places: fc.tuple(fc.integer({ min: 1, max: 4 }), fc.nat(4)),
    signed: fc.boolean(),
  })
  .map(({ n, phase, sizes, places, signed }) =>
    Array.from({ length: n }, (_, i) => [
      ...sizes.map(
        (size, k) =>
          Number((size * (Math.sin(phase + i * (k + 1.3)) + (signed ? 0 : 1.1))).toFixed(places[k])) + 0,
      ),
      (i + phase) % 3 ? 1 : -1,
    ]),
  );

const habits = fc.record({
  separator: pick(",", ";", "\t", "|", ", ", " ", "   "),
  locale: pick("en-US", "de-DE", "fr-FR"),
  grouping: fc.boolean(),
  classes: pick(["1", "-1"], ["1", "0"], ["Yes", "No"], ["Été chaud", "Hiver froid"], ["a", "b"]),
  header: pick(null, ["width", "mass", "kind"], ["Sepal width (cm)", "Mass, dry", "Class"]),
  labelFirst: fc.boolean(),
  numbered: fc.boolean(),
  quoteAll: fc.boolean(),
  above: pick("", "Field notes\n\n", "# made by a script, 3 May\n", "Survey 2024, wave 2\n"),
  lineEnd: pick("\n", "\r\n", "\r", "\n\n"),
  encoding: pick("utf8", "utf16le"),
});

function save(
  points,
  { separator, locale, grouping, classes, header, labelFirst, numbered, quoteAll, above, lineEnd, encoding },
) {
  const number = new Intl.NumberFormat(locale, { useGrouping: grouping, maximumFractionDigits: 4 });
  const clashes = (cell) =>
    separator.trim() || separator === "\t" ? cell.includes(separator[0]) : /\s/.test(cell);
  const line = ([x, y, label], id) =>
    [...(numbered ? [id] : []), ...(labelFirst ? [label, x, y] : [x, y, label])]
      .map((cell) => (quoteAll || clashes(cell) ? `"${cell}"` : cell))
      .join(separator);
  const rows = points.map(([x, y, label], i) =>
    line([number.format(x), number.format(y), classes[label > 0 ? 0 : 1]], String(i + 1)),
  );
  const text = above + [...(header ? [line(header, "No.")] : []), ...rows].join("\n");
  return Buffer.from((encoding === "utf16le" ? "\ufeff" : "") + text.replaceAll("\n", lineEnd), encoding);
}

test("any mixture of habits gives the same points, after one question at most", async () => {
  await fc.assert(
    fc.asyncProperty(tables, habits, async (points, habit) => {
      const bytes = save(points, habit);
      const found = await read(bytes).catch((error) => {
        if (!error.message.includes("is ambiguous")) throw error;
        return read(bytes, {}, { decimal: habit.locale === "en-US" ? "point" : "comma" });
      });
      expect(found.points).toEqual(points);
    }),
    { seed: 5, numRuns: 600 },
  );
});
