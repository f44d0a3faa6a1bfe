import { readLink, type Shared } from "../io/link.ts";
import type { Snapshot } from "../scene/view.ts";
import {
  copyWorkInAddress,
  fragmentFor,
  recoverWorkInAddress,
  replaceFragment,
  workInAddress,
  writeAddress,
} from "./address.ts";
import { flushWork, saveSoon, startAutosave, withoutSaving, workSlot } from "./autosave.ts";
import { adoptDeck, resumeDeck, useDeck } from "./deck.ts";
import { commit } from "./history.ts";
import { complain } from "./notices.ts";
import { embedFragment, lessonFragment, readRoute, type Page } from "./route.ts";
import { listEntries, readEntry, type Entry } from "./shelf.ts";
import { getState, setState, type State } from "./store.ts";

/** The playground, set aside while a lesson or a slide uses the store. */
let playground: Pick<State, "scene" | "view" | "past" | "future"> | null = null;

const atRest = {
  playing: false,
  hovered: [],
  dragged: null,
  gesture: null,
  maximised: false,
  notice: null,
} as const;

let staged: Snapshot | null = null;

/** Whether a lesson's or a slide's scene has been edited, replayed or probed since it was shown. */
export function changedSinceStaged(): boolean {
  const { scene, view } = getState();
  return scene !== staged?.scene || view !== staged.view;
}

/** Shows a lesson's or a slide's scene, with an undo history of its own. It is never saved. */
export function stage({ scene, view }: Snapshot): void {
  staged = { scene, view };
  setState({ ...atRest, scene, view, past: [], future: [], tool: "add", brush: 1 });
}

function turnTo(page: Page): void {
  withoutSaving(() => {
    const { scene, view, past, future } = getState();
    if (page.name === "playground") {
      setState({ ...(playground && { ...atRest, ...playground }), page });
      playground = null;
    } else {
      playground ??= { scene, view, past, future };
      setState({ ...atRest, page });
      if (page.name === "slide") stage(useDeck.getState().slides[page.index]);
    }
  });
}

/** Moves between the playground, the lessons and the deck's slides, so that Back returns. */
export function goTo(page: Page): void {
  const from = getState().page;
  turnTo(page);
  const { embed, scene, view } = getState();
  // A frame shares its host's history, and the slides have no address of their own.
  if (page.name === "slide" || from.name === "slide") return;
  if (page.name === "playground")
    return writeAddress(
      embed ? "replaceState" : "pushState",
      fragmentFor({ scene, view }) + (embed ? embedFragment(embed) : ""),
      workSlot.id,
    );
  const fragment = page.name === "lesson" ? lessonFragment(page.id, page.step) : "lessons";
  writeAddress(
    embed || from.name === page.name ? "replaceState" : "pushState",
    fragment + (embed ? embedFragment(embed) : ""),
  );
}

function show(shared: Shared, entry?: Entry): void {
  if ("slides" in shared) {
    adoptDeck(shared, entry);
    if (shared.slides.length > 0) turnTo({ name: "slide", index: 0 });
    return;
  }
  turnTo({ name: "playground" });
  withoutSaving(() => {
    if (entry) workSlot.resume(entry);
    else workSlot.startAfresh();
    commit(shared.scene, { view: shared.view });
    setState(atRest);
  });
}

/** Opens a scene in the playground, or a deck. What was there stays one Undo away, and among the earlier work. */
export function openWork(shared: Shared, entry?: Entry): void {
  if (getState().page.name !== "playground") goTo({ name: "playground" });
  show(shared, entry);
  if (!("slides" in shared)) saveSoon();
}

function resume(entry: Entry | null | undefined): boolean {
  if (!entry) return false;
  try {
    show(entry.read(), entry);
    return true;
  } catch (error) {
    complain(
      `Your saved work could not be opened, and has been left as it is. ${error instanceof Error ? error.message : ""}`,
    );
    return false;
  }
}

function followAddress(): void {
  flushWork();
  copyWorkInAddress();
  const { page, embed, presenting } = readRoute(location.hash);
  setState({ embed, presenting: presenting || getState().presenting, dialog: null });
  const work = embed ? null : workInAddress();
  if (page.name !== "playground") return turnTo(page);
  turnTo(page);
  if (work && resume(readEntry(work))) {
    // The work may be newer than the link in the address, which a user might copy.
    const { scene, view } = getState();
    if (!presenting) replaceFragment(fragmentFor({ scene, view }));
    return;
  }
  try {
    const shared = readLink(location.hash);
    if (shared) show(shared);
  } catch (error) {
    complain(error);
  }
}

/** Opens what the address names, over the latest saved work, and keeps both up to date from then on. */
export function startNavigation(): void {
  if (!readRoute(location.hash).embed) {
    recoverWorkInAddress();
    resumeDeck();
    resume(listEntries("work")[0]);
  }
  const resumed = getState().past.length > 0 && workInAddress() === null ? getState().scene : null;
  followAddress();
  // Undo leads back to the saved work that a link was opened over, and no further.
  const own = ({ past }: Pick<State, "past">) => past.filter(({ scene }) => scene === resumed);
  if (playground) playground = { ...playground, past: [] };
  else setState({ past: own(getState()) });
  startAutosave();
  addEventListener("hashchange", followAddress);
}
