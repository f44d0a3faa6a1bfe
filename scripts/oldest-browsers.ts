// The oldest browsers that the page is made for. The build's target and the page's own message come from this list,
// and tests hold the README and the features in use to it. Container queries, `color-mix()`, `lh` and `:has()` set it.
import type { Plugin } from "vite";

/** `id` is the browser's name in MDN's compatibility data, and `target` its name to the bundler. */
export const oldestBrowsers = [
  { title: "Chrome", id: "chrome", target: "chrome", version: "111" },
  { title: "Edge", id: "edge", target: "edge", version: "111" },
  { title: "Firefox", id: "firefox", target: "firefox", version: "121" },
  { title: "Safari", id: "safari", target: "safari", version: "16.4" },
  { title: "iOS", id: "safari_ios", target: "ios", version: "16.4" },
] as const;

export const oldestInWords = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(
  oldestBrowsers.map(({ title, version }) => `${title} ${version}`),
);

export const forOldestBrowsers: Plugin = {
  name: "oldest-browsers",
  config: () => ({ build: { target: oldestBrowsers.map(({ target, version }) => target + version) } }),
  transformIndexHtml: { order: "pre", handler: (html) => html.replace("OLDEST_BROWSERS", oldestInWords) },
};
