import type { Parameter } from "../core/parameter.ts";

export const limits = {
  points: 50_000,
  steps: 100_000_000,
  fileBytes: 25_000_000,
  unpackedBytes: 100_000_000,
  /** Beyond it, doubles cannot tell neighbouring whole numbers apart for long. */
  coordinate: 1e15,
  /** The largest kernel value, chosen so that αᵀKα cannot overflow at the least λ. */
  kernelValue: 1e100,
  text: 500,
} as const;

/** The scene's numbers, other than the kernel's. */
export const parameters = {
  n: {
    title: "Points",
    symbol: "n",
    meaning: "How many points are drawn from the population.",
    initial: 120,
    range: [0, limits.points],
    slider: [4, 5000],
    logarithmic: true,
    integer: true,
  },
  noise: {
    title: "Noise",
    symbol: "",
    meaning: "How far points scatter around the population's centres.",
    initial: 0.1,
    range: [0, 2],
    slider: [0.01, 0.4],
  },
  flip: {
    title: "Label noise",
    symbol: "",
    meaning: "The chance that a point gets the wrong label.",
    initial: 0,
    range: [0, 1],
    slider: [0, 0.5],
  },
  seed: {
    title: "Seed",
    symbol: "",
    meaning: "Fixes every random draw, so that a run can be repeated.",
    initial: 1,
    range: [0, 2 ** 32 - 1],
    slider: [1, 100],
    integer: true,
  },
  lambda: {
    title: "Penalty",
    symbol: "\\lambda",
    meaning: "The price of a large norm. A higher one gives a simpler f.",
    initial: 0.003,
    range: [1e-20, 1e12],
    slider: [1e-6, 10],
    logarithmic: true,
  },
  C: {
    title: "Cost",
    symbol: "C",
    meaning:
      "The price of each unit of slack. A higher one gives a narrower margin, with fewer points inside it.",
    initial: 1,
    range: [1e-12, 1e15],
    slider: [0.001, 10_000],
    logarithmic: true,
  },
  classWeight: {
    title: "Weight ratio",
    symbol: "c_+/c_-",
    meaning: "How many times as much a mistake on class +1 costs as one on class −1.",
    initial: 1,
    range: [1e-6, 1e6],
    slider: [0.05, 20],
    logarithmic: true,
  },
  radius: {
    title: "Radius",
    symbol: "B",
    meaning: "The largest norm that f may have.",
    initial: 1,
    range: [1e-12, 1e12],
    slider: [0.1, 300],
    logarithmic: true,
  },
  steps: {
    title: "Steps",
    symbol: "T",
    meaning: "How many steps SGD takes.",
    initial: 100_000,
    range: [1, limits.steps],
    slider: [10, 10_000_000],
    logarithmic: true,
    integer: true,
  },
  tolerance: {
    title: "Tolerance",
    symbol: "",
    meaning:
      "The proven distance from the optimum at which the exact solver stops, as a share of the objective.",
    initial: 1e-6,
    range: [1e-15, 1],
    slider: [1e-9, 0.1],
    logarithmic: true,
  },
  delta: {
    title: "Failure chance",
    symbol: "\\delta",
    meaning: "The chance of drawing a sample on which the bound fails.",
    initial: 0.05,
    range: [1e-15, 0.999999],
    slider: [0.001, 0.5],
    logarithmic: true,
  },
  fraction: {
    title: "Held out",
    symbol: "",
    meaning: "The share of the points that the solver never sees.",
    initial: 0.3,
    range: [0, 0.99],
    slider: [0.05, 0.7],
  },
} as const satisfies Record<string, Parameter>;

/** Pick-to-Learn's one setting, which is no part of a scene. */
export const warmShare = {
  title: "Warm start",
  symbol: "",
  meaning: "The share of the points, chosen at random, that the first fit gets. The bound cannot count them.",
  initial: 0.3,
  range: [0, 1],
  slider: [0, 0.7],
} as const satisfies Parameter;
