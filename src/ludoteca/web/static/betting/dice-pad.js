/** The six faces, where a throw of two real dice is tapped in. */

import { find } from "../lib/dom.js";

export class DicePad {
  /** The first of the two, once it has been tapped. @type {HTMLElement | undefined} */
  #first;

  /** @param {(faces: number[]) => void} onThrow @param {() => void} onOtherButton @param {() => void} [onFirstDie] */
  constructor(onThrow, onOtherButton, onFirstDie) {
    find("#void").onclick = () => (this.#first ? this.clear() : onOtherButton());
    for (const die of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-face]"))) {
      die.onclick = () => {
        const first = this.#first;
        this.#pick(first ? undefined : die);
        if (first) onThrow([first, die].map(({ dataset }) => Number(dataset.face)));
        else onFirstDie?.();
      };
    }
    // A tap lost while the script was loading would pair every later die with the wrong one.
    for (const button of find("#pad").querySelectorAll("button")) button.disabled = false;
  }

  /** Gives the face of any die that was waiting for its pair. */
  clear() {
    const faces = this.#first ? [this.#first.dataset.face] : [];
    this.#pick(undefined);
    return faces;
  }

  /** @param {HTMLElement | undefined} die */
  #pick(die) {
    if (this.#first) this.#first.setAttribute("aria-pressed", "false");
    if (die) die.setAttribute("aria-pressed", "true");
    this.#first = die;
    find("#void").textContent = find("#void").dataset[die ? "cancel" : "void"] ?? "";
  }
}
