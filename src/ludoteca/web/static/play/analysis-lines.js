/** The engine's best lines, and the variations that the reader has tried. */

import { find, html, t } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";

/** @typedef {{length: number, actions: string[]}} Variation It leaves the game after `length` actions. */

const MOST_VARIATIONS = 50;

/** For the first side, as the graph has it. @param {import("../lib/types.js").ScoredLine} line @param {number} seat */
function valueOf({ value, proof }, seat) {
  const first = seat ? -value : value;
  if (proof) return `${first > 0 ? "+" : "−"}#${proof.turns}`;
  return first.toLocaleString(document.documentElement.lang, { minimumFractionDigits: 2, maximumFractionDigits: 2, signDisplay: "exceptZero" });
}

/** @param {import("../lib/types.js").ScoredLine[]} lines @param {number} seat @param {(action: string) => string} said @param {(action: string) => void} play */
export function showLines(lines, seat, said, play) {
  find("#depth").textContent = lines.length ? t("depth {depth}", { depth: lines[0].depth }) : "";
  const rows = lines.map((line) => {
    const button = html("button", { type: "button", onclick: () => play(line.actions[0]) }, html("b", {}, valueOf(line, seat)), html("span", { translate: false }, line.actions.map(said).join(" ")));
    return html("li", {}, button);
  });
  find("#lines ol").replaceChildren(...rows);
}

/** @param {Variation} longer @param {Variation} other */
const includes = (longer, other) => longer.length === other.length && other.actions.every((action, at) => action === longer.actions[at]);

export class Variations {
  #key;
  #said;
  #onPick;
  #steps;

  /** @param {{id: string, steps: [number, string][]}} table @param {(action: string) => string} said @param {(variation: Variation) => void} onPick */
  constructor(table, said, onPick) {
    this.#key = `variations.${table.id}`;
    this.#steps = table.steps;
    this.#said = said;
    this.#onPick = onPick;
  }

  /** @returns {Variation[]} */
  get #kept() {
    return recall(this.#key) ?? [];
  }

  /** Keeps the one that is on the board, in the place of any that it goes on from. @param {Variation} shown */
  follow(shown) {
    if (shown.actions.length && !this.#kept.some((each) => includes(each, shown))) {
      remember(this.#key, [...this.#kept.filter((each) => !includes(shown, each)), shown].slice(-MOST_VARIATIONS));
    }
    const rows = this.#kept.sort((one, other) => one.length - other.length).map((each) => this.#row(each, shown));
    find("#variations ul").replaceChildren(...rows);
    find("#variations").hidden = !rows.length;
  }

  /** The row of the list of moves that it branches from. @param {number} length */
  #numberAt(length) {
    const seats = this.#steps.slice(0, length + 1).map(([seat]) => seat);
    if (length === this.#steps.length) seats.push(0);
    return 1 + seats.filter((seat, at) => seat < seats[at - 1]).length;
  }

  /** @param {Variation} variation @param {Variation} shown */
  #row(variation, shown) {
    const { length, actions } = variation;
    const steps = actions.map((action, at) => {
      const isShown = shown.actions.length === at + 1 && includes(variation, shown);
      const onclick = () => this.#onPick({ length, actions: actions.slice(0, at + 1) });
      return html("button", { type: "button", onclick, "aria-current": isShown ? "step" : undefined }, this.#said(action));
    });
    const forget = () => {
      remember(this.#key, this.#kept.filter((each) => !includes(variation, each)));
      this.#onPick({ length: shown.length, actions: includes(variation, shown) ? [] : shown.actions });
    };
    const remove = html("button", { type: "button", className: "remove", onclick: forget, "aria-label": t("Remove this variation") }, "×");
    return html("li", {}, html("span", {}, t("At move {number}:", { number: this.#numberAt(length) })), ...steps, remove);
  }
}
