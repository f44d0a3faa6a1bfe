import { lensIds, type LensId } from "../scene/view.ts";

export type Page =
  | { readonly name: "playground" }
  | { readonly name: "lessons" }
  /** `step` counts from 1. */
  | { readonly name: "lesson"; readonly id: string; readonly step: number }
  /** `index` counts from 0. */
  | { readonly name: "slide"; readonly index: number };

export const controlGroups = ["tools", "playback", "data", "kernel", "problem"] as const;
export type ControlGroup = (typeof controlGroups)[number];

export interface Embed {
  /** `all` keeps the tabs. */
  readonly lens: LensId | "none" | "all";
  readonly controls: readonly ControlGroup[];
}

export interface Route {
  readonly page: Page;
  readonly embed: Embed | null;
  readonly presenting: boolean;
}

/** What an address asks for, apart from the scene in it. */
export function readRoute(hash: string): Route {
  const parameters = new URLSearchParams(hash.replace(/^#/, ""));
  const id = parameters.get("lesson");
  const step = Math.max(1, Math.floor(Number(parameters.get("step"))) || 1);
  const controls = parameters.get("controls")?.split(",");
  const embed: Embed = {
    lens: [...lensIds, "none" as const].find((lens) => lens === parameters.get("lens")) ?? "all",
    controls: controlGroups.filter((group) => controls?.includes(group) ?? true),
  };
  return {
    page:
      id !== null
        ? { name: "lesson", id, step }
        : { name: parameters.has("lessons") ? "lessons" : "playground" },
    embed: parameters.has("embed") ? embed : null,
    presenting: parameters.has("present"),
  };
}

export function lessonFragment(id: string, step = 1): string {
  return `lesson=${encodeURIComponent(id)}&step=${step}`;
}

export function embedFragment({ lens, controls }: Embed): string {
  const some = controls.length < controlGroups.length;
  return `&embed${lens === "all" ? "" : `&lens=${lens}`}${some ? `&controls=${controls.join(",")}` : ""}`;
}
