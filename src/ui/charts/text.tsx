// Words in a figure. They are placed in pixels.
import type { SVGProps } from "react";
import { clampInto, contains, type Place } from "../../core/geometry.ts";
import { boxBeside, placeLabels, type Surroundings } from "./place-labels.ts";
import { usePlot } from "./Plot.tsx";

type TextProps = Omit<SVGProps<SVGTextElement>, "children">;
type Words = string | number | readonly (string | number)[];

const joined = (words: Words) => [words].flat().join("");

/** One line, centred on its y. It is narrowed, at the same height, if it would crowd a cell `room` pixels wide. */
export function Text({ room, children, ...text }: TextProps & { room?: number; children: Words }) {
  const { textWidth } = usePlot();
  const words = joined(children);
  const narrowed = room !== undefined &&
    textWidth(words, text.fontWeight) > 0.88 * room && {
      textLength: 0.88 * room,
      lengthAdjust: "spacingAndGlyphs",
    };
  return (
    <text dy="0.35em" {...narrowed} {...text}>
      {words}
    </text>
  );
}

/** Directions from a mark. Beside it, a label is raised or lowered by part of a line. */
const compass = {
  N: [0, -1],
  S: [0, 1],
  E: [1, 0],
  W: [-1, 0],
  NE: [1, -0.85],
  NW: [-1, -0.85],
  SE: [1, 0.85],
  SW: [-1, 0.85],
} as const;

export interface AnnotationProps extends TextProps, Omit<Surroundings, "within"> {
  readonly at: Place;
  /** Where it may stand, the best first, and how far from its mark, in em. */
  readonly sides: readonly (keyof typeof compass)[];
  readonly gaps?: readonly number[];
  /** It stays inside the plot, and off its margins. */
  readonly inPlot?: boolean;
  readonly children: Words;
}

/** A label beside a mark, on the best side that has room, and always inside the figure. */
export function Annotation(props: AnnotationProps) {
  const { left, right, top, bottom, width, height, em, textWidth, zoom = 1 } = usePlot();
  const { at, sides, gaps = [0.6], inPlot, curves, marks, texts, children, ...rest } = props;
  const { className = "", fontWeight = 650, ...text } = rest;
  const [xMin, xMax, yMin, yMax] = inPlot ? [left, right, top, bottom] : [0, width, 0, height];
  // Under a zoom, the labels of marks that are out of sight would gather at the edges.
  if (zoom > 1 && !contains({ xMin, xMax, yMin, yMax }, ...at)) return null;
  const [across, down] = [textWidth(joined(children), fontWeight), 1.15 * em];
  const spots = gaps.flatMap((gap) =>
    sides.map((side) => boxBeside(at, [across, down], compass[side], gap * em)),
  );
  const [spot] = placeLabels([spots], { within: { xMin, xMax, yMin, yMax }, curves, marks, texts }).spots;
  const [x, y] = clampInto({ xMin, xMax: xMax - across, yMin, yMax: yMax - down }, spot.xMin, spot.yMin);
  const centre = { x: x + across / 2, y: y + down / 2 };
  return (
    <Text className={`halo ${className}`} {...centre} textAnchor="middle" fontWeight={fontWeight} {...text}>
      {children}
    </Text>
  );
}
