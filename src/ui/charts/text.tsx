// Words in a figure. They are placed in pixels.
import type { SVGProps } from "react";
import { clampInto, type Place } from "../../core/geometry.ts";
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

export interface AnnotationProps extends TextProps, Partial<Surroundings> {
  readonly at: Place;
  /** Where it may stand, the best first, and how far from its mark, in em. */
  readonly sides: readonly (keyof typeof compass)[];
  readonly gaps?: readonly number[];
  readonly children: Words;
}

/** A label beside a mark, on the best side that has room, and always inside the figure. */
export function Annotation(props: AnnotationProps) {
  const { width, height, em, textWidth } = usePlot();
  const { at, sides, gaps = [0.6], curves, marks, texts, className = "", children, ...rest } = props;
  const { within = { xMin: 0, xMax: width, yMin: 0, yMax: height }, fontWeight = 600, ...text } = rest;
  const [across, down] = [textWidth(joined(children), fontWeight), 1.15 * em];
  const spots = gaps.flatMap((gap) =>
    sides.map((side) => boxBeside(at, [across, down], compass[side], gap * em)),
  );
  const [{ xMin, yMin }] = placeLabels([spots], { within, curves, marks, texts }).spots;
  const [x, y] = clampInto({ ...within, xMax: within.xMax - across, yMax: within.yMax - down }, xMin, yMin);
  const centre = { x: x + across / 2, y: y + down / 2 };
  return (
    <Text className={`halo ${className}`} {...centre} textAnchor="middle" fontWeight={fontWeight} {...text}>
      {children}
    </Text>
  );
}
