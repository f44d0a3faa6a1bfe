import { blobs } from "./blobs.ts";
import { circles } from "./circles.ts";
import { moons } from "./moons.ts";
import { spirals } from "./spirals.ts";
import { xor } from "./xor.ts";

export { drawPoints, type Population } from "./population.ts";

export const populations = { moons, circles, xor, blobs, spirals };
export type PopulationName = keyof typeof populations;
export const populationNames = Object.keys(populations) as PopulationName[];
