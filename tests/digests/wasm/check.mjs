// Plays the pinned games as WebAssembly: node check.mjs tilefall_digests.wasm
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));
const lines = readFileSync(new URL("../pinned.txt", import.meta.url), "utf8").trim().split("\n");
lines.forEach((line, index) => {
  const [name, boards, events] = line.split(" ");
  const found = BigInt.asUintN(64, instance.exports.digests(index));
  assert.equal(found.toString(16).padStart(16, "0"), boards + events, name);
  console.log(`${name}: the same as wasm32`);
});
