// Starts a WebAssembly module when it is first needed, and again after it has failed.
import { TilefallError } from "./error.js";
import { initSync as startUnpacker, unpack } from "./generated/unpack.js";
import { text as unpacker } from "./generated/unpack_bytes.js";

/** What wasm-bindgen writes for any module. */
export interface Glue {
  initSync(options: { module: BufferSource }): { memory: WebAssembly.Memory };
}

/** A module's bytes, compressed and in base64. */
export interface Packed {
  readonly length: number;
  readonly text: string;
}

function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

export class Module<G extends Glue> {
  /** It changes when the module starts again. Whatever the module held is then gone. */
  generation = 0;
  readonly #glue: G;
  readonly #packed: Packed;
  #instance: { memory: WebAssembly.Memory } | undefined;

  constructor(glue: G, packed: Packed) {
    this.#glue = glue;
    this.#packed = packed;
  }

  get exports(): G {
    if (!this.#instance) this.#start();
    return this.#glue;
  }

  /** Any call of the module may replace it with a larger one. */
  get memory(): ArrayBuffer {
    return (this.#instance ?? this.#start()).memory.buffer;
  }

  #start(): { memory: WebAssembly.Memory } {
    startUnpacker({ module: fromBase64(unpacker) });
    const bytes = unpack(fromBase64(this.#packed.text), this.#packed.length);
    this.#instance = this.#glue.initSync({ module: bytes as BufferSource });
    return this.#instance;
  }

  /** Gives back all its memory. */
  restart(): void {
    (this.#glue as G & { __wbg_reset_state(): void }).__wbg_reset_state();
    // Once it has started, this only gives the present instance.
    this.#instance = this.#glue.initSync({ module: new Uint8Array() });
    this.generation++;
  }

  /** A module that stops halfway leaves its memory in disorder, so it starts again. */
  recover(cause: unknown): TilefallError {
    this.restart();
    const reason = `the engine stopped, most likely for want of memory (${cause})`;
    return Object.assign(new TilefallError({ code: "engine", reason }), { cause });
  }
}
