import { Play, RotateCcw } from "lucide-react";
import { useDeferredValue, useMemo, useState } from "react";
import { countOf, formatCount, formatNumber, formatPercent } from "../../../core/format.ts";
import { drawableFeatures, tiltedBoundary } from "../../../core/inspect/lift.ts";
import { chooseIndices, Random } from "../../../core/random.ts";
import type { Frame } from "../../../workbench/state.ts";
import { Figure } from "../../charts/Figure.tsx";
import { useActions, useAnalysis, useOption, useWorkbench } from "../../context.ts";
import { Button } from "../../kit/Button.tsx";
import { Formula } from "../../kit/Formula.tsx";
import { Segmented } from "../../kit/Segmented.tsx";
import { symbols } from "../../kit/symbols.ts";
import { Track } from "../../kit/Track.tsx";
import { Curve } from "../../plane/Curves.tsx";
import { useGlide } from "../common/glide.ts";
import { PlaneKey } from "../common/PlaneKey.tsx";
import { Lead } from "../common/Views.tsx";
import { Worked } from "../common/Worked.tsx";
import type { LensProps } from "../lens.ts";
import { edgeOnTurn } from "./camera.ts";
import { Flat } from "./Flat.tsx";
import { mostLifted } from "./Labels.tsx";
import { MapCaption } from "./MapCaption.tsx";
import { liftOptions } from "./options.ts";
import { Solid } from "./Solid.tsx";
import { liftSymbols } from "./symbols.ts";
import { useTurning } from "./use-turning.ts";

const isExact = ({ scene }: Frame) => scene.kernel.type === "paraboloid";
const noLines = [] as const;
const viewpoints = [
  { value: "above", title: "From above", pitch: 90 },
  { value: "oblique", title: "Oblique", pitch: liftOptions.pitch.initial },
  { value: "edge", title: "Edge-on", pitch: 0 },
];

function useTilt(frame: Frame): number {
  const [tilt] = useOption(liftOptions.tilt);
  return isExact(frame) ? tilt : 0;
}

export function TiltedShadow({ frame }: LensProps) {
  const tilt = useTilt(frame);
  const { f, problem } = frame;
  const lines = useMemo(() => (tilt === 0 ? null : tiltedBoundary(f, problem.box, tilt)), [f, problem, tilt]);
  return lines && <Curve lines={lines} className="heavy ink-trial" testId="tilted-boundary" />;
}

export function TiltKey({ frame }: LensProps) {
  return useTilt(frame) !== 0 && <PlaneKey keys={[{ name: "tilted cut", className: "heavy ink-trial" }]} />;
}

/** The plane's boundary. In a drag it is taken once for each of the lens's frames, which come less often than the plane's. */
function useBoundary(frame: Frame) {
  const { getState } = useActions();
  const resting = useDeferredValue(
    useWorkbench(({ dragged, picture }) => (dragged === null ? picture : null)),
  );
  const [taken, setTaken] = useState({ frame, picture: getState().picture });
  if (taken.frame !== frame) setTaken({ frame, picture: getState().picture });
  return (resting ?? taken.picture)?.boundary ?? noLines;
}

function Sliders({ exact }: { readonly exact: boolean }) {
  const glide = useGlide();
  const rise = () => {
    setAmount(0);
    glide(liftOptions.amount, 1, 1800);
  };
  const [amount, setAmount] = useOption(liftOptions.amount);
  const [tilt, setTilt] = useOption(liftOptions.tilt);
  const percent = formatPercent(Math.round(100 * amount) / 100, 3);
  return (
    <div className="lift-sliders">
      <div className="row">
        <span>Lift</span>
        <Track label="Lift" slider={[0, 1]} value={amount} valueText={percent} onChange={setAmount} />
        <b>{percent}</b>
        <Button icon={Play} label="Raise the points" onClick={rise} />
      </div>
      {exact && (
        <div className="row">
          <span>Tilt</span>
          <Track
            label="Tilt"
            slider={[-1, 1]}
            value={tilt}
            valueText={formatNumber(tilt, 2)}
            onChange={setTilt}
          />
          <b>{formatNumber(tilt, 2)}</b>
          <Button
            icon={RotateCcw}
            label="Restore the fitted cut"
            disabled={tilt === 0}
            onClick={() => glide(liftOptions.tilt, 0)}
          />
        </div>
      )}
    </div>
  );
}

function Sentence({ frame, tilted }: LensProps & { readonly tilted: boolean }) {
  const { n } = frame.problem.sample;
  const right = Math.round(n * (1 - (frame.solution.trainingError ?? 0)));
  const features = drawableFeatures(frame.problem.kernel);
  if (features)
    return (
      <Lead>
        Mapped by ψ, <b>{formatCount(right)}</b> of {countOf(n, "point")}{" "}
        {right === 1 ? "lies on its" : "lie on their"} own side of one{" "}
        {features.length === 2 ? "straight" : "flat"} cut. The heavy line on it is the plane’s boundary.
      </Lead>
    );
  if (tilted)
    return (
      <Lead>
        The cut is <b className="ink-trial">tilted by hand</b>: it is still flat, so any shadow that it casts
        is still a circle.
      </Lead>
    );
  return (
    <Lead>
      Lifted {isExact(frame) ? "onto a bowl" : "along w"}, <b>{formatCount(right)}</b> of{" "}
      {countOf(n, "point")} {right === 1 ? "lies on its" : "lie on their"} own side of one flat cut, whose
      shadow is the boundary.
    </Lead>
  );
}

