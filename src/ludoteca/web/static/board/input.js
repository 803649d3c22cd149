/** Turns taps, drags and keys into one of the gestures that the server offered. */

import { SpotLabels } from "./labels.js";
import { html } from "../lib/dom.js";
import { echoOf, noteTap } from "../lib/taps.js";

/** @import {Canvas} from "./canvas.js" */
/** @import {Pieces} from "./pieces.js" */
/** @import {Gesture, Mark} from "../lib/types.js" */
/** @typedef {{label: string, on: boolean, toggle: () => void}} Mode */
/**
 * @typedef {object} Listener
 * @property {(action: string) => void} play
 * @property {(gestures: Gesture[], modes: Mode[]) => void} offer Show these as buttons.
 * @property {(target: string, origin?: string) => void} miss The player touched a spot that does nothing now, perhaps holding a piece.
 */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const DRAG_PIXELS = 6;
const LONG_PRESS = 450;

/** @param {Gesture} gesture @returns {Mark[]} */
function hintMarks({ origin, target }) {
  if (!target) return [];
  return [{ shape: "hint", at: target, over: true }, ...(origin ? [{ shape: "hint", at: origin, to: target }] : [])];
}

/** @param {Gesture[]} gestures */
function actionsOf(gestures) {
  return gestures.map(({ action }) => action).join();
}

export class Input {
  /** @type {Gesture[]} */
  #offered = [];
  /** Those offered, less the ones on the board that belong to another mode. @type {Gesture[]} */
  #gestures = [];
  /** @type {string | undefined} */
  #mode;
  /** Gestures with the same two ends, while the player is asked which. @type {Gesture[]} */
  #rivals = [];
  /** @type {string | undefined} */
  #selected;
  /** @type {{at: string, start: PointerEvent, dragging: boolean} | undefined} */
  #press;
  /** A piece that was dropped, and lies where it fell until the server answers. @type {string | undefined} */
  #dropped;
  /** What was chosen when the same gestures were last on offer. @type {{actions: string, mode?: string, selected?: string} | undefined} */
  #kept;
  #ignoreClick = false;
  #hovering = false;
  /** After a click the arrow keys step through the game, and do not move over the board. */
  #byPointer = false;
  #labels;
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  #canvas;
  #pieces;
  #listener;

