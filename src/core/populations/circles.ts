import type { Label, Point } from "../geometry.ts";
import type { NamedPopulation } from "./population.ts";

const ring = (radius: number, label: Label) =>
  Array.from({ length: 32 }, (_, j): Point => {
    const angle = (2 * Math.PI * j) / 32;
    return [radius * Math.cos(angle), radius * Math.sin(angle), label];
  });

export const circles: NamedPopulation = {
  title: "Circles",
  noise: 0.1,
  centres: [...ring(0.3, 1), ...ring(0.7, -1)],
};
