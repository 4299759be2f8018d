// The files that the page fetches for itself.

import { foreignLanguages, learn } from "./game.js";
import { Unpacker } from "./unpack.js";

/**
 * The large files come packed, as not every host would pack them.
 * @param {string} name
 * @param {ReadableWritablePair} [unpacker]
 */
export async function unpacked(name, unpacker = new DecompressionStream("gzip")) {
  const packed = await fetch(new URL(name, import.meta.url));
  return new Response(packed.body?.pipeThrough(unpacker), { headers: { "Content-Type": "application/wasm" } });
}

/** @param {string} name */
export const compile = (name) => WebAssembly.compileStreaming(unpacked(name));

/** What the first level waits for is packed tighter than a browser can unpack by itself. */
export function brotli() {
  const unpacker = new Unpacker();
  return new TransformStream({ transform: (piece, stream) => stream.enqueue(unpacker.unpack(piece)) });
}

/** @param {Parameters<typeof unpacked>} file */
export const bytesOf = async (...file) => new Uint8Array(await (await unpacked(...file)).arrayBuffer());

/** @type {Set<string> | undefined} */
let unasked;

/**
 * Fetches one language, or all that are left. English stands in for one that does not come.
 * @param {string} [only]
 */
export function fetchLanguages(only) {
  const left = (unasked ??= new Set(foreignLanguages()));
  const wanted = [...left].filter((code) => (only ?? code) === code && left.delete(code));
  return Promise.allSettled(wanted.map(async (code) => learn(code, await bytesOf(`${code}.bin`, brotli()))));
}
