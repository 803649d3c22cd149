/**
 * Pyodide's snapshot of its memory: a header, whose second word is its length, and then the heap.
 * Pyodide is given the header alone. It would keep a second copy of the heap, which is a quarter of the tab's memory.
 */

import { keep, kept, SNAPSHOT } from "./cache.js";

const PIECE = 2 ** 20;

/** @typedef {{header: Uint8Array, heap: Blob}} Snapshot */

/** @returns {Promise<Snapshot | undefined>} */
export async function findSnapshot() {
  try {
    const whole = await (await kept(SNAPSHOT))?.blob();
    if (!whole) return undefined;
    const length = new Uint32Array(await whole.slice(0, 8).arrayBuffer())[1];
    return { header: new Uint8Array(await whole.slice(0, length).arrayBuffer()), heap: whole.slice(length) };
  } catch {
    return undefined;
  }
}

/** One that fills the same buffer again and again, which Safari lacks. @param {ReadableStream} stream */
function readerOf(stream) {
  try {
    return stream.getReader({ mode: "byob" });
  } catch {
    return stream.getReader();
  }
}

/** @param {Snapshot} snapshot @param {any} module */
export async function fillHeap({ heap }, module) {
  module.growMemory(heap.size);
  const reader = /** @type {ReadableStreamBYOBReader} */ (readerOf(heap.stream()));
  for (let at = 0, buffer = new ArrayBuffer(PIECE); at < heap.size; ) {
    const { value } = await reader.read(new Uint8Array(buffer));
    if (!value?.length) throw new Error("The snapshot is cut short.");
    module.HEAP8.set(value, at);
    [at, buffer] = [at + value.length, value.buffer];
  }
}

/** @param {any} python */
export async function keepSnapshot(python) {
  const [module, heap] = [python._module, python._module.HEAP8];
  let header;
  try {
    module.HEAP8 = new Int8Array();
    header = python.makeMemorySnapshot();
  } finally {
    module.HEAP8 = heap;
  }
  await keep(SNAPSHOT, new Blob([header, heap]));
}
