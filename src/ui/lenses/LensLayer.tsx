import { memo, useDeferredValue } from "react";
import { useWorkbench } from "../context.ts";
import { Contained } from "../kit/Contained.tsx";
import type { OverlayProps } from "../plane/Plane.tsx";
import { lenses } from "./index.ts";

/** The frame for a lens, which is drawn in the time that the plane leaves. */
export function useLensFrame() {
  const frame = useWorkbench((state) => state.lensFrame);
  const deferred = useDeferredValue(frame);
  // Another workbench has no frame yet, and must not show the last one's.
  return frame && deferred;
}

/** What the open lens draws on the plane. */
export const LensLayer = memo(function LensLayer({ part }: OverlayProps) {
  const lens = useWorkbench((state) => state.view.lens);
  const axes = useWorkbench((state) => state.scene.axes);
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
