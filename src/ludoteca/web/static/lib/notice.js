/** A passing message, over the masthead, where it is always in view and moves nothing. */

import { find, tell } from "./dom.js";

const SHOWN_FOR = 5000;
let timer = 0;

/** @param {string | null} words */
export function notify(words) {
  clearTimeout(timer);
  tell(find("#notice"), words);
  if (words) timer = setTimeout(() => notify(null), SHOWN_FOR);
}
