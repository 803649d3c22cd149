/** Keeps the site for use with no network, offers to install it, and takes a new version between games. */

import { ROOT } from "../worker/cache.js";
import { part } from "./notices.js";

/** @typedef {Parameters<Parameters<import("../static/lib/host.js").Device["watch"]>[0]>[0]} Status */

const SHOWN_FOR = 5000;
const RETRY_AFTER = 30_000;

/** Over plain HTTP there is none, and with storage blocked even naming it may throw. */
const workers = await (async () => navigator.serviceWorker)().catch(() => undefined);
const changes = new EventTarget();
/** @type {Status} */
const status = { offline: !workers ? "never" : workers.controller ? "ready" : "loading" };

export const isKept = Boolean(workers?.controller);

/** @param {Partial<Status>} news */
function update(news) {
  Object.assign(status, news);
  changes.dispatchEvent(new Event("change"));
}

/** @param {(status: Status) => void} show @param {AbortSignal} signal */
export function watchStatus(show, signal) {
  changes.addEventListener("change", () => show(status), { signal });
  show(status);
}

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  update({ install: () => (update({ install: undefined }), Reflect.get(event, "prompt").call(event)) });
});

/** @param {ServiceWorker} worker @param {"fill" | "take over"} request @returns {Promise<boolean>} */
function askWorker(worker, request) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(request, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

/** Whether every file is now kept. The browser may have dropped some since the last visit. @param {ServiceWorkerRegistration} registration */
async function fill(registration) {
  const first = registration.active ? null : (registration.installing ?? registration.waiting);
  if (first) await new Promise((resolve) => first.addEventListener("statechange", () => ["activated", "redundant"].includes(first.state) && resolve(null)));
  return Boolean(registration.active && (await askWorker(registration.active, "fill")));
}

/** It is called once the engine has started, so as not to share the connection with it. */
export async function keepOffline() {
  if (!workers) return;
  const registration = await workers.register(`${ROOT}service-worker.js`).catch((error) => (error.name === "TypeError" ? workers.getRegistration() : null));
  if (registration === null) return update({ offline: "never" });
  // A shell that stays open for days would otherwise never look.
  registration?.update().catch(() => {});
  if (!registration || !(await fill(registration))) {
    update({ offline: "loading" });
    return void setTimeout(keepOffline, RETRY_AFTER);
  }
  update({ offline: "ready" });
  if (isKept) return;
  part("offline-ready").hidden = false;
  setTimeout(() => (part("offline-ready").hidden = true), SHOWN_FOR);
}

/** On arriving at the home page. The new version itself refuses while another tab is open. */
export async function takeNewVersion() {
  const waiting = workers?.controller && (await workers.getRegistration())?.waiting;
  if (!waiting) return;
  workers.oncontrollerchange = () => location.reload();
  await askWorker(waiting, "take over");
}
