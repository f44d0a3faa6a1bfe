import { withOpposites, type NamedPopulation } from "./population.ts";

/** Two Archimedean arms of a turn and a quarter. The square root spaces the centres about evenly along each. */
export const spirals: NamedPopulation = {
  title: "Spirals",
  noise: 0.05,
  centres: withOpposites(64, (j) => {
    const radius = Math.sqrt(0.12 ** 2 + (j / 63) * (0.87 ** 2 - 0.12 ** 2));
    const angle = (2.5 * Math.PI * (radius - 0.12)) / 0.75;
    return [radius * Math.cos(angle), radius * Math.sin(angle)];
  }),
};
