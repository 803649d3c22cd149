/** The board widget. It knows no game: it draws scenes, and reports which gesture was made. */

import { Canvas } from "./canvas.js";
import { Input } from "./input.js";
import { Pieces } from "./pieces.js";
import { Sounds } from "../lib/sounds.js";

/** @import {Hop, Layout, Scene} from "../lib/types.js" */

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export function mayAnimate() {
  return !reducedMotion.matches && !document.hidden;
}

export class Board {
  #canvas;
  #pieces;
  #sounds;
  #tossed = 0;

  /** @param {HTMLElement} host @param {Layout} layout @param {import("./input.js").Listener} listener */
  constructor(host, layout, listener) {
    this.#canvas = new Canvas(host, layout);
    this.#pieces = new Pieces(this.#canvas);
    this.#sounds = host.classList.contains("miniature") ? undefined : new Sounds(layout);
    this.input = new Input(host, this.#canvas, this.#pieces, listener);
  }

  /** @param {Scene} scene @param {Hop[]} hops @param {boolean} animated */
  async show(scene, hops, animated) {
    this.#sounds?.follow(scene, animated);
    animated &&= mayAnimate();
    this.input.describe(scene);
    this.input.allow([]);
    const [toss, tossed] = [scene.toss, this.#tossed];
    this.#tossed = toss?.number ?? 0;
    // The marks would tell the result before the dice do.
    if (animated && toss && toss.number > tossed) await this.#pieces.toss(toss, scene.piles);
    this.#canvas.mark("scene", scene.marks);
    if (animated) await this.#pieces.hop(hops);
    await this.#pieces.arrange(scene.piles, animated);
  }
}