  /** @param {HTMLElement} host @param {Canvas} canvas @param {Pieces} pieces @param {Listener} listener */
  constructor(host, canvas, pieces, listener) {
    this.#canvas = canvas;
    this.#pieces = pieces;
    this.#listener = listener;
    this.#labels = new SpotLabels(canvas.layout);
    for (const [at, spot] of Object.entries(canvas.layout.spots)) {
      if (spot.radius) this.#buttons.set(at, this.#makeButton(at));
    }
    host.append(...this.#buttons.values());
  }

  /** @param {import("../lib/types.js").Scene} scene */
  describe(scene) {
    this.#labels.show(scene);
  }

  /** @param {Gesture[]} gestures */
  allow(gestures) {
    if (gestures.length && this.#dropped) this.#pieces.release(this.#dropped);
    if (this.#press?.dragging) this.#pieces.release(this.#press.at);
    if (gestures.length) this.#dropped = undefined;
    // Another's signal or bet redraws the board, and must not undo a switch or put a piece down.
    if (this.#offered.length) this.#kept = { actions: actionsOf(this.#offered), mode: this.#mode, selected: this.#selected };
    const kept = this.#kept?.actions === actionsOf(gestures) ? this.#kept : undefined;
    this.#offered = gestures;
    this.#canvas.mark("advice", []);
    this.#press = undefined;
    this.#switchTo(kept?.mode);
    if (kept?.selected) this.#select(kept.selected);
  }

  /** Take no more gestures, because one has been made. */
  close() {
    this.allow([]);
    this.#kept = undefined;
  }

  /** The milliseconds until every spot that would play takes a tap again. */
  get resting() {
    const centres = [...this.#buttons].filter(([at]) => this.#endingAt(at).length).map(([, button]) => button.getBoundingClientRect());
    return Math.max(0, ...centres.map(({ x, y, width, height }) => echoOf({ clientX: x + width / 2, clientY: y + height / 2 })));
  }

  /** @param {string | undefined} mode */
  #switchTo(mode) {
    this.#mode = mode;
    this.#gestures = this.#offered.filter((gesture) => !gesture.target || gesture.mode === mode);
    this.#select(undefined);
  }

  /** @param {Gesture | undefined} gesture */
  preview(gesture) {
    this.#canvas.mark("preview", gesture ? gesture.preview : this.#rivals.flatMap((rival) => rival.preview));
  }

  /** @param {string} action */
  hint(action) {
    const gesture = this.#offered.find((offered) => offered.action === action);
    if (!gesture?.target) return;
    this.#switchTo(gesture.mode);
    this.#select(gesture.origin);
    this.#canvas.mark("preview", [...hintMarks(gesture), ...(gesture.origin ? gesture.preview : [])]);
  }

  /** Draw an action until the next position, and leave the player free. @param {string} action */
  suggest(action) {
    const gesture = this.#offered.find((offered) => offered.action === action);
    this.#canvas.mark("advice", gesture ? hintMarks(gesture) : []);
  }

  /** @param {string} at */
  #makeButton(at) {
    const { spots, width, height } = this.#canvas.layout;
    const { x, y, radius } = spots[at];
    const button = html("button", { type: "button", className: "spot", "aria-label": at, tabIndex: -1 });
    button.dataset.spot = at;
    Object.assign(button.style, {
      left: `${(100 * (x - radius)) / width}%`,
      top: `${(100 * (y - radius)) / height}%`,
      width: `${(200 * radius) / width}%`,
      height: `${(200 * radius) / height}%`,
    });
    button.onclick = (event) => {
      // The second half of a double tap may pick a piece up, and do nothing else.
      const isEcho = event.detail > 0 && echoOf(event) > 0;
      const picksUp = this.#isOrigin(at) && at !== this.#selected && !this.#endingAt(at).length;
      if (event.detail && !isEcho) noteTap(button);
      if (!this.#ignoreClick && (!isEcho || picksUp)) this.#tap(at);
      this.#ignoreClick = false;
    };
    button.onpointerenter = button.onfocus = () => this.#hover(at);
    button.onpointerleave = button.onblur = () => this.#hover(undefined);
    button.onkeydown = (event) => this.#key(event, at);
    button.onkeyup = ({ key }) => void (this.#byPointer &&= key !== "Tab");
    button.oncontextmenu = (event) => event.preventDefault();
    button.onpointerdown = (event) => {
      [this.#ignoreClick, this.#byPointer] = [false, true];
      if (event.button !== 0) return;
      this.#press = { at, start: event, dragging: false };
      if (this.#isOrigin(at)) button.setPointerCapture(event.pointerId);
    };
    button.onpointermove = (event) => this.#drag(event);
    button.onpointerup = (event) => this.#lift(event);
    button.onpointercancel = () => this.allow(this.#offered);
    return button;
  }

  /** @param {KeyboardEvent} event @param {string} at */
  #key(event, at) {
    this.#ignoreClick = false;
    if (event.key === "Escape") return this.#select(undefined);
    if (!ARROWS[event.key] || this.#byPointer || event.altKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    const open = [...this.#buttons].filter(([, button]) => !button.disabled).map(([name]) => name);
    this.#buttons.get(this.#canvas.towards(at, ARROWS[event.key], open))?.focus();
  }

  /** @param {string} at */
  #isOrigin(at) {
    return this.#gestures.some((gesture) => gesture.origin === at);
  }

  /** The gestures that touching this spot would complete. @param {string | undefined} at */
  #endingAt(at) {
    if (!at) return [];
    const named = this.#rivals.filter((rival) => rival.preview.some((mark) => mark.at === at));
    if (named.length) return named;
    const ending = this.#gestures.filter(({ target }) => target === at);
    return !this.#selected && at === this.#onlyTarget() ? ending : ending.filter(({ origin }) => origin === this.#selected);
  }

  /** @param {string | undefined} at */
  #hover(at) {
    const ending = this.#endingAt(at);
    if (ending.length) this.#canvas.mark("preview", ending.flatMap((gesture) => gesture.preview));
    else if (this.#hovering) this.preview(undefined);
    this.#hovering = ending.length > 0;
  }

  /** @param {string} at */
  #tap(at) {
    const ending = this.#endingAt(at);
    if (ending.length) return this.#complete(ending);
    const origin = this.#selected;
    this.#select(this.#isOrigin(at) && at !== origin ? at : undefined);
    if (!this.#isOrigin(at)) this.#listener.miss(at, origin);
  }

  /** @param {Gesture[]} gestures */
  #complete(gestures) {
    if (gestures.length === 1) return this.#listener.play(gestures[0].action);
    this.#rivals = gestures;
    this.#refresh();
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const press = this.#press;
    if (!press || !event.buttons || !this.#isOrigin(press.at)) return;
    const moved = Math.hypot(event.clientX - press.start.clientX, event.clientY - press.start.clientY);
    if (!press.dragging && moved < DRAG_PIXELS) return;
    if (!press.dragging) this.#select(press.at);
    press.dragging = true;
    this.#pieces.carry(press.at, this.#canvas.locate(event));
    this.#hover(this.#spotUnder(event));
  }

  /** @param {PointerEvent} event */
  #lift(event) {
    const press = this.#press;
    this.#press = undefined;
    if (!press) return;
    if (!press.dragging) {
      // A finger cannot hover, so holding it down shows the preview and plays nothing.
      const held = event.pointerType === "touch" && event.timeStamp - press.start.timeStamp > LONG_PRESS;
      this.#ignoreClick = held && this.#endingAt(press.at).some((gesture) => gesture.preview.length);
      return;
    }
    this.#ignoreClick = true;
    const at = this.#spotUnder(event);
    const ending = this.#endingAt(at);
    if (at && ending.length === 1) {
      this.#pieces.carry(press.at, this.#canvas.layout.spots[at]);
      this.#dropped = press.at;
    } else {
      this.#pieces.release(press.at);
    }
    if (ending.length) this.#complete(ending);
    else if (at && at !== press.at) this.#listener.miss(at, press.at);
  }

  /** @param {PointerEvent} event */
  #spotUnder(event) {
    const point = this.#canvas.locate(event);
    return [...this.#buttons.keys()].find((at) => {
      const { x, y, radius } = this.#canvas.layout.spots[at];
      return Math.abs(point.x - x) <= radius && Math.abs(point.y - y) <= radius;
    });
  }

  /** The one piece that can move, if nothing else on the board can be done. */
  #onlyOrigin() {
    const origins = new Set(this.#gestures.filter((gesture) => gesture.target).map((gesture) => gesture.origin));
    return origins.size === 1 ? [...origins][0] : undefined;
  }

  /** The one spot that all the pieces could go to. Tapping it asks which, by their labels. */
  #onlyTarget() {
    const moves = this.#gestures.filter(({ target }) => target);
    const areToldApart = new Set(moves.map(({ label }) => label).filter(Boolean)).size === moves.length;
    return areToldApart && moves.every(({ target }) => target === moves[0].target) ? moves[0]?.target : undefined;
  }

  /** @param {string | undefined} at */
  #select(at) {
    this.#selected = at ?? this.#onlyOrigin();
    this.#rivals = [];
    this.#refresh();
  }

  #refresh() {
    const selected = this.#selected;
    const open = this.#rivals.length ? this.#rivals : this.#gestures;
    /** @type {Map<string, Mark>} */
    const cues = new Map();
    for (const { origin, target, cue } of open) {
      if (origin && !selected) cues.set(origin, { shape: "movable", at: origin, over: true });
      if (target && (origin === selected || (!selected && target === this.#onlyTarget()))) cues.set(target, { shape: cue, at: target, over: true });
    }
    if (selected) cues.set(selected, { shape: "selected", at: selected });
    this.#canvas.surface.classList.toggle("picking", selected !== undefined);
    this.#canvas.mark("cues", [...cues.values()]);
    this.preview(undefined);
    this.#hovering = false;
    for (const [at, button] of this.#buttons) {
      const live = this.#isOrigin(at) || this.#endingAt(at).length > 0;
      button.classList.toggle("live", live);
      button.classList.toggle("draggable", this.#isOrigin(at));
      button.tabIndex = live ? 0 : -1;
      const label = this.#labels.of(at, this.#endingAt(at), this.#isOrigin(at), at === selected);
      button.setAttribute("aria-label", label);
      button.setAttribute("aria-hidden", String(!label));
      button.disabled = !label;
    }
    const modes = [...new Set(this.#offered.flatMap(({ mode }) => mode ?? []))].map((label) => {
      const on = label === this.#mode;
      return { label, on, toggle: () => this.#switchTo(on ? undefined : label) };
    });
    this.#listener.offer(this.#rivals.length ? this.#rivals : this.#gestures.filter((gesture) => !gesture.target), modes);
  }
}
