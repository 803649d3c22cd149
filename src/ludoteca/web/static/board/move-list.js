/** The list of moves: a row for each pair of turns or, in a game that tells a story, for each step. */

import { html } from "../lib/dom.js";

/** @import {Step} from "../lib/types.js" */

export class MoveList {
  /** A step of a story that nothing is said of has no node. @type {{step: Step, node?: HTMLElement}[]} */
  #entries = [];
  #pointed = 0;
  #list;
  #onPick;

  /** @param {HTMLElement} list @param {(length: number) => void} onPick */
  constructor(list, onPick) {
    this.#onPick = onPick;
    this.#list = list;
    new ResizeObserver(() => this.point(this.#pointed)).observe(list);
  }

  /** Make the list `length` long, ending in `steps`. @param {number} length @param {Step[]} steps */
  update(length, steps) {
    for (const { node } of this.#entries.splice(length - steps.length).reverse()) {
      const row = node?.closest("li");
      node?.remove();
      if (!row?.querySelector("button")) row?.remove();
    }
    for (const step of steps) this.#add(step);
  }

  /** Mark the action that leads to the position shown. @param {number} length */
  point(length) {
    this.#pointed = length;
    this.#list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const node = this.#latest(length)?.node;
    node?.setAttribute("aria-current", "step");
    this.#list.scrollTop = (node?.offsetTop ?? 0) - this.#list.clientHeight / 2;
  }

  /** The last thing that the story had said by then. @param {number} length */
  news(length) {
    return this.#latest(length)?.step[2].join(" ") || null;
  }

  /** Mark the action that leads to a position. @param {number} length @param {string} className */
  flag(length, className) {
    this.#entries[length - 1].node?.classList.add(className);
  }

  /** Whether a position is worth stopping at. @param {number} length */
  lists(length) {
    return length < 1 || length >= this.#entries.length || this.#entries[length - 1].node !== undefined;
  }

  /** @param {number} length */
  #latest(length) {
    while (length > 0 && !this.#entries[length - 1]?.node) length -= 1;
    return length ? this.#entries[length - 1] : undefined;
  }

  /** @param {Step} step */
  #add(step) {
    const [seat, action, lines] = step;
    const previous = this.#entries.at(-1)?.step[0];
    const length = this.#entries.length + 1;
    const words = action || lines.join("\n");
    const node = words ? html("button", { type: "button", tabIndex: -1, onclick: () => this.#onPick(length) }, words) : undefined;
    this.#entries.push({ step, node });
    if (!node) return;
    if (!action) return this.#list.append(html("li", {}, node));
    if (previous === undefined || seat < previous) {
      const turn = () => html("span", { className: "turn" });
      this.#list.append(html("li", {}, turn(), turn()));
    }
    this.#list.lastElementChild?.children[Math.max(seat, 0) % 2].append(node);
  }
}
