import { useEffect, useEffectEvent } from "react";
import { redo, undo } from "../../state/history.ts";
import { pause, play, stepBy } from "../../state/playback.ts";
import { stopPresenting, turnSlide } from "../../state/presenting.ts";
import { getState, setState } from "../../state/store.ts";
import { openDialog } from "../../state/view.ts";

const matches = ({ target }: KeyboardEvent, selector: string) =>
  target instanceof Element && target.closest(selector) !== null;
const typing = "input:not([type=range]), textarea, select, dialog";

function useKeys(handle: (event: KeyboardEvent) => boolean): void {
  const listener = useEffectEvent((event: KeyboardEvent) => {
    if (!event.defaultPrevented && !matches(event, typing) && handle(event)) event.preventDefault();
  });
  useEffect(() => {
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}

const clickerKeys: Record<string, 1 | -1> = {
  PageDown: 1,
  ArrowRight: 1,
  ArrowDown: 1,
  PageUp: -1,
  ArrowLeft: -1,
  ArrowUp: -1,
};

/** While presenting, the keys that clickers send. `turn` returns false to leave a key to someone else. */
export function useClicker(turn: (by: 1 | -1) => boolean): void {
  const listener = useEffectEvent((event: KeyboardEvent) => {
    const by = clickerKeys[event.key];
    if (!by || !getState().presenting || event.altKey || event.metaKey) return;
    // Page keys always turn, even from a slider or its box. Arrows do unless something focused has a use for them.
    const paging = event.key.startsWith("Page");
    if (matches(event, paging ? "textarea, select, dialog" : typing)) return;
    if (!paging && (event.defaultPrevented || matches(event, "[type=range]"))) return;
    if (turn(by)) event.preventDefault();
  });
  useEffect(() => {
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}

/** What a presenter has moved by pointer gives up the focus, so that a clicker's arrows go on turning the page. */
function useArrowsAfterPointer(): void {
  useEffect(() => {
    const giveUp = ({ pointerType }: PointerEvent) => {
      const focused = document.activeElement;
      if (!pointerType || !getState().presenting) return;
      if (!(focused instanceof HTMLElement || focused instanceof SVGElement) || focused.closest("dialog"))
        return;
      if (focused.matches("[type=range], [tabindex]:not(.plane)")) focused.blur();
    };
    const listening = new AbortController();
    // A mouse has given the focus by the time it lifts, and a tap only by its click.
    addEventListener("pointerup", giveUp, { signal: listening.signal });
    addEventListener("click", giveUp, { signal: listening.signal });
    return () => listening.abort();
  }, []);
}

/** The page's own short cuts. An embedded page has none but undo: the keys belong to its host. */
export function useShortcuts(): void {
  useArrowsAfterPointer();
  useClicker((by) => {
    const { name } = getState().page;
    if (name === "slide") turnSlide(by);
    if (name === "playground") stepBy(by);
    return name === "slide" || name === "playground";
  });
  useKeys((event) => {
    const { embed, presenting, maximised, playing, page } = getState();
    const key = event.key.toLowerCase();
    if (event.ctrlKey || event.metaKey) {
      if (key !== "z" && key !== "y") return false;
      (key === "y" || event.shiftKey ? redo : undo)();
    } else if (embed) return false;
    else if (key === "?") openDialog("keys");
    else if (key === "q" && presenting) openDialog("share");
    else if (key === "escape" && maximised) setState({ maximised: false });
    else if (key === "escape" && presenting) stopPresenting();
    else if (key === " " && presenting && page.name !== "lessons" && !matches(event, "button, a, summary"))
      (playing ? pause : play)();
    else return false;
    return true;
  });
}
