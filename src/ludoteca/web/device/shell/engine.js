/** Starts the worker that runs the app, and passes it the pages' requests and sockets. */

import { proxy, transfer, wrap } from "../vendor/comlink.js";
import { has } from "../worker/cache.js";
import { release } from "../worker/release.js";
import { ask, showProgress, words } from "./notices.js";
import { append, read, tabs } from "./store.js";

/** @import {Socket} from "../static/lib/host.js" */

const NEEDS_TYPESETTER = 424;
const { CONNECTING, OPEN, CLOSED } = WebSocket;
const tabName = String(Math.random());

/** @type {Map<number, Socket>} */
const sockets = new Map();
let socketCount = 0;

/** What Python's `Browser` describes. */
export const browser = {
  append: (/** @type {string} */ appends) => append(JSON.parse(appends)),
  read: async (/** @type {string} */ stream, /** @type {number} */ start) => JSON.stringify(await read(stream, start)),
  announce(/** @type {string} */ messages) {
    for (const message of JSON.parse(messages)) tabs.postMessage({ ...message, from: tabName });
  },
  send: (/** @type {number} */ id, /** @type {string} */ data) => sockets.get(id)?.onmessage?.({ data }),
  close: (/** @type {number} */ id, /** @type {number} */ code) => sockets.get(id)?.onclose?.({ code }),
  showProgress,
};

async function start() {
  const worker = new Worker(new URL("../worker/main.js", import.meta.url), { type: "module" });
  /** @type {import("comlink").Remote<typeof import("../worker/main.js").engine>} */
  const engine = wrap(worker);
  const broken = new Promise((_, reject) => (worker.onerror = ({ message }) => reject(new Error(message ?? "The worker cannot be loaded."))));
  await Promise.race([engine.start(proxy(browser)), broken]);
  showProgress(null);
  tabs.onmessage = ({ data }) => engine.hear(JSON.stringify(data));
  for (const moment of ["pageshow", "visibilitychange"]) addEventListener(moment, () => engine.catchUp());
  return { engine };
}

/** @type {ReturnType<typeof start> | undefined} */
let started;
export const startEngine = () => (started ??= start());

async function addTypesetter() {
  const { engine } = await startEngine();
  if (!(await has(release.typesetter.file)) && !(await ask("typesetter"))) return false;
  return engine.addTypesetter().finally(() => showProgress(null));
}

/** @param {string} method @param {string} address @param {Record<string, string>} headers @param {BodyInit | null} [body] @returns {Promise<Response>} */
export async function answer(method, address, headers, body) {
  const { engine } = await startEngine();
  const bytes = await new Response(body).arrayBuffer();
  const [status, given, content] = await engine.answer(method, address, JSON.stringify(headers), transfer(bytes, [bytes]));
  if (status !== NEEDS_TYPESETTER) return new Response(content.length ? content : null, { status, headers: JSON.parse(given) });
  if (await addTypesetter()) return answer(method, address, headers, body);
  return new Response(JSON.stringify({ code: "missing_extra", message: words("no-typesetter") }), { status });
}

/** @param {string} address @returns {Socket} */
export function openSocket(address) {
  const id = ++socketCount;
  /** @type {Socket} */
  const socket = {
    readyState: CONNECTING,
    onopen: null,
    onmessage: null,
    onclose: null,
    send(text) {
      // There is no line to test, and the engine may be busy thinking.
      if (text === "ping") setTimeout(() => browser.send(id, "pong"));
      else startEngine().then(({ engine }) => engine.sendOnSocket(id, text));
    },
    close() {
      Object.assign(socket, { readyState: CLOSED });
      if (sockets.delete(id)) startEngine().then(({ engine }) => engine.closeSocket(id));
    },
  };
  sockets.set(id, socket);
  startEngine().then(({ engine }) => {
    if (!sockets.has(id)) return;
    engine.openSocket(id, address);
    Object.assign(socket, { readyState: OPEN }).onopen?.({});
  });
  return socket;
}
