import type { Analysis } from "../../context.ts";
import { Button } from "../../kit/Button.tsx";
import { Callout } from "../../kit/Callout.tsx";

/** Why an analysis failed, if it did, and a way to run it again. */
export function Failure({
  analysis: { error, retry },
}: {
  readonly analysis: Pick<Analysis<unknown>, "error" | "retry">;
}) {
  return (
    error && (
      <Callout
        tone="error"
        actions={
          <Button kind="outlined" onClick={retry}>
            Retry
          </Button>
        }
      >
        This could not be worked out: {error}
      </Callout>
    )
  );
}
