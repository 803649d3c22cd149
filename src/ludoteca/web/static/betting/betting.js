/** A dice table's own controls: the dial, the pad for real throws, and the time left to bet. */

import { find, html, onSubmit, tell } from "../lib/dom.js";
import { RefereePad } from "./referee-pad.js";
import { SlipForm } from "./slip.js";

/** @import {Frame} from "../lib/types.js" */
/**
 * @typedef {object} Listener
 * @property {(action: string) => void} play
 * @property {(text: string) => void} act
 * @property {(route: string, body: object) => Promise<unknown>} send Rejects with the server's refusal.
 */

const CHANCE = -1;

export default class Betting {
  /** @type {HTMLFormElement} */
  #dial = find("#dial");
  /** @type {HTMLInputElement} */
  #slider = find("#dial input");
  /** @type {Frame | undefined} */
  #frame;
  #pad;
  #slip;
  /** The latest step that set something else off, as a leaver who passes the bank on. */
  #eventful = 0;

  /** @param {{game: string, inPerson: boolean, referee: boolean}} table @param {Listener} listener */
  constructor(table, { play, act, send }) {
    let askedToWait = false;
    // A phrase that comes too soon after another is refused, and that is no news.
    const say = (/** @type {string} */ phrase) => send("say", { phrase }).catch(() => null);
    this.#slip = new SlipForm(
      table,
      (text, seat) => send("acts", { number: this.#frame?.number, seat, text }),
      () => askedToWait && say("go_ahead"),
    );
    find("#open-slip").onclick = () => {
      askedToWait = this.#frame?.player !== CHANCE && !this.#frame?.gestures.length;
      if (askedToWait) say("wait");
      this.#slip.open();
    };
    this.#slider.oninput = () => this.#showAmount();
    onSubmit(this.#dial, async () => play(`${this.#frame?.dial?.verb} ${this.#slider.value}`));
    this.#pad = table.referee ? new RefereePad(send, () => act("void")) : undefined;
  }

  /** As soon as it arrives, before its turn to be shown. @param {Frame} frame */
  hear(frame) {
    this.#pad?.hear(frame);
  }

  /** @param {Frame} frame @param {boolean} isLive Whether it is the position on show. @param {number} receivedAt */
  show(frame, isLive, receivedAt) {
    const before = this.#frame;
    this.#frame = frame;
    const { dial, slip, gathering, timeToBet } = frame;
    this.#dial.hidden = !dial || !isLive;
    if (dial && JSON.stringify(dial) !== JSON.stringify(before?.dial)) {
      // A side bet may change the most that can be staked, in the middle of choosing.
      const value = before?.dial && frame.lastAction === before.lastAction ? this.#slider.value : dial.start;
      Object.assign(this.#slider, { min: dial.least, max: dial.most, value });
      this.#showAmount();
    }
    this.#pad?.show(isLive);
    find("#open-slip").hidden = !slip || !isLive || gathering;
    find("#status").classList.toggle("betting", !find("#open-slip").hidden);
    this.#slip.show(slip);
    const left = slip && isLive && timeToBet ? 1000 * timeToBet - (Date.now() - receivedAt) : 0;
    find("#time-to-bet").hidden = left <= 0;
    if (left > 0 && frame !== before) find("#time-to-bet i").animate({ width: ["100%", "0"] }, { duration: left, fill: "forwards" });
  }

  /**
   * Acts come at any moment. They get a line of their own, and the throw's sentence stays.
   * @param {Frame} frame @param {(length: number) => string | null} toldBy
   */
  showNews({ length, steps, number, lastAction, toAct, referee, gathering }, toldBy) {
    const [news, before] = [find("#news"), length - steps.length];
    this.#eventful = Math.min(this.#eventful, before);
    for (const [index, [, , lines]] of steps.entries()) if (lines.length > 1) this.#eventful = before + index + 1;
    // The step that sets the dice rolling has no words, and must not bring back older ones.
    if (toAct === CHANCE && !referee && steps.at(-1)?.[2].length === 0 && !news.hidden) return;
    const [main, latest] = [toldBy(Math.max(length - (number - lastAction), this.#eventful)), toldBy(length)];
    tell(news, gathering ? null : (main ?? latest));
    news.append(html("span", { className: "aside" }, main && main !== latest ? ` ${latest}` : ""));
  }

  /** Set the dial to an action, if it can make it, and give its words. @param {string} action */
  hint(action) {
    const [verb, amount] = action.split(" ");
    if (verb !== this.#frame?.dial?.verb) return null;
    this.#slider.value = amount;
    return this.#showAmount();
  }

  #showAmount() {
    return (find("button", this.#dial).textContent = this.#frame?.dial?.label.replace("{amount}", this.#slider.value) ?? "");
  }
}
