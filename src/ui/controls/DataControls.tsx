import { Dices } from "lucide-react";
import { memo } from "react";
import { classNameOf, markPath } from "../../charts/marks.tsx";
import { datasets, populationDatasets, type Dataset } from "../../scene/datasets/index.ts";
import { parameters } from "../../scene/parameters.ts";
import { recipeOf, rowsOf } from "../../scene/resolve.ts";
import { loading, redrawing } from "../../scene/settings.ts";
import type { Data } from "../../scene/types.ts";
import { change } from "../../state/edits.ts";
import { getState, useStore } from "../../state/store.ts";
import { Button } from "../kit/Button.tsx";
import { SceneSlider } from "./SceneSlider.tsx";

const Thumbnail = memo(function Thumbnail({ dataset }: { readonly dataset: Dataset }) {
  // Half the noise, since the shape has to show in forty pixels.
  const { data, axes } = dataset;
  const rows = rowsOf({ axes, data: "noise" in data ? { ...data, noise: data.noise / 2 } : data });
  return (
    <svg viewBox="-20 -20 40 40" aria-hidden>
      {([1, -1] as const).map((label) => (
        <path
          key={label}
          className={classNameOf(label)}
          fill="currentColor"
          d={rows
            .flatMap(([x, y, own]) => (own === label ? markPath(label, 18 * x, -18 * y, 0.95) : []))
            .join("")}
        />
      ))}
    </svg>
  );
});

function isShowing(current: Data, { data }: Dataset): boolean {
  if ("population" in data) return recipeOf(current)?.population === data.population;
  return data.credit ? current.credit === data.credit : current === data;
}

function DatasetButton({ dataset }: { readonly dataset: Dataset }) {
  const showing = useStore((state) => isShowing(state.scene.data, dataset));
  const drawn = "population" in dataset.data;
  return (
    <Button
      kind="outlined"
      label={drawn ? dataset.title : undefined}
      aria-pressed={showing}
      onClick={() =>
        change(loading(getState().scene, dataset), { view: { selected: null, pinned: null, probe: null } })
      }
    >
      {drawn ? <Thumbnail dataset={dataset} /> : dataset.title}
    </Button>
  );
}

export function DatasetPicker() {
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

export function NewSampleButton({ kind }: { readonly kind?: "outlined" }) {
  const seed = useStore((state) => recipeOf(state.scene.data)?.seed);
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
      read={({ data }) => recipeOf(data)?.[name]}
      write={(value, scene) => redrawing(scene, { [name]: value })}
    />
  );
}

export function DataControls() {
  return (
    <section aria-labelledby="data-title">
      <div className="heading">
        <h2 id="data-title">Data</h2>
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
