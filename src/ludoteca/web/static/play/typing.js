/** The box where moves are typed by name, and where the position is read out. */

import { attempt, call, read } from "../lib/api.js";
import { field, find, html, onSubmit, t, tell } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { askFirst } from "./table-status.js";

/** @import {Frame, Gesture} from "../lib/types.js" */
/** @typedef {{post: (route: string, body: object) => Promise<{number: number} | undefined>, act: (text: string) => void}} Listener */

/** @param {string} words */
function plain(words) {
  return words.normalize("NFD").replace(/[^\w]/g, "").toLowerCase();
}

export class Typing {
  /** @type {HTMLFormElement} */
  #form = find("#typing");
  #box = field(this.#form, "move");
  /** @type {Gesture[]} */
  #gestures = [];
  /** @type {Frame | undefined} */
  #frame;
  #path;
  #token;
  #listener;

  /** @param {string} id @param {string | undefined} token @param {Listener} listener */
  constructor(id, token, listener) {
    this.#path = `/ui/tables/${id}`;
    this.#token = token;
    this.#listener = listener;
    this.#open(Boolean(recall("typing")));
    const toggle = (/** @type {boolean} */ open) => {
      this.#open(open);
      remember("typing", open);
      if (open) this.#box.focus();
    };
    find("#open-typing").onclick = () => toggle(Boolean(this.#form.hidden));
    document.addEventListener("keydown", (event) => {
      const elsewhere = event.target instanceof Element && event.target.closest("input, select, textarea, dialog");
      if (event.key !== "/" || elsewhere) return;
      event.preventDefault();
      toggle(true);
    });
    find("#read-position").onclick = () => attempt(() => this.#obey("!"));
    find("#read-moves").onclick = () => attempt(() => this.#obey("?"));
    onSubmit(this.#form, () =>
      attempt(async () => {
        this.#box.select();
        if (this.#box.value.trim()) await this.#obey(this.#box.value.trim());
        this.#box.value = "";
      }),
    );
  }

  /** @param {Frame} frame @param {Gesture[]} gestures */
  show(frame, gestures) {
    if (frame.number !== this.#frame?.number || frame.viewer !== this.#frame?.viewer) tell(find("#reading"), null);
    [this.#frame, this.#gestures] = [frame, gestures];
    find("#legal-moves").replaceChildren(...gestures.map(({ action, label }) => html("option", { value: action }, label ?? "")));
  }

  /** @param {boolean} open */
  #open(open) {
    this.#form.hidden = !open;
    find("#open-typing").setAttribute("aria-expanded", String(open));
  }

  /** @param {string} text */
  async #obey(text) {
    if (text === "?") return this.#say(this.#legalMoves());
    if (text === "!") return this.#say(await read(`${this.#path}/words${this.#frame?.viewer === null ? "" : `?viewer=${this.#frame?.viewer}`}`, this.#token));
    // Until its owner has the device in hand, even a refusal could tell what they hold.
    if (this.#frame?.veiled) return find("#unveil").focus();
    const labelled = this.#gestures.filter(({ label }) => label && plain(label) === plain(text));
    const body = { text: labelled.length === 1 ? labelled[0].action : text };
    /** @type {{act?: string, number: number, actions: string[]}} */
    const { act, number, actions } = await call("POST", `${this.#path}/typed`, { token: this.#token, body });
    if (act) return this.#listener.act(act);
    const doubted = this.#gestures.find(({ action, doubt }) => doubt && action === actions[0]);
    if (doubted) askFirst(doubted, () => this.#play(number, actions));
    else await this.#play(number, actions);
  }

  /** @param {number | undefined} number @param {string[]} actions */
  async #play(number, actions) {
    for (const action of actions) {
      number = (await this.#listener.post("actions", { number, action }))?.number;
      if (number === undefined) return;
    }
  }

  #legalMoves() {
    const dial = this.#frame?.dial;
    const moves = this.#gestures.map(({ action, label }) => (label && !action.endsWith(label) ? `${action} (${label})` : action));
    if (dial && moves.length) moves.push(t("or any number from {least} to {most}", { least: dial.least, most: dial.most }));
    return moves.join(", ") || t("You have no move to make now.");
  }

  /** It is emptied first, so that the same answer is said again. @param {string} words */
  #say(words) {
    Object.assign(find("#reading"), { hidden: false, textContent: "" });
    setTimeout(() => tell(find("#reading"), words), 50);
  }
}
