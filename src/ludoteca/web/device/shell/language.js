/** The reader's language, which the server would keep in a cookie. */

import { recall, remember } from "../static/lib/storage.js";

/** @param {string | null} tag */
function match(tag) {
  return { pt: "pt-BR", en: "en" }[String(tag).slice(0, 2).toLowerCase()];
}

/** @param {URL} [address] One with `lang` changes the choice. */
export function chooseLanguage(address) {
  const asked = match(address?.searchParams.get("lang") ?? null);
  if (asked) remember("language", asked);
  const chosen = [recall("language"), ...navigator.languages].map(match).find(Boolean) ?? "en";
  document.documentElement.lang = document.documentElement.dataset.language = chosen;
  return chosen;
}
