import { withOpposites, type NamedPopulation } from "./population.ts";

export const blobs: NamedPopulation = {
  title: "Blobs",
  noise: 0.25,
  centres: withOpposites(1, () => [0.3, 0.3]),
};
