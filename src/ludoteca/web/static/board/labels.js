/** What a screen reader says of each spot: its name, what is on it, and what touching it would do. */

import { t } from "../lib/dom.js";

/** @import {Gesture, Layout, Scene} from "../lib/types.js" */

export class SpotLabels {
  /** @type {Map<string, string[]>} */
  #contents = new Map();
  #layout;

  /** @param {Layout} layout */
  constructor(layout) {
    this.#layout = layout;
  }

  /** @param {Scene} scene */
  show({ piles, marks }) {
    const { spots, shape_names } = this.#layout;
    this.#contents = new Map();
    for (const { at, shape, count } of [...piles, ...marks.map((mark) => ({ ...mark, count: 1 }))]) {
      if (!shape_names[shape]) continue;
      const words = spots[at].counter ? `${shape_names[shape]}: ${count}` : shape_names[shape];
      this.#contents.set(at, [...(this.#contents.get(at) ?? []), words]);
    }
  }

  /** @param {string} at @param {Gesture[]} ending Those that it would complete. @param {boolean} movable @param {boolean} selected */
  of(at, ending, movable, selected) {
    const name = this.#layout.spot_names[at] ?? at;
    const parts = [name, ...(this.#contents.get(at) ?? (name ? [t("empty")] : []))];
    // A lesson's decoy has no cue, for the eye or for the ear.
    if (ending.some(({ cue }) => cue)) parts.push(this.#deed(ending));
    else if (movable) parts.push(selected ? t("picked up") : t("can move"));
    // A card's name, and the label of playing it, say much the same.
    return parts.filter((part, index) => part && !parts.some((other, place) => place !== index && other.startsWith(part) && (other !== part || place < index))).join(", ");
  }

  /** @param {Gesture[]} gestures */
  #deed(gestures) {
    const [{ origin, label, cue }] = gestures;
    if (!origin) return label ?? (cue === "removable" ? t("remove it") : t("play here"));
    const victims = gestures.flatMap(({ preview }) => preview.filter(({ shape }) => shape === "victim").map(({ at }) => at));
    return victims.length ? t("move here, capturing {points}", { points: victims.join(" ") }) : t("move here");
  }
}
