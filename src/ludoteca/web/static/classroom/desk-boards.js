/** All the boards of a round, small and live. */

import { call } from "../lib/api.js";
import { Board } from "../board/board.js";
import { find, html, tell } from "../lib/dom.js";

/** @import {Layout, Scene} from "../lib/types.js" */
/** @typedef {{id: string, scene: Scene, names: string[], player: number, status: string}} BoardNews */

const OVER = -2;
const WATCHING = { play() {}, offer() {}, miss() {} };

export class Boards {
  /** @type {Map<string, {item: HTMLElement, board: Board}>} */
  #shown = new Map();
  /** @type {Layout | undefined} */
  #layout;
  #list = find("#boards");

  /** @param {string[]} tables All of the round's. @param {BoardNews[]} news Those that changed. */
  async update(tables, news) {
    for (const [id, { item }] of this.#shown) {
      if (tables.includes(id)) continue;
      item.remove();
      this.#shown.delete(id);
    }
    if (!this.#shown.size && tables.length) this.#layout = await call("GET", `/ui/tables/${tables[0]}/layout?flipped=false`);
    if (!this.#layout) return;
    this.#list.style.setProperty("--ratio", String(this.#layout.width / this.#layout.height));
    this.#list.style.setProperty("--smallest", tables.length > 10 ? (this.#layout.width > 1.4 * this.#layout.height ? "11rem" : "8.5rem") : tables.length > 4 ? "12rem" : "15rem");
    for (const { id, scene, names, player, status } of news) {
      const { item, board } = this.#shown.get(id) ?? this.#add(id, this.#layout);
      await board.show(scene, [], false);
      for (const [index, label] of item.querySelectorAll(".who").entries()) {
        const seats = [...names.keys()].filter((seat) => seat % 2 !== index);
        label.textContent = seats.map((seat) => names[seat]).join(", ");
        label.classList.toggle("to-act", seats.includes(player));
      }
      tell(find(".verdict", item), player === OVER ? status : null);
    }
  }

  /** @param {string} id @param {Layout} layout */
  #add(id, layout) {
    const host = html("div", { className: "board miniature" });
    const who = () => html("span", { className: "who" });
    const mini = html("div", { className: "mini" }, host, html("span", { className: "verdict" }));
    const item = html("li", {}, html("a", { className: "card", href: `/tables/${id}`, target: "_blank" }, who(), mini, who()));
    this.#list.append(item);
    const entry = { item, board: new Board(host, layout, WATCHING) };
    this.#shown.set(id, entry);
    return entry;
  }
}
