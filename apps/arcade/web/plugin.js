// What src/platform/web.rs asks of the browser. `wasm_memory` is the loader's.
"use strict";

// For scripts that drive the page: what is where, and the slowest frame's engine work.
window.arcade = { places: "{}", frames: 0, slowestMs: 0 };

miniquad_add_plugin({
  name: "arcade",
  version: 4,
  register_plugin({ env }) {
    const bytes = (start, length) => new Uint8Array(wasm_memory.buffer, start, length);
    const text = (start, length) => new TextDecoder().decode(bytes(start, length));
    const key = (start, length) => `tilefall-arcade/${text(start, length)}`;
    const give = (value, into, room) => {
      if (value === null) return -1;
      const encoded = new TextEncoder().encode(value);
      if (encoded.length <= room) bytes(into, room).set(encoded);
      return encoded.length;
    };

    // Storage throws when it is full or turned off.
    env.arcade_load = (name, nameLength, into, room) => {
      try {
        return give(localStorage.getItem(key(name, nameLength)), into, room);
      } catch {
        return -1;
      }
    };
    env.arcade_save = (name, nameLength, start, length) => {
      try {
        localStorage.setItem(key(name, nameLength), text(start, length));
        return true;
      } catch {
        return false;
      }
    };
    env.arcade_announce = (start, length) => {
      document.getElementById("spoken").textContent = text(start, length);
    };
    env.arcade_report = (start, length, workMs) => {
      arcade.places = text(start, length);
      if (arcade.frames++ === 0) document.getElementById("status").hidden = true;
      arcade.slowestMs = Math.max(arcade.slowestMs, workMs);
    };
    env.arcade_route_asked = (into, room) => {
      const route = routes.take();
      return route === null ? -1 : new TextEncoder().encodeInto(route, bytes(into, room)).written;
    };
    env.arcade_show_route = (start, length) => routes.show(text(start, length));
    env.arcade_now = () => performance.now();
    env.arcade_parameter = (name, nameLength, into, room) => give(new URLSearchParams(location.search).get(text(name, nameLength)), into, room);
    env.arcade_fresh_seed = () => Math.random() * 2 ** 32;
  },
});
