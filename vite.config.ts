import react from "@vitejs/plugin-react";
import type { UserConfig } from "vite";
import { defineConfig } from "vitest/config";

/** The library and the command, with their dependencies bundled, so that installing them fetches nothing else. */
const library: UserConfig = {
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: "lib",
    target: "node20",
    rolldownOptions: { input: { index: "src/index.ts", cli: "src/cli/main.ts" } },
  },
};

const site: UserConfig = {
  base: "./",
  plugins: [react()],
};

export default defineConfig(({ mode }) => ({
  ...(mode === "lib" ? library : site),
  test: { include: ["src/**/*.test.ts"], testTimeout: 120_000 },
}));
