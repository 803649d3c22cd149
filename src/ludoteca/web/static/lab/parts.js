/** What the lab's pages share: fields that depend on a choice, and small cards. */

import { field, html } from "../lib/dom.js";

/** A fieldset with `data-when="name=value"` shows, and is sent, only under that choice. */
export function showDependentFields() {
  for (const group of /** @type {NodeListOf<HTMLFieldSetElement>} */ (document.querySelectorAll("[data-when]"))) {
    const [name, value] = (group.dataset.when ?? "").split("=");
    const choice = field(/** @type {HTMLFormElement} */ (group.form), name);
    const refresh = () => (group.hidden = group.disabled = choice.value !== value);
    choice.addEventListener("change", refresh);
    addEventListener("pageshow", refresh);
    refresh();
  }
}

/** @param {string} name Such as `7♥`, or nothing for a card that is face down. */
export function card(name) {
  return html("span", { className: `pip ${name ? (/[♦♥]/.test(name) ? "red" : "") : "back"}` }, name);
}

/** @param {HTMLCanvasElement} canvas */
export function pen(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}
