/** The page of odds: its calculator, and its simulation. */

import { attempt, call } from "../lib/api.js";
import { field, find, onSubmit, t, tell } from "../lib/dom.js";
import { figure, percent, plot } from "../lib/plot.js";
import { fairAgainst, quote, tidyStake } from "./quotes.js";

const game = find("[data-game]").dataset.game ?? "";
/** @type {HTMLFormElement} */
const calculator = find("#calculator");
/** @type {HTMLFormElement} */
const simulation = find("#simulation");
const cells = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-throw]"))];
const SIDES = ["first", "second"];

/** The throws that win, and those that lose a race. @type {string[][]} */
let marked = [[], []];
let [asked, simulations] = [0, 0];

function isRace() {
  return field(calculator, "kind").value === "race";
}

function calculated() {
  const [first, second] = SIDES.map((side, index) => field(calculator, side).value || marked[index].join(" or "));
  return isRace() ? `race ${first} before ${second}` : `next ${first}`;
}

function shade() {
  const names = { win: t("wins"), lose: t("loses"), tie: t("returns the stakes"), "": t("decides nothing") };
  for (const cell of cells) {
    const [wins, loses] = marked.map((throws) => throws.includes(cell.dataset.throw ?? ""));
    const result = wins ? (loses && isRace() ? "tie" : "win") : loses || !isRace() ? "lose" : "";
    cell.className = result;
    cell.setAttribute("aria-label", `${cell.textContent}, ${cell.dataset.throw}: ${names[result]}`);
  }
}

async function calculate() {
  const mine = ++asked;
  find("#second-field").hidden = !isRace();
  for (const id of ["#chance", "#fair"]) tell(find(id), null);
  if (SIDES.some((side, index) => (!index || isRace()) && !field(calculator, side).value && !marked[index].length)) {
    return tell(find("#fair"), t("Mark at least one throw for each side."));
  }
  const { win, tie, exact, fair, throws } = await quote(game, calculated());
  if (mine !== asked) return;
  marked = [throws[0], throws[1] ?? marked[1]];
  shade();
  tell(find("#chance"), `${exact[0]} = ${percent(win)}`);
  const sentences = [fair && t("Fair stakes: {mine} against {theirs}.", { mine: fair[0], theirs: fair[1] })];
  if (tie) sentences.push(t("The stakes return with chance {exact}.", { exact: exact[2] }));
  tell(find("#fair"), sentences.filter(Boolean).join(" "));
  return true;
}

function recalculate() {
  const isSimulated = !field(simulation, "bet").value;
  if (isSimulated) clearSimulation();
  attempt(async () => (await calculate()) && isSimulated && suggestStakes(), find(".alert", calculator));
}

/** A result must never stand under a bet other than its own. */
function clearSimulation() {
  simulations += 1;
  tell(find("#summary"), null);
  find("#plots").hidden = true;
}

/** A throw goes from winning to losing and, in a race, to neither. @param {string} name */
function toggle(name) {
  const side = marked.findIndex((throws, index) => (!index || isRace()) && throws.includes(name));
  const next = side === 0 && !isRace() ? 2 : side + 1;
  for (const index of isRace() ? [0, 1] : [0]) {
    marked[index] = [...marked[index].filter((other) => other !== name), ...(index === next ? [name] : [])];
    field(calculator, SIDES[index]).value = "";
  }
  shade();
  recalculate();
}

function simulated() {
  return field(simulation, "bet").value || calculated();
}

async function suggestStakes() {
  const turn = simulations;
  const quoted = await quote(game, simulated());
  if (turn !== simulations) return;
  field(simulation, "mine").valueAsNumber = tidyStake(quoted);
  field(simulation, "theirs").valueAsNumber = fairAgainst(quoted, tidyStake(quoted));
}

async function simulate() {
  const [bet, mine, theirs] = [simulated(), field(simulation, "mine").value, field(simulation, "theirs").value];
  clearSimulation();
  const turn = simulations;
  tell(find("#summary"), t("Throwing…"));
  const running = call("GET", `/ui/odds/${game}/simulation?${new URLSearchParams({ bet, mine, theirs })}`);
  /** @type {[import("./quotes.js").Quote, {rounds: number, wins: number, frequency: [number, number][], bankrolls: number[][]}]} */
  const [{ name, win, exact }, { rounds, wins, frequency, bankrolls }] = await Promise.all([quote(game, bet), running]).finally(() => tell(find("#summary"), null));
  if (turn !== simulations) return;
  const counts = { wins: figure(wins), rounds: figure(rounds), share: percent(wins / rounds, 2), exact: exact[0], chance: percent(win, 2) };
  tell(find("#summary"), `${t("{bet}, {mine} against {theirs}.", { bet: name, mine, theirs })} ${t("It won {wins} of {rounds} rounds: {share}. The exact chance is {exact}, or {chance}.", counts)}`);
  find("#plots").hidden = false;
  const highest = Math.max(win * 1.5, ...frequency.map(([, share]) => share));
  plot(
    find("#frequency"),
    { label: t("Rounds"), from: 1, to: rounds, log: true, format: (value) => figure(value, { notation: "compact" }) },
    { label: t("Share won"), from: 0, to: Math.min(highest, 1), format: (value) => percent(value, 0) },
    [{ points: [[1, win], [rounds, win]], className: "exact", label: exact[0] }, { points: frequency }],
  );
  const [start, longest] = [bankrolls[0][0], Math.max(...bankrolls.map((path) => path.length - 1), 10)];
  plot(
    find("#bankrolls"),
    { label: t("Rounds"), from: 0, to: longest },
    { label: t("Chips"), from: 0, to: Math.max(...bankrolls.flat()) },
    [
      ...bankrolls.map((path) => ({ points: path.map((chips, round) => /** @type {[number, number]} */ ([round, chips])), className: "path" })),
      { points: [[0, start], [longest, start]], className: "exact" },
    ],
  );
}

for (const cell of cells) cell.onclick = () => toggle(cell.dataset.throw ?? "");
calculator.onchange = recalculate;
simulation.oninput = clearSimulation;
field(simulation, "bet").onchange = () => attempt(suggestStakes, find(".alert", simulation));
onSubmit(simulation, () => attempt(simulate, find(".alert", simulation)));
recalculate();
