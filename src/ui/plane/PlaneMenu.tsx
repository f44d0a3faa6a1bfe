import { CircleDot, LayoutGrid, Pin, PinOff, Scaling, Table } from "lucide-react";
import type { ReactNode } from "react";
import { everyPointSupports } from "../../core/readouts.ts";
import { compareBy, presetNames } from "../../workbench/comparison/presets.ts";
import type { Option } from "../../workbench/option.ts";
import { useActions, useApp, useAppActions, useOption, useWorkbench } from "../context.ts";
import { Button } from "../kit/Button.tsx";
import { Switch } from "../kit/Switch.tsx";
import { pinnedOf } from "./Curves.tsx";
import { paperOptions, planeOptions } from "./options.ts";

function OptionSwitch({
  option,
  children,
}: {
  readonly option: Option<boolean>;
  readonly children: ReactNode;
}) {
  const [checked, setChecked] = useOption(option);
  return (
    <Switch checked={checked} onChange={setChecked}>
      {children}
    </Switch>
  );
}

interface ActionProps {
  readonly onDone: () => void;
}

function PinButton({ onDone }: ActionProps) {
  const { getState, setView } = useActions();
  const pinned = useWorkbench((state) => pinnedOf(state) !== null);
  const drawn = useWorkbench((state) => Boolean(state.picture?.boundary.length));
  const toggle = () => {
    const { scene, view } = getState();
    setView({ pinned: pinned ? null : { scene, step: view.step } });
    onDone();
  };
  return (
    <Button icon={pinned ? PinOff : Pin} disabled={!pinned && !drawn} onClick={toggle}>
      {pinned ? "Unpin the boundary" : "Pin this boundary"}
    </Button>
  );
}

function KeepSupportButton({ onDone }: ActionProps) {
  const { keepOnlySupportVectors } = useActions();
  const possible = useWorkbench(
    ({ frame }) => frame?.solution.status === "ok" && !everyPointSupports(frame.problem),
  );
  const keep = () => {
    keepOnlySupportVectors();
    onDone();
  };
  return (
    <Button icon={CircleDot} disabled={!possible} onClick={keep}>
      Keep only the support vectors
    </Button>
  );
}

const dialogs = [
  { name: "window", icon: Scaling, title: "Window, scaling and zoom" },
  { name: "table", icon: Table, title: "Edit the points as a table" },
] as const;

function CompareButtons({ onDone }: ActionProps) {
  const actions = useActions();
  const offered = useApp(
    ({ page, embed }) => page.name !== "lesson" && (!embed || embed.controls.includes("kernel")),
  );
  return (
    offered &&
    presetNames.map((name) => (
      <Button
        key={name}
        icon={LayoutGrid}
        onClick={() => {
          onDone();
          compareBy(name, actions);
        }}
      >
        Compare {name}
      </Button>
    ))
  );
}

/** What is drawn on the plane, and what can be done with all its points at once. */
export default function PlaneMenu({ close }: { readonly close: () => void }) {
  const { openDialog } = useAppActions();
  const paper = useWorkbench(paperOptions);
  const linear = useWorkbench((state) => state.scene.kernel.type === "linear");
  const sgd = useWorkbench((state) => state.scene.solver.method === "sgd");
  return (
    <div className="menu">
      <OptionSwitch option={planeOptions.shading}>Shading</OptionSwitch>
      <OptionSwitch option={planeOptions.margins}>Margins</OptionSwitch>
      <OptionSwitch option={planeOptions.rings}>Support vectors</OptionSwitch>
      <OptionSwitch option={planeOptions.slack}>Slack</OptionSwitch>
      {linear && <OptionSwitch option={planeOptions.weights}>w and the margin's width</OptionSwitch>}
      {sgd && <OptionSwitch option={planeOptions.ghost}>Exact boundary during a replay</OptionSwitch>}
      <OptionSwitch option={paper.grid}>Grid</OptionSwitch>
      <OptionSwitch option={paper.snap}>Snap to the grid</OptionSwitch>
      <hr />
      <CompareButtons onDone={close} />
      <PinButton onDone={close} />
      <KeepSupportButton onDone={close} />
      {dialogs.map(({ name, icon, title }) => (
        <Button
          key={name}
          icon={icon}
          onClick={() => {
            close();
            openDialog(name);
          }}
        >
          {title}
        </Button>
      ))}
    </div>
  );
}
