/** Shows the clocks between frames. The server alone decides when one has run out. */

import { t } from "../lib/dom.js";

const HURRY = 20;

/** @param {number} seconds */
function face(seconds) {
  const whole = Math.ceil(seconds);
  const [days, hours, minutes] = [whole / 86400, (whole / 3600) % 24, (whole / 60) % 60].map(Math.floor);
  if (days) return t("{days} d {hours} h", { days, hours });
  if (hours) return t("{hours} h {minutes} min", { hours, minutes });
  return `${minutes}:${String(whole % 60).padStart(2, "0")}`;
}

/** @type {{left: number[], running: number | null, at: number} | undefined} */
let latest;

/** @param {import("../lib/types.js").Frame} frame */
export function setClocks({ clock }) {
  latest = clock ? { ...clock, at: Date.now() } : undefined;
}

export function showClocks() {
  for (const node of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".player[data-seat] .clock"))) {
    node.hidden = !latest;
    node.parentElement?.classList.toggle("timed", !node.hidden);
    if (!latest) continue;
    const seat = Number(node.parentElement?.dataset.seat);
    const running = seat === latest.running;
    const left = Math.max(latest.left[seat] - (running ? (Date.now() - latest.at) / 1000 : 0), 0);
    node.textContent = face(left);
    node.classList.toggle("running", running);
    node.classList.toggle("hurry", left < HURRY);
  }
}

setInterval(showClocks, 200);
