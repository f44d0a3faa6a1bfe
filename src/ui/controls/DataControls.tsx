import { Dices } from "lucide-react";
import { memo } from "react";
import { datasets, populationDatasets, type Dataset } from "../../scene/datasets/index.ts";
import { parameters } from "../../scene/parameters.ts";
import { recipeOf, sizeOf } from "../../scene/resolve.ts";
import { redrawing } from "../../scene/settings.ts";
import type { Data } from "../../scene/types.ts";
import { Miniature } from "../charts/Miniature.tsx";
import { useActions, useWorkbench } from "../context.ts";
import { Button } from "../kit/Button.tsx";
import { SceneSlider } from "./SceneSlider.tsx";

/** Half the noise, since the shape has to show in forty pixels. */
const Thumbnail = memo(function Thumbnail({ dataset: { data, axes } }: { readonly dataset: Dataset }) {
  return <Miniature axes={axes} data={"noise" in data ? { ...data, n: 200, noise: data.noise / 2 } : data} />;
});

function isShowing(current: Data, { data }: Dataset): boolean {
  if ("population" in data) return recipeOf(current)?.population === data.population;
  return data.credit ? current.credit === data.credit : current === data;
}

function DatasetButton({ dataset }: { readonly dataset: Dataset }) {
  const { load } = useActions();
  const showing = useWorkbench((state) => isShowing(state.scene.data, dataset));
  const drawn = "population" in dataset.data;
  return (
    <Button
      kind="outlined"
      label={drawn ? dataset.title : undefined}
      aria-pressed={showing}
      onClick={() => load(dataset)}
    >
      {drawn ? <Thumbnail dataset={dataset} /> : dataset.title}
    </Button>
  );
}

function DatasetPicker() {
  return (
    <div className="datasets" role="group" aria-label="Data to start from">
      <div className="thumbnails">
        {populationDatasets.map((dataset) => (
          <DatasetButton key={dataset.title} dataset={dataset} />
        ))}
      </div>
      <div className="named">
        {Object.values(datasets).map((dataset) => (
          <DatasetButton key={dataset.title} dataset={dataset} />
        ))}
      </div>
    </div>
  );
}

/** The thumbnails have no room for their names. */
function PopulationName() {
  const title = useWorkbench(
    ({ scene }) => populationDatasets.find((one) => isShowing(scene.data, one))?.title,
  );
  return <span className="population-name muted">{title}</span>;
}

export function NewSampleButton({ kind }: { readonly kind?: "outlined" }) {
  const { getState, change } = useActions();
  const seed = useWorkbench((state) => recipeOf(state.scene.data)?.seed);
  if (seed === undefined) return null;
  return (
    <Button
      kind={kind}
      icon={Dices}
      onClick={() =>
        change(redrawing(getState().scene, { seed: (seed + 1) >>> 0 }), { view: { selected: null } })
      }
    >
      New sample
    </Button>
  );
}

export function RecipeSlider({ name }: { readonly name: "n" | "noise" | "flip" }) {
  return (
    <SceneSlider
      parameter={parameters[name]}
      read={({ data }) => (name === "n" && recipeOf(data) ? sizeOf(data) : recipeOf(data)?.[name])}
      write={(value, scene) => redrawing(scene, { [name]: value })}
    />
  );
}

export function DataControls() {
  return (
    <section aria-labelledby="data-title">
      <div className="heading">
        <h2 id="data-title">Data</h2>
        <PopulationName />
        <NewSampleButton />
      </div>
      <DatasetPicker />
      <div>
        <RecipeSlider name="n" />
        <RecipeSlider name="noise" />
      </div>
    </section>
  );
}
