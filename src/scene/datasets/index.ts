import { populationNames, populations } from "../../core/populations/index.ts";
import { parseScene } from "../parse.ts";
import type { Scene, SceneInput } from "../types.ts";
import iris from "./iris.json" with { type: "json" };
import penguins from "./penguins.json" with { type: "json" };

/** Data to start from, with the window that suits them. */
export interface Dataset extends Pick<Scene, "data" | "axes"> {
  readonly title: string;
}

function dataset(title: string, input: SceneInput): Dataset {
  const { data, axes } = parseScene(input);
  return { title, data, axes };
}

export const populationDatasets = populationNames.map((population) =>
  dataset(populations[population].title, { data: { population } }),
);

export const datasets = {
  iris: dataset("Iris", {
    data: {
      points: iris,
      classes: ["Versicolor", "Virginica"],
      credit: "Iris: Anderson (1935) and Fisher (1936)",
    },
    axes: { x: { label: "Petal length (cm)" }, y: { label: "Petal width (cm)" } },
  }),
  penguins: dataset("Penguins", {
    data: {
      points: penguins,
      classes: ["Chinstrap", "Adélie or Gentoo"],
      credit: "Penguins: Kristen Gorman and Palmer Station LTER, CC0",
    },
    axes: { x: { label: "Bill length (mm)" }, y: { label: "Bill depth (mm)" } },
  }),
  // The widest margin between these is 2x₁ + 2x₂ = 0, which a class can check by hand.
  six: dataset("Six points", {
    data: {
      points: [
        [0, 0.5, 1],
        [0.5, 0, 1],
        [0.5, 0.5, 1],
        [0, -0.5, -1],
        [-0.5, 0, -1],
        [-0.5, -0.5, -1],
      ],
      edited: true,
    },
  }),
  blank: dataset("Blank", { data: { points: [] } }),
};

export const defaultScene: Scene = parseScene({ data: { population: "moons" } });
