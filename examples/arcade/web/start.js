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
