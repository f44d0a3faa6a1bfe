import { setState, type Notice } from "./store.ts";

export function note(text: string, action?: Notice["action"]): void {
  setState({ notice: { kind: "note", text, action } });
}

/** Shows an error, or a sentence about one, until it is dismissed. */
export function complain(error: unknown, action?: Notice["action"]): void {
  setState({
    notice: { kind: "error", text: error instanceof Error ? error.message : String(error), action },
  });
}

export function dismissNotice(): void {
  setState({ notice: null });
}
