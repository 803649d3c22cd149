/**
 * Fetches and opens packs. A pack is gzip, whose checksum guards it, of: four bytes for the length of a
 * JSON list of paths and sizes, that list, and the files.
 */

import { drop, keep, kept, ROOT } from "./cache.js";

/** @import {Pack} from "./release.js" */
/** @typedef {"fetching" | "typesetter" | "stalled" | "starting"} Step */
/** @typedef {Map<string, Uint8Array<ArrayBuffer>>} Files */

const SILENCE = 30_000;
const LONGEST_WAIT = 8000;

/** The host has answered that it has no such file, so trying again would not help. */
class Gone extends Error {}

/** @param {Response} response */
export function inflated(response) {
  return new Response(response.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** @param {Response} response @returns {Promise<Files>} */
async function unpack(response) {
  const bytes = await inflated(response);
  let at = 4 + new DataView(bytes).getUint32(0, true);
  /** @type {[string, number][]} */
  const listed = JSON.parse(new TextDecoder().decode(bytes.slice(4, at)));
  return new Map(listed.map(([path, size]) => [path, new Uint8Array(bytes, (at += size) - size, size)]));
}

/** @param {Pack} pack @param {(bytes: number) => void} onProgress @param {RequestCache} cache */
async function download({ file }, onProgress, cache) {
  const patience = new AbortController();
  let [bytes, timer] = [0, setTimeout(() => patience.abort(), SILENCE)];
  const response = await fetch(ROOT + file, { signal: patience.signal, cache });
  if (response.status === 404) throw new Gone(`${file} is no longer on the site.`);
  const counter = new TransformStream({
    transform(part, onward) {
      clearTimeout(timer);
      timer = setTimeout(() => patience.abort(), SILENCE);
      onProgress((bytes += part.length));
      onward.enqueue(part);
    },
  });
  return new Response(response.body?.pipeThrough(counter)).arrayBuffer();
}

/** @param {Pack} pack @param {(bytes: number) => void} onProgress @param {RequestCache} [cache] */
export async function openPack(pack, onProgress, cache = "default") {
  const stored = await kept(pack.file);
  const found = stored && (await unpack(stored).catch(() => drop(pack.file).then(() => null)));
  if (found) return found;
  const fetched = await download(pack, onProgress, cache);
  const files = await unpack(new Response(fetched));
  await keep(pack.file, fetched);
  return files;
}

/** Keeps trying, as school Wi-Fi comes and goes. @param {Pack[]} packs @param {(step: Step, share?: number) => void} show @returns {Promise<Files>} */
export async function openPacks(packs, show) {
  const total = packs.reduce((sum, { size }) => sum + size, 0);
  const arrived = packs.map(() => 0);
  const share = () => arrived.reduce((sum, bytes) => sum + bytes) / total;
  const opened = packs.map(async (pack, index) => {
    for (let failures = 0; ; failures++) {
      try {
        // A Wi-Fi's login page may have been taken for the file, and kept by the browser.
        const files = await openPack(pack, (bytes) => ((arrived[index] = bytes), show("fetching", share())), failures ? "reload" : "default");
        arrived[index] = pack.size;
        return [...files];
      } catch (error) {
        if (error instanceof Gone) throw error;
      }
      show("stalled", share());
      await new Promise((resolve) => setTimeout(resolve, Math.min(500 * 2 ** failures, LONGEST_WAIT)));
    }
  });
  return new Map((await Promise.all(opened)).flat());
}
