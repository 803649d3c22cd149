/** Magnifies a board whose spots are too small for a finger. It then scrolls within its place. */

import { find } from "../lib/dom.js";

/** A spot is small under this share of the board's longer side. */
const SMALL = 0.1;
const FINGER_PIXELS = 48;

/** @param {import("../lib/types.js").Layout} layout */
export function fitLens({ spots, width, height }) {
  const [lens, button] = [find("#lens"), find("#magnify")];
  const smallest = 2 * Math.min(...Object.values(spots).map(({ radius }) => radius || Infinity));
  const isFine = smallest < SMALL * Math.max(width, height);
  find("main").classList.toggle("fine", isFine);
  button.hidden = !isFine || (!lens.matches(".on") && (find("#board").clientWidth * smallest) / width >= FINGER_PIXELS);
  lens.style.setProperty("--magnified", `${(FINGER_PIXELS * width) / smallest}px`);
  button.onclick = () => {
    button.setAttribute("aria-pressed", String(lens.classList.toggle("on")));
    showWhatIsLive();
  };
}

/** Scroll a magnified board, and not the page, until something that can be played is in view. */
export function showWhatIsLive() {
  const lens = document.querySelector("#lens.on");
  const live = [...(lens?.querySelectorAll(".spot.live") ?? [])].map((spot) => spot.getBoundingClientRect());
  if (!lens || !live.length) return;
  const view = lens.getBoundingClientRect();
  if (live.some(({ left, right, top, bottom }) => left >= view.left && right <= view.right && top >= view.top && bottom <= view.bottom)) return;
  const middle = live[live.length >> 1];
  lens.scrollBy(middle.x + (middle.width - view.width) / 2 - view.x, middle.y + (middle.height - view.height) / 2 - view.y);
}
