/** The histogram of the totals of two dice, with a mark at each one's exact chance. */

import { find } from "../lib/dom.js";
import { percent } from "../lib/plot.js";

/** @param {Record<string, number>} counts */
export function showTotals(counts) {
  const columns = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("#totals li"))];
  const thrown = Math.max(Object.values(counts).reduce((sum, count) => sum + count, 0), 1);
  const top = Math.max(0.2, ...Object.values(counts).map((count) => count / thrown));
  for (const column of columns) {
    const [count, chance] = [counts[column.dataset.total ?? ""] ?? 0, Number(column.dataset.chance)];
    column.style.setProperty("--seen", String(count / thrown / top));
    column.style.setProperty("--exact", String(chance / top));
    find(".count", column).textContent = String(count);
    column.querySelector(".share")?.replaceChildren(percent(count / thrown));
    column.querySelector(".exact :last-child")?.replaceChildren(percent(chance));
  }
}
