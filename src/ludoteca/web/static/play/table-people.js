/** The other people at a table: their offers and words, and their empty chairs. */

import { find, replaceIfChanged, t, tell } from "../lib/dom.js";

/** @import {Frame} from "../lib/types.js" */

const WARNING_SECONDS = 60;

export class People {
  #timer = 0;
  #post;

  /** @param {(route: string, body?: unknown) => unknown} post */
  constructor(post) {
    this.#post = post;
    for (const button of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-phrase]"))) {
      button.onclick = () => post("say", { phrase: button.dataset.phrase, to: Number(/** @type {HTMLSelectElement} */ (find("#say-to select")).value) });
    }
    find("#decline").onclick = () => post("decline");
    find("#still-here").onclick = () => post("say", { phrase: "thinking" });
  }

  /** @param {Frame} frame @param {number} receivedAt */
  show(frame, receivedAt) {
    const age = (Date.now() - receivedAt) / 1000;
    this.#showListeners(frame);
    this.#showOffer(frame);
    this.#showEmptyChair(frame, age);
    for (const strip of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".player"))) {
      const said = frame.speech.find(({ seat, seconds }) => seat === Number(strip.dataset.seat) && seconds > age);
      tell(find(".speech", strip), said?.words ?? null);
    }
    tell(find("#spectators"), frame.spectators ? t("Watching: {count}", { count: frame.spectators }) : null);
    find("#watching").hidden = frame.held.length > 0 || (frame.code !== null && !frame.outcome);
    // Words fade and a chair becomes abandoned with no news from the server.
    const waits = [...frame.speech.map(({ seconds }) => seconds), ...frame.abandonedIn].filter((wait) => wait && wait > age);
    clearTimeout(this.#timer);
    if (waits.length) this.#timer = setTimeout(() => this.show(frame, receivedAt), 500);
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
    const chosen = listener.value;
    replaceIfChanged(listener, others);
    if (others.some(({ value }) => value === chosen)) listener.value = chosen;
    listener.onchange = address;
    address();
  }

  /** @param {Frame} frame */
  #showOffer({ offer, held, asked, number }) {
    find("#offer").hidden = !offer || !held.length;
    if (!offer) return;
    const mine = offer.seats.some((seat) => held.includes(seat));
    tell(find("#offer p"), mine ? t("Waiting for an answer…") : asked);
    find("#accept").hidden = mine;
    find("#decline").textContent = mine ? t("Cancel") : t("No, thanks");
    find("#accept").onclick = () => (offer.proposal === "take_back" ? this.#post("take-back", { number }) : this.#post(offer.proposal));
  }

  /** @param {Frame} frame @param {number} age */
  #showEmptyChair({ seats, held, abandonedIn, outcome, gathering, names, players, offer }, age) {
    const lent = held.find((seat) => seats[seat] !== "me");
    const left = abandonedIn.map((wait) => (wait === null ? Infinity : Math.max(Math.ceil(wait - age), 0)));
    const empty = left.findIndex((wait, seat) => !wait && !held.includes(seat) && (gathering || seats[seat] !== "open"));
    find("#reclaim").hidden = lent === undefined || outcome !== null;
    find("#reclaim").onclick = () => this.#post(`seats/${lent}`, { to: "me" });
    find("#stand-in").hidden = empty < 0;
    find("#stand-in").onclick = () => this.#post(`seats/${empty}`, { to: "medium" });
    const name = names[empty];
    const absence = players[empty]?.connected ? t("{name} has not played for minutes.", { name }) : t("{name} has gone away.", { name });
    tell(find("#absence"), seats[empty] === "person" ? absence : null);
    const own = Math.min(...held.map((seat) => left[seat]));
    find("#idle").hidden = own > WARNING_SECONDS || offer !== null;
    tell(find("#idle p"), t("It is your turn. If you do not play soon, the others may give your seat to the computer."));
  }
}
