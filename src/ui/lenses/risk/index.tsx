import { ArrowLeft } from "lucide-react";
import { lazy, useEffect, useRef, useState } from "react";
import { useActions, useApp, useOption } from "../../context.ts";
import { Button } from "../../kit/Button.tsx";
import { Contained } from "../../kit/Contained.tsx";
import { Failure } from "../common/Failure.tsx";
import { Views } from "../common/Views.tsx";
import type { Lens, LensProps } from "../lens.ts";
import { Compare } from "./Compare.tsx";
import { Conditions } from "./Conditions.tsx";
import { Data } from "./Data.tsx";
import { riskOptions } from "./options.ts";
import { Over, Under } from "./Overlays.tsx";
import { Overview } from "./Overview.tsx";
import { Samples } from "./Samples.tsx";
import { Signs } from "./Signs.tsx";
import { Theorem } from "./Theorem.tsx";
import { useReport } from "./use-report.ts";
import "./marks.css";
import "./risk.css";

const views = {
  overview: Overview,
  theorem: Theorem,
  conditions: Conditions,
  compare: Compare,
  samples: Samples,
  signs: Signs,
  data: Data,
  picking: lazy(() => import("./picking/Picking.tsx")),
};

const overview = { value: "overview", title: "Overview" } as const;
const theorem = { value: "theorem", title: "Theorem" } as const;
const deeper = [
  { value: "conditions", title: "Conditions" },
  { value: "compare", title: "Bounds" },
  { value: "picking", title: "Pick-to-Learn" },
  { value: "samples", title: "Resample" },
  {
    value: "signs",
    title: "Signs",
    about: "How well the ball can fit random signs measures its complexity.",
  },
  { value: "data", title: "Truth" },
] as const;

function Panel({ frame }: LensProps) {
  const { setOption } = useActions();
  const [chosen] = useOption(riskOptions.view);
  const [sweep] = useOption(riskOptions.sweep);
  const inLesson = useApp((state) => state.page.name === "lesson");
  // The sweeps belong to the theorem's view, so a link that names one opens that. A lesson's text is the overview.
  const view =
    chosen === "overview" && (inLesson || sweep !== riskOptions.sweep.initial) ? "theorem" : chosen;
  const isTop = view === "overview" || view === "theorem";
  const [top, setTop] = useState<"overview" | "theorem">(
    inLesson || view === "conditions" ? "theorem" : "overview",
  );
  if (isTop && view !== top) setTop(view);
  function setView(next: typeof view): void {
    if (next === "overview") setOption(riskOptions.sweep, riskOptions.sweep.initial);
    setOption(riskOptions.view, next);
  }
  const maximised = useApp((state) => state.maximised);
  const { report, analysis } = useReport(frame);
  const root = useRef<HTMLDivElement>(null);
  const pressed = useRef(false);
  // The button that leads to another level is gone once pressed, and would take the keyboard's place with it.
  useEffect(() => {
    if (pressed.current && document.activeElement === document.body)
      root.current?.closest<HTMLElement>("[role=tabpanel]")?.focus({ preventScroll: true });
  }, [view]);
  const View = views[view];
  return (
    <div
      ref={root}
      className={`risk ${view === "overview" ? "overview" : ""}`}
      data-testid="risk-lens"
      data-state={analysis.done ? "settled" : "busy"}
      onClickCapture={() => (pressed.current = true)}
    >
      {view === "theorem" && !inLesson && !maximised && (
        <Button
          className="risk-back"
          icon={ArrowLeft}
          label="Back to the overview"
          onClick={() => setView("overview")}
        />
      )}
      <Views
        choices={maximised ? [...(inLesson ? [] : [overview]), theorem, ...deeper] : isTop ? [] : deeper}
        value={view}
        onChange={setView}
        before={
          !maximised && <Button icon={ArrowLeft} label={`Back to the ${top}`} onClick={() => setView(top)} />
        }
      >
        <Contained key={view} name="This view" resetOn={frame}>
          <View frame={frame} report={report} />
        </Contained>
        <Failure analysis={analysis} />
      </Views>
    </div>
  );
}

export const lens: Lens = { Panel, Under, Over };
