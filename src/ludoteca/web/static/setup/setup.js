/** The page where a game is set up. It starts from the choices made last time. */

import { attempt, sitDown } from "../lib/api.js";
import { embedded, field, find, html, onSubmit, replaceIfChanged, t } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { editorAddress } from "../play/editor-address.js";
import { showBrief } from "../rules/brief.js";
import { RulesForm } from "./rules-form.js";
import { SeatsForm } from "./seats-form.js";

/** @type {HTMLFormElement} */
const form = find("main form");
const game = form.dataset.game ?? "";
const last = recall(`setup.${game}`);
const rules = new RulesForm(form, embedded("presets"), last?.options);
const ring = document.getElementById("seats") && new SeatsForm();
const chosen = (/** @type {string} */ name) => field(form, name)?.value;
const referee = field(form, "referee");
/** @type {string[]} */
const sides = JSON.parse(form.dataset.sides ?? "[]");
/** By seat, as they have been typed. @type {string[]} */
const names = last?.names ?? [];

/** People who share a device may each give a name. @param {string[]} taken */
function showNames(taken) {
  const own = [...taken.keys()].filter((seat) => taken[seat] === "me");
  const rows = (own.length > 1 ? own : []).map((seat) => {
    const words = sides[seat] ?? t("Player {number}", { number: seat + 1 });
    const box = html("input", { value: names[seat] ?? "", placeholder: words, "aria-label": t("Name: {side}", { side: words }), autocomplete: "off" });
    box.maxLength = Number(find("#names div").dataset.longest);
    box.oninput = () => (names[seat] = box.value);
    return html("label", { className: "field" }, box);
  });
  find("#names").hidden = !rows.length;
  replaceIfChanged(find("#names div"), rows);
}

/** The player's own seat comes first. */
async function refresh() {
  const opponent = chosen("opponent");
  showBrief(game, rules.options);
  document.getElementById("edit")?.setAttribute("href", editorAddress(game, rules.options, null));
  document.getElementById("sides")?.toggleAttribute("disabled", opponent === "me");
  if (form.querySelector(":invalid") === null) await ring?.refresh(game, rules.options, opponent);
  const taken = ring ? await ring.seats() : ["me", opponent];
  find("#online").hidden = !taken.includes("open");
  showNames(taken);
  return taken;
}

onSubmit(form, () =>
  attempt(async () => {
    const [options, seats] = [await rules.settled(), await refresh()];
    const [opponent, side, nickname, pace, clock] = ["opponent", "side", "nickname", "pace", "clock"].map(chosen);
    const online = { nickname: nickname.trim(), clock: JSON.parse(clock), hints: field(form, "hints").checked };
    remember(`setup.${game}`, { opponent, side, pace, clock, names, options, referee: referee?.checked });
    remember("nickname", nickname);
    if (opponent !== "me" && (side === "random" ? Math.random() < 0.5 : side === "1")) seats.reverse();
    const practice = JSON.parse(document.getElementById("practice")?.dataset.deal ?? "null");
    const nicknames = find("#names").hidden ? [] : seats.map((_, seat) => names[seat]?.trim() || null);
    const body = { practice, game, options, seats, nicknames, pace: Number(pace ?? 1), referee: referee?.checked };
    await sitDown("/api/tables", { ...body, ...(seats.includes("open") && online) });
  }),
);

/** Real dice are thrown by people round a table. */
function seatPeople() {
  if (referee.checked && chosen("opponent") !== "open") field(form, "opponent").value = "me";
}

field(form, "nickname").value = recall("nickname") ?? "";
for (const name of ["opponent", "side", "pace", "clock"]) if (last?.[name] && field(form, name)) field(form, name).value = last[name];
if (referee) {
  referee.checked = Boolean(last?.referee) || new URLSearchParams(location.search).has("referee");
  referee.onchange = seatPeople;
  if (!last?.referee) seatPeople();
}
form.addEventListener("change", () => attempt(refresh));
attempt(refresh);
find("button.large", form).removeAttribute("disabled");
