import type { NamedPopulation } from "./population.ts";

export const xor: NamedPopulation = {
  title: "XOR",
  noise: 0.2,
  centres: [
    [0.45, 0.45, 1],
    [-0.45, -0.45, 1],
    [0.45, -0.45, -1],
    [-0.45, 0.45, -1],
  ],
};
