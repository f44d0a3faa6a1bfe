import { Maximize2, Minimize2 } from "lucide-react";
import { memo, useDeferredValue, type KeyboardEvent } from "react";
import { lensIds } from "../../scene/view.ts";
import { useLensFrame } from "../../state/lens-frame.ts";
import { setState, useStore } from "../../state/store.ts";
import { hover, setView } from "../../state/view.ts";
import { Button } from "../kit/Button.tsx";
import { Contained } from "../kit/Contained.tsx";
import { lenses } from "./index.ts";
import type { LensProps } from "./lens.ts";
import "./lenses.css";

function openLens(index: number): void {
  hover([]);
  setView({ lens: lensIds[index] });
}

function moveByKey(event: KeyboardEvent<HTMLElement>, index: number): void {
  const last = lensIds.length - 1;
  const next = {
    ArrowRight: index === last ? 0 : index + 1,
    ArrowLeft: index === 0 ? last : index - 1,
    Home: 0,
    End: last,
  }[event.key];
  if (next === undefined) return;
  event.preventDefault();
  openLens(next);
  document.getElementById(`tab-${lensIds[next]}`)?.focus();
}

const Body = memo(function Body({ frame }: LensProps) {
  const { title, Panel } = lenses[useStore((state) => state.view.lens)];
  return (
    <Contained key={title} name={`The ${title} lens`} resetOn={frame}>
      <Panel frame={frame} />
    </Contained>
  );
});

function Contents({ tabs }: { readonly tabs: boolean }) {
  const open = useStore((state) => state.view.lens);
  const solving = useStore((state) => state.stale);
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
      {frame ? <Body frame={frame} /> : <p className="muted">Waiting for the solver.</p>}
    </div>
  );
}

/** The open lens, under its tabs; without them, under its name. */
export function LensPanel({ tabs = true }: { readonly tabs?: boolean }) {
  const open = useStore((state) => state.view.lens);
  const maximised = useStore((state) => state.maximised);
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
                onClick={() => openLens(index)}
                onKeyDown={(event) => moveByKey(event, index)}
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
          onClick={() => setState({ maximised: !maximised })}
        />
      </div>
      <Contents tabs={tabs} />
    </section>
  );
}
