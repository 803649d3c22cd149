/** Someone who has read a variant's rules, and presses Play, finds the set-up page on that variant. */

import { embedded } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";

const { game, options } = embedded("chosen");

for (const link of document.querySelectorAll("[data-play]")) {
  link.addEventListener("click", () => {
    const last = recall(`setup.${game}`);
    remember(`setup.${game}`, { ...last, options: { ...last?.options, ...options } });
  });
}
