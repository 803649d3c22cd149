/** Tells a screen reader what has just been played. */

import { find, html, t } from "../lib/dom.js";

/** @import {Frame} from "../lib/types.js" */

const MOST_KEPT = 30;

export class Announcer {
  /** @type {import("../lib/types.js").Layout | undefined} */
  layout;
  #log = find("#announcer");

  /** @param {Frame} before @param {Frame} now */
  tell(before, now) {
    const story = now.steps.flatMap(([, , lines]) => lines);
    const isTakenBack = now.length - now.steps.length < before.length;
    const lines = [...(isTakenBack ? [t("A move was taken back.")] : []), ...story, ...this.#moves(before, now)];
    this.#log.append(...lines.map((line) => html("p", {}, line)));
    while (this.#log.childElementCount > MOST_KEPT) this.#log.firstElementChild?.remove();
  }

  /** @param {Frame} before @param {Frame} now */
  #moves(before, now) {
    const named = now.steps.filter(([, action]) => action);
    if (!named.length) return [];
    const taken = new Set(now.scene.piles.map(({ at }) => at));
    const emptied = before.scene.piles
      .map(({ at }) => at)
      .filter((at) => this.layout?.spots[at].radius && !taken.has(at) && !named.some(([, action]) => action.includes(at)));
    return [
      ...named.map(([seat, action]) => `${now.names[seat]}: ${action}`),
      ...(emptied.length ? [t("Captured: {points}", { points: emptied.join(", ") })] : []),
      ...now.tallies.flatMap((tally, seat) => (tally !== before.tallies[seat] ? [`${now.names[seat]}: ${tally}`] : [])),
    ];
  }
}
