/** The board's drawing surface: its layers, and the marks on them. */

import { svg } from "../lib/dom.js";

/** @import {Layout, Mark} from "../lib/types.js" */

export class Canvas {
  /** @param {HTMLElement} host @param {Layout} layout */
  constructor(host, layout) {
    this.layout = layout;
    const frame = { viewBox: `0 0 ${layout.width} ${layout.height}`, "aria-hidden": "true" };
    // The art is the server's own markup, and never holds a user's text.
    const backdrop = svg("svg", { ...frame, class: "backdrop" });
    backdrop.innerHTML = layout.backdrop;
    const definitions = svg("defs");
    definitions.innerHTML =
      layout.paints +
      Object.entries(layout.shapes)
        .map(([name, shape]) => `<g id="shape-${name}">${shape}</g>`)
        .join("");

    const layer = (/** @type {string} */ name) => svg("g", { class: name });
    /** @type {Record<"scene" | "cues" | "advice" | "preview", {under: SVGElement, over: SVGElement}>} */
    this.marks = {
      scene: { under: layer("scene"), over: layer("scene") },
      cues: { under: layer("cues"), over: layer("cues") },
      advice: { under: layer("advice"), over: layer("advice") },
      preview: { under: layer("preview"), over: layer("preview") },
    };
    this.pieces = layer("pieces");
    this.counters = layer("counters");
    const sets = Object.values(this.marks);
    this.surface = svg("svg", frame);
    this.surface.append(
      definitions,
      ...sets.map((set) => set.under),
      this.pieces,
      this.counters,
      ...sets.map((set) => set.over),
    );
    host.replaceChildren(backdrop, this.surface);
  }

  /** @param {"scene" | "cues" | "advice" | "preview"} set @param {Mark[]} marks */
  mark(set, marks) {
    const { under, over } = this.marks[set];
    under.replaceChildren(...marks.filter((mark) => !mark.over).flatMap((mark) => this.#draw(mark)));
    over.replaceChildren(...marks.filter((mark) => mark.over).flatMap((mark) => this.#draw(mark)));
  }

  /** @param {string} words @param {number} x @param {number} y @param {string} pen */
  lettering(words, x, y, pen) {
    const node = svg("text", { x, y, dy: ".35em", "text-anchor": "middle", ...this.layout.pens[pen] });
    node.textContent = words;
    return node;
  }

  /** Where a pointer is, in the layout's units. @param {PointerEvent} event */
  locate(event) {
    const box = this.surface.getBoundingClientRect();
    const scale = this.layout.width / box.width;
    return { x: (event.clientX - box.left) * scale, y: (event.clientY - box.top) * scale };
  }

  /** The spot that comes next in a direction, or the same one at the edge. @param {string} at @param {[number, number]} direction @param {string[]} among */
  towards(at, [east, south], among) {
    const { spots } = this.layout;
    const costs = among.flatMap((name) => {
      const [x, y] = [spots[name].x - spots[at].x, spots[name].y - spots[at].y];
      const ahead = x * east + y * south;
      return ahead > 1 ? [{ name, cost: ahead + 3 * Math.abs(x * south - y * east) }] : [];
    });
    return costs.sort((first, second) => first.cost - second.cost)[0]?.name ?? at;
  }

  /** @param {Mark} mark */
  #draw({ shape, at, to, text, on_pick }) {
    const { x, y } = this.layout.spots[at];
    if (to) {
      const end = this.layout.spots[to];
      return [svg("line", { x1: x, y1: y, x2: end.x, y2: end.y, ...this.layout.pens[shape] })];
    }
    const node = svg("use", { href: `#shape-${shape}`, x, y, "data-at": at, class: on_pick ? "on-pick" : "" });
    return text ? [node, this.lettering(text, x, y, shape)] : [node];
  }
}
