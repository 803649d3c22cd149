/** The rules beside a game in progress. On a wide screen the game goes on while they are open. */

import { attempt, read } from "../lib/api.js";
import { find } from "../lib/dom.js";

/** panel.css has the same query. */
const wide = matchMedia("(min-width: 1000px) and (min-height: 501px)");
/** @type {HTMLDialogElement} */
const dialog = find("#rules-dialog");
const [opener, book] = [find("#show-rules"), find("#rules-book")];
const [loading, alert, retry] = [find("#rules-loading"), find("#rules-alert"), find("#rules-retry")];

async function load() {
  if (book.hasChildNodes() || !loading.hidden) return;
  [loading.hidden, retry.hidden] = [false, true];
  await attempt(async () => (book.innerHTML = await read(dialog.dataset.source ?? "")), alert);
  [loading.hidden, retry.hidden] = [true, alert.hidden];
}

function open() {
  if (wide.matches) dialog.show();
  else dialog.showModal();
  opener.setAttribute("aria-expanded", "true");
  find("main").classList.add("with-rules");
  load();
}

function close() {
  dialog.close();
  opener.setAttribute("aria-expanded", "false");
  find("main").classList.remove("with-rules");
  opener.focus();
}

opener.setAttribute("aria-expanded", "false");
opener.setAttribute("aria-controls", dialog.id);
opener.addEventListener("click", () => (dialog.open ? close() : open()));
find("#close-rules").addEventListener("click", close);
retry.addEventListener("click", () => {
  find("#rules-leaves").focus();
  load();
});
// The sheet's content fills it, so a click on the dialog itself is one on its backdrop.
dialog.addEventListener("click", ({ target }) => target === dialog && dialog.matches(":modal") && close());
// A phone's back gesture closes a sheet by itself.
dialog.addEventListener("close", () => !dialog.open && opener.matches("[aria-expanded=true]") && close());
document.addEventListener("keydown", (event) => {
  const isOurs = dialog.open && !event.defaultPrevented && !document.querySelector("dialog:modal:not(#rules-dialog)");
  if (event.key === "Escape" && isOurs) close();
});
wide.addEventListener("change", () => {
  if (!dialog.open) return;
  dialog.close();
  open();
});
