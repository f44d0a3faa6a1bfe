import react from "@vitejs/plugin-react";
import { readFileSync } from "node:fs";
import type { Plugin, UserConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { viteSingleFile } from "vite-plugin-singlefile";
import { defineConfig } from "vitest/config";

/** KaTeX lists each font in three formats, and every browser that runs the app reads the first. */
const woff2Only: Plugin = {
  name: "woff2-only",
  enforce: "pre",
  transform: (css, id) =>
    id.endsWith("katex.min.css") ? css.replace(/,url\([^)]+\) format\("(woff|truetype)"\)/g, "") : null,
};

/** A page on file:// can fetch nothing, not even its workers or its icon. */
const nothingToFetch: Plugin = {
  name: "nothing-to-fetch",
  enforce: "pre",
  transform: (code, id) =>
    /\.tsx?$/.test(id) && code.includes('?worker"') ? code.replaceAll('?worker"', '?worker&inline"') : null,
  transformIndexHtml: {
    order: "pre",
    handler: (html) =>
      html.replace("/icon.svg", `data:image/svg+xml;base64,${readFileSync("public/icon.svg", "base64")}`),
  },
};

const site = (): UserConfig => ({
  base: "./",
  worker: { format: "es" },
  plugins: [
    react(),
    woff2Only,
    VitePWA({
      injectRegister: false,
      registerType: "prompt",
      manifest: false,
      workbox: {
        globPatterns: ["**/*.{html,js,css,svg,woff2}"],
        maximumFileSizeToCacheInBytes: 8_000_000,
        clientsClaim: true,
        // Every route is a fragment, and the site may share its folder with other pages.
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
      },
    }),
  ],
});

const oneFile = (): UserConfig => ({
  publicDir: false,
  worker: { format: "iife" },
  plugins: [react(), woff2Only, nothingToFetch, viteSingleFile({ outputFileName: "kernelscope.html" })],
});

/** The library and the command, with their dependencies bundled, so that installing them fetches nothing else. */
const library = (): UserConfig => ({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: "lib",
    target: "node20",
    rolldownOptions: { input: { index: "src/index.ts", cli: "src/cli/main.ts" } },
  },
});

export default defineConfig(({ mode }) => ({
  ...(mode === "lib" ? library() : mode === "one-file" ? oneFile() : site()),
  test: { include: ["src/**/*.test.ts"], testTimeout: 120_000 },
}));
