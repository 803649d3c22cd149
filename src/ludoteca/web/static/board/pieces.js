/** The pieces on a board, and how they get from one scene to the next. */

import { sleep, svg } from "../lib/dom.js";

/** @import {Canvas} from "./canvas.js" */
/** @import {Hop, Pile, Toss} from "../lib/types.js" */
/** @typedef {{node: SVGElement, shape: string, at: string}} Piece */

const GLIDE = 240;
const LONGEST_SOWING = 2200;
/** How long a tumbling die shows each face. */
const TUMBLES = [50, 60, 70, 90, 110, 140];

/** A piece keeps its family when it is promoted: `light`, `light-crowned`. @param {string} shape */
const family = (shape) => shape.split("-")[0];

export class Pieces {
  /** @type {Map<string, Piece[]>} */
  #piles = new Map();
  #canvas;

  /** @param {Canvas} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
  }

  /** Move pieces one by one, as a hand would. @param {Hop[]} hops */
  async hop(hops) {
    let harvesting = false;
    for (const [from, to] of hops) {
      if (this.#isTray(to) && !harvesting) {
        harvesting = true;
        await sleep(2 * GLIDE);
      }
      const piece = this.#pile(from).pop();
      if (piece) this.#put(piece, to, GLIDE);
      this.#count();
      await sleep(harvesting ? 70 : Math.min(170, LONGEST_SOWING / hops.length));
    }
    if (hops.length) await sleep(GLIDE);
  }

  /** Roll dice in from the thrower's place. @param {Toss} toss @param {Pile[]} piles */
  async toss({ origin, spots, faces }, piles) {
    const { x, y } = this.#canvas.layout.spots[origin];
    const duration = TUMBLES.reduce((sum, pause) => sum + pause) + 120;
    const rolling = piles.filter(({ at }) => spots.includes(at)).map(async ({ at, shape }, index) => {
      const piece = this.#pile(at).pop() ?? { node: svg("use"), shape, at };
      this.#put(Object.assign(piece, { shape }), at, 0);
      const thrown = `translate(${x}px, ${y}px) rotate(${index ? 620 : -500}deg) scale(.5)`;
      piece.node.animate({ transform: [thrown, piece.node.style.transform] }, { duration, easing: "cubic-bezier(.2, .7, .4, 1.08)" });
      for (const pause of TUMBLES) {
        piece.node.setAttribute("href", `#shape-${faces[Math.floor(Math.random() * faces.length)]}`);
        await sleep(pause);
      }
      piece.node.setAttribute("href", `#shape-${shape}`);
    });
    await Promise.all([...rolling, sleep(duration)]);
  }

