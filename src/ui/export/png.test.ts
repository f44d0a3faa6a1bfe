import fc from "fast-check";
import { expect, test } from "vitest";
import { pngSize } from "./png.ts";

test("a PNG is three times the picture, and at least 2,400 pixels long", () => {
  expect(pngSize({ width: 1000, height: 650 })).toEqual([3000, 1950]);
  expect(pngSize({ width: 400, height: 500 })).toEqual([2000, 2500]);
});

test("a PNG never has more pixels than iOS allows, and keeps its shape", () => {
  expect(pngSize({ width: 2048, height: 2048 })).toEqual([4096, 4096]);
  const side = fc.integer({ min: 300, max: 8000 });
  fc.assert(
    fc.property(side, side, (width, height) => {
      const [across, down] = pngSize({ width, height });
      expect(across * down).toBeLessThanOrEqual(16_777_216);
      expect(Math.max(across, down)).toBeGreaterThanOrEqual(2400);
      expect(across / width / (down / height)).toBeCloseTo(1, 2);
    }),
    { seed: 1 },
  );
});
