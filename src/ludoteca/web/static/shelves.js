/** What stands beside the board: a hand of cards, a sum, a row of buttons. */

import { html, svg } from "./dom.js";

/** @import {Shelf, Tile} from "./types.js" */
/** @typedef {{play: (action: string) => void, act: (text: string, seat?: number) => void}} Listener */

export class Shelves {
  /** A shelf that has not changed keeps its node, and so its focus, and whether it is open. @type {Map<string, HTMLElement>} */
  #nodes = new Map();
  #host;
  #listener;

  /** @param {HTMLElement} host @param {Listener} listener */
  constructor(host, listener) {
    this.#host = host;
    this.#listener = listener;
  }

  /** @param {Shelf[]} shelves */
  show(shelves) {
    const keyed = shelves.map((shelf) => /** @type {const} */ ([JSON.stringify(shelf), shelf]));
    const focused = this.#host.contains(document.activeElement);
    this.#nodes = new Map(keyed.map(([key, shelf]) => [key, this.#nodes.get(key) ?? this.#shelf(shelf)]));
    const wanted = [...this.#nodes.values()];
    for (const node of [...this.#host.children]) if (!wanted.some((kept) => kept === node)) node.remove();
    for (const [index, node] of wanted.entries()) {
      if (this.#host.children[index] !== node) this.#host.insertBefore(node, this.#host.children[index] ?? null);
    }
    if (focused && !this.#host.contains(document.activeElement)) this.#host.focus({ preventScroll: true });
  }

  /** @param {string[]} actions The legal ones. @param {boolean} mayAct */
  allow(actions, mayAct) {
    for (const button of this.#host.querySelectorAll("button")) {
      const { action } = button.dataset;
      button.disabled = action ? !actions.includes(action) : !mayAct;
      button.classList.remove("hinted");
    }
  }

  /** @param {string} action */
  has(action) {
    return this.#tileFor(action) !== undefined;
  }

  /** @param {string} action */
  hint(action) {
    this.#tileFor(action)?.classList.add("hinted");
  }

  /** @param {string} action */
  #tileFor(action) {
    return [...this.#host.querySelectorAll("button")].find((button) => button.dataset.action === action);
  }

  /** @param {Shelf} shelf */
  #shelf({ kind, title, tiles, note, folded }) {
    const items = tiles.map((tile, index) => {
      const item = html("li", {}, this.#tile(tile));
      item.style.setProperty("--place", String(index));
      return item;
    });
    const body = [html("ul", {}, ...items), ...(note ? [html("p", { className: "note" }, note)] : [])];
    const className = `shelf ${kind}`.replace("buttons", "acts").replace("wide_cards", "cards wide");
    if (folded) return html("details", { className }, html("summary", {}, title), ...body);
    return html("section", { className }, html("h3", {}, title), ...body);
  }

  /** @param {Tile} tile @returns {HTMLElement} */
  #tile({ title, note, figure, shape, colour, tone, action, act, seat, buttons }) {
    const node = action || act ? html("button", { type: "button", disabled: true }) : html("div");
    node.className = `tile ${tone ?? ""} ${note ? "" : "plain"}`;
    if (colour) node.style.setProperty("--colour", colour);
    if (shape) {
      const art = svg("svg", { viewBox: "-50 -50 100 100", "aria-hidden": "true" });
      art.append(svg("use", { href: `#shape-${shape}` }));
      node.append(art);
    }
    node.append(html("span", { className: "title" }, title));
    if (note) node.append(html("small", {}, note));
    if (figure) node.append(html("b", { className: "figure" }, figure));
    if (buttons.length) node.append(html("div", { className: "buttons" }, ...buttons.map((button) => this.#tile(button))));
    if (action) {
      node.dataset.action = action;
      node.onclick = () => this.#listener.play(action);
    } else if (act) {
      node.dataset.act = act;
      node.onclick = () => {
        node.closest("details")?.removeAttribute("open");
        this.#listener.act(act, seat);
      };
    }
    return node;
  }
}
