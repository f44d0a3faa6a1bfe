import { withOpposites, type NamedPopulation } from "./population.ts";

export const moons: NamedPopulation = {
  title: "Moons",
  noise: 0.1,
  centres: withOpposites(16, (j) => {
    const angle = (Math.PI * (j + 0.5)) / 16;
    return [0.5 * Math.cos(angle) - 0.25, 0.5 * Math.sin(angle) - 0.125];
  }),
};
