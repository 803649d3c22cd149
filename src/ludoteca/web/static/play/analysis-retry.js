/** "Learn from your mistakes": each is set again as a puzzle, with the engine's answer hidden. */

import { find, t, tell } from "../lib/dom.js";

/** @import {Review} from "../lib/types.js" */

/** A try that loses no more value than this is as good as the engine's. */
const GOOD_ENOUGH = 0.12;

export class Retry {
  /** Where the mistakes were made. Empty when none is being tried. @type {number[]} */
  #places = [];
  #number = 0;
  #found = 0;
  #isAnswered = false;
  #go;
  #reviews;
  #steps;
  #said;

  /** @param {(length: number, actions: string[]) => void} go @param {Review[]} reviews @param {[number, string][]} steps @param {(action: string) => string} said */
  constructor(go, reviews, steps, said) {
    this.#go = go;
    this.#reviews = reviews;
    this.#steps = steps;
    this.#said = said;
    find("#retry-again").onclick = () => go(this.place, []);
    find("#retry-answer").onclick = () => {
      this.#isAnswered = true;
      go(this.place, [reviews[this.place].before.best ?? ""]);
    };
    find("#retry-next").onclick = () => this.#open(this.#number + 1);
    find("#retry-stop").onclick = () => this.#open(Infinity);
  }

  get isOn() {
    return this.#places.length > 0;
  }

  get place() {
    return this.#places[this.#number];
  }

  /** @param {number[]} places */
  start(places) {
    [this.#places, this.#found] = [places, 0];
    this.#open(0);
  }

  stop() {
    this.#places = [];
    find("main").classList.remove("retrying");
  }

  /** @param {number} number */
  #open(number) {
    const [last, count] = [this.place, this.#places.length];
    const isOver = number >= count;
    tell(find("#retried"), number === count ? t("You found a better move in {found} of {count}.", { found: this.#found, count }) : null);
    [this.#number, this.#isAnswered] = [number, false];
    if (isOver) this.stop();
    else find("main").classList.add("retrying");
    this.#go(isOver ? last : this.place, []);
  }

  /** @param {string} headline @param {string | null} detail @param {string[]} buttons */
  #say(headline, detail, buttons) {
    tell(find("#phase"), t("{number} of {count}", { number: this.#number + 1, count: this.#places.length }));
    find("#headline").textContent = headline;
    tell(find("#detail"), detail);
    for (const name of ["again", "answer", "next"]) find(`#retry-${name}`).hidden = !buttons.includes(name);
  }

  ask() {
    this.#say(t("Find a better move."), t("In the game, {action} was played here.", { action: this.#said(this.#steps[this.place][1]) }), ["answer", "next"]);
  }

  /** @param {string} action @param {() => Promise<number>} valueAfter For the first side. */
  async judge(action, valueAfter) {
    const [place, said] = [this.place, { action: this.#said(action) }];
    const [{ before }, [seat, played]] = [this.#reviews[place], this.#steps[place]];
    if (this.#isAnswered && action === before.best) return this.#say(t("The best move was {action}.", said), null, ["next"]);
    if (action === played) return this.#say(t("That is what was played in the game."), null, ["again", "answer"]);
    this.#say(t("Thinking…"), null, []);
    const loss = action === before.best ? 0 : (before.value - (await valueAfter())) * (seat ? -1 : 1);
    if (this.place !== place) return;
    if (loss > GOOD_ENOUGH) return this.#say(t("There is better than {action}.", said), null, ["again", "answer"]);
    this.#found += Number(!this.#isAnswered);
    this.#isAnswered = true;
    this.#say(t("Well done! {action} is a good move.", said), null, ["next"]);
  }
}
