// npm runs this before it packs the project, from a checkout or from a git URL.
import { execSync } from "node:child_process";

execSync("npm run build", { stdio: "inherit" });
