// The plane and the open lens, as they are on screen, with their legends and the scene's parameters.
import { countOf } from "../../core/format.ts";
import { describeKernel, describeProblem, describeSolver } from "../../io/export/describe.ts";
import type { Convention } from "../../scene/convention.ts";
import { messageOf } from "../../scene/messages.ts";
import type { Frame } from "../../workbench/state.ts";
import { cssColour } from "../charts/colour.ts";
import { classNameOf, markPath } from "../charts/marks.tsx";
import { certificateOf } from "../plane/Transport.tsx";
import { planesBlock } from "./comparison.ts";
import { copyOf, element, image, placed, type Block } from "./svg.ts";
import { flowed, inRow, keyOf, paragraph, runsIn, stacked, words } from "./text.ts";
import { writtenBlock } from "./written.ts";

export type Subject = "plane" | "lens" | "both";

export const selectors = { plane: "[data-testid=plane]", lens: "[role=tabpanel]", comparison: ".comparison" };

const colour = (variable: string) => cssColour(variable).formatRgb();
const isShown = (node: Element) => node.getBoundingClientRect().width > 0;
const fontSizeOf = (node: Element) => parseFloat(getComputedStyle(node).fontSize);
/** Narrower, and the words beside a tall plane would not fit. */
const leastWidth = 320;

const caveatBlock = (text: string, size: number, room: number) =>
  paragraph([{ text, colour: colour("--caution"), weight: "400" }], size, room);

function find(part: keyof typeof selectors): Element {
  const node = document.querySelector(selectors[part]);
  if (!node || !isShown(node)) throw new Error(`The ${part} is not on this page.`);
  return node;
}

/** The legend of the page names the classes only if they have names. */
function classKeys({ scene }: Frame, size: number): Block[] {
  if (scene.data.classes) return [];
  return ([1, -1] as const).map((label) => {
    const mark = element("path", {
      d: markPath(label, 0.55 * size, 0.65 * size, 0.38 * size),
      fill: colour(`--${classNameOf(label)}`),
    });
    const name = words({ text: label === 1 ? "+1" : "−1", colour: colour("--ink"), weight: "400" }, size);
    return inRow([{ ...name, node: mark, width: 1.3 * size }, name], 0);
  });
}

function drawingOf(plane: Element, id: string): Block {
  const { left, top, width, height } = plane.getBoundingClientRect();
  const layers = [...plane.children].flatMap((layer) => {
    const box = layer.getBoundingClientRect();
    const [x, y] = [box.left - left, box.top - top];
    if (layer instanceof SVGSVGElement) return placed(copyOf(layer), x, y);
    if (!(layer instanceof HTMLCanvasElement)) return [];
    return image(layer.toDataURL(), {
      x,
      y,
      width: box.width,
      height: box.height,
      preserveAspectRatio: "none",
    });
  });
  const node = element(
    "g",
    {},
    element("clipPath", { id }, element("rect", { width, height })),
    element("g", { "clip-path": `url(#${id})` }, ...layers),
    element("rect", { width, height, fill: "none", stroke: colour("--edge") }),
  );
  return { node, width, height };
}

function legendOf(frame: Frame, size: number, room: number): Block {
  // A lens hides the legend when it draws another function over the fit.
  const items = [...document.querySelectorAll(":is(.plane-panel, .comparison) .legend > li")]
    .filter((item) => getComputedStyle(item).visibility !== "hidden")
    .map((item) => keyOf(item, size, room));
  return { ...flowed([...classKeys(frame, size), ...items], size, room), width: room };
}

function planeCaveats(message: string | null, size: number, room: number): Block[] {
  return [message, document.querySelector(".plane-marks")?.getAttribute("data-caveat")].flatMap((caveat) =>
    caveat ? caveatBlock(caveat, size, room) : [],
  );
}

function planeBlock(frame: Frame): Block {
  const plane = find("plane");
  const drawn = drawingOf(plane, "window");
  const [size, room] = [fontSizeOf(plane), Math.max(drawn.width, leastWidth)];
  const caveats = planeCaveats(messageOf(frame), size, room);
  return stacked([drawn, legendOf(frame, size, room), ...caveats], 10);
}

/** The figures keep their places, less the gaps where the page has controls between them. */
function figuresBlock(figures: readonly SVGSVGElement[], gap: number): Block {
  const boxes = figures
    .map((svg) => ({ svg, box: svg.getBoundingClientRect() }))
    .sort((a, b) => a.box.top - b.box.top);
  const left = Math.min(...boxes.map(({ box }) => box.left));
  let [shift, bottom] = [boxes[0].box.top, boxes[0].box.top];
  const nodes = boxes.map(({ svg, box }) => {
    shift += Math.max(0, box.top - bottom - gap);
    bottom = Math.max(bottom, box.bottom);
    return placed(copyOf(svg), box.left - left, box.top - shift);
  });
  return {
    node: element("g", {}, ...nodes),
    width: Math.max(...boxes.map(({ box }) => box.right)) - left,
    height: bottom - shift,
  };
}

function lensBlock(): Block {
  const lens = find("lens");
  const figures = [...lens.querySelectorAll<SVGSVGElement>(".figure > svg")].filter(
    (svg) => isShown(svg) && svg.hasChildNodes(),
  );
  const drawn = figures.length > 0 ? figuresBlock(figures, 14) : writtenBlock(lens);
  if (!drawn) throw new Error("This lens has no picture to show for this scene.");
  const lead = lens.querySelector(".lead");
  const sentence = lead ? [paragraph(runsIn(lead), fontSizeOf(lead), Math.max(drawn.width, leastWidth))] : [];
  // A control that qualifies the picture is left out, but what it says must not be.
  const caveats = [...lens.querySelectorAll("[data-caveat]")].map((node) =>
    caveatBlock(node.getAttribute("data-caveat") ?? "", fontSizeOf(node), Math.max(drawn.width, leastWidth)),
  );
  return stacked([...sentence, drawn, ...caveats], 12);
}

function captioned(body: Block, description: string) {
  const caption = paragraph(
    [{ text: description, colour: colour("--muted"), weight: "400" }],
    12,
    body.width,
  );
  return { ...stacked([body, caption], 8), description };
}

function captureComparison(comparison: Element, frame: Frame) {
  const planes = planesBlock(comparison, drawingOf);
  const size = fontSizeOf(find("plane"));
  const notes = [legendOf(frame, size, planes.width), ...planeCaveats(null, size, planes.width)];
  const shared = comparison.querySelector(".comparison-shared")?.textContent ?? "";
  return captioned(stacked([planes, ...notes], 10), `${countOf(frame.points.length, "point")}. ${shared}`);
}

export function capture(
  subject: Subject,
  frame: Frame,
  convention: Convention,
): Block & { readonly description: string } {
  const comparison = document.querySelector(selectors.comparison);
  if (comparison) return captureComparison(comparison, frame);
  const { scene, points, solution } = frame;
  const body = inRow(
    [...(subject === "lens" ? [] : [planeBlock(frame)]), ...(subject === "plane" ? [] : [lensBlock()])],
    28,
  );
  const description = [
    countOf(points.length, "point"),
    describeKernel(scene, convention),
    describeProblem(scene, points.length),
    describeSolver(scene, solution.sgd?.step),
    certificateOf(frame),
    ...(subject === "plane" ? [] : [`δ = ${scene.delta}`]),
  ].join(" · ");
  return captioned(body, description);
}
