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

/** From the weakest to the strongest. A sheet belongs to the last layer whose pattern its path matches. */
const layers = {
  vendor: /./,
  base: /\/src\/ui\/styles\//,
  kit: /\/src\/ui\/kit\//,
  parts: /\/src\/ui\/(?!styles\/|kit\/)/,
  layout: /\/src\/ui\/.*\/layout\.css$/,
};

/** Every sheet states the whole order, so it does not matter which one loads first. */
const cascadeLayers: Plugin = {
  name: "cascade-layers",
  enforce: "pre",
  transform(css, id) {
    if (!id.endsWith(".css")) return null;
    const [layer] = Object.entries(layers).findLast(([, paths]) => paths.test(id))!;
    return `@layer ${Object.keys(layers).join()}; @layer ${layer} { ${css} }`;
  },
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
    cascadeLayers,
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
  plugins: [
    react(),
    woff2Only,
    cascadeLayers,
    nothingToFetch,
    viteSingleFile({ outputFileName: "kernelscope.html" }),
  ],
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
