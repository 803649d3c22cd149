/** The teacher's page: the invitation, the rounds, every board and the standings. */

import { attempt, call, download } from "../lib/api.js";
import { follow } from "../lib/connection.js";
import { Boards } from "./desk-boards.js";
import { Pupils } from "./desk-pupils.js";
import { Tasks } from "./desk-tasks.js";
import { embedded, field, find, onSubmit, openDialog, report, spaced, t, tell } from "../lib/dom.js";
import { invite } from "../lib/invitation.js";
import { place } from "../lib/storage.js";
import { RulesForm } from "../setup/rules-form.js";

/**
 * @typedef {object} Desk
 * @property {string} code
 * @property {number} round
 * @property {string | null} gameName
 * @property {import("./pupil.js").Task | null} task
 * @property {string | null} taskTitle
 * @property {Record<string, number>} totals
 * @property {boolean} playing
 * @property {boolean} paused
 * @property {boolean} hints
 * @property {boolean} betting
 * @property {number} unfinished
 * @property {string[]} tables
 * @property {string[]} damaged
 * @property {import("./desk-pupils.js").Line[]} pupils
 * @property {import("./desk-boards.js").BoardNews[]} boards
 */

/** @type {string} */
const room = embedded("room");
const token = place("teacher", room)?.token;
/** @type {HTMLFormElement} */
const form = find("#next-round");
const rules = new Map(
  Object.entries(embedded("presets")).map(([game, presets]) => [game, new RulesForm(find(`[data-game="${game}"]`), presets)]),
);
const boards = new Boards();
const pupils = new Pupils(teach);
const tasks = new Tasks(teach);

/** @type {Desk} */
let desk;
let drawing = Promise.resolve();

/** @param {string} method @param {string} path @param {unknown} [body] */
function teach(method, path, body) {
  return call(method, `/api/rooms/${room}${path}`, { token, body });
}

function showChosenGame() {
  const chosen = field(form, "game").value;
  for (const fields of form.querySelectorAll("fieldset[data-game]")) {
    for (const name of ["hidden", "disabled"]) fields.toggleAttribute(name, fields.getAttribute("data-game") !== chosen);
  }
}

function showControls() {
  const { round, playing, paused, unfinished } = desk;
  const waiting = playing ? desk.pupils.filter((pupil) => !pupil.table && !pupil.absent).length : 0;
  const title = playing ? `${t("Round {round}", { round })} · ${desk.gameName}` : t("Round {round} is over", { round });
  find("#round-title").textContent = desk.taskTitle ?? (round ? title : `${t("Waiting for the class")} · ${t("Pupils: {count}", { count: desk.pupils.length })}`);
  tell(find("#show-invitation"), round || desk.task ? t("Code {code}", { code: spaced(desk.code) }) : null);
  tell(find("#seat-latecomers"), waiting ? t("Seat those waiting ({count})", { count: waiting }) : null);
  tell(find("#pause"), unfinished ? (paused ? t("Resume") : t("Pause")) : null);
  find("#pause").classList.toggle("primary", paused);
  find("#boards").classList.toggle("paused", paused);
  find("#damaged").hidden = !desk.damaged.length;
  find("#end-round").hidden = !playing;
  find("#boards").hidden = desk.task !== null;
  form.hidden = find("#next-task").hidden = playing && unfinished > 0;
  // The standings go where there is room for them: beside the boards, or else above them.
  const [home, next] = form.hidden ? [find("#side"), form] : [find("#floor"), find("#boards")];
  if (find("#standings").parentNode !== home) home.insertBefore(find("#standings"), next);
  for (const name of /** @type {const} */ (["hints", "betting"])) {
    /** @type {HTMLInputElement} */ (find(`#${name}`)).checked = desk[name];
  }
  for (const game of form.querySelectorAll("option[data-betting]")) {
    for (const name of ["hidden", "disabled"]) game.toggleAttribute(name, !desk.betting);
  }
}

/** @param {Desk} news @param {boolean} afresh */
function hear(news, afresh) {
  if (!desk) invite(`/rooms/${room}`, news.code);
  const hasBegun = news.round > 0 || news.task !== null;
  if (news.round !== desk?.round || news.task?.number !== desk.task?.number) find("#welcome").hidden = hasBegun;
  if (afresh) tell(find("#alert"), null);
  desk = news;
  find("#floor").hidden = find("#side").hidden = false;
  showControls();
  pupils.show(news.pupils, news.round > 0, news.playing);
  tasks.show(news.task, news.pupils, news.totals);
  drawing = drawing.then(() => boards.update(news.tables, news.boards)).catch(report);
}

onSubmit(form, () => {
  const [game, clock, level] = ["game", "clock", "level"].map((name) => field(form, name).value);
  return attempt(async () => teach("POST", "/start-round", { game, level, options: await rules.get(game)?.settled(), clock: JSON.parse(clock) }));
});
field(form, "game").onchange = showChosenGame;
for (const name of ["hints", "betting"]) {
  /** @type {HTMLInputElement} */
  const box = find(`#${name}`);
  box.onchange = () => attempt(() => teach("PATCH", "", { [name]: box.checked }));
}
const endRound = () => attempt(() => teach("POST", "/end-round"));
find("#show-invitation").onclick = () => find("#welcome").toggleAttribute("hidden");
find("#seat-latecomers").onclick = () => attempt(() => teach("POST", "/seat-latecomers"));
find("#pause").onclick = () => attempt(() => teach("PATCH", "", { paused: !desk.paused }));
find("#end-round").onclick = () => (desk.unfinished ? openDialog("end-dialog") : endRound());
find("#confirm-end").onclick = endRound;
for (const name of ["standings", "marks", "records"]) {
  find(`#get-${name}`).onclick = () => attempt(() => download(`/api/rooms/${room}/${name}`, token));
}

/** A laptop whose screen goes dark may stop its network too. Only localhost and HTTPS offer this. */
function keepScreenOn() {
  if ("wakeLock" in navigator && !document.hidden) navigator.wakeLock.request("screen").catch(() => {});
}
keepScreenOn();
document.addEventListener("visibilitychange", keepScreenOn);

showChosenGame();
follow(`/ui/rooms/${room}/live`, token, {
  hear,
  lose: () => tell(find("#alert"), t("The connection was lost. Trying again…")),
  refuse: () => tell(find("#alert"), t("This desk opens only in the browser, and at the address, where the room was opened.")),
});
