/** Magnifies a board whose spots are too small for a finger. It then scrolls within its place. */

import { find } from "./dom.js";

/** A spot is small under this share of the board's longer side. */
const SMALL = 0.06;
const FINGER_PIXELS = 36;

/** @param {import("./types.js").Layout} layout */
export function fitLens({ spots, width, height }) {
  const [lens, button] = [find("#lens"), find("#magnify")];
  const smallest = 2 * Math.min(...Object.values(spots).map(({ reach }) => reach || Infinity));
  button.hidden = smallest > SMALL * Math.max(width, height);
  lens.style.setProperty("--magnified", `${(FINGER_PIXELS * width) / smallest}px`);
  button.onclick = () => {
    button.setAttribute("aria-pressed", String(lens.classList.toggle("on")));
    const live = lens.querySelectorAll(".spot.live");
    live[live.length >> 1]?.scrollIntoView({ block: "center", inline: "center" });
    lens.scrollIntoView({ block: "nearest" });
  };
}
