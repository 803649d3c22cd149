/** Starts Python with the app loaded: from a snapshot of its memory if there is one, and else plainly. */

import { loadPyodide } from "../vendor/pyodide.js";
import { drop, FOLDER, SNAPSHOT } from "./cache.js";
import { fillHeap, findSnapshot, keepSnapshot } from "./snapshot.js";

/** @import {Files} from "./packs.js" */
/** @import {Snapshot} from "./snapshot.js" */

const PREPARE = "import gc; gc.disable(); from ludoteca.web.device import start; start.prepare()";
/** Each of the engine's modules also has a small one, which only leads to `_engine__mypyc` as it is imported. */
const COMPILED = /(__mypyc|-emscripten)\.so$/;

/** Files under "/" go into Python's file system, which takes the bytes without copying them. @param {any} system @param {Files} files */
export function install(system, files) {
  for (const [path, content] of files) {
    if (!path.startsWith("/")) continue;
    system.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    system.writeFile(path, content, { canOwn: true });
  }
}

/** @param {Files} files @param {string} name @param {string} type */
const urlOf = (files, name, type) => URL.createObjectURL(new Blob([files.get(name) ?? ""], { type }));

/** @param {Files} files @param {Snapshot} [snapshot] */
async function load(files, snapshot) {
  const { default: create } = await import(urlOf(files, "pyodide.asm.mjs", "text/javascript"));
  const realFetch = self.fetch;
  // Pyodide has no setting for where these two come from that takes bytes.
  self.fetch = async (address) => new Response(files.get(String(address).slice(FOLDER.length)), { headers: { "Content-Type": "application/wasm" } });

  /** A snapshot does not hold compiled modules. Loaded first, and in one order, they have the same addresses every time. @param {any} settings */
  async function createPyodideModule(settings) {
    settings.onRuntimeInitialized = function () {
      for (const path of [...files.keys()].filter((name) => COMPILED.test(name))) this.loadDynamicLibrary(path, { nodelete: true }, {});
    };
    const module = await create(settings);
    if (snapshot) await fillHeap(snapshot, module);
    return module;
  }

  const lockFileContents = new TextDecoder().decode(files.get("pyodide-lock.json"));
  const fsInit = async (/** @type {any} */ system) => install(system, files);
  const settings = { indexURL: FOLDER, packageBaseUrl: FOLDER, lockFileContents, fsInit, createPyodideModule, env: { PYTHONDONTWRITEBYTECODE: "1", LUDOTECA_ENGINES: "/engines" } };
  return loadPyodide({ ...settings, ...(snapshot ? { _loadSnapshot: snapshot.header } : { _makeSnapshot: true }) }).finally(() => (self.fetch = realFetch));
}

/** @param {Files} files */
export async function startPython(files) {
  const snapshot = await findSnapshot();
  if (snapshot) {
    try {
      return await load(files, snapshot);
    } catch (error) {
      console.warn("The snapshot is dropped.", error);
      await drop(SNAPSHOT);
    }
  }
  const python = await load(files);
  python.runPython(PREPARE);
  keepSnapshot(python).catch((error) => console.warn("No snapshot can be made.", error));
  return python;
}
