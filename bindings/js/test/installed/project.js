// A user's own project, outside the checkout, with the packed package in it.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { stripVTControlCharacters } from "node:util";

export const PACKAGE = join(import.meta.dirname, "../..");
const { version } = JSON.parse(readFileSync(join(PACKAGE, "package.json"), "utf8"));
const ARCHIVE = join(PACKAGE, `tilefall-${version}.tgz`);

/** An empty one, or a copy of an example. It lasts until the file's tests end. */
export function project(example) {
  const folder = mkdtempSync(join(tmpdir(), "tilefall-"));
  after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  const run = (program, ...args) => {
    try {
      return execFileSync(program, args, { cwd: folder, encoding: "utf8", stdio: "pipe" });
    } catch (error) {
      throw new Error(`${program} ${args.join(" ")} failed:\n${error.stdout}${error.stderr}`);
    }
  };
  const write = (file, text) => writeFileSync(join(folder, file), text);

  /** Starts a Node program for the length of a test, and gives the address that it prints. */
  async function serve(t, ...args) {
    const env = { ...process.env, PORT: "0" };
    const server = spawn(process.execPath, args, {
      cwd: folder,
      env,
      stdio: ["ignore", "pipe", "inherit"],
    });
    const exit = once(server, "exit");
    t.after(() => server.kill() && exit);
    for (let printed = ""; ; ) {
      const [chunk] = await Promise.race([once(server.stdout, "data"), exit]);
      if (!(chunk instanceof Buffer)) throw new Error(`${args} ended after printing: ${printed}`);
      printed += stripVTControlCharacters(`${chunk}`);
      const address = /http:\/\/127\.0\.0\.1:\d+/.exec(printed);
      if (address) return address[0];
    }
  }

  const isSource = (path) => !/node_modules|package-lock/.test(path);
  if (example)
    cpSync(join(PACKAGE, "examples", example), folder, { recursive: true, filter: isSource });
  else write("package.json", '{ "type": "module" }');
  run("npm", "install", "--no-audit", "--no-fund", `tilefall@${ARCHIVE}`);
  return { folder, run, write, serve };
}

/** The code blocks of a page of Markdown in one language. */
export function blocks(path, language) {
  const fenced = new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "gms");
  return Array.from(readFileSync(join(PACKAGE, path), "utf8").matchAll(fenced), ([, code]) => code);
}
