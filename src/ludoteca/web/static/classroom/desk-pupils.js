/** The standings, and what the teacher can do about each pupil. */

import { attempt } from "../lib/api.js";
import { field, find, html, onSubmit, openDialog, presence, spaced, t, tell } from "../lib/dom.js";

/** @typedef {{pupil: number, nickname: string, place: number, points: number, absent: boolean, connected: boolean, table: string | null, work: {right: number, finished: boolean, throws: number} | null}} Line */

export class Pupils {
  #path = "";
  #listed = "";
  #dialog = /** @type {HTMLDialogElement} */ (find("#pupil-dialog"));
  #absent = /** @type {HTMLInputElement} */ (find("#absent"));
  #renaming = /** @type {HTMLFormElement} */ (find("#rename"));

  /** @param {(method: string, path: string, body?: unknown) => Promise<any>} teach */
  constructor(teach) {
    const inDialog = (/** @type {() => Promise<void>} */ job) => attempt(job, find(".alert", this.#dialog));
    onSubmit(this.#renaming, () =>
      inDialog(async () => {
        await teach("PATCH", this.#path, { nickname: field(this.#renaming, "nickname").value });
        this.#dialog.close();
      }),
    );
    this.#absent.onchange = () => inDialog(() => teach("PATCH", this.#path, { absent: this.#absent.checked }));
    find("#new-phone").onclick = () =>
      inDialog(async () => {
        find("#return .code").textContent = spaced((await teach("POST", `${this.#path}/return-code`)).return_code);
        find("#return").hidden = false;
      });
    find("#remove").onclick = () => {
      this.#dialog.close();
      openDialog("remove-dialog");
    };
    find("#confirm-remove").onclick = () => attempt(() => teach("DELETE", this.#path));
  }

  /** @param {Line[]} lines @param {boolean} scored @param {boolean} playing */
  show(lines, scored, playing) {
    // Rebuilding an unchanged list would swallow a click that is under way.
    const listed = JSON.stringify([lines.map((line) => ({ ...line, work: null })), scored, playing]);
    if (listed === this.#listed) return;
    this.#listed = listed;
    find("#pupils-title").textContent = t("Pupils: {count}", { count: lines.length });
    const rows = lines.map((line) => {
      const button = html("button", { type: "button", onclick: () => this.#open(line) });
      if (scored) button.append(html("span", { className: "place" }, String(line.place)));
      button.append(presence(html("span"), line.connected), html("span", { className: "name" }, line.nickname));
      if (line.absent) button.append(html("small", {}, t("absent")));
      else if (playing && !line.table) button.append(html("small", {}, t("waiting")));
      if (scored) button.append(html("strong", {}, line.points.toLocaleString(document.documentElement.lang)));
      return html("li", {}, button);
    });
    find("#pupils").replaceChildren(...rows);
  }

  /** @param {Line} line */
  #open({ pupil, nickname, absent }) {
    this.#absent.checked = absent;
    this.#path = `/pupils/${pupil}`;
    find("#pupil-title").textContent = field(this.#renaming, "nickname").value = nickname;
    find("#return").hidden = true;
    tell(find(".alert", this.#dialog), null);
    this.#dialog.showModal();
  }
}
