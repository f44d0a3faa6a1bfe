// Turns add-eight.wat into the bytes that the solver loads. It needs wat2wasm, from the WebAssembly Binary Toolkit.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";

const bytes = execFileSync("wat2wasm", ["src/core/gram/add-eight.wat", "--output=-"]);
writeFileSync("src/core/gram/add-eight.json", `${JSON.stringify(bytes.toString("base64"))}\n`);
