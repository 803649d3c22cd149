/** The teacher's page: makes a class's sheets, and solves a memory. */

import { attempt, call, download, read } from "../lib/api.js";
import { previewClassList, readClassList } from "./class-list.js";
import { field, find, onFile, onSubmit, t, tell } from "../lib/dom.js";
import { host } from "../lib/host.js";
import { recall, remember, session } from "../lib/storage.js";

const SETS = 10_000;

/** @type {HTMLFormElement} */
const make = find("#make");
/** @type {HTMLFormElement} */
const solve = find("#solve");
const names = field(make, "names");
const problem = find(".alert", make);

function typedNames() {
  return names.value.split("\n").map((name) => name.trim()).filter(Boolean);
}

/** The key fits the sheets only under the same set and names. The names go when the tab does. */
function keepOrder() {
  const [seed, count, paper] = ["seed", "count", "paper"].map((name) => field(make, name).value);
  remember("worksheet-set", { seed, count, paper });
  session.remember("worksheet-names", names.value);
  host.replaceAddress(`?seed=${encodeURIComponent(seed)}`);
}

function restoreOrder() {
  const seed = new URLSearchParams(location.search).get("seed");
  for (const [name, value] of Object.entries({ ...recall("worksheet-set"), ...(seed ? { seed } : {}) })) field(make, name).value = value;
  names.value = session.recall("worksheet-names") ?? "";
}

function countNames() {
  if (typedNames().length) field(make, "count").valueAsNumber = typedNames().length;
  keepOrder();
}

async function checkFonts() {
  tell(find("#fonts"), typedNames().length ? await call("POST", "/ui/lab/fonts", { body: { names: typedNames() } }) : null);
}

/** Two pupils of a list may share a name, but a list added twice adds nobody. @param {string[]} more */
function addNames(more) {
  const unmatched = typedNames();
  const fresh = more.filter((name) => !unmatched.includes(name) || !unmatched.splice(unmatched.indexOf(name), 1));
  names.value = [...typedNames(), ...fresh].join("\n");
  const repeats = more.length - fresh.length;
  tell(find("#left-out"), repeats ? t("Already in the list, and not added again: {count}.", { count: repeats }) : null);
  countNames();
  attempt(checkFonts, problem);
}

/** @param {string} text */
async function paste(text) {
  const [list, start, end, before] = [new Blob([text]), names.selectionStart ?? 0, names.selectionEnd ?? 0, names.value];
  const reading = await readClassList(list);
  const take = (/** @type {string[]} */ more) => {
    if (names.value === before) names.setRangeText("", start, end);
    addNames(more);
  };
  const skipped = reading.rows.filter((row) => row.skipped);
  const isPlain = !reading.rival_columns.length && !reading.rows.some((row) => row.doubt) && skipped.every((row) => row === reading.rows[0]);
  if (!isPlain) return previewClassList(list, reading, take);
  take(reading.rows.filter((row) => !row.skipped).map((row) => row.name));
  if (skipped.length) tell(find("#left-out"), t("The first row was left out: {row}", { row: skipped[0].text }));
}

/** @param {Blob} grid @param {string} [query] */
function showSolution(grid, query = "") {
  const solution = find("#solution");
  solution.hidden = true;
  return attempt(async () => {
    // The server's own markup, in which it has escaped the sheets' names.
    solution.innerHTML = await read(`/ui/lab/solution${query}`, undefined, grid);
    for (const button of solution.querySelectorAll("button")) {
      button.onclick = () => showSolution(grid, `?sheet=${encodeURIComponent(button.dataset.sheet ?? "")}`);
    }
    solution.hidden = false;
    solution.scrollIntoView({ block: "nearest" });
  }, find(".alert", solve));
}

restoreOrder();
keepOrder();
make.oninput = ({ target }) => (target === names ? countNames() : keepOrder());
names.onpaste = (event) => {
  const pasted = event.clipboardData?.getData("text") ?? "";
  if (!/[\t\n]/.test(pasted.trim())) return;
  event.preventDefault();
  attempt(() => paste(pasted), problem);
};
find("#new-set").onclick = () => {
  const seed = field(make, "seed");
  seed.valueAsNumber = ((seed.valueAsNumber || 0) + 1 + Math.floor(Math.random() * (SETS - 1))) % SETS;
  keepOrder();
};
onFile(find("[type=file]", make), (file) => attempt(async () => previewClassList(file, await readClassList(file), addNames), problem));
onSubmit(make, (button) =>
  attempt(async () => {
    const [seed, count] = ["seed", "count"].map((name) => field(make, name).valueAsNumber);
    const order = { seed, count, names: typedNames(), paper: field(make, "paper").value, key: button?.getAttribute("value") === "key" };
    await download("/ui/lab/sheets", undefined, order);
    await checkFonts();
  }, problem),
);
onFile(find("[type=file]", solve), (file) => showSolution(file));
onSubmit(solve, () => showSolution(new Blob([field(solve, "grid").value])));
