/** Keeps the set-up page's "How to play" true for the options in its form. */

import { Problem, read } from "../lib/api.js";
import { find } from "../lib/dom.js";

let latest = "";

/** The summary holds for any deck or scenario, so files stay out of the address. @param {string} game @param {Record<string, unknown>} options */
export async function showBrief(game, options) {
  const plain = Object.entries(options).filter(([, value]) => !String(value).includes("\n"));
  const address = `/ui/games/${game}/how-to-play?${new URLSearchParams(plain.map(([name, value]) => [name, String(value)]))}`;
  if (address === latest) return;
  latest = address;
  try {
    const brief = await read(address);
    if (address === latest && brief.trim() !== find("#brief").innerHTML.trim()) find("#brief").innerHTML = brief;
  } catch (error) {
    // The form says what is wrong with its options, and the summary waits for better ones.
    if (!(error instanceof Problem)) throw error;
    if (address === latest) latest = "";
  }
}
