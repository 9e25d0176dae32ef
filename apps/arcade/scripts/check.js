// One browser for a file of tests, and a fresh page for each.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { launch } from "./driver.js";

const TIMEOUT_MS = 120_000;

let arcade;
before(async () => (arcade = await launch()));
after(() => arcade.close());

export function check(name, device, options, body) {
  test(name, { timeout: TIMEOUT_MS }, async (context) => {
    const player = await arcade.open(device, options);
    context.after(() => player.page.close());
    if (options.route?.includes("/")) await player.press("Play");
    await body(player);
    if (!options.missing) assert.deepEqual(player.errors, []);
  });
}
