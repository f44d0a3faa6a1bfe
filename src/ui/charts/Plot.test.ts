import { createElement as h } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { AxisBottom, powersOfTen } from "./Axis.tsx";
import { pixelScales } from "./Figure.tsx";
import { logScale, Plot, PlotContext } from "./Plot.tsx";
import { Dot, Line, Region, Rule } from "./shapes.tsx";
import { Annotation, Text } from "./text.tsx";

/** A figure of 400 × 200 pixels, in whose font an i is 2 wide and any other letter 10. */
const textWidth = (text) => 10 * text.length - 8 * (text.split("i").length - 1);
const figure = pixelScales({ width: 400, height: 200, em: 10, textWidth });
const drawn = (mark) => renderToStaticMarkup(h(PlotContext, { value: figure }, mark));
const margin = { left: 4, right: 6, top: 2, bottom: 8 };
const plotted = (mark) => drawn(h(Plot, { x: logScale([1, 1000]), y: [0, 1], margin }, mark));

test("marks are in pixels in a bare figure, and in the data's units inside a plot's margins", () => {
  expect(drawn(h(Dot, { at: [50, 100] }))).toContain('cx="50" cy="100"');
  const points = [1, 10, 1000].map((x, k) => [x, k / 2]);
  expect(plotted(h(Line, { points }))).toContain('d="M40,120L140,70L340,20"');
  expect(plotted(h(Rule, { y: 0.25 }))).toContain('x1="40" x2="340" y1="95" y2="95"');
  expect(plotted(h(Region, { ys: [0, 0.5] }))).toContain('x="40" y="70" width="300" height="50"');
});

test("a plot inside a plot keeps the scale that it does not replace", () => {
  const panel = h(Plot, { y: [-1, 1], edges: { top: 100 } }, h(Dot, { at: [1000, 0] }));
  expect(plotted(panel)).toContain('cx="340" cy="110"');
});

test("a logarithmic axis names powers of ten, thinned to its room", () => {
  expect(plotted(h(AxisBottom)).match(/(?<=>)[^<]+/g)).toEqual(["1", "10", "100", "1k"]);
  expect(powersOfTen([3e-7, 1], 4)).toEqual([1e-6, 1e-4, 0.01, 1]);
  expect(powersOfTen([2, 9], 4)).toEqual([]);
});

test("text is narrowed and placed by its measured width, and not by its length", () => {
  expect(drawn(h(Text, { room: 25 }, "mmmm"))).toContain('textLength="22"');
  expect(drawn(h(Text, { room: 25 }, "iiii"))).not.toContain("textLength");
  const centre = (text, sides) =>
    drawn(h(Annotation, { at: [380, 100], sides }, text)).match(/ x="(.*?)"/)[1];
  expect(centre("iiii", ["E", "W"])).toBe("390");
  expect(centre("mmmm", ["E", "W"])).toBe("354");
  expect(centre("mmmmmm", ["N"])).toBe("370");
});
