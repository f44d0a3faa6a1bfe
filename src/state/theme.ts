import { create } from "zustand";
import { storage } from "./storage.ts";

export type Theme = "light" | "dark";

export const useTheme = create<Theme>(() => "light");

/** The attribute changes first, so that whatever redraws reads the new colours. */
function apply(theme: Theme): void {
  document.documentElement.dataset.theme = theme;
  useTheme.setState(theme, true);
}

/** Follows the system until a theme is chosen. */
export function startTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const follow = () => {
    const chosen = storage.read("theme");
    apply(chosen === "light" || chosen === "dark" ? chosen : system.matches ? "dark" : "light");
  };
  system.addEventListener("change", follow);
  follow();
}

export function toggleTheme(): void {
  const theme = useTheme.getState() === "dark" ? "light" : "dark";
  storage.write("theme", theme);
  apply(theme);
}
