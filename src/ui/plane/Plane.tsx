import { memo, useId, useMemo, type ComponentType } from "react";
import { foundNoSeparator } from "../../core/readouts.ts";
import { resolveScene, rowsOf } from "../../scene/resolve.ts";
import { PlotContext } from "../charts/Plot.tsx";
import { useSize } from "../charts/use-size.ts";
import { useApp, useOption, useWorkbench } from "../context.ts";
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

export interface OverlayProps {
  /** Under the points, or over them. */
  readonly part: "Under" | "Over";
}

export interface PlaneProps {
  /** What else is drawn on the plane. */
  readonly Overlay?: ComponentType<OverlayProps>;
}

/** From back to front: shading, what lies under the points, a crowd of points, and everything else. */
const Layers = memo(function Layers({ Overlay }: PlaneProps) {
  const axes = useWorkbench((state) => state.scene.axes);
  // A frame of other axes would be drawn in the wrong place.
  const frame = useWorkbench((state) => (state.frame?.scene.axes === state.scene.axes ? state.frame : null));
  const picture = useWorkbench((state) => state.picture);
  const crowded = useWorkbench((state) => isCrowded(resolveScene(state.scene)));
  const [shading] = useOption(planeOptions.shading);
  const [rings] = useOption(planeOptions.rings);
  const [slack] = useOption(planeOptions.slack);
  const [weights] = useOption(planeOptions.weights);
  const svgRings = frame !== null && frame.points.length <= mostWithSvgRings;
  return (
    <>
      {picture && shading && <Shading picture={picture} />}
      <svg aria-hidden>
        {Overlay && <Overlay part="Under" />}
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
        {Overlay && <Overlay part="Over" />}
      </svg>
    </>
  );
});

/** The window of the scene, and everything drawn on it. */
export function Plane({ Overlay, summaryId }: PlaneProps & { readonly summaryId: string }) {
  const [ref, size] = useSize<HTMLDivElement>();
  const axes = useWorkbench((state) => state.scene.axes);
  const count = useWorkbench((state) => rowsOf(state.scene).length);
  const pictureCount = useWorkbench((state) => state.pictureCount);
  const settled = useWorkbench((state) => state.solve === "settled");
  const presenting = useApp((state) => state.presenting);
  const keysId = useId();
  const stale = useWorkbench((state) => state.stale);
  const cursorKind = useWorkbench(({ tool, hovered, dragged }) =>
    dragged !== null
      ? "grabbing"
      : hovered.length > 0 && (tool === "add" || tool === "select")
        ? "grab"
        : tool,
  );
  const inviting = useWorkbench(
    ({ tool, hasEditedPoints, scene, view }) =>
      tool === "add" &&
      !presenting &&
      view.selected === null &&
      (!hasEditedPoints || rowsOf(scene).length === 0),
  );
  const radius = size ? markRadius(size, count) : 0;
  const geometry = useMemo(() => size && planeGeometry(axes, size, radius), [axes, size, radius]);
  const pointer = usePointer(ref, geometry);
  const keyboard = useKeyboard(geometry);
  const hasSelection = useWorkbench((state) => state.view.selected !== null);

  return (
    <>
      <div
        ref={ref}
        className={`plane cursor-${cursorKind} ${stale ? "stale" : ""}`}
        role="application"
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- An application takes the focus to receive keys.
        tabIndex={0}
        aria-label="The plane"
        aria-describedby={`${summaryId} ${keysId}`}
        data-testid="plane"
        data-points={count}
        data-frame={pictureCount}
        data-state={settled ? "settled" : "busy"}
        {...pointer}
        {...keyboard.handlers}
      >
        <PlaneContext value={geometry}>
          <PlotContext value={geometry}>{geometry && <Layers Overlay={Overlay} />}</PlotContext>
        </PlaneContext>
        {keyboard.cursor && !hasSelection && <span className="key-cursor" style={keyboard.cursor} />}
        {inviting && !keyboard.cursor && <span className="invitation">Click to add a point</span>}
        <p id={keysId} className={keyboard.cursor ? "key-hint" : "visually-hidden"}>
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
