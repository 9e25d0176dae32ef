// Builds the package into dist/. It needs Rust with the target wasm32-unknown-unknown.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";

process.chdir(import.meta.dirname);

const TARGET = "wasm32-unknown-unknown";
const GENERATED = "src/generated";
const targetFolder = resolve(process.env.CARGO_TARGET_DIR ?? "../target");
const games = readdirSync("src/games").map((file) => file.replace(".ts", ""));

function run(program, args, env = {}) {
  execFileSync(program, args, { stdio: "inherit", env: { ...process.env, ...env } });
}

// Messages of panics would name folders of the machine that built the package.
const REMAPS = [resolve("../.."), process.env.CARGO_HOME ?? join(homedir(), ".cargo")].map(
  (folder) => `--remap-path-prefix=${folder}=`,
);

/** Compiles some modules, and gives their paths. */
function compile(profile, modules, args, flags = []) {
  const build = ["build", "--locked", "--target", TARGET, "--profile", profile, ...args];
  run("cargo", build, { CARGO_ENCODED_RUSTFLAGS: [...REMAPS, ...flags].join("\x1f") });
  return modules.map((name) => join(targetFolder, TARGET, profile, `${name}.wasm`));
}

const tool = (name) => join(targetFolder, "debug", `tilefall-${name}`);
const only = (...crates) => crates.flatMap((name) => ["-p", `tilefall-${name}`]);

const modules = [
  ...compile("whole", ["whole"], [...only("wasm-games"), "--features=workshop", "--bin=whole"]),
  ...compile("small", [...games, "unpack"], only("wasm-games", "wasm-unpack")),
  ...compile("region", ["region"], only("wasm-region"), ["-Ctarget-feature=+simd128"]),
];
run("cargo", ["build", "--locked", ...only("typegen", "wasm-packer")]);

for (const folder of [GENERATED, "dist"]) rmSync(folder, { recursive: true, force: true });
mkdirSync(GENERATED);
run(tool("typegen"), ["typescript", GENERATED]);
run(tool("wasm-packer"), [GENERATED, ...modules]);

run(process.execPath, ["node_modules/typescript/bin/tsc"]);
const isForTsc = (path) => path.endsWith(".ts") && !path.endsWith(".d.ts");
cpSync(GENERATED, "dist/generated", { recursive: true, filter: (path) => !isForTsc(path) });
cpSync("../level.schema.json", "level.schema.json");
