import { expect, test } from "vitest";
import { readDocument, writeDocument } from "./document.ts";
import { pack, unpack } from "./link/packed.ts";

test("a comparison comes back from a file and from a packed link, on a slide too", () => {
  const compared = [
    { kernel: { type: "laplacian", sigma: 0.2 }, offset: "free" },
    "main",
    { problem: { form: "ball", radius: 3 }, loss: "logistic", solver: { method: "exact", tolerance: 1e-4 } },
    { problem: { form: "soft", C: 2 } },
  ];
  const written = { scene: { data: { population: "moons" } }, view: { compared } };
  expect(readDocument(written).view.compared).toEqual(compared);
  for (const shared of [written, { slides: [written] }].map(readDocument)) {
    expect(readDocument(JSON.parse(writeDocument(shared)))).toEqual(shared);
    expect(readDocument(unpack(pack(shared)))).toEqual(shared);
  }
});
