/** A sheet on linked lists: following the pointers, and having the answers checked. */

import { attempt } from "../lib/api.js";
import { field, find, onPress, t, tell } from "../lib/dom.js";

/** @typedef {Record<string, boolean>} Marks */
/** @typedef {Record<string, string>} Answers */

function followPointers() {
  const stops = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("#stops li"))];
  const cells = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".memory button"))];
  const cellOf = (/** @type {HTMLElement} */ stop) => cells[Number(stop.dataset.address)];
  let reached = 0;

  /** @param {number} count */
  function show(count) {
    reached = count;
    for (const cell of cells) cell.className = "";
    for (const stop of stops.slice(0, count)) cellOf(stop).className = `read-${stop.dataset.role}`;
    if (count) cellOf(stops[count - 1]).classList.add("latest");
    find("#clue").textContent = stops[count]?.textContent ?? find("#clue").dataset.done ?? "";
    tell(find("#astray"), null);
  }

  for (const [address, cell] of cells.entries()) {
    cell.onclick = () => {
      if (reached === stops.length) return;
      if (cell === cellOf(stops[reached])) show(reached + 1);
      else tell(find("#astray"), t("That is address {address}: row {row}, column {column}. Try again.", { address, row: Math.floor(address / 10), column: address % 10 }));
    };
  }
  find("#show-me").onclick = () => show(Math.min(reached + 1, stops.length));
  find("#again").onclick = () => show(0);
  show(0);
}

/** @param {HTMLElement} cell @param {boolean | null} isRight */
function markCell(cell, isRight) {
  if (isRight === null) cell.removeAttribute("aria-invalid");
  else cell.setAttribute("aria-invalid", String(!isRight));
  /** @type {HTMLElement} */ (cell.closest(".blank")).dataset.mark = isRight === null ? "" : isRight ? "right" : "wrong";
}

export class Sheet {
  /** @type {HTMLFormElement} */
  form = find("#answers");

  /** @param {(id: string, value: string) => void} onEdit @param {() => Promise<unknown>} onHandIn */
  constructor(onEdit, onHandIn) {
    followPointers();
    const stops = [.../** @type {NodeListOf<HTMLElement>} */ (this.form.querySelectorAll("input, select"))];
    this.form.oninput = ({ target }) => {
      const cell = /** @type {HTMLInputElement} */ (target);
      markCell(cell, null);
      onEdit(cell.name, cell.value);
    };
    // The form has no submit button, so that no keyboard's Enter or Go can use up a hand-in.
    this.form.onsubmit = (event) => event.preventDefault();
    this.form.onkeydown = (event) => {
      const at = stops.indexOf(/** @type {HTMLElement} */ (event.target));
      if (event.key !== "Enter" || at < 0) return;
      event.preventDefault();
      stops[at + 1]?.focus();
    };
    onPress(find("#hand-in"), () => attempt(onHandIn, find(".alert", this.form)));
  }

  /** @returns {Answers} */
  get answers() {
    return /** @type {Answers} */ (Object.fromEntries(new FormData(this.form)));
  }

  /** @param {Answers} answers */
  fill(answers) {
    for (const [id, value] of Object.entries(answers)) {
      const cell = field(this.form, id);
      if (cell.value === value) continue;
      cell.value = value;
      markCell(cell, null);
    }
  }

  /** A cell that has changed since gets no mark. @param {Marks} marks @param {Answers} marked */
  showMarks(marks, marked) {
    for (const [id, isRight] of Object.entries(marks)) {
      const cell = field(this.form, id);
      markCell(cell, cell.value.trim() === (marked[id] ?? "").trim() ? isRight : null);
    }
    const [right, total] = [Object.values(marks).filter(Boolean).length, Object.keys(marks).length];
    if (total) find("#score").textContent = right === total ? t("All right. Well done!") : t("Right so far: {right} of {total}.", { right, total });
  }
}