  /** Show these piles. Pieces that have to go somewhere glide there. @param {Pile[]} piles @param {boolean} animated */
  async arrange(piles, animated) {
    const { spare, missing } = this.#compare(piles);
    let lasts = 0;
    // Those with a piece of their very shape choose first, so that no other card takes it.
    const isAlike = (/** @type {{shape: string}} */ { shape }) => Number(spare.some((piece) => piece.shape === shape));
    for (const { at, shape } of missing.sort((first, second) => isAlike(second) - isAlike(first))) {
      const piece = this.#takeNearest(spare, at, shape);
      // What is captured waits for the piece that captures it.
      const delay = this.#isTray(at) && missing.some((other) => !this.#isTray(other.at)) ? GLIDE : 0;
      const duration = animated ? GLIDE * (this.#isTray(at) ? 1.5 : 1) : 0;
      if (piece) this.#put(Object.assign(piece, { shape }), at, duration, delay);
      else this.#create(at, shape, duration);
      if (animated) lasts = Math.max(lasts, delay + duration);
    }
    for (const piece of spare) piece.node.remove();
    if (this.#canvas.layout.plates.length) this.#stack(piles);
    this.#count();
    if (lasts) await sleep(lasts);
  }

  /** Cards overlap, so they lie in the order of their piles. @param {Pile[]} piles */
  #stack(piles) {
    const spots = new Set(piles.map(({ at }) => at));
    this.#canvas.pieces.append(...[...spots].flatMap((at) => this.#pile(at).map(({ node }) => node)));
  }

  /** Hold a spot's top piece under the pointer. @param {string} at @param {{x: number, y: number}} point */
  carry(at, { x, y }) {
    const node = this.#pile(at).at(-1)?.node;
    if (!node) return;
    node.style.transform = `translate(${x}px, ${y}px) rotate(0deg) scale(1.15)`;
    if (node.nextSibling) this.#canvas.pieces.append(node);
  }

  /** Put back a piece that was carried. @param {string} at */
  release(at) {
    const piece = this.#pile(at).pop();
    if (piece) this.#put(piece, at, 0);
  }

  /** @param {Pile[]} piles */
  #compare(piles) {
    /** @type {Map<string, string[]>} */
    const wanted = new Map();
    for (const { at, shape, count } of piles) {
      wanted.set(at, [...(wanted.get(at) ?? []), ...Array(count).fill(shape)]);
    }
    const spare = [...this.#piles].flatMap(([at, pile]) => {
      const differs = pile.findIndex((piece, index) => piece.shape !== wanted.get(at)?.[index]);
      return differs < 0 ? [] : pile.splice(differs);
    });
    const missing = [...wanted].flatMap(([at, shapes]) =>
      shapes.slice(this.#pile(at).length).map((shape) => ({ at, shape })),
    );
    return { spare, missing };
  }

  /** @param {Piece[]} spare @param {string} at @param {string} shape */
  #takeNearest(spare, at, shape) {
    const { spots } = this.#canvas.layout;
    const distance = (/** @type {Piece} */ piece) =>
      Math.hypot(spots[piece.at].x - spots[at].x, spots[piece.at].y - spots[at].y);
    const [nearest] = spare
      .filter((piece) => family(piece.shape) === family(shape))
      .sort((first, second) => Number(second.shape === shape) - Number(first.shape === shape) || distance(first) - distance(second));
    if (nearest) spare.splice(spare.indexOf(nearest), 1);
    return nearest;
  }

  /** @param {string} at @param {string} shape @param {number} duration */
  #create(at, shape, duration) {
    const node = svg("use");
    this.#put({ node, shape, at }, at, 0);
    const { transform } = node.style;
    if (duration) node.animate({ opacity: [0, 1], transform: [`${transform} scale(1.7)`, transform] }, duration);
  }

  /** @param {Piece} piece @param {string} at @param {number} duration @param {number} [delay] */
  #put(piece, at, duration, delay = 0) {
    const { x, y, slots, scale } = this.#canvas.layout.spots[at];
    const index = this.#pile(at).push(piece) - 1;
    const [east, south, turn] = slots[index % slots.length] ?? [0, 0, 0];
    const { node } = piece;
    const from = node.style.transform;
    const to = `translate(${x + east}px, ${y + south}px) rotate(${turn}deg) scale(${scale})`;
    piece.at = node.dataset.at = at;
    node.setAttribute("href", `#shape-${piece.shape}`);
    node.style.transform = to;
    this.#canvas.pieces.append(node);
    if (duration) node.animate({ transform: [from, to] }, { duration, delay, fill: "backwards", easing: "ease-in-out" });
  }

  #count() {
    const counters = Object.entries(this.#canvas.layout.spots).flatMap(([at, { x, y, counter }]) =>
      counter ? [this.#canvas.lettering(String(this.#pile(at).length), x + counter[0], y + counter[1], "counter")] : [],
    );
    this.#canvas.counters.replaceChildren(...counters);
  }

  /** @param {string} at */
  #isTray(at) {
    return this.#canvas.layout.spots[at].radius === 0;
  }

  /** @param {string} at */
  #pile(at) {
    const pile = this.#piles.get(at) ?? [];
    this.#piles.set(at, pile);
    return pile;
  }
}
