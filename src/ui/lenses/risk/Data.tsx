import { countOf } from "../../../core/format.ts";
import { parameters } from "../../../scene/parameters.ts";
import { recipeOf } from "../../../scene/resolve.ts";
import { asPoints } from "../../../scene/risk/edits.ts";
import { redrawing } from "../../../scene/settings.ts";
import { useActions, useOption } from "../../context.ts";
import { SceneSlider } from "../../controls/SceneSlider.tsx";
import { Button } from "../../kit/Button.tsx";
import { Switch } from "../../kit/Switch.tsx";
import { HoldoutControls } from "../common/HoldoutControls.tsx";
import { Lead } from "../common/Views.tsx";
import type { LensProps } from "../lens.ts";
import { Bars } from "./Bars.tsx";
import { TreatAsPopulation } from "./controls.tsx";
import { formatRisk } from "./numbers.ts";
import { riskOptions } from "./options.ts";
import { bayesRow, boundRow, testRows, trainingRow, trueRow } from "./rows.ts";
import type { ReportProps } from "./use-report.ts";

const spread = { ...parameters.noise, title: "Spread" };

function PopulationControls({ frame }: LensProps) {
  const { getState, apply } = useActions();
  const [bayes, setBayes] = useOption(riskOptions.bayes);
  const [density, setDensity] = useOption(riskOptions.density);
  const recipe = recipeOf(frame.scene.data);
  if (!recipe) {
    return (
      <>
        <p className="small muted detail">
          Each point becomes the centre of a cloud, and a sample from the clouds takes their place.
        </p>
        <TreatAsPopulation frame={frame} />
      </>
    );
  }
  const own = typeof recipe.population === "object";
  return (
    <>
      <Switch checked={bayes} onChange={setBayes}>
        Show the Bayes boundary
      </Switch>
      <Switch checked={density} onChange={setDensity}>
        Show the density
      </Switch>
      <SceneSlider
        inline
        parameter={parameters.flip}
        read={({ data }) => recipeOf(data)?.flip}
        write={(flip, scene) => redrawing(scene, { flip })}
      />
      {own && (
        <SceneSlider
          inline
          parameter={spread}
          read={({ data }) => recipeOf(data)?.noise}
          write={(noise, scene) => redrawing(scene, { noise })}
        />
      )}
      {own ? (
        <Button kind="outlined" onClick={() => apply(asPoints(getState().scene))}>
          Back to my points
        </Button>
      ) : (
        <TreatAsPopulation frame={frame} />
      )}
    </>
  );
}

/** The two ways to learn how often a boundary is wrong: know the population, or keep points back. */
export function Data({ frame, report }: ReportProps) {
  const { change } = useActions();
  const { holdout, data } = frame.scene;
  const { bayesRisk = null } = report;
  const tested = report.holdout ? [...testRows(report), boundRow("holdout", frame, report)] : [];
  return (
    <>
      <Lead>
        {recipeOf(data) ? (
          <>
            The population is known, and so is the truth: no boundary can be wrong less than{" "}
            <b>{bayesRisk === null ? "…" : formatRisk(bayesRisk)}</b> of the time.
          </>
        ) : (
          "The population behind these points is unknown, and so is the true risk. Make one up, or hold points out."
        )}
      </Lead>
      <div className="risk-columns">
        <section className="stack">
          <h3 className="detail">Population</h3>
          <PopulationControls frame={frame} />
        </section>
        <section className="stack">
          <h3 className="detail">Hold-out</h3>
          <HoldoutControls />
          {holdout && (
            <div className="row spread small">
              <span className="muted">
                The solver never sees {countOf(frame.heldOut.length, "hollow point")}.
              </span>
              <Button
                kind="link"
                onClick={() => change({ holdout: { ...holdout, seed: (holdout.seed + 1) % 2 ** 32 } })}
              >
                New split
              </Button>
            </div>
          )}
        </section>
      </div>
      <div className="risk-question">
        <Bars rows={[trainingRow(frame), trueRow(frame, report), bayesRow(frame, report), ...tested]} />
      </div>
    </>
  );
}
