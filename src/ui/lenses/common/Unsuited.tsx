import type { ReactNode } from "react";
import { parseScene } from "../../../scene/parse.ts";
import type { SceneInput } from "../../../scene/types.ts";
import type { View } from "../../../scene/view.ts";
import { useActions } from "../../context.ts";
import { Button } from "../../kit/Button.tsx";
import { Callout } from "../../kit/Callout.tsx";

interface UnsuitedProps {
  /** Why the lens cannot show this scene. */
  readonly children: ReactNode;
  readonly offer: string;
  /** A scene that it can show. Undo leads back. */
  readonly scene: SceneInput;
  readonly view?: Partial<View>;
}

export function Unsuited({ children, offer, scene, view }: UnsuitedProps) {
  const { apply } = useActions();
  return (
    <Callout
      actions={
        <Button kind="outlined" onClick={() => apply(parseScene(scene), { view, origin: "sample" })}>
          {offer}
        </Button>
      }
    >
      {children}
    </Callout>
  );
}
