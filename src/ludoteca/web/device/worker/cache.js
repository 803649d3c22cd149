/** The cache that the service worker also fills. Over plain HTTP, or with storage blocked or full, it keeps nothing. */

import { release } from "./release.js";

export const FOLDER = new URL("../", import.meta.url).href;
export const ROOT = new URL("../", FOLDER).href;
export const SNAPSHOT = `${FOLDER.slice(ROOT.length)}snapshot`;

/** @template T @param {(cache: Cache) => Promise<T>} use */
async function withCache(use) {
  try {
    return await use(await caches.open(ROOT));
  } catch {
    return undefined;
  }
}

/** @param {string} file */
export const kept = (file) => withCache((cache) => cache.match(ROOT + file));
/** @param {string} file */
export const has = async (file) => Boolean(await withCache(async (cache) => (await cache.keys(ROOT + file)).length));
/** @param {string} file @param {BodyInit} content */
export const keep = (file, content) => withCache((cache) => cache.put(ROOT + file, new Response(content)));
/** @param {string} file */
export const drop = (file) => withCache((cache) => cache.delete(ROOT + file));

/** Makes room for games by dropping what can be had again. Says whether there was any. */
export async function dropSpares() {
  return (await Promise.all([SNAPSHOT, ...[release.typesetter, ...Object.values(release.engineFiles)].map(({ file }) => file)].map(drop))).includes(true);
}
