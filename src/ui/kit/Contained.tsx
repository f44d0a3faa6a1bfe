import { Component, Suspense, type ReactNode } from "react";
import { Button } from "./Button.tsx";
import { Callout } from "./Callout.tsx";

interface ContainedProps {
  /** What to call it in the message; without a name, a failure draws nothing. */
  readonly name?: string;
  /** A change in this tries again. */
  readonly resetOn?: unknown;
  readonly children: ReactNode;
}

interface ContainedState {
  readonly cause: string | null;
  readonly resetOn?: unknown;
}

/** Keeps a part that is slow to load, fails to load or fails to draw from taking the page with it. */
export class Contained extends Component<ContainedProps, ContainedState> {
  override state: ContainedState = { cause: null, resetOn: this.props.resetOn };

  static getDerivedStateFromError(error: unknown): Partial<ContainedState> {
    return { cause: error instanceof Error ? error.message : String(error) };
  }

  static getDerivedStateFromProps({ resetOn }: ContainedProps, state: ContainedState): ContainedState | null {
    return resetOn === state.resetOn ? null : { cause: null, resetOn };
  }

  override render(): ReactNode {
    const { name, children } = this.props;
    if (this.state.cause === null) return <Suspense>{children}</Suspense>;
    return (
      name && (
        <Callout
          tone="error"
          actions={
            <Button kind="outlined" onClick={() => location.reload()}>
              Reload
            </Button>
          }
        >
          {name} could not be shown: {this.state.cause}
        </Callout>
      )
    );
  }
}
