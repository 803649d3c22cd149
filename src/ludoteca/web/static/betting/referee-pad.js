/** Real throws, tapped in. They are sent in order, however far the animation has fallen behind. */

import { insist, messageOf, Problem } from "../lib/api.js";
import { DicePad } from "./dice-pad.js";
import { find, t } from "../lib/dom.js";
import { notify } from "../lib/notice.js";

/** @import {Frame} from "../lib/types.js" */

const CHANCE = -1;

export class RefereePad {
  /** The newest frame that has arrived. @type {Frame | undefined} */
  #latest;
  /** Each with how many throws come before it. @type {{faces: string, after: number}[]} */
  #unsent = [];
  #after = 0;
  #isSending = false;
  /** The number that the server has answered with. A frame below it is out of date. */
  #answered = 0;
  #pad;
  #send;

  /** @param {(route: string, body: object) => Promise<any>} send @param {() => void} onVoid */
  constructor(send, onVoid) {
    this.#send = send;
    const onFirstDie = () => (this.#after = Math.max(this.#thrown(), ...this.#unsent.map(({ after }) => after + 1)));
    this.#pad = new DicePad((faces) => this.#enter(faces.sort().reverse().join("-")), onVoid, onFirstDie);
  }

  /** @param {Frame} frame */
  hear(frame) {
    const thrown = this.#thrown();
    this.#latest = frame;
    if (this.#thrown() < thrown) this.#drop();
    this.#next();
  }

  /** It stays while bots bet, so that a die tapped just then is not lost. @param {boolean} isLive */
  show(isLive) {
    find("#pad").hidden = !isLive || !this.#takesDice();
  }

  #thrown() {
    return this.#latest?.scene.toss?.number ?? 0;
  }

  #takesDice() {
    if (!this.#latest) return false;
    const { held, outcome, gathering, player, seats } = this.#latest;
    return held.length > 0 && !outcome && !gathering && (player === CHANCE || !["me", "person"].includes(seats[player]));
  }

  /** @param {string} faces */
  #enter(faces) {
    this.#unsent.push({ faces, after: this.#after });
    this.#next();
  }

  #drop() {
    const dice = [...this.#unsent.splice(0).map(({ faces }) => faces), ...this.#pad.clear()];
    if (dice.length) notify(t("Not entered, since the game was not waiting for dice: {dice}", { dice: dice.join(", ") }));
  }

  async #next() {
    const frame = this.#latest;
    if (!frame || this.#isSending || frame.number < this.#answered) return;
    while (this.#unsent[0]?.after < this.#thrown()) {
      const { faces } = this.#unsent.splice(0, 1)[0];
      notify(t("Someone else entered that throw first, so your {dice} was left out.", { dice: faces }));
    }
    if (!this.#takesDice()) return this.#drop();
    if (!this.#unsent.length || frame.player !== CHANCE) return;
    this.#isSending = true;
    try {
      const request = () => this.#send("actions", { number: frame.number, action: this.#unsent[0]?.faces });
      this.#answered = (await insist(request, () => notify(t("The connection was lost. Trying again…")))).number;
      this.#after = Math.max(this.#after, this.#unsent.splice(0, 1)[0]?.after + 1 || 0);
    } catch (error) {
      if (error instanceof Problem && error.code === "stale_number") this.#answered = frame.number + 1;
      else {
        this.#drop();
        notify(messageOf(error));
      }
    }
    this.#isSending = false;
    this.#next();
  }
}
