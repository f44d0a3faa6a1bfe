import { Maximize2, Minimize2 } from "lucide-react";
import { memo, useDeferredValue, type KeyboardEvent } from "react";
import { isAssumed } from "../../core/kernels/index.ts";
import { lensIds, type LensId } from "../../scene/view.ts";
import { useActions, useApp, useAppActions, useWorkbench } from "../context.ts";
import { Button } from "../kit/Button.tsx";
import { Contained } from "../kit/Contained.tsx";
import { lenses } from "./index.ts";
import type { LensProps } from "./lens.ts";
import { useLensFrame } from "./LensLayer.tsx";
import "./lenses.css";

function moveByKey(event: KeyboardEvent<HTMLElement>, index: number, open: (lens: LensId) => void): void {
  const last = lensIds.length - 1;
  const next = {
    ArrowRight: index === last ? 0 : index + 1,
    ArrowLeft: index === 0 ? last : index - 1,
    Home: 0,
    End: last,
  }[event.key];
  if (next === undefined) return;
  event.preventDefault();
  open(lensIds[next]);
  document.getElementById(`tab-${lensIds[next]}`)?.focus();
}

const assumption = "For norms, gaps and bounds, validity is assumed.";

const Body = memo(function Body({ frame }: LensProps) {
  const { title, Panel } = lenses[useWorkbench((state) => state.view.lens)];
  return (
    <Contained key={title} name={`The ${title} lens`} resetOn={frame}>
      <Panel frame={frame} />
      {isAssumed(frame.problem.kernel) && (
        <p className="lens-assumed small" data-caveat={assumption}>
          {assumption}
        </p>
      )}
    </Contained>
  );
});

function Contents({ tabs }: { readonly tabs: boolean }) {
  const open = useWorkbench((state) => state.view.lens);
  const solving = useWorkbench((state) => state.stale);
  // The frame is deferred, so the grey must not lift before it.
  const stale = useDeferredValue(solving) || solving;
  const frame = useLensFrame();
  return (
    <div
      id="lens"
      role="tabpanel"
      tabIndex={0}
      aria-labelledby={tabs ? `tab-${open}` : "lens-title"}
      aria-busy={stale}
      className={`lens-body ${stale ? "outdated" : ""}`}
    >
      {frame ? <Body frame={frame} /> : solving && <p className="muted">Waiting for the solver.</p>}
    </div>
  );
}

/** The open lens, under its tabs; without them, under its name. */
export function LensPanel({ tabs = true }: { readonly tabs?: boolean }) {
  const { openLens } = useActions();
  const { setMaximised } = useAppActions();
  const open = useWorkbench((state) => state.view.lens);
  const maximised = useApp((state) => state.maximised);
  return (
    <section className={`lens ${maximised ? "maximised" : ""}`} aria-label="Lens">
      <div className="lens-bar">
        {tabs ? (
          <div role="tablist" aria-label="Lenses" className="tabs">
            {lensIds.map((id, index) => (
              <button
                key={id}
                id={`tab-${id}`}
                type="button"
                role="tab"
                aria-selected={id === open}
                aria-controls="lens"
                tabIndex={id === open ? 0 : -1}
                onClick={() => openLens(id)}
                onKeyDown={(event) => moveByKey(event, index, openLens)}
              >
                {lenses[id].title}
              </button>
            ))}
          </div>
        ) : (
          <h2 id="lens-title">{lenses[open].title}</h2>
        )}
        <Button
          className="maximise"
          icon={maximised ? Minimize2 : Maximize2}
          label={maximised ? "Restore the lens" : "Maximise the lens"}
          onClick={() => setMaximised(!maximised)}
        />
      </div>
      <Contents tabs={tabs} />
    </section>
  );
}
