/** Ending a game and going on from it: resigning, the ranking, and rematches. */

import { goToTable } from "../lib/api.js";
import { find, html, openDialog, t, tell } from "../lib/dom.js";
import { place, updatePlace } from "../lib/storage.js";

/** @import {Frame} from "../lib/types.js" */

/** @param {string} type @param {number} seat @param {string} name */
function seatChip(type, seat, name) {
  return html("label", { className: "chip" }, html("input", { type, name: "seat", value: String(seat) }), html("span", {}, name));
}

/** @param {string} dialog */
function chosenIn(dialog) {
  return new FormData(find(`${dialog} form`)).getAll("seat").map(Number);
}

export class Ending {
  /** @type {Frame | undefined} */
  #frame;
  #teams;
  #token;
  #post;

  /** @param {number[]} teams @param {string | undefined} token @param {(route: string, body?: unknown) => unknown} post */
  constructor(teams, token, post) {
    this.#teams = teams;
    this.#token = token;
    this.#post = post;
    const when = (/** @type {string} */ id, /** @type {(frame: Frame) => unknown} */ job) =>
      document.getElementById(id)?.addEventListener("click", () => this.#frame && job(this.#frame));
    when("resign", (frame) => this.#askWhoResigns(frame));
    when("finish", () => openDialog("finish-dialog"));
    when("confirm-finish", () => post("finish"));
    when("rematch", () => post("rematch"));
    when("new-teams", (frame) => this.#askForPartners(frame));
  }

  /** Whether the page is leaving for a rematch that has just been agreed. @param {Frame} frame @param {Frame | undefined} previous */
  follows({ rematch, held }, previous) {
    if (!rematch || !this.#token || !held.length) return false;
    if (!place("table", rematch)) updatePlace("table", rematch, { token: this.#token });
    if (!previous || previous.rematch) return false;
    goToTable(rematch, this.#token);
    return true;
  }

  /** @param {Frame} frame @param {boolean} isLive */
  show(frame, isLive) {
    this.#frame = frame;
    const { held, can, offer, rematch, ranking, outcome, gathering } = frame;
    find("#afterwards").hidden = !outcome || !isLive;
    find("#rematch").hidden = !held.length || !can.rematch || offer !== null || rematch !== null;
    document.getElementById("new-teams")?.toggleAttribute("hidden", Boolean(find("#rematch").hidden));
    find("#to-rematch").hidden = !rematch;
    find("#to-rematch").setAttribute("href", `/tables/${rematch}`);
    find("#ranking").hidden = !ranking.length || !isLive;
    find("#ranking").replaceChildren(...ranking.map((cells) => html("li", {}, ...cells.map((cell) => html("span", {}, cell)))));
    find("#resign span").textContent = gathering && !outcome ? t("Cancel") : t("Resign");
    for (const id of ["resign", "finish"]) document.getElementById(id)?.toggleAttribute("disabled", !held.length || outcome !== null);
  }

  /** On a shared device, whoever gives up is often not the one to act. @param {Frame} frame */
  #askWhoResigns({ held, seats, names, gathering }) {
    const own = held.filter((seat) => seats[seat] === "me");
    const isAsked = own.length > 1 && !gathering;
    const resigner = () => (isAsked ? chosenIn("#resign-dialog")[0] : (own[0] ?? held[0]));
    const explain = () => {
      const partners = names.filter((_, seat) => seat !== resigner() && this.#teams[seat] === this.#teams[resigner()]);
      tell(find("#partners-lose"), partners.length && !gathering ? t("The whole team loses, and so does: {names}.", { names: partners.join(", ") }) : null);
      find("#confirm-resign").toggleAttribute("disabled", resigner() === undefined);
    };
    find("#resign-title").textContent = gathering ? t("Cancel this invitation?") : isAsked ? t("Who is resigning?") : t("Resign this game?");
    find("#confirm-resign").textContent = gathering ? t("Cancel the invitation") : t("Resign");
    find("#resign-notes").hidden = gathering;
    find("#resigners").replaceChildren(...(isAsked ? own : []).map((seat) => seatChip("radio", seat, names[seat])));
    find("#resigners").onchange = explain;
    find("#confirm-resign").onclick = () => this.#post(`resign?seat=${resigner()}`);
    explain();
    openDialog("resign-dialog");
  }

  /** @param {Frame} frame */
  #askForPartners({ held: [own], names }) {
    const others = [...names.keys()].filter((seat) => seat !== own);
    const needed = names.length / 2 - 1;
    const check = () => find("#confirm-teams").toggleAttribute("disabled", chosenIn("#teams-dialog").length !== needed);
    find("#teams-title").textContent = t("Who plays with {name}? Choose {count}.", { name: names[own], count: needed });
    find("#partners").replaceChildren(...others.map((seat) => seatChip(needed > 1 ? "checkbox" : "radio", seat, names[seat])));
    find("#partners").onchange = check;
    find("#confirm-teams").onclick = () => {
      const ours = [own, ...chosenIn("#teams-dialog")];
      const sides = [others.filter((seat) => !ours.includes(seat)), ours];
      this.#post("rematch", { order: this.#teams.map((team) => sides[team].shift()) });
    };
    check();
    openDialog("teams-dialog");
  }
}