function Caption({ frame }: LensProps) {
  const { offset, kernel } = frame.scene;
  const { psi, w } = liftSymbols;
  if (kernel.type === "features" && drawableFeatures(frame.problem.kernel))
    return <MapCaption spec={kernel} />;
  if (isExact(frame))
    return (
      <>
        <Formula explains={[psi, ["x_1, x_2", "The two coordinates of x, as the kernel sees them."]]}>
          {String.raw`\psi(x) = (x_1,\ x_2,\ x_1^2 + x_2^2)`}
        </Formula>
        <p className="small muted detail">
          This is the kernel’s whole feature space.{" "}
          {offset === "none" && "With no offset, the cut must pass through its origin."}
        </p>
      </>
    );
  return (
    <>
      <Formula explains={[psi, w, symbols.f, symbols.norm, ...(offset === "free" ? [symbols.offset] : [])]}>
        {String.raw`\text{height} = {\langle w, \psi(x) \rangle / \|w\| = ${offset === "free" ? "(f(x) - b)" : "f(x)"} / \|f\|}`}
      </Formula>
      <p className="small muted detail">
        Only the height is a direction of feature space: the coordinate along w. The paraboloid kernel shows a
        whole one{kernel.type === "features" && ", and so does a map of two or three features"}.
      </p>
    </>
  );
}

/** The points in three dimensions, where the classifier is flat. */
export function Space({ frame }: LensProps) {
  const glide = useGlide();
  const { scene, solution, problem } = frame;
  const [turn] = useOption(liftOptions.turn);
  const [pitch] = useOption(liftOptions.pitch);
  const [amount] = useOption(liftOptions.amount);
  const tilt = useTilt(frame);
  const boundary = useBoundary(frame);
  const analysis = useAnalysis("liftedScene", { scene, solution, boundary, tilt }, { live: true });
  const turning = useTurning();
  const { n } = problem.sample;
  const shown = useMemo(() => chooseIndices(n, mostLifted, new Random(1, "subsample")), [n]);
  const names = drawableFeatures(problem.kernel)?.map(({ name }) => name);
  const aspect = names ? 1 : (problem.box.xMax - problem.box.xMin) / (problem.box.yMax - problem.box.yMin);
  const pose = useMemo(() => ({ turn, pitch, amount, aspect }), [turn, pitch, amount, aspect]);
  const heightName = names
    ? names[2]
    : isExact(frame)
      ? "x₁² + x₂²"
      : `${scene.offset === "free" ? "(f − b)" : "f"} / ‖f‖`;
  const tilted = tilt !== 0;

  function lookFrom(viewpoint: string): void {
    const cut = analysis.value?.cut;
    const turns: Record<string, number> = {
      above: 0,
      oblique: liftOptions.turn.initial,
      edge: cut ? edgeOnTurn(cut, pose) : turn,
    };
    glide(liftOptions.turn, turns[viewpoint]);
    glide(liftOptions.pitch, viewpoints.find(({ value }) => value === viewpoint)?.pitch ?? pitch);
  }

  if (names?.length === 2)
    return (
      <>
        <Sentence frame={frame} tilted={false} />
        <Worked analysis={analysis}>
          {(lifted) => (
            <Figure
              testId="lift-flat"
              summary={`${countOf(shown.length, "point")} at their features ${names.join(" and ")}, and the straight cut between the classes.`}
            >
              <Flat {...{ frame, lifted, shown, names }} />
            </Figure>
          )}
        </Worked>
        <Caption frame={frame} />
        <p className="small muted detail">
          The grey grid is the window, as ψ bends it.
          {n > mostLifted && ` ${mostLifted} of the points are drawn.`}
        </p>
      </>
    );

  return (
    <>
      <Sentence frame={frame} tilted={tilted} />
      <div className="lift-view">
        <Worked analysis={analysis}>
          {(lifted) => (
            <Figure
              className="lift-space"
              testId="lift-space"
              role="application"
              tabIndex={0}
              summary={`${countOf(shown.length, "point")} lifted to the height ${heightName}, and the flat cut between the classes. The arrow keys turn the view.`}
              {...turning}
            >
              <Solid {...{ frame, lifted, pose, shown, heightName, tilted }} />
            </Figure>
          )}
        </Worked>
        <div className="lift-controls">
          <Sliders exact={isExact(frame)} />
          <Segmented
            label="Viewpoint"
            className="small"
            choices={viewpoints}
            value={viewpoints.find((viewpoint) => viewpoint.pitch === pitch)?.value ?? null}
            onChange={lookFrom}
          />
          <Caption frame={frame} />
        </div>
      </div>
    </>
  );
}
