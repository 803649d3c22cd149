/** In a game for more than two, the rows that say who takes each of the other seats. */

import { call } from "../lib/api.js";
import { find } from "../lib/dom.js";

export class SeatsForm {
  #host = find("#seats");
  /** @type {HTMLTemplateElement} */
  #row = find("#seat-row");
  #everyone = "";
  #asked = "";
  #pending = Promise.resolve();

  /** @returns {HTMLSelectElement[]} */
  get #choices() {
    return [...this.#host.querySelectorAll("select")];
  }

  /** Every seat, the player's own first. */
  async seats() {
    await this.#pending;
    return ["me", ...this.#choices.map((choice) => choice.value)];
  }

  /** @param {string} game @param {Record<string, unknown>} options @param {string} everyone */
  refresh(game, options, everyone) {
    if (everyone !== this.#everyone) for (const choice of this.#choices) choice.value = everyone;
    this.#everyone = everyone;
    const asked = JSON.stringify(options);
    if (asked !== this.#asked) {
      this.#asked = asked;
      this.#pending = call("POST", "/ui/seats", { body: { game, options } }).then(
        (labels) => (asked === this.#asked ? this.#list(labels.slice(1)) : undefined),
        (error) => {
          this.#asked = "";
          throw error;
        },
      );
    }
    return this.#pending.then(() => {
      this.#host.hidden = this.#choices.length < 2 || !["open", "me"].includes(this.#everyone);
    });
  }

  /** @param {string[]} labels */
  #list(labels) {
    const before = this.#choices.map((choice) => choice.value);
    const rows = labels.map((label, index) => {
      const row = /** @type {DocumentFragment} */ (this.#row.content.cloneNode(true));
      find("span", row).textContent = label;
      /** @type {HTMLSelectElement} */ (find("select", row)).value = before[index] ?? this.#everyone;
      return row;
    });
    this.#host.replaceChildren(...rows);
  }
}
