import type { ReactNode } from "react";
import { parseScene } from "../../../scene/parse.ts";
import type { SceneInput } from "../../../scene/types.ts";
import type { View } from "../../../scene/view.ts";
import { commit } from "../../../state/history.ts";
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
  return (
    <Callout
      actions={
        <Button kind="outlined" onClick={() => commit(parseScene(scene), { view })}>
          {offer}
        </Button>
      }
    >
      {children}
    </Callout>
  );
}
