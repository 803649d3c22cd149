/**
 * One gesture makes one act. A double tap's second half must not press what took the first's place.
 *
 * After a control is pressed, a shield covers where it was for a moment, even on the next page. A
 * control marked `data-repeats` may be pressed again at once, and is covered only if it goes away.
 * A board's spots are never covered, so that quick play stays quick: the board asks `echoOf`.
 */

import { session } from "./storage.js";

const DOUBLE_TAP = 450;
const CONTROLS = "button:not(.spot), a[href], summary";

/** @typedef {{left: number, top: number, width: number, height: number}} Box */

const shield = document.createElement("div");
shield.className = "tap-shield";
// It must not take the keyboard's focus either.
shield.onmousedown = (event) => event.preventDefault();
let watching = 0;

/** @param {Element} node @returns {Box} */
function boxOf(node) {
  const { left, top, width, height } = node.getBoundingClientRect();
  return { left, top, width, height };
}

/** @param {Box} box @param {number} until @param {() => boolean} [isNeeded] */
function cover(box, until, isNeeded = () => true) {
  for (const [side, pixels] of Object.entries(box)) shield.style.setProperty(side, `${pixels}px`);
  const mine = ++watching;
  const watch = () => {
    if (mine !== watching) return;
    // A modal dialog is above all else.
    const host = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
    if (!isNeeded() || Date.now() > until) shield.remove();
    else if (shield.parentNode !== host) host.append(shield);
    if (Date.now() <= until) setTimeout(watch, 8);
  };
  watch();
}

document.addEventListener(
  "click",
  ({ target, detail }) => {
    const control = target instanceof Element && target.closest(CONTROLS);
    if (!control || !detail) return; // A key makes a click with no count.
    const [box, until] = [boxOf(control), Date.now() + DOUBLE_TAP];
    const hasGone = () => !control.isConnected || JSON.stringify(boxOf(control)) !== JSON.stringify(box);
    cover(box, until, control.closest("[data-repeats]") ? hasGone : undefined);
  },
  true,
);
addEventListener("pagehide", () => shield.isConnected && session.remember("tap", { box: boxOf(shield), until: Date.now() + DOUBLE_TAP }));
const before = session.recall("tap");
if (before?.until > Date.now()) cover(before.box, before.until);

/** @type {{box: Box, until: number} | undefined} */
let lastOnBoard;

/** @param {Element} spot */
export function noteTap(spot) {
  lastOnBoard = { box: boxOf(spot), until: Date.now() + DOUBLE_TAP };
}

/** For how many more milliseconds a tap here would be the second half of the last on a board. @param {{clientX: number, clientY: number}} point */
export function echoOf({ clientX: x, clientY: y }) {
  if (!lastOnBoard) return 0;
  const { left, top, width, height } = lastOnBoard.box;
  return x > left && x < left + width && y > top && y < top + height ? Math.max(lastOnBoard.until - Date.now(), 0) : 0;
}
