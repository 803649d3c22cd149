/** What stands beside the board: the players, whose turn it is, and the buttons. */

import { find, html, openDialog, presence, t, tell } from "../lib/dom.js";
import { notify } from "../lib/notice.js";

/** @import {Frame, Gesture, Position} from "../lib/types.js" */

const TITLE = document.title;
const TOOLS_IN_A_ROW = 7;

/** Where plates may stand. @type {{left: string, top: string}[]} */
let places = [];

const plateScale = new ResizeObserver(([{ contentRect }]) => find("#board").style.setProperty("--unit", `${contentRect.width / 100}px`));

/** @param {string} id @param {boolean} enabled */
function enable(id, enabled) {
  document.getElementById(id)?.toggleAttribute("disabled", !enabled);
}

/** Put a name plate for each seat on the board. @param {import("../lib/types.js").Layout} layout */
export function placePlates({ plates, width, height }) {
  places = plates.map(([x, y]) => ({ left: `${(100 * x) / width}%`, top: `${(100 * y) / height}%` }));
  if (plates.length) plateScale.observe(find("#board"));
  for (const seat of plates.keys()) {
    const plate = /** @type {HTMLElement} */ (find(".plate", /** @type {HTMLTemplateElement} */ (find("#plate")).content).cloneNode(true));
    plate.dataset.seat = String(seat);
    Object.assign(plate.style, places[seat]);
    find("#board").append(plate);
  }
}

/** @typedef {{name: string, shape?: string | null, tally: string | null, badge: string | null, toAct: boolean}} Player */

/** @param {Player[]} players @param {number} nearSeat @param {number[]} seating @returns {HTMLElement[]} Their strips or plates. */
export function fillStrips(players, nearSeat, seating) {
  return players.map(({ name, shape, tally, badge, toAct }, seat) => {
    const strip = find(places.length ? `.plate[data-seat="${seat}"]` : seat === nearSeat ? "#near" : "#far");
    strip.dataset.seat = String(seat);
    Object.assign(strip.style, places[seating[seat]]);
    find("use", strip).setAttribute("href", `#shape-${shape}`);
    find("svg", strip).toggleAttribute("hidden", !shape);
    find(".name", strip).textContent = name;
    find(".tally", strip).textContent = tally;
    tell(find(".badge", strip), badge);
    strip.classList.toggle("to-act", toAct);
    return strip;
  });
}

/** @param {Frame} frame @param {Position} shown @param {number} nearSeat @param {{sideShapes: string[], online: boolean}} table */
export function showPlayers(frame, shown, nearSeat, { sideShapes, online }) {
  const toAct = shown === frame ? frame.player : shown.toAct;
  const players = frame.names.map((name, seat) => ({ name, shape: sideShapes[seat], tally: shown.tallies[seat], badge: shown.badges[seat], toAct: seat === toAct }));
  for (const [seat, strip] of fillStrips(players, nearSeat, shown.scene.seating).entries()) {
    const [isPerson, { connected }] = [online && ["me", "person"].includes(frame.seats[seat]), frame.players[seat]];
    presence(find(".presence", strip), connected).hidden = !isPerson;
    find(".away", strip).hidden = !isPerson || connected || frame.outcome !== null;
  }
}

