/** A newcomer's guide. Each of its words is shown until the player has got past it once. */

import { find } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";

const ALL = "*";

export class Guide {
  #host = find("#guide");
  /** @type {string | undefined} */
  #showing;
  /** @type {string[]} */
  #seen;
  #name;

  /** @param {string} game */
  constructor(game) {
    this.#name = `guide.${game}`;
    this.#seen = recall(this.#name) ?? [];
    find("button", this.#host).onclick = () => {
      this.#showing = ALL;
      this.show(null);
    };
  }

  /** @param {{key: string, words: string} | null} guide */
  show(guide) {
    if (this.#showing && this.#showing !== guide?.key) remember(this.#name, (this.#seen = [...this.#seen, this.#showing]));
    const isNew = guide && !this.#seen.includes(guide.key) && !this.#seen.includes(ALL);
    this.#showing = isNew ? guide.key : undefined;
    this.#host.hidden = !isNew;
    find("p", this.#host).textContent = guide?.words ?? "";
  }
}
