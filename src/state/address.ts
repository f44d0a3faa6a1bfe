import { packLink } from "../io/link.ts";
import type { Snapshot } from "../scene/view.ts";

/** Past this many points, packing on every pause would be felt, and the link too long to be of use. */
const mostPointsInAddress = 1000;

/** The shelf entry that this history entry shows. A reload keeps it, and a pasted or followed link has none. */
export function workInAddress(): string | null {
  const state: unknown = history.state;
  return typeof state === "object" && state !== null && "work" in state && typeof state.work === "string"
    ? state.work
    : null;
}

export function writeAddress(
  how: "pushState" | "replaceState",
  fragment: string,
  work: string | null = null,
): void {
  try {
    history[how](
      work === null ? null : { work },
      "",
      `${location.href.split("#")[0]}${fragment && `#${fragment}`}`,
    );
  } catch {
    // Sandboxed frames refuse, and Safari does after many calls. The address is only a convenience.
  }
}

export function fragmentFor(snapshot: Snapshot): string {
  const { data } = snapshot.scene;
  if ("points" in data && data.points.length > mostPointsInAddress) return "";
  try {
    return packLink(snapshot);
  } catch {
    return "";
  }
}

/** A link to this copy of the page. */
export function linkTo(fragment: string): string {
  return `${location.href.split("#")[0]}#${fragment}`;
}