/** @param {Frame} frame @param {Position} shown */
export function showStatus(frame, shown) {
  const past = shown !== frame;
  const over = frame.outcome !== null;
  const seated = frame.held.length > 0;
  find("#status").classList.toggle("over", over && !past);
  find("#status").classList.toggle("past", past);
  const status = frame.veiled ? t("Pass the phone to {name}", { name: frame.names[frame.player] }) : frame.status;
  tell(find("#headline"), past ? t("Move {at} of {length}", { at: shown.length, length: frame.length }) : status);
  tell(find("#detail"), past ? null : (frame.ending ?? frame.detail));
  tell(find("#warning"), past ? null : frame.warning);
  tell(find("#phase"), over && !past ? null : shown.phase);
  tell(find("#comment"), shown.comment);
  tell(find("#series"), frame.series);
  tell(find("#unveil"), frame.veiled && !past ? t("I am {name}: show my cards", { name: frame.names[frame.player] }) : null);
  find("#looking-back").hidden = !past;
  find("#board").dataset.notice = frame.status;
  find("main").classList.toggle("paused", frame.paused && !over && seated);
  // Trying moves against the computer in the middle of a game would be a hint.
  find("#fork").hidden = shown.toAct < 0 || !frame.can.copy || (seated && !over && !frame.can.hint);
  find("#fork-latest").hidden = past || shown.toAct < 0 || !frame.can.copy || !(over || frame.held.length > 1);
  find("#undo-step").hidden = !frame.can.undoStep || !frame.can.takeBack || past || frame.veiled !== null;
  document.getElementById("analyse")?.toggleAttribute("hidden", !frame.can.analyse || !frame.length);
  document.getElementById("review")?.toggleAttribute("hidden", !over || !frame.length);
  find("#hint").hidden = !frame.can.hint;
  enable("take-back", frame.can.takeBack && !past && !frame.offer);
  enable("hint", frame.gestures.length > 0 && !past);
  enable("draw", seated && frame.can.draw && !frame.offer);
  enable("say", seated);
  find(".tools").classList.toggle("many", document.querySelectorAll(".tools > :not([hidden])").length > TOOLS_IN_A_ROW);
  document.title = frame.gestures.length && frame.held.length === 1 ? `● ${frame.status} · ${TITLE}` : TITLE;
}

/** @param {string | null} message */
export function warn(message) {
  tell(find("#alert"), message);
}

/** @param {Gesture} gesture @param {(action: string) => void} play */
export function askFirst({ action, label, doubt }, play) {
  find("#doubt-title").textContent = doubt ?? "";
  Object.assign(find("#confirm-doubt"), { textContent: label, onclick: () => play(action) });
  openDialog("doubt-dialog");
}

/** Say why a tap did nothing, and draw the eye to what has to be done. @param {string} why */
export function refuse(why) {
  notify(why);
  const status = find("#status");
  status.classList.add("nudged");
  status.onanimationend = () => status.classList.remove("nudged");
}

/**
 * @param {Gesture[]} gestures
 * @param {import("../board/input.js").Mode[]} modes
 * @param {(action: string) => void} play
 * @param {(gesture: Gesture | undefined) => void} preview
 */
export function offer(gestures, modes, play, preview) {
  const buttons = gestures.map((gesture) => {
    const button = html("button", { type: "button", className: `button ${gesture.tone ?? "primary"}` }, gesture.label ?? gesture.action);
    button.dataset.action = gesture.action;
    button.onclick = () => (gesture.doubt ? askFirst(gesture, play) : play(gesture.action));
    // A choice shows all that each option would take, until a mouse or a key points at one.
    button.onpointermove = ({ pointerType }) => pointerType === "mouse" && preview(gesture);
    button.onfocus = () => button.matches(":focus-visible") && preview(gesture);
    button.onpointerleave = button.onblur = () => preview(undefined);
    return button;
  });
  const switches = modes.map(({ label, on, toggle }) => html("button", { type: "button", className: "button", "aria-pressed": String(on), onclick: toggle }, label));
  const wasOnSwitch = document.activeElement?.matches("#choices [aria-pressed]");
  const wasHere = document.activeElement?.matches("#choices *");
  find("#choices").replaceChildren(...switches, ...buttons);
  find("#choices").classList.toggle("tokens", gestures.some(({ tone }) => tone === "token"));
  if (wasOnSwitch && switches[0]) switches[0].focus();
  // The buttons come and go, and the keyboard must not lose its place.
  else if (wasHere) find("#status").focus({ preventScroll: true });
  if (gestures.some((gesture) => gesture.target)) buttons[0].focus();
}

/** What can be said without asking the server. @param {Gesture[]} gestures @param {string} [origin] */
export function plainRefusal(gestures, origin) {
  if (origin) return t("That piece cannot go there. The marks show where it can.");
  return gestures.some((gesture) => gesture.origin) ? t("First tap a piece that can move.") : t("Nothing can be played there now.");
}

/** @param {Gesture} gesture */
export function showHint({ action, label, origin }) {
  tell(find("#detail"), t("Hint: {action}", { action: origin ? action : (label ?? action) }));
}
