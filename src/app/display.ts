import type { TextStore } from "./browser.ts";
import type { AppStore } from "./state.ts";

/** Keeps the document's theme and full screen true to the app. Called before anything is drawn. */
export function startDisplay({ getState, setState, subscribe }: AppStore, local: TextStore): void {
  const root = document.documentElement;
  subscribe(({ theme, presenting }, before) => {
    if (theme !== before.theme) root.dataset.theme = theme;
    // The large type works without full screen too, which frames and phones may refuse.
    if (presenting && !before.presenting) root.requestFullscreen?.().catch(() => {});
    if (!presenting && before.presenting && document.fullscreenElement) void document.exitFullscreen();
  });
  document.addEventListener(
    "fullscreenchange",
    () => !document.fullscreenElement && setState({ presenting: false }),
  );

  // The theme follows the system until one is chosen.
  const system = matchMedia("(prefers-color-scheme: dark)");
  const follow = () => {
    const chosen = local.read("theme");
    setState({ theme: chosen === "light" || chosen === "dark" ? chosen : system.matches ? "dark" : "light" });
  };
  system.addEventListener("change", follow);
  follow();
  root.dataset.theme = getState().theme;
}
