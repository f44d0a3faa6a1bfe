import { useWorkbench } from "../context.ts";
import { FitCover, OwnLineMarks } from "../lenses/own-line/OwnLineMarks.tsx";
import { OwnLineScore } from "../lenses/own-line/OwnLineScore.tsx";
import type { OverlayProps } from "../plane/Plane.tsx";

const useFrame = () => useWorkbench(({ frame }) => (frame?.points.length ? frame : null));

export function LineOverlay({ part }: OverlayProps) {
  const frame = useFrame();
  return part === "Under" ? <FitCover /> : frame && <OwnLineMarks frame={frame} />;
}

export function LineScore() {
  const frame = useFrame();
  return <div className="lesson-card">{frame && <OwnLineScore frame={frame} brief />}</div>;
}
