import { memo, useMemo } from "react";
import { useSize } from "../charts/use-size.ts";
import { foundNoSeparator } from "../../core/readouts.ts";
import { resolveScene, rowsOf } from "../../scene/resolve.ts";
import { useLensFrame } from "../../state/lens-frame.ts";
import { useStore } from "../../state/store.ts";
import { useOption } from "../../state/view.ts";
import { Contained } from "../kit/Contained.tsx";
import { lenses } from "../lenses/index.ts";
import { Crowd, CrowdRings } from "./Crowd.tsx";
import { Curves, PinnedBoundary } from "./Curves.tsx";
import { markRadius, PlaneContext, planeGeometry } from "./geometry.ts";
import { Highlights, ProbeMark, Witnesses } from "./Highlights.tsx";
import { Slack, Weights } from "./MarginGeometry.tsx";
import { planeOptions } from "./options.ts";
import { PointCard } from "./PointCard.tsx";
import { isCrowded, Points } from "./Points.tsx";
import { mostWithSvgRings, Rings } from "./Rings.tsx";
import { Shading } from "./Shading.tsx";
import { Ticks } from "./Ticks.tsx";
import { useKeyboard } from "./use-keyboard.ts";
import { usePointer } from "./use-pointer.ts";

const LensLayer = memo(function LensLayer({ part }: { readonly part: "Under" | "Over" }) {
  const lens = useStore((state) => state.view.lens);
  const axes = useStore((state) => state.scene.axes);
  const frame = useLensFrame();
  const Layer = lenses[lens][part];
  if (frame?.scene.axes !== axes) return null;
  return (
    <g className="solved">
      <Contained key={lens} resetOn={frame}>
        <Layer frame={frame} />
      </Contained>
    </g>
  );
});

/** From back to front: shading, what lies under the points, a crowd of points, and everything else. */
const Layers = memo(function Layers({ withLens }: { readonly withLens: boolean }) {
  const axes = useStore((state) => state.scene.axes);
  // A frame of other axes would be drawn in the wrong place.
  const frame = useStore((state) => (state.frame?.scene.axes === state.scene.axes ? state.frame : null));
  const picture = useStore((state) => state.picture);
  const crowded = useStore((state) => isCrowded(resolveScene(state.scene)));
  const [shading] = useOption(planeOptions.shading);
  const [rings] = useOption(planeOptions.rings);
  const [slack] = useOption(planeOptions.slack);
  const [weights] = useOption(planeOptions.weights);
  const svgRings = frame !== null && frame.points.length <= mostWithSvgRings;
  return (
    <>
      {picture && shading && <Shading picture={picture} />}
      <svg aria-hidden>
        {withLens && <LensLayer part="Under" />}
        <Ticks axes={axes} />
        <PinnedBoundary />
        {frame && slack && !foundNoSeparator(frame.solution) && <Slack frame={frame} />}
      </svg>
      {frame && rings && !svgRings && <CrowdRings frame={frame} />}
      {crowded && <Crowd />}
      <svg role="presentation">
        <g aria-hidden>
          {frame && rings && svgRings && <Rings frame={frame} />}
          <Curves />
          <Points />
          {frame && <Witnesses frame={frame} />}
          {frame && weights && frame.scene.kernel.type === "linear" && <Weights frame={frame} />}
          <Highlights />
          {frame && <ProbeMark frame={frame} />}
        </g>
        {withLens && <LensLayer part="Over" />}
      </svg>
    </>
  );
});

/** The window of the scene, and everything drawn on it. */
export function Plane({ withLens }: { readonly withLens: boolean }) {
  const [ref, size] = useSize<HTMLDivElement>();
  const axes = useStore((state) => state.scene.axes);
  const count = useStore((state) => rowsOf(state.scene).length);
  const pictureCount = useStore((state) => state.pictureCount);
  const settled = useStore((state) => state.settled);
  const stale = useStore((state) => state.stale);
  const cursorKind = useStore(({ tool, hovered, dragged }) =>
    dragged !== null
      ? "grabbing"
      : hovered.length > 0 && (tool === "add" || tool === "select")
        ? "grab"
        : tool,
  );
  const inviting = useStore(
    ({ tool, hasEditedPoints, presenting, scene, view }) =>
      tool === "add" &&
      !presenting &&
      view.selected === null &&
      (!hasEditedPoints || rowsOf(scene).length === 0),
  );
  const radius = size ? markRadius(size, count) : 0;
  const geometry = useMemo(() => size && planeGeometry(axes, size, radius), [axes, size, radius]);
  const pointer = usePointer(ref, geometry);
  const keyboard = useKeyboard(geometry);
  const hasSelection = useStore((state) => state.view.selected !== null);

  return (
    <>
      <div
        ref={ref}
        className={`plane cursor-${cursorKind} ${stale ? "stale" : ""}`}
        role="application"
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- An application takes the focus to receive keys.
        tabIndex={0}
        aria-label="The plane"
        aria-describedby="plane-summary plane-keys"
        data-testid="plane"
        data-points={count}
        data-frame={pictureCount}
        data-state={settled ? "settled" : "busy"}
        {...pointer}
        {...keyboard.handlers}
      >
        <PlaneContext value={geometry}>{geometry && <Layers withLens={withLens} />}</PlaneContext>
        {keyboard.cursor && !hasSelection && <span className="key-cursor" style={keyboard.cursor} />}
        {inviting && !keyboard.cursor && <span className="invitation">Click to add a point</span>}
        <p id="plane-keys" className={keyboard.cursor ? "key-hint" : "visually-hidden"}>
          Arrows move. Enter uses the tool. N and P choose a point, R relabels it, Delete removes it.
        </p>
        <span className="visually-hidden" aria-live="polite">
          {keyboard.spoken}
        </span>
      </div>
      <PointCard />
    </>
  );
}
