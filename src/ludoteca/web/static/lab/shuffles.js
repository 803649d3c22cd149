/** The page on shuffles: one shuffle as a film, and many as a heat map. */

import { embedded, find, sleep, t } from "../lib/dom.js";
import { card, pen, showDependentFields } from "./parts.js";

/** @typedef {[numbers: string[], position: number, other: number | null]} Step */
/** @typedef {{deck: string[], steps: Step[], method: string, modulus: string, counts: number[][]}} Shuffle */

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const SLOW_STEPS = 6;

/** @param {Shuffle} shuffle */
function drawHeat({ deck, counts }) {
  /** @type {HTMLCanvasElement} */
  const canvas = find("#heat");
  const [brush, margin] = [pen(canvas), 48];
  const cell = (canvas.width - margin) / deck.length;
  const fair = counts[0].reduce((sum, count) => sum + count) / deck.length;
  const every = Math.ceil(26 / cell);
  Object.assign(brush, { font: "20px sans-serif", textAlign: "center", textBaseline: "middle" });
  for (const [row, line] of counts.entries()) {
    for (const [column, count] of line.entries()) {
      brush.fillStyle = `hsl(150 45% ${97 - 87 * Math.min(count / fair / 2.5, 1)}%)`;
      brush.fillRect(margin + column * cell, margin + row * cell, cell + 1, cell + 1);
    }
    brush.fillStyle = "#2c2015";
    if (row % every) continue;
    brush.fillText(deck[row], margin / 2, margin + (row + 0.5) * cell);
    brush.fillText(String(row + 1), margin + (row + 0.5) * cell, margin * 0.65);
  }
}

/** @param {Shuffle} shuffle @param {number} index */
function working({ deck, steps, method, modulus }, index) {
  const [numbers, one, other] = steps[index];
  const among = method === "swap" ? deck.length : deck.length - index;
  const sums = numbers.map((number, place) => `⌊${among} · ${number} / ${modulus}⌋ + 1 = ${place ? other : one}`).join(", ");
  const details = { step: index + 1, sums, one, other: other ?? 0 };
  return other === null ? t("Step {step}: {sums}. Take card {one}.", details) : t("Step {step}: {sums}. Swap cards {one} and {other}.", details);
}

/** @param {Shuffle} shuffle */
function showFilm(shuffle) {
  const cards = shuffle.deck.map(card);
  /** @type {HTMLInputElement} */
  const progress = find("#progress");
  const run = find("#run");
  let showing = 0;

  /** @param {number} length @param {number} glide */
  function show(length, glide) {
    const [left, pile, before] = [[...cards], /** @type {HTMLElement[]} */ ([]), cards.map((node) => node.getBoundingClientRect())];
    /** @type {HTMLElement[]} */
    let touched = [];
    for (const [, one, other] of shuffle.steps.slice(0, length)) {
      touched = [left[one - 1], ...(other ? [left[other - 1]] : [])];
      if (other) [left[other - 1], left[one - 1]] = touched;
      else pile.push(...left.splice(one - 1, 1));
    }
    find("#deck").replaceChildren(...left);
    find("#pile").replaceChildren(...pile);
    for (const [index, node] of cards.entries()) {
      node.classList.toggle("touched", touched.includes(node));
      const [from, to] = [before[index], node.getBoundingClientRect()];
      if (glide && !stillness.matches) node.animate({ translate: [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"] }, { duration: glide, easing: "ease-in-out" });
    }
    progress.valueAsNumber = length;
    find("#working").textContent = length ? working(shuffle, length - 1) : t("The deck starts in order.");
  }

  function stop() {
    showing += 1;
    run.textContent = run.dataset.run ?? "";
  }

  run.onclick = async () => {
    if (run.textContent === run.dataset.stop) return stop();
    const [mine, total] = [++showing, shuffle.steps.length];
    run.textContent = run.dataset.stop ?? "";
    const start = progress.valueAsNumber % total;
    for (let length = start + 1; length <= total && mine === showing; length++) {
      // The first steps are slow enough to follow, and the rest take a few seconds in all.
      const pause = length - start <= SLOW_STEPS ? 1100 : Math.min(10_000 / total, 500);
      show(length, 0.6 * pause);
      await sleep(pause);
    }
    if (mine === showing) stop();
  };
  find("#next").onclick = () => {
    stop();
    show(Math.min(progress.valueAsNumber + 1, shuffle.steps.length), 500);
  };
  progress.oninput = () => {
    stop();
    show(progress.valueAsNumber, 0);
  };
  show(0, 0);
  // The rows keep their height, so that the buttons stay under the finger.
  for (const id of ["#deck", "#pile"]) find(id).style.minHeight = `${find("#deck").offsetHeight}px`;
}

showDependentFields();
if (document.getElementById("shuffle")) {
  drawHeat(embedded("shuffle"));
  showFilm(embedded("shuffle"));
}
