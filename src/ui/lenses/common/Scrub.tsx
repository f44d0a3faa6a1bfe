import { usePlot } from "../../charts/Plot.tsx";
import { pointerIn } from "../../charts/pointer.ts";
import { Region, type RegionProps } from "../../charts/shapes.tsx";
import { useScrollGuard } from "../../kit/use-scroll-guard.ts";

interface ScrubProps extends RegionProps {
  /** Gets the pointer's x, in the plot's units. */
  readonly onScrub: (x: number) => void;
}

/** A part of a figure that acts as a slider: a press or a drag moves it, and a scroll that starts on it does not. */
export function Scrub({ onScrub, ...rest }: ScrubProps) {
  const { x } = usePlot();
  const guard = useScrollGuard((left: number) => onScrub(x.invert(left)));
  return (
    <Region
      {...rest}
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        guard.press(event);
        guard.change(pointerIn(event)[0]);
      }}
      onPointerMove={(event) => {
        if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
        guard.change(pointerIn(event)[0]);
        guard.move(event);
      }}
      onPointerUp={guard.release}
      onPointerCancel={guard.cancel}
    />
  );
}
