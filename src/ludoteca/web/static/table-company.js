/** The other people at a table: inviting them, their offers and words, and their empty chairs. */

import { attempt, call, goToTable } from "./api.js";
import { field, find, html, onSubmit, t, tell } from "./dom.js";
import { invite } from "./invitation.js";
import { recall, remember } from "./memory.js";

/** @import {Frame} from "./types.js" */

/** So that news from the table does not undo a choice. @param {HTMLElement} host @param {HTMLElement[]} nodes */
function replaceIfChanged(host, nodes) {
  if (host.innerHTML !== nodes.map((node) => node.outerHTML).join("")) host.replaceChildren(...nodes);
}

/** @param {{seat: number, words: string}} place @param {number} index @returns {HTMLElement} */
function placeChip({ seat, words }, index) {
  const radio = html("input", { type: "radio", name: "seat", value: String(seat), checked: index === 0 });
  return html("label", { className: "chip" }, radio, html("span", {}, words));
}

export class Company {
  #invited = false;
  /** Once a game has started with chairs to spare, the invitation shows only on request. */
  #wantsInvitation = false;
  #timer = 0;
  #id;
  #post;

  /** @param {string} id @param {(route: string, body?: unknown) => unknown} post */
  constructor(id, post) {
    this.#id = id;
    this.#post = post;
    /** @type {HTMLFormElement} */
    const form = find("#join");
    field(form, "nickname").value = recall("nickname") ?? "";
    onSubmit(form, () =>
      attempt(async () => {
        const nickname = field(form, "nickname").value.trim();
        const seat = new FormData(form).get("seat");
        remember("nickname", nickname);
        const { token } = await call("POST", `/api/tables/${id}/join`, { body: { nickname, seat: seat === null ? null : Number(seat) } });
        goToTable(id, token);
      }),
    );
    for (const button of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-phrase]"))) {
      button.onclick = () => post("say", { phrase: button.dataset.phrase, to: Number(/** @type {HTMLSelectElement} */ (find("#say-to select")).value) });
    }
    find("#decline").onclick = () => post("decline");
    find("#start").onclick = () => post("start");
    for (const button of document.querySelectorAll("#invite, #hide-invitation")) {
      button.addEventListener("click", () => {
        this.#wantsInvitation = button.id === "invite";
        find("#inviting").hidden = !this.#wantsInvitation;
        this.#showDoor();
        find("#inviting").scrollIntoView({ block: "nearest" });
      });
    }
  }

  /** @param {Frame} frame @param {number} receivedAt */
  show(frame, receivedAt) {
    const age = (Date.now() - receivedAt) / 1000;
    this.#showOpenSeat(frame);
    this.#showPlaces(frame);
    this.#showListeners(frame);
    this.#showOffer(frame);
    this.#showEmptyChair(frame, age);
    for (const strip of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".player"))) {
      const said = frame.speech.find(({ seat, seconds }) => seat === Number(strip.dataset.seat) && seconds > age);
      tell(find(".speech", strip), said?.words ?? null);
    }
    tell(find("#spectators"), frame.spectators ? t("Watching: {count}", { count: frame.spectators }) : null);
    // Words fade and a chair becomes abandoned with no news from the server.
    const waits = [...frame.speech.map(({ seconds }) => seconds), ...frame.abandonedIn].filter((wait) => wait && wait > age);
    clearTimeout(this.#timer);
    if (waits.length) this.#timer = setTimeout(() => this.show(frame, receivedAt), 500);
  }

  /** @param {Frame} frame */
  #showOpenSeat({ code, held, abandonedIn, outcome, gathering, can }) {
    const open = code !== null && !outcome;
    const insider = held.length > 0 || abandonedIn.includes(0);
    find("#inviting").hidden = !(open && insider && (gathering || this.#wantsInvitation));
    find("#start").hidden = !gathering || !can.start;
    find("#hide-invitation").hidden = gathering;
    document.getElementById("invite")?.toggleAttribute("hidden", !open || !insider || gathering);
    find("#join").hidden = !(open && !held.length);
    this.#showDoor();
    if (open && insider && !this.#invited) {
      this.#invited = true;
      invite(`/tables/${this.#id}`, code);
    }
  }

  #showDoor() {
    find(".door").hidden = find("#join").hidden && find("#inviting").hidden;
  }

  /** Newcomers choose their team. @param {Frame} frame */
  #showPlaces({ places }) {
    replaceIfChanged(find("#places"), places.map(placeChip));
  }

  /** @param {Frame} frame */
  #showListeners({ names, viewer, held }) {
    const others = names.map((name, seat) => new Option(name, String(seat))).filter((_, seat) => seat !== (viewer ?? held[0]));
    /** @type {HTMLSelectElement} */
    const listener = find("#say-to select");
    const address = () => {
      for (const button of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-words]"))) {
        button.textContent = button.dataset.words?.replace("{to}", () => listener.selectedOptions[0].text) ?? "";
      }
    };
    replaceIfChanged(listener, others);
    listener.onchange = address;
    address();
  }

  /** @param {Frame} frame */
  #showOffer({ offer, held, asked, number }) {
    const isNew = find("#offer").hidden;
    find("#offer").hidden = !offer || !held.length;
    if (!offer) return;
    if (isNew) find("#offer").scrollIntoView({ block: "nearest" });
    const mine = offer.seats.some((seat) => held.includes(seat));
    find("#offer p").textContent = mine ? t("Waiting for an answer…") : asked;
    find("#accept").hidden = mine;
    find("#decline").textContent = mine ? t("Cancel") : t("No, thanks");
    find("#accept").onclick = () => (offer.proposal === "take_back" ? this.#post("take-back", { number }) : this.#post(offer.proposal));
  }

  /** @param {Frame} frame @param {number} age */
  #showEmptyChair({ seats, held, abandonedIn, outcome, gathering }, age) {
    const lent = held.find((seat) => seats[seat] !== "me");
    const empty = abandonedIn.findIndex((wait, seat) => wait !== null && wait <= age && !held.includes(seat) && (gathering || seats[seat] !== "open"));
    find("#reclaim").hidden = lent === undefined || outcome !== null;
    find("#reclaim").onclick = () => this.#post(`seats/${lent}`, { to: "me" });
    find("#stand-in").hidden = empty < 0;
    find("#stand-in").onclick = () => this.#post(`seats/${empty}`, { to: "medium" });
  }
}
