import type { CSSProperties } from "react";
import { useStore } from "../../state/store.ts";
import { Legend } from "./Legend.tsx";
import { Plane } from "./Plane.tsx";
import { Summary } from "./Summary.tsx";
import { Toolbar } from "./Toolbar.tsx";
import { Transport } from "./Transport.tsx";
import { Verdict } from "./Verdict.tsx";
import "./plane.css";
import "./plane-panel.css";

interface PlanePanelProps {
  readonly tools?: boolean;
  readonly playback?: boolean;
  /** Whether the open lens draws on the plane too. */
  readonly withLens?: boolean;
  /** Whether a verdict offers ways out, which would leave a lesson's text behind or break its challenge's rules. */
  readonly offers?: boolean;
}

/** The plane, with its tools above and its legend and replay below. */
export function PlanePanel({
  tools = true,
  playback = true,
  withLens = true,
  offers = true,
}: PlanePanelProps) {
  // Unscaled axes get the same pixels per unit.
  const aspect = useStore(({ scene: { axes } }) =>
    axes.scale === "square" ? 1 : (axes.x.max - axes.x.min) / (axes.y.max - axes.y.min),
  );
  return (
    <section
      className="plane-panel"
      aria-label="Plane and replay"
      style={{ "--aspect": aspect } as CSSProperties}
    >
      {tools && <Toolbar />}
      <div className="plane-room">
        <div className="plane-frame">
          <Plane withLens={withLens} />
        </div>
      </div>
      <div className="under-plane">
        <Verdict offers={offers} />
        <Legend />
        <Transport controls={playback} />
      </div>
      <Summary />
    </section>
  );
}
