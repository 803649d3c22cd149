/** The worker that runs the app, so that no thinking holds up the page. */

import { expose, transfer } from "../vendor/comlink.js";
import { has, SNAPSHOT } from "./cache.js";
import { addEngineFiles, keepEngineFiles } from "./engine-files.js";
import { openPack, openPacks } from "./packs.js";
import { install, startPython } from "./python.js";
import { release } from "./release.js";

/** @type {import("pyodide").PyodideAPI} */
let python;
/** Python's `Device`. @type {any} */
let device;
/** @type {import("comlink").Remote<typeof import("../shell/engine.js").browser>} */
let shell;

/** @type {Promise<void> | undefined} */
let labAdded;

/** @param {import("./packs.js").Files} files */
function addLibraries(files) {
  install(python.FS, files);
  python.runPython("import importlib; importlib.invalidate_caches()");
}

export const engine = {
  /** @param {any} browser */
  async start(browser) {
    shell = browser;
    const files = await openPacks(release.packs, (step, share) => shell.showProgress(step, share));
    if (!(await has(SNAPSHOT))) shell.showProgress("starting");
    python = await startPython(files);
    files.clear(); // Pyodide keeps its settings, which lead here.
    // Plain functions, since Pyodide would look at Comlink's proxies for properties that they pretend to have.
    const calls = ["append", "read", "announce", "send", "close"].map((name) => [name, (/** @type {unknown[]} */ ...given) => browser[name](...given)]);
    const add_engine_files = (/** @type {string} */ names) => addEngineFiles(python.FS, JSON.parse(names));
    device = python.pyimport("ludoteca.web.device.start").Device({ ...Object.fromEntries(calls), add_engine_files });
  },

  /** @param {string} method @param {string} address @param {string} headers @param {ArrayBuffer} body @returns {Promise<[number, string, Uint8Array<ArrayBuffer>]>} */
  async answer(method, address, headers, body) {
    if (/^(\/ui)?\/lab\//.test(address)) await (labAdded ??= openPacks([release.lab], () => {}).then(addLibraries));
    const bytes = python.toPy(new Uint8Array(body));
    const answer = await device.answer(method, address, headers, bytes);
    const plain = answer.toJs();
    answer.destroy();
    bytes.destroy();
    return transfer(plain, [plain[2].buffer]);
  },

  openSocket: (/** @type {number} */ id, /** @type {string} */ address) => void device.sockets.open(id, address),
  sendOnSocket: (/** @type {number} */ id, /** @type {string} */ text) => void device.sockets.receive(id, text),
  closeSocket: (/** @type {number} */ id) => void device.sockets.close(id),
  hear: (/** @type {string} */ message) => void device.hear(message),
  keepEngineFiles,
  catchUp: () => void device.catch_up(),

  /** False if it cannot be fetched. */
  async addTypesetter() {
    const { typesetter } = release;
    const files = await openPack(typesetter, (bytes) => shell.showProgress("typesetter", bytes / typesetter.size)).catch(() => null);
    if (files) addLibraries(files);
    return Boolean(files);
  },
};

expose(engine);
