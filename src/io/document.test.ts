import fc from "fast-check";
import { expect, test } from "vitest";
import { defaultView } from "../scene/view.ts";
import { readDocument, writeDocument } from "./document.ts";
import { documents, plain } from "./fixtures/arbitraries.ts";

const scene = { data: { points: [[-0.5, 0.2, 1]] } };

test("a bare scene, a scene with a view and a deck are told apart", () => {
  expect(readDocument(scene)).toMatchObject({ scene, view: defaultView });
  expect(readDocument({ scene, view: { step: 3 } })).toMatchObject({ scene, view: { step: 3 } });
  expect(readDocument({ version: 1, slides: [{ scene, caption: "One" }] })).toMatchObject({
    slides: [{ scene, view: defaultView, caption: "One" }],
  });
});

test("under the default view the file is a bare scene, with a point on each line", () => {
  const text = writeDocument(readDocument(scene));
  expect(JSON.parse(text)).toMatchObject({ version: 1, ...scene });
  expect(text).toContain("\n      [-0.5, 0.2, 1]\n");
});

test("any snapshot or deck comes back from its file", () => {
  fc.assert(
    fc.property(documents, (shared) => {
      expect(readDocument(JSON.parse(writeDocument(shared)))).toEqual(plain(shared));
    }),
    { seed: 3, numRuns: 200 },
  );
});

test("a document from a newer version is named as such", () => {
  for (const json of [{ ...scene }, { scene }, { slides: [] }])
    expect(() => readDocument({ ...json, version: 2 })).toThrow(/newer/);
});
