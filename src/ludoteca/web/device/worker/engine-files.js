/** The engines' weights and endgame tables. They come in the background, and play never waits for the network. */

import { has } from "./cache.js";
import { openPack } from "./packs.js";
import { install } from "./python.js";
import { release } from "./release.js";

/** @type {Map<string, Promise<unknown>>} */
const installing = new Map();

/** Puts these in Python's file system: at once if the device has them, and else when they come. @param {any} system @param {string[]} names */
export async function addEngineFiles(system, names) {
  for (const name of names.filter((each) => each in release.engineFiles && !installing.has(each))) {
    const pack = release.engineFiles[name];
    const isKept = await has(pack.file);
    installing.set(name, openPack(pack, () => {}).then((files) => install(system, files), () => installing.delete(name)));
    if (isKept) await installing.get(name);
  }
}

/** The small ones first. What does not come is tried again at the next visit. */
export async function keepEngineFiles() {
  for (const pack of Object.values(release.engineFiles).sort((one, other) => one.size - other.size)) {
    if (!(await has(pack.file))) await openPack(pack, () => {}).catch(() => {});
  }
}
