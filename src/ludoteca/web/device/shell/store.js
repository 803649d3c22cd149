/** Every table's events, in IndexedDB. A key is a table and a position, so two tabs cannot both write one. */

import { place, updatePlace } from "../static/lib/storage.js";
import { openDB } from "../vendor/idb.js";
import { dropSpares } from "../worker/cache.js";
import { part } from "./notices.js";

/** @typedef {{stream: string, start: number, bodies: string[]}} Append */

const TOKEN = "device";
/** Carries word of changes, and of who is present, between tabs. */
export const tabs = new BroadcastChannel("ludoteca");

/** @type {Promise<import("idb").IDBPDatabase> | undefined} */
let connection;

/** It is opened again after the browser has closed it, as phones do to a tab in the background. */
function database() {
  const forget = () => (connection = undefined);
  connection ??= (async () =>
    openDB("ludoteca", 1, {
      upgrade(fresh) {
        fresh.createObjectStore("events");
        fresh.createObjectStore("tables");
      },
      // A later version is waiting to change the layout.
      blocking: () => connection?.then((open) => open.close()).finally(forget),
      terminated: forget,
    }))();
  connection.catch(forget);
  return connection;
}

const onDisk = {
  /** @param {Append[]} appends */
  async append(appends) {
    // Strict, so that a move that has been shown outlasts a flat battery.
    const writing = (await database()).transaction(["events", "tables"], "readwrite", { durability: "strict" });
    const events = writing.objectStore("events");
    const requests = appends.flatMap(({ stream, start, bodies }) => [
      ...bodies.map((body, index) => events.add(body, [stream, start + index])),
      writing.objectStore("tables").put(Date.now(), stream),
      // The site's data may have been cleared under an open game.
      start && events.getKey([stream, start - 1]).then((before) => before ?? writing.abort()),
    ]);
    const failures = (await Promise.allSettled([...requests, writing.done])).flatMap((each) => (each.status === "rejected" ? each.reason : []));
    // One request's error aborts the others.
    if (failures.length) throw failures.find(({ name }) => name !== "AbortError") ?? failures[0];
  },
  /** @param {string} stream @param {number} start @returns {Promise<string[]>} */
  read: async (stream, start) => (await database()).getAll("events", IDBKeyRange.bound([stream, start], [stream, Infinity])),
  /** @returns {Promise<[string, number][]>} Each table, and when it last changed. */
  async list() {
    const { store } = (await database()).transaction("tables");
    const [ids, moments] = await Promise.all([store.getAllKeys(), store.getAll()]);
    return ids.map((id, index) => [String(id), moments[index]]);
  },
};

/** @type {Map<string, string[]>} */
const unsaved = new Map();
/** For a browser that lets nothing be kept. No other tab can write here. @type {typeof onDisk} */
const inMemory = {
  append: async (appends) => appends.forEach(({ stream, bodies }) => unsaved.set(stream, [...(unsaved.get(stream) ?? []), ...bodies])),
  read: async (stream, start) => unsaved.get(stream)?.slice(start) ?? [],
  list: async () => [...unsaved.keys()].map((id) => [id, Date.now()]),
};

export const isLasting = database().then(() => true, () => false);
const chosen = isLasting.then((lasts) => (lasts ? onDisk : inMemory));
let hasAskedToPersist = false;

/** @param {Append[]} appends @returns {Promise<"stored" | "behind" | "full" | "failed">} */
async function tryAppending(appends) {
  try {
    await (await chosen).append(appends);
  } catch (error) {
    const name = error instanceof DOMException ? error.name : "";
    return name === "ConstraintError" ? "behind" : name === "QuotaExceededError" ? "full" : "failed";
  }
  return "stored";
}

/** @param {Append[]} appends */
export async function append(appends) {
  let outcome = await tryAppending(appends);
  if (outcome === "full" && (await dropSpares())) outcome = await tryAppending(appends);
  part("not-saved").hidden = outcome !== "full";
  if (outcome !== "stored") return outcome;
  tabs.postMessage({ changed: appends.map(({ stream }) => stream) });
  // Asked only now, since Firefox puts the question to the player.
  if (!hasAskedToPersist) navigator.storage?.persist().catch(() => false);
  hasAskedToPersist = true;
  return outcome;
}

/** @param {string} stream @param {number} start */
export async function read(stream, start) {
  return (await chosen).read(stream, start).catch(() => null);
}

export async function allTables() {
  const store = await chosen;
  return Object.fromEntries(await Promise.all((await store.list()).map(async ([id]) => [id, await store.read(id, 0)])));
}

/** The pages list games from `localStorage`, whose latest writes a crash can lose. */
export async function listTables() {
  for (const [id, at] of await (await chosen).list()) if (!place("table", id)?.token) updatePlace("table", id, { token: TOKEN, at });
}
