/** The graph of who stood better, with the mistakes on it. */

import { find, svg } from "../lib/dom.js";

export class Graph {
  /** @type {SVGElement} */
  #chart = find("#graph svg");
  #length;

  /** @param {number} length @param {(length: number) => void} onPick */
  constructor(length, onPick) {
    this.#length = Math.max(length, 1);
    find("#graph").onclick = ({ clientX }) => {
      const { left, width } = this.#chart.getBoundingClientRect();
      onPick(Math.round(((clientX - left) / width) * length));
    };
  }

  /** @param {import("../lib/types.js").Review[]} reviews Those made so far. */
  draw(reviews) {
    const values = [reviews[0].before.value, ...reviews.map(({ after }) => after.value)];
    const points = values.map((value, at) => `${at / this.#length} ${-value}`);
    find(".area", this.#chart).setAttribute("d", `M0 0L${points.join("L")}V0`);
    for (const old of this.#chart.querySelectorAll(".mistake, .blunder")) old.remove();
    this.#chart.append(...reviews.flatMap(({ mark }, at) => (mark ? [svg("path", { class: mark, d: `M${points[at]}h0` })] : [])));
  }

  /** @param {number} length */
  point(length) {
    find(".cursor", this.#chart).setAttribute("d", `M${length / this.#length} -1.1V1.1`);
  }
}
