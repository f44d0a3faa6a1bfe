import { Scaling, ZoomOut } from "lucide-react";
import { formatNumber } from "../../core/format.ts";
import { isScaled } from "../../scene/axes.ts";
import { useActions, useAppActions, useWorkbench } from "../context.ts";
import { Button } from "../kit/Button.tsx";
import { cameraOf, cameraOption } from "./camera.ts";
import { isStretched } from "./paper.ts";

const stretchedCaveat = "Stretched: right angles look skewed";

/** What the picture does not show as it is, each with the way to change it. `editable`: the scene may be edited here. */
export default function Marks({ editable }: { readonly editable: boolean }) {
  const { openDialog } = useAppActions();
  const { setOption } = useActions();
  const zoom = useWorkbench((state) => cameraOf(state)?.[0]);
  const scaled = useWorkbench((state) => isScaled(state.scene.axes));
  const stretched = useWorkbench(isStretched);
  const words = scaled ? "Scaled to [−1, 1] for the kernel" : stretched && stretchedCaveat;
  return (
    <div className="plane-marks" data-caveat={stretched ? `${stretchedCaveat}.` : undefined}>
      {words &&
        (editable ? (
          <Button
            icon={Scaling}
            title="Change the window or the scaling"
            onClick={() => openDialog("window")}
          >
            {words}
          </Button>
        ) : (
          <span>{words}</span>
        ))}
      {zoom && (
        <Button icon={ZoomOut} onClick={() => setOption(cameraOption, null)}>
          Reset zoom (×{formatNumber(zoom, 2)})
        </Button>
      )}
    </div>
  );
}
