/** A row of numbered exercises, and how far this browser has got in them. */

import { find, html, t } from "../lib/dom.js";
import { host } from "../lib/host.js";
import { recall, remember } from "../lib/storage.js";

/** @typedef {"flawless" | "solved"} Result */

export class Course {
  /** @type {string[]} */
  #keys = [];
  #at = 0;
  #memory;
  #open;

  /** @param {string} memory The name that its results are kept under. @param {(index: number) => void} open */
  constructor(memory, open) {
    this.#memory = memory;
    this.#open = open;
    addEventListener("hashchange", () => this.#go(this.#asked() ?? this.#at));
  }

  /** Opens the one in the address, or else the first unsolved. @param {string[]} keys What each is remembered by. */
  start(keys) {
    this.#keys = keys;
    if (keys.length) this.#go(this.#asked() ?? this.#firstUnsolved() ?? 0);
    else this.#draw();
  }

  get isAtEnd() {
    return this.#at === this.#keys.length - 1;
  }

  /** The one after this, or from the last, the first that is still unsolved. */
  next() {
    this.#go(this.isAtEnd ? (this.#firstUnsolved() ?? 0) : this.#at + 1);
    find(".task").scrollIntoView({ block: "nearest" });
  }

  /** It is remembered, so that no reload wins the star back. */
  noteHelp() {
    remember(`${this.#memory}.helped`, [...new Set([...this.#helped(), this.#keys[this.#at]])]);
  }

  solve() {
    const [results, key] = [this.#results(), this.#keys[this.#at]];
    remember(this.#memory, { ...results, [key]: results[key] ?? (this.#helped().includes(key) ? "solved" : "flawless") });
    this.#draw();
  }

  get isComplete() {
    return this.#firstUnsolved() === undefined;
  }

  /** @returns {string[]} */
  #helped() {
    return recall(`${this.#memory}.helped`) ?? [];
  }

  /** @returns {Record<string, Result>} */
  #results() {
    return recall(this.#memory) ?? {};
  }

  #asked() {
    const index = Number(location.hash.slice(1)) - 1;
    return index in this.#keys ? index : undefined;
  }

  #firstUnsolved() {
    const results = this.#results();
    return [...this.#keys.keys()].find((index) => !results[this.#keys[index]]);
  }

  /** @param {number} index */
  #go(index) {
    this.#at = index;
    host.replaceAddress(`#${index + 1}`);
    this.#draw();
    this.#open(index);
  }

  #draw() {
    const results = this.#results();
    const hadFocus = find("#stops").contains(document.activeElement);
    const links = this.#keys.map((key, index) => {
      const number = index + 1;
      const labels = { flawless: t("{number}: solved at the first try", { number }), solved: t("{number}: solved", { number }) };
      const link = html("a", { href: `#${number}`, className: results[key] ?? "", "aria-label": labels[results[key]] }, String(number));
      if (index === this.#at) link.setAttribute("aria-current", "step");
      link.addEventListener("click", () => find(".task").scrollIntoView({ block: "nearest" }));
      return link;
    });
    find("#stops").replaceChildren(...links.map((link) => html("li", {}, link)));
    if (hadFocus) links[this.#at].focus({ preventScroll: true });
    const solved = this.#keys.filter((key) => results[key]).length;
    find("#score").textContent = t("Solved: {solved} of {count}", { solved, count: this.#keys.length });
  }
}
