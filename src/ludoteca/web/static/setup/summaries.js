/** Links to the tables that this browser sits at, each saying how its game stands. */

import { call } from "../lib/api.js";
import { html, when } from "../lib/dom.js";
import { place, updatePlace } from "../lib/storage.js";

/** @typedef {{id: string, game: string, against: string, status: string, myTurn: boolean, over: boolean, online?: boolean, rematch?: string | null, at?: number}} Summary */

const MOST_AT_ONCE = 30;

/** A friend who is waiting comes first, then other games with people, then those that can wait. @param {Summary} summary */
function rank({ over, online, myTurn }) {
  return over ? 3 : online ? Number(!myTurn) : 2;
}

/** @param {{id: string, token: string}[]} tables @returns {Promise<Summary[]>} */
export async function summarise(tables) {
  /** @type {Summary[]} */
  const summaries = [];
  const unasked = [...tables];
  while (unasked.length) {
    const body = Object.fromEntries(unasked.splice(0, MOST_AT_ONCE).map(({ id, token }) => [id, token]));
    for (const summary of /** @type {Summary[]} */ (await call("POST", "/ui/summaries", { body }))) {
      summaries.push(summary);
      // A rematch may have been agreed after this browser left the table.
      if (!summary.rematch || place("table", summary.rematch)) continue;
      updatePlace("table", summary.rematch, { token: body[summary.id] });
      unasked.push({ id: summary.rematch, token: body[summary.id] });
    }
  }
  return summaries.sort((first, second) => rank(first) - rank(second));
}

/** @param {Summary} summary */
export function summaryLink({ id, game, against, status, myTurn, at }) {
  const link = html(
    "a",
    { className: myTurn ? "button my-turn" : "button", href: `/tables/${id}` },
    game,
    html("small", {}, against),
    html("small", {}, html("span", { className: "status-line" }, status), at ? ` · ${when(at)}` : ""),
  );
  return html("li", {}, link);
}
