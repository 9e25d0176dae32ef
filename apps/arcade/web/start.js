// Starts the arcade through miniquad's loader, and mends what that does badly.
"use strict";

// The loader would swallow these keys, which belong to the browser.
addEventListener(
  "keydown",
  (event) => {
    if (/^(Tab|F\d+)$/.test(event.key) || event.altKey || event.ctrlKey || event.metaKey) event.stopPropagation();
  },
  true,
);

// The loader says nothing of a mouse that has left, and would miss the release of its button.
canvas.addEventListener("mouseleave", () => arcade.frames > 0 && wasm_exports.mouse_move(-1, -1));

// The loader tries to prevent every touch event, and the browser logs an error where it cannot.
for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"]) {
  addEventListener(type, (event) => event.cancelable || (event.preventDefault = () => {}), true);
}

// The loader tells only the console that it has failed.
const logError = console.error;
console.error = (...parts) => {
  logError(...parts);
  if (arcade.frames === 0) showFailure(`Its program did not load: ${parts.join(" ")}`);
};

canvas.addEventListener("webglcontextlost", () => showFailure("The browser took its graphics away."));
// The art has smooth edges already. The loader gets this same context.
if (canvas.getContext("webgl", { antialias: false, alpha: false })) load("arcade.wasm");
else showFailure("It needs WebGL, which this browser lacks or has turned off.");
