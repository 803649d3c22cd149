/** The keys, buttons and slider that step through a game. */

import { find } from "../lib/dom.js";

export class Stepper {
  /** How many actions in the player is looking; undefined at the latest position. @type {number | undefined} */
  at;
  #length = 0;
  /** @type {HTMLInputElement} */
  #slider = find("#slider");
  #onStep;

  /** @param {() => void} onStep @param {(length: number) => boolean} isStop */
  constructor(onStep, isStop) {
    this.#onStep = onStep;
    const next = (/** @type {number} */ by) => {
      let length = this.shown + by;
      while (!isStop(length)) length += by;
      return length;
    };
    /** @type {Record<string, () => number>} */
    const targets = {
      Home: () => 0,
      ArrowLeft: () => next(-1),
      ArrowRight: () => next(1),
      End: () => this.#length,
    };
    for (const [key, target] of Object.entries(targets)) {
      find(`[data-key="${key}"]`).onclick = () => this.go(target());
    }
    this.#slider.oninput = () => this.go(this.#slider.valueAsNumber);
    document.addEventListener("keydown", (event) => {
      const elsewhere = event.target instanceof Element && event.target.closest("input, select, textarea, output, dialog");
      if (!targets[event.key] || elsewhere || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      this.go(targets[event.key]());
    });
  }

  get shown() {
    return this.at ?? this.#length;
  }

  /** @param {number} length */
  go(length) {
    const before = this.shown;
    this.at = Math.max(length, 0);
    this.resize(this.#length);
    if (this.shown !== before) this.#onStep();
  }

  /** The game is now this long. @param {number} length */
  resize(length) {
    this.#length = length;
    if (this.shown >= length) this.at = undefined;
    this.#slider.max = String(length);
    this.#slider.value = String(this.shown);
    this.#slider.disabled = length === 0;
  }
}
