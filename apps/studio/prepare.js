// Installs what the studio needs, and builds the npm package unless that has been done.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

const run = (command, cwd) => execSync(command, { cwd, stdio: "inherit" });
const engine = "../../bindings/js";

if (!existsSync(`${engine}/dist`)) run("npm ci && npm run build", engine);
if (!existsSync("node_modules")) run("npm ci", ".");
