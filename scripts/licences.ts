// The licence notices of all that a build bundles. Vite's own `build.license` sees neither workers nor fonts.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin, Rolldown } from "vite";

const fileName = "licences.txt";
const read = (path: string) => readFileSync(path, "utf8").trim();

/** The folders of the packages that a bundle's scripts, styles and fonts came from. */
function packagesIn(bundle: Rolldown.OutputBundle): string[] {
  return Object.values(bundle)
    .flatMap((file) => (file.type === "chunk" ? file.moduleIds : file.originalFileNames))
    .flatMap((path) => /^[^\0]*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
}

/** KaTeX's fonts state a licence of their own, inside the font files, and Inter's package has its text. */
function katexFonts(): string {
  const inter = read("node_modules/@fontsource-variable/inter/LICENSE");
  return [
    "The KaTeX fonts (OFL-1.1)\n",
    "Copyright (c) 2009-2010, Design Science, Inc. (www.mathjax.org)",
    "Copyright (c) 2014-2018 Khan Academy (www.khanacademy.org),",
    "with each font's name (KaTeX_Main and so on) as a Reserved Font Name.\n",
    inter.slice(inter.indexOf("This Font Software is licensed")),
  ].join("\n");
}

const dataCredit = `The data sets

Iris: measured by Edgar Anderson (1935) and published by R. A. Fisher (1936).
Penguins: Kristen Gorman and Palmer Station LTER (CC0).`;

const manifestOf = (folder: string) => JSON.parse(read(join(folder, "package.json")));

/** Some packages are published with their dependencies copied in, where no bundler can tell them apart. */
function withDependencies(folders: Iterable<string>): Set<string> {
  const all = new Set(folders);
  for (const folder of all)
    for (const name of Object.keys(manifestOf(folder).dependencies ?? {})) {
      const found = [join(folder, "node_modules", name), join("node_modules", name)].find(existsSync);
      if (found && !name.startsWith("@types/")) all.add(found);
    }
  return all;
}

function noticeOf(folder: string): string {
  const { name, version, license, author } = manifestOf(folder);
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .map((file) => read(join(folder, file)));
  if (texts.length === 0 && !license) throw new Error(`${name} is bundled, but states no licence.`);
  const stated = `The package has no licence file. It names the ${license} licence, and ${author?.name ?? author ?? "no one"} as its author.`;
  return `${name} ${version}${license ? ` (${license})` : ""}\n\n${texts.join("\n\n") || stated}`;
}

function noticesOf(folders: Iterable<string>): string {
  const bundled = [...new Set(Array.from(withDependencies(folders), noticeOf))].sort();
  const fonts = bundled.some((notice) => notice.startsWith("katex ")) ? [katexFonts()] : [];
  const own = `Kernelscope\n\n${read("LICENSE")}\n\nIt includes the following work of others, with the packages on which that work depends.`;
  return `${[own, dataCredit, ...fonts, ...bundled].join(`\n\n${"=".repeat(80)}\n`)}\n`;
}

interface Options {
  /** Packages that reach the output unseen by the bundler. */
  readonly also?: readonly string[];
  /** Puts the notices in the page, as `<template id="licences">`, and writes no file. */
  readonly inline?: boolean;
}

/** `gather` goes into the workers' builds, which end before `write` runs in the main one. */
export function licences({ also = [], inline = false }: Options = {}): { gather: Plugin; write: Plugin } {
  const folders = new Set(also.map((name) => `node_modules/${name}`));
  const gather = (bundle: Rolldown.OutputBundle = {}) => {
    for (const folder of packagesIn(bundle)) folders.add(folder);
  };
  return {
    gather: { name: "gather-licences", generateBundle: (_, bundle) => gather(bundle) },
    write: {
      name: "write-licences",
      apply: "build",
      generateBundle(_, bundle) {
        gather(bundle);
        // Many hosts name no encoding for a text file, and a browser then goes by the byte-order mark.
        if (!inline) this.emitFile({ type: "asset", fileName, source: `\ufeff${noticesOf(folders)}` });
      },
      transformIndexHtml(_, { bundle }) {
        if (!inline) return [];
        gather(bundle);
        const children = noticesOf(folders).replaceAll("&", "&amp;").replaceAll("<", "&lt;");
        return [{ tag: "template", attrs: { id: "licences" }, children, injectTo: "body" }];
      },
    },
  };
}
