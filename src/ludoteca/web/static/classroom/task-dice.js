/** A pupil taps in throws of real dice. Each is sent in order, and again until the server has it. */

import { attempt, call, insist, Problem } from "../lib/api.js";
import { DicePad } from "../betting/dice-pad.js";
import { find, t, tell } from "../lib/dom.js";
import { session } from "../lib/storage.js";
import { path, token } from "./task.js";
import { showTotals } from "./totals.js";

/** @typedef {{faces: number[] | null, known?: number}} Entry No faces take a throw back. */

const UNSENT = `throws.${path}.${token?.slice(-4)}`;

/** @type {Entry[]} */
const unsent = session.recall(UNSENT) ?? [];
let known = 0;

/** @param {string} method @param {string} route @param {Entry} [body] */
async function ask(method, route, body) {
  const showDelay = () => tell(find("#unsent"), t("Still to be sent: {count}. Keep this page open.", { count: unsent.length }));
  /** @type {{throws: [number, number][]}} */
  const { throws } = await insist(() => call(method, route, { token, body }), showDelay);
  known = throws.length;
  /** @type {Record<string, number>} */
  const counts = {};
  for (const [one, other] of throws) counts[one + other] = (counts[one + other] ?? 0) + 1;
  showTotals(counts);
  const [one, other] = throws.at(-1) ?? [0, 0];
  find("#thrown").textContent = known ? t("Throw {number}: {one} + {other} = {total}", { number: known, one, other, total: one + other }) : "";
}

/** @param {Entry} entry @returns {Promise<void>} */
async function deliver(entry) {
  // It keeps this number through a reload, which is how the server knows a repeat.
  entry.known ??= known;
  session.remember(UNSENT, unsent);
  try {
    await ask("POST", `${path}/throws`, entry);
  } catch (error) {
    if (!(error instanceof Problem && error.code === "stale_number")) throw error;
    await ask("GET", path);
    // An undo is not repeated: it would take back a throw that this page never showed.
    if (!entry.faces) throw error;
    entry.known = known;
    await deliver(entry);
  }
}

let sending = attempt(() => ask("GET", path));

/** @param {Entry} entry */
function schedule(entry) {
  sending = sending.then(async () => {
    await attempt(() => deliver(entry));
    unsent.shift();
    session.remember(UNSENT, unsent);
    if (!unsent.length) tell(find("#unsent"), null);
  });
}

/** @param {number[] | null} faces */
function enter(faces) {
  const entry = { faces };
  unsent.push(entry);
  session.remember(UNSENT, unsent);
  schedule(entry);
}

unsent.forEach(schedule);
new DicePad(enter, () => enter(null));
