import { readLink, type Shared } from "../io/link.ts";
import type { Snapshot } from "../scene/view.ts";
import type { Work } from "../workbench/state.ts";
import type { Workbench } from "../workbench/workbench.ts";
import { fragmentFor, readBookmark, type Bookmark } from "./address.ts";
import type { Address, Browser } from "./browser.ts";
import type { DeckEdits } from "./deck.ts";
import { underEmbed, type Pages } from "./pages.ts";
import { embedFragment, lessonFragment, readRoute, type Page } from "./route.ts";
import { rest, type SavedWork } from "./saved-work.ts";
import type { Slot } from "./slot.ts";
import { errorNotice, type AppStore } from "./state.ts";

export interface RouterParts extends Pick<Pages, "showPage">, Pick<DeckEdits, "adoptDeck"> {
  readonly store: AppStore;
  readonly browser: Browser;
  readonly playground: Workbench;
  readonly savedWork: SavedWork;
  readonly slots: { readonly work: Slot; readonly deck: Slot };
}

export type Router = ReturnType<typeof createRouter>;

/** Opens what the address names, and keeps the address true to what is on screen. */
export function createRouter({
  store,
  browser,
  playground,
  savedWork,
  slots,
  showPage,
  adoptDeck,
}: RouterParts) {
  const { getState, setState } = store;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let navigations = 0;
  /** The screen is being made to follow the address, which must not follow it in turn. */
  let following = false;

  /** An entry of this tab's making is never behind the link. Any other may be changed by its own tab. */
  const bookmarked = ({ id, owned }: Slot, link: string) =>
    !link || (owned && getState().saving !== "failed") ? id : null;

  function addressOf(page: Page): [fragment: string, bookmark: Bookmark | null] {
    if (page.name === "lessons") return ["lessons", null];
    if (page.name === "lesson") return [lessonFragment(page.id, page.step), null];
    if (page.name === "slide") {
      const link = fragmentFor(getState().deck);
      return [link, { slide: { deck: bookmarked(slots.deck, link), index: page.index } }];
    }
    const { scene, view } = playground.store.getState();
    const link = fragmentFor({ scene, view });
    // What the address cannot carry, an entry must.
    if (!link && !slots.work.id && !getState().embed) slots.work.save({ scene, view });
    return [link, { work: bookmarked(slots.work, link) }];
  }

  function writeAddress(how: "pushState" | "replaceState" = "replaceState"): void {
    clearTimeout(timer);
    timer = undefined;
    if (following) return;
    const { page, embed } = getState();
    const [fragment, state] = addressOf(page);
    // A frame shares its host's history.
    if (embed)
      browser.writeAddress("replaceState", { fragment: fragment + embedFragment(embed), state: null });
    else browser.writeAddress(how, { fragment, state });
  }

  /** Writes the address at the next pause. The entry is noted at once, so that a reload before then finds it. */
  function writeAddressSoon(): void {
    const { page, embed, saving } = getState();
    if (following || embed || (page.name !== "playground" && page.name !== "slide")) return;
    const { id, owned } = page.name === "slide" ? slots.deck : slots.work;
    const { fragment, state } = browser.address();
    const noted = readBookmark(state);
    if (owned && saving !== "failed" && id !== (noted.slide?.deck ?? noted.work)) {
      const bookmark = page.name === "slide" ? { slide: { deck: id, index: page.index } } : { work: id };
      browser.writeAddress("replaceState", { fragment, state: bookmark });
    }
    clearTimeout(timer);
    timer = setTimeout(
      () => (playground.store.getState().gesture === null ? writeAddress() : writeAddressSoon()),
      rest,
    );
  }

  /** For a page that is closing. If its entries may be lost, the link has to carry the work. */
  function lastAddress(inDoubt: boolean): Address {
    if (inDoubt) setState({ saving: "failed" });
    if (!timer) return browser.address();
    const [fragment, state] = addressOf(getState().page);
    return { fragment, state };
  }

  /** Moves between the playground, the lessons and the slides, so that Back returns. */
  function goTo(page: Page): void {
    const from = getState().page;
    if (timer) writeAddress();
    navigations++;
    showPage(page);
    writeAddress(from.name === page.name ? "replaceState" : "pushState");
  }

  function openScene(snapshot: Snapshot, origin: Work["origin"], id: string | null): void {
    if (id) slots.work.holds(snapshot.scene, id);
    playground.actions.open(underEmbed(snapshot, getState().embed), origin);
  }

  /** Opens a scene in the playground, or a deck. What was there stays one Undo away, and among the earlier work. */
  function openWork(shared: Shared, id: string | null = null): void {
    if ("slides" in shared) {
      adoptDeck(shared, id);
      if (shared.slides.length > 0) goTo({ name: "slide", index: 0 });
    } else {
      if (getState().page.name !== "playground") goTo({ name: "playground" });
      openScene(shared, "own", id);
    }
  }

  async function readEntry(id: string): Promise<Shared | Error | null> {
    const { scene, view } = playground.store.getState();
    if (id === slots.work.id) return { scene, view };
    return id === slots.deck.id ? getState().deck : savedWork.read(id).catch(unopened);
  }

  async function followAddress(): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    const navigation = ++navigations;
    const { fragment, state } = browser.address();
    const { page, embed, presenting } = readRoute(fragment);
    const { work, slide } = readBookmark(embed ? null : state);
    const id = page.name === "playground" ? (slide?.deck ?? work) : null;
    const entry = id ? await readEntry(id) : null;
    if (navigation !== navigations) return;

    following = true;
    setState({ embed, presenting: presenting || getState().presenting, dialog: null });
    showPage(page);
    try {
      if (entry instanceof Error) throw entry;
      const shared = entry ?? (page.name === "playground" ? readLink(fragment) : null);
      if (id && !shared) throw new Error("The work that this tab showed is not among the saved work.");
      if (shared && "slides" in shared) {
        adoptDeck(shared, entry && id);
        const index = slide && shared.slides[slide.index] ? slide.index : 0;
        if (shared.slides.length > 0) showPage({ name: "slide", index });
      } else if (shared) openScene(shared, "link", entry && id);
      else if (embed) playground.actions.setView(underEmbed(playground.store.getState(), embed).view);
    } catch (error) {
      setState({ notice: errorNotice(error) });
    } finally {
      following = false;
    }
    // Saved work may be newer than the link in the address, which a user might copy.
    const resumed = entry ? !(entry instanceof Error) : fragment === "" && slots.work.id !== null;
    if (resumed && !presenting) writeAddress();
  }

  store.subscribe((state, before) => {
    if (following || state.embed) return;
    // Removing the last slide leaves the deck.
    const leftDeck =
      before.page.name === "slide" && state.page.name !== "slide" && state.deck.slides.length === 0;
    if (leftDeck || (state.saving === "failed" && before.saving !== "failed")) writeAddress();
    else if (state.deck !== before.deck && state.page.name === "slide") writeAddressSoon();
  });

  return { goTo, openWork, followAddress, writeAddress, writeAddressSoon, lastAddress };
}

export const unopened = (error: unknown) =>
  new Error(`Your saved work could not be opened, and has been left as it is. ${errorNotice(error).text}`);
