import { packLink } from "../io/link.ts";
import type { Snapshot } from "../scene/view.ts";
import { tabStorage } from "./storage.ts";

/** Past this many points, packing on every pause would be felt, and the link too long to be of use. */
const mostPointsInAddress = 1000;

/** The shelf entry that this history entry shows. A reload keeps it, and a pasted or followed link has none. */
export function workInAddress(): string | null {
  const state: unknown = history.state;
  return typeof state === "object" && state !== null && "work" in state && typeof state.work === "string"
    ? state.work
    : null;
}

type How = "pushState" | "replaceState";

export function writeAddress(how: How, fragment: string, work: string | null = null): void {
  writeEntry(how, fragment, work === null ? null : { work });
}

/** Keeps what the history entry notes, such as the slide on show. */
export function replaceFragment(fragment: string): void {
  writeEntry("replaceState", fragment, history.state);
}

function writeEntry(how: How, fragment: string, state: unknown): void {
  try {
    history[how](state, "", `${location.href.split("#")[0]}${fragment && `#${fragment}`}`);
  } catch {
    // Sandboxed frames refuse, and Safari does after many calls. The address is only a convenience.
  }
  copyWorkInAddress();
}

/** If the address is rewritten while a reload is on its way, Chromium opens the old address with no state. */
export function copyWorkInAddress(): void {
  tabStorage.write("address", workInAddress() ?? "");
}

export function wasReloaded(): boolean {
  const [arrival] = performance.getEntriesByType("navigation");
  return arrival instanceof PerformanceNavigationTiming && arrival.type === "reload";
}

export function recoverWorkInAddress(): void {
  const work = tabStorage.read("address");
  if (wasReloaded() && work && workInAddress() === null)
    writeAddress("replaceState", location.hash.slice(1), work);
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
