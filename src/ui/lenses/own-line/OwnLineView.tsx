import { sameBox } from "../../../core/geometry.ts";
import { kernelBoxOf, windowOf } from "../../../scene/axes.ts";
import { useActions } from "../../context.ts";
import { Button } from "../../kit/Button.tsx";
import { Callout } from "../../kit/Callout.tsx";
import { Lead } from "../common/Views.tsx";
import type { LensProps } from "../lens.ts";
import { FitCover, OwnLineMarks } from "./OwnLineMarks.tsx";
import { OwnLineScore } from "./OwnLineScore.tsx";

const admitsLine = ({ frame }: LensProps) => frame.points.length > 0 && frame.scene.kernel.type === "linear";

/** A view for a lens: the student's line against the optimum. */
export function OwnLineView(props: LensProps) {
  const { chooseKernel } = useActions();
  const { axes } = props.frame.scene;
  const scaled = !sameBox(windowOf(axes), kernelBoxOf(axes));
  return (
    <>
      <Lead>Drag the line on the plane, or type its w and b. How close can you come to the optimum?</Lead>
      {admitsLine(props) ? (
        <>
          <OwnLineScore {...props} />
          <p className="small muted detail">
            A dragged line gets the length of w that suits it best.
            {scaled && " w and b are in your units; the table is in the scaled ones that the kernel sees."}
          </p>
        </>
      ) : props.frame.points.length === 0 ? (
        <Callout>Add some points first.</Callout>
      ) : (
        <Callout
          actions={
            <Button kind="outlined" onClick={() => chooseKernel("linear")}>
              Use the linear kernel
            </Button>
          }
        >
          Only the linear kernel's optimum is a line.
        </Callout>
      )}
    </>
  );
}

export function OwnLineOver(props: LensProps) {
  return (
    admitsLine(props) && (
      <>
        <FitCover />
        <OwnLineMarks {...props} />
      </>
    )
  );
}
