/** The analysis page: a game with its graph and mistakes, and lines that the reader tries. */

import { Graph } from "./analysis-graph.js";
import { attempt, call } from "../lib/api.js";
import { Board } from "../board/board.js";
import { fitLens } from "../board/lens.js";
import { follow } from "../lib/connection.js";
import { embedded, find, t, tell } from "../lib/dom.js";
import { place, recall, updatePlace } from "../lib/storage.js";
import { MoveList } from "../board/move-list.js";
import { Stepper } from "../board/stepper.js";
import { offer, plainRefusal, refuse } from "./table-status.js";

/** @import {Review} from "../lib/types.js" */

/** @type {{id: string, game: string, steps: [number, string][], turnsRound: boolean, words: Record<string, string>}} */
const table = embedded("table");
const token = place("table", table.id)?.token;
const main = find("main");
const said = (/** @type {string} */ action) => table.words[action] ?? action;
/** @type {import("../lib/types.js").Gesture[]} */
let offered = [];
const stepper = new Stepper(() => explore([]), () => true);
// A mistake is shown from just before it, where the better move can be drawn.
const moves = new MoveList(find("#moves"), (length) => stepper.go(length - Number(Boolean(reviews[length - 1]?.mark))));
const graph = new Graph(table.steps.length, (length) => stepper.go(length));
/** @type {Review[]} */
const reviews = [];
/** The reader's own actions, from the position that the stepper is at. @type {string[]} */
let line = [];
/** @type {string | undefined} */
let best;
let [asked, depth] = [0, -2];
let drawing = Promise.resolve();

const flipped = table.turnsRound && new URLSearchParams(location.search).has("flipped");
const layout = await call("GET", `/ui/tables/${table.id}/layout?flipped=${flipped}&theme=${recall(`theme.${table.game}`) ?? ""}`);
main.style.setProperty("--ratio", String(layout.width / layout.height));
/** @type {Board} */
const board = new Board(find("#board"), layout, {
  play,
  offer: (gestures, modes) => offer(gestures, modes, play, (gesture) => board.input.preview(gesture)),
  miss: (_, origin) => refuse(plainRefusal(offered, origin)),
});
fitLens(layout);

/** @param {string} action */
function play(action) {
  if (!line.length && action === table.steps[stepper.shown]?.[1]) stepper.go(stepper.shown + 1);
  else explore([...line, action]);
}

/** Positions that were overtaken by later ones are skipped. @param {string[]} actions */
function explore(actions) {
  const mine = ++asked;
  [line, best] = [actions, undefined];
  main.setAttribute("aria-busy", "true");
  board.input.close();
  drawing = drawing.then(() => (mine === asked ? attempt(() => show(mine)) : undefined));
}

/** @param {number} mine */
async function show(mine) {
  const body = { length: stepper.shown, actions: line };
  const { scene, hops, gestures, ending, turn } = await call("POST", `/ui/tables/${table.id}/lines`, { token, body });
  const isNext = body.length + body.actions.length === depth + 1;
  depth = body.length + body.actions.length;
  moves.point(body.length);
  graph.point(body.length);
  await board.show(scene, isNext ? hops : [], isNext);
  if (mine !== asked) return;
  board.input.allow((offered = gestures));
  tell(find("#phase"), turn && t("Turn: {side}", { side: turn }));
  tell(find("#warning"), null);
  tell(find("#detail"), line.length ? t("Your line: {actions}", { actions: line.map(said).join(", ") }) : null);
  find("#headline").textContent = ending ?? t("Thinking…");
  for (const id of ["#step-back", "#leave-line"]) find(id).hidden = !line.length;
  find("#next-mistake").hidden = line.length > 0;
  find("#try").toggleAttribute("disabled", true);
  if (ending) main.setAttribute("aria-busy", "false");
  else attempt(() => judge(mine, body));
}

/** @param {number} mine @param {{length: number, actions: string[]}} body */
async function judge(mine, body) {
  /** @type {Review} */
  const review = (!body.actions.length && reviews[body.length]) || (await call("POST", `/ui/tables/${table.id}/judgements`, { token, body }));
  if (mine !== asked) return;
  best = review.before.best;
  find("#headline").textContent = review.words;
  tell(find("#warning"), review.fault ?? null);
  if (!review.fault && !line.length) tell(find("#detail"), t("Best: {action}", { action: said(best ?? "") }));
  find("#try").toggleAttribute("disabled", false);
  if (best) board.input.suggest(best);
  main.setAttribute("aria-busy", "false");
}

async function reviewAll() {
  while (reviews.length < table.steps.length) {
    reviews.push(...(await call("GET", `/ui/tables/${table.id}/reviews?start=${reviews.length}`, { token })));
    graph.draw(reviews);
    for (const [at, { mark }] of reviews.entries()) if (mark) moves.flag(at + 1, mark);
    find("#next-mistake").toggleAttribute("disabled", !reviews.some(({ mark }) => mark));
  }
  main.dataset.reviewed = "";
}

find("#try").onclick = () => best && explore([...line, best]);
find("#step-back").onclick = () => explore(line.slice(0, -1));
find("#leave-line").onclick = () => explore([]);
find("#next-mistake").onclick = () => {
  const marked = [...reviews.keys()].filter((at) => reviews[at].mark);
  stepper.go(marked.find((at) => at > stepper.shown) ?? marked[0]);
  explore([]);
};
moves.update(table.steps.length, table.steps.map(([seat, action]) => [seat, said(action), []]));
stepper.resize(table.steps.length);
explore([]);
attempt(reviewAll);
// Whoever comes here has not left the table, and must hear of a rematch.
follow(`/api/tables/${table.id}/live`, token, {
  /** @param {{rematch: string | null, held: number[], offer: {seats: number[]} | null}} news */
  hear({ rematch, held, offer: standing }) {
    if (rematch && token && held.length && !place("table", rematch)) updatePlace("table", rematch, { token });
    const isAsked = held.length > 0 && standing?.seats.every((seat) => !held.includes(seat));
    tell(find("#table-news"), rematch ? t("Go to the rematch") : isAsked ? t("An offer is waiting at the table") : null);
    find("#table-news").setAttribute("href", `/tables/${rematch ?? table.id}`);
  },
  lose() {},
});
