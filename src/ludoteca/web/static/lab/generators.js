/** The page on generators: successive numbers as dots in a square, and in a cube. */

import { embedded, find } from "../lib/dom.js";
import { pen, showDependentFields } from "./parts.js";

const SIDE = 1000;
const DOT = 2.4;
/** A cube's edges, as pairs of corners whose bits are x, y and z. */
const EDGES = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((corner) => [1, 2, 4].filter((bit) => !(corner & bit)).map((bit) => [corner, corner | bit]));

/** @param {HTMLCanvasElement} canvas @param {number[]} numbers */
function drawPairs(canvas, numbers) {
  const [brush, scale] = [pen(canvas), (canvas.width - DOT) / SIDE];
  for (let at = 1; at < numbers.length; at++) brush.fillRect(numbers[at - 1] * scale, (SIDE - numbers[at]) * scale, DOT, DOT);
}

/** @param {HTMLCanvasElement} canvas @param {number[]} numbers @param {number} degrees */
function drawTriples(canvas, numbers, degrees) {
  const [brush, size, turn] = [pen(canvas), canvas.width, (degrees * Math.PI) / 180];
  /** @type {(x: number, y: number, z: number) => [number, number]} */
  const seen = (x, y, z) => [size * (0.5 + 0.69 * ((x - 0.5) * Math.cos(turn) + (y - 0.5) * Math.sin(turn))), size * (0.96 - 0.92 * z)];
  brush.clearRect(0, 0, size, size);
  brush.beginPath();
  for (const ends of EDGES) {
    const [from, to] = ends.map((corner) => seen(corner & 1, (corner >> 1) & 1, corner >> 2));
    brush.moveTo(...from);
    brush.lineTo(...to);
  }
  brush.strokeStyle = "#b27c14";
  brush.stroke();
  for (let at = 2; at < numbers.length; at++) brush.fillRect(...seen(numbers[at - 2] / SIDE, numbers[at - 1] / SIDE, numbers[at] / SIDE), DOT, DOT);
}

showDependentFields();
for (const canvas of document.querySelectorAll("canvas")) {
  const numbers = embedded("points")[Number(canvas.dataset.sample)];
  /** @type {HTMLInputElement} */
  const angle = find("#angle");
  const draw = () => (canvas.dataset.plot === "pairs" ? drawPairs(canvas, numbers) : drawTriples(canvas, numbers, angle.valueAsNumber));
  if (canvas.dataset.plot === "triples") angle.addEventListener("input", draw);
  draw();
}
