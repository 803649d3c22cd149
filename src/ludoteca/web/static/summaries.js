/** Links to the tables that this browser sits at, each saying how its game stands. */

import { call } from "./api.js";
import { html, when } from "./dom.js";

/** @typedef {{id: string, game: string, against: string, status: string, myTurn: boolean, over: boolean, at?: number}} Summary */

/** @param {{id: string, token: string}[]} tables @returns {Promise<Summary[]>} */
export async function summarise(tables) {
  if (!tables.length) return [];
  const body = Object.fromEntries(tables.map(({ id, token }) => [id, token]));
  /** @type {Summary[]} */
  const summaries = await call("POST", "/ui/summaries", { body });
  return summaries.sort((first, second) => Number(first.over) - Number(second.over) || Number(second.myTurn) - Number(first.myTurn));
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
