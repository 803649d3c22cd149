/** Shows how a class list was read, and lets the teacher choose its sheet, columns and rows. */

import { attempt, call } from "../lib/api.js";
import { field, find, html, t, tell } from "../lib/dom.js";

/** @typedef {{line: number, name: string, text: string, skipped?: string, doubt?: string}} Row */
/** @typedef {{sheet: string, sheets: string[], columns: Record<string, string>, chosen: string[], rows: Row[], rival_sheets: string[], rival_columns: string[]}} Reading */

/** @type {HTMLDialogElement} */
const dialog = find("#class-list");
/** @type {HTMLFormElement} */
const form = find("form", dialog);
const [sheet, column, surname] = ["sheet", "column", "surname"].map((name) => field(form, name));

/** @param {Blob} list @param {string[][]} [choices] @returns {Promise<Reading>} */
export function readClassList(list, choices = []) {
  return call("POST", `/ui/lab/names?${new URLSearchParams(choices)}`, { body: list });
}

/** @param {HTMLElement} menu @param {string[][]} entries Each a value and its words. @param {string} chosen */
function offer(menu, entries, chosen) {
  menu.replaceChildren(...entries.map(([value, words]) => html("option", { value, selected: value === chosen }, words)));
  /** @type {HTMLElement} */ (menu.parentElement).hidden = entries.length < 2;
}

/** @param {Row} row */
function rowItem({ name, text, skipped, doubt }) {
  const box = html("input", { type: "checkbox", name: "pupil", value: name, checked: !skipped, disabled: !name });
  const note = [skipped ?? doubt, text !== name && text].filter(Boolean).join(" · ");
  const words = html("span", {}, html("b", {}, name), html("small", {}, note));
  return html("li", { className: doubt ? "doubtful" : "" }, html("label", { className: "option flag" }, box, words));
}

const ticked = () => new FormData(form).getAll("pupil").map(String);

function showCount() {
  field(form, "add").textContent = t("Add the names ({count})", { count: ticked().length });
  field(form, "add").disabled = !ticked().length;
}

/** @param {Reading} reading */
function show({ rival_sheets: sheets, rival_columns: columns, ...reading }) {
  const letters = Object.entries(reading.columns).map(([letter, cells]) => [letter, `${letter}: ${cells}`]);
  offer(sheet, reading.sheets.map((name) => [name, name]), reading.sheet);
  offer(column, letters, reading.chosen[0]);
  offer(surname, [["", "—"], ...letters.filter(([letter]) => letter !== reading.chosen[0])], reading.chosen[1] ?? "");
  const questions = [
    sheets.length && t("Several sheets hold names: {sheets}. Choose yours.", { sheets: sheets.join(", ") }),
    columns.length && t("The names could be in columns {columns}. Check that it is the right one.", { columns: columns.join(", ") }),
  ];
  tell(find(".marked", form), questions.filter(Boolean).join(" "));
  find("ul", form).replaceChildren(...reading.rows.map(rowItem));
  showCount();
}

/** @param {Blob} list @param {Reading} reading @param {(names: string[]) => void} take */
export function previewClassList(list, reading, take) {
  let asked = 0;
  form.onchange = ({ target }) => {
    if (!(target instanceof HTMLSelectElement)) return showCount();
    const columns = target.name === "sheet" ? [] : [...new Set([column.value, surname.value])].filter(Boolean);
    const choices = [...(sheet.value ? [["sheet", sheet.value]] : []), ...columns.map((letter) => ["column", letter])];
    const turn = ++asked;
    field(form, "add").disabled = true;
    attempt(async () => {
      const other = await readClassList(list, choices);
      if (turn === asked) show(other);
    }, find(".alert", form));
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    dialog.close();
    take(ticked());
  };
  field(form, "cancel").onclick = () => dialog.close();
  tell(find(".alert", form), null);
  show(reading);
  dialog.showModal();
}
