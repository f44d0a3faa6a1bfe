import { expect, test } from "vitest";
import { solveScene } from "../scene/fit.ts";
import { parseScene } from "../scene/parse.ts";
import { conventionOf, defaultView, parseView } from "../scene/view.ts";
import { readDocument, writeDocument } from "./document.ts";
import { describeProblem } from "./export/describe.ts";
import { exportFormats } from "./export/index.ts";
import { pack, unpack } from "./link/packed.ts";

const priced = parseScene({ data: { population: "moons", n: 40 }, offset: "free", problem: { C: 2 } });

test("C and the convention travel in links, files and exports; left out, the convention is not written", () => {
  const snapshot = { scene: priced, view: { ...defaultView, convention: "textbook" } };
  expect(readDocument(unpack(pack(snapshot)))).toEqual(snapshot);
  expect(readDocument(JSON.parse(writeDocument(snapshot)))).toEqual(snapshot);
  expect(Object.keys(parseView({}))).not.toContain("convention");
  expect(conventionOf(parseView({}))).toBe("lecture");
  expect(describeProblem(priced, 40)).toBe("hinge loss, C = 2, free offset");
  expect(exportFormats.python.write(solveScene(priced))).toContain("SVC(C=2,");
});
