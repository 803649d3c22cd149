/** Quiet sounds, made on the spot, and the switch that mutes them. */

import { find } from "./dom.js";
import { recall, remember } from "./storage.js";

/** @import {Layout, Scene} from "./types.js" */

const VOLUME = 0.12;
/** Each note is when it starts and how long it rings, in seconds, and its pitch. @satisfies {Record<string, number[][]>} */
const TUNES = {
  move: [[0, 0.07, 330]],
  capture: [[0, 0.07, 330], [0.09, 0.12, 220]],
  dice: [[0, 0.03, 900], [0.07, 0.03, 700], [0.16, 0.03, 1000], [0.28, 0.04, 760], [0.42, 0.05, 620]],
  end: [[0, 0.3, 523], [0.13, 0.3, 659], [0.26, 0.5, 784]],
  loss: [[0, 0.3, 392], [0.18, 0.5, 330]],
};

/** @type {AudioContext | undefined} */
let speaker;

/** @param {keyof typeof TUNES} tune */
export function chime(tune) {
  // Until the page has been touched, a browser would hold the sounds back and then play them all.
  if (recall("muted") || navigator.userActivation?.hasBeenActive === false || !window.AudioContext) return;
  speaker ??= new AudioContext();
  if (speaker.state === "suspended") speaker.resume();
  for (const [delay, length, frequency] of TUNES[tune]) {
    const [tone, loudness] = [new OscillatorNode(speaker, { type: "triangle", frequency }), new GainNode(speaker, { gain: 0 })];
    const start = speaker.currentTime + delay;
    loudness.gain.setValueAtTime(0.001, start).linearRampToValueAtTime(VOLUME, start + 0.004).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(loudness).connect(speaker.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}

/** Gives each change on a board its sound. */
export class Sounds {
  /** @type {Scene | undefined} */
  #scene;
  #spots;

  /** @param {Layout} layout */
  constructor({ spots, plates }) {
    // On a card table, nothing that leaves is a capture.
    this.#spots = plates.length ? {} : spots;
    const button = Object.assign(find("#mute"), { hidden: false });
    button.setAttribute("aria-pressed", String(Boolean(recall("muted"))));
    button.onclick = () => {
      remember("muted", !recall("muted"));
      button.setAttribute("aria-pressed", String(recall("muted")));
      chime("move");
    };
  }

  /** @param {Scene} scene @param {boolean} aloud */
  follow(scene, aloud) {
    const before = this.#scene;
    this.#scene = scene;
    if (!before || !aloud) return;
    if ((scene.toss?.number ?? 0) > (before.toss?.number ?? 0)) chime("dice");
    else if (this.#inPlay(scene) < this.#inPlay(before)) chime("capture");
    else if (JSON.stringify(scene.piles) !== JSON.stringify(before.piles)) chime("move");
  }

  /** @param {Scene} scene */
  #inPlay({ piles }) {
    return piles.reduce((total, { at, count }) => total + (this.#spots[at]?.radius ? count : 0), 0);
  }
}
