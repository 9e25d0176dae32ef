// The build that has all the games and the tools.
import { Engine } from "./engine.js";
import * as glue from "./generated/whole.js";
import * as bytes from "./generated/whole_bytes.js";

export const engine = /* @__PURE__ */ new Engine(glue, bytes);
