// Installs the locked dependencies when one is missing or at another version.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const read = (path) => JSON.parse(readFileSync(path, "utf8"));
const locked = read("package-lock.json").packages;

const isInstalled = (name) => {
  const folder = `node_modules/${name}`;
  return (
    existsSync(`${folder}/package.json`) && read(`${folder}/package.json`).version === locked[folder]?.version
  );
};

if (!Object.keys(read("package.json").devDependencies).every(isInstalled)) {
  console.log("Installing dependencies…");
  // A parent `npm install --global` or `npm pack --dry-run` hands its flags down through the environment.
  execSync("npm ci --include=dev --ignore-scripts --no-audit --no-fund --global=false --dry-run=false", {
    stdio: "inherit",
  });
}
