// What a page downloads for each import, as Vite builds it and gzip sends it, and how long the first
// call then takes.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "vite";

const root = join(import.meta.dirname, "..");
const { exports } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

function program(name, file) {
  if (name === "./region") {
    return `import { label } from "${file}"; label({ data: Uint8Array.of(1), width: 1, height: 1 });`;
  }
  const kind = name === "." ? "match3" : name.slice(2);
  const level = kind === "sokoban" ? '"#####\\n#@$.#\\n#####"' : "undefined";
  return `import { Game } from "${file}"; Game.start("${kind}", ${level}).animate();`;
}

const rows = {};
for (const [name, path] of Object.entries(exports).filter(([, path]) => path.endsWith(".js"))) {
  const page = { name: "page", resolveId: (id) => (id === "page" ? id : null) };
  page.load = (id) => (id === "page" ? program(name, join(root, path)) : null);
  const options = { write: false, rolldownOptions: { input: "page" } };
  const { output } = await build({ logLevel: "error", plugins: [page], build: options });
  const bytes = output.reduce((sum, file) => sum + gzipSync(file.code).length, 0);

  const timed = `${program(name, pathToFileURL(join(root, path)))} console.log(performance.now());`;
  const run = (code) => +execFileSync(process.execPath, ["--input-type=module", "-e", code]);
  const best = (code) => Math.min(...Array.from({ length: 5 }, () => run(code)));
  const ms = best(timed) - best("console.log(performance.now())");
  rows[`tilefall${name.slice(1)}`] = {
    "KB gzipped": Math.round(bytes / 1000),
    "ms to start": Math.round(ms),
  };
}
console.table(rows);
