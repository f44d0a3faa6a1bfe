// Fits the scene on standard input. It runs on plain Node, so that no TypeScript loader counts towards its memory.
import { existsSync, readFileSync } from "node:fs";

const { fit } = await import(new URL("../lib/index.js", import.meta.url).href);
const scene = JSON.parse(readFileSync(0, "utf8"));
const start = performance.now();
const { status } = fit(scene);
const ms = performance.now() - start;

// On Linux maxRSS starts from the parent's size, and VmHWM does not.
const report = existsSync("/proc/self/status") ? readFileSync("/proc/self/status", "utf8") : "";
const kilobytes = Number(/VmHWM:\s*(\d+)/.exec(report)?.[1] ?? process.resourceUsage().maxRSS);
console.log(JSON.stringify({ status, ms, megabytes: (kilobytes * 1024) / 1e6 }));
