/** The form for offering a side bet. The server says which bets are open, and their chances. */

import { attempt } from "../lib/api.js";
import { field, find, html, onSubmit, replaceIfChanged, t, tell } from "../lib/dom.js";
import { fairAgainst, quote, tidyStake } from "./quotes.js";

/** @import {Slip} from "../lib/types.js" */

export class SlipForm {
  /** @type {HTMLDialogElement} */
  #dialog = find("#slip");
  /** @type {HTMLFormElement} */
  #form = find("#slip form");
  /** @type {Slip} */
  #slip = { bettors: [], lines: [] };
  /** @type {import("./quotes.js").Quote | undefined} */
  #quoted;
  #table;

  /**
   * @param {{game: string, inPerson: boolean}} table
   * @param {(text: string, seat: number) => Promise<unknown>} offer
   * @param {() => void} onCancel
   */
  constructor(table, offer, onCancel) {
    this.#table = table;
    const form = this.#form;
    const alert = find(".alert", form);
    form.onchange = ({ target }) => {
      if (!(target instanceof Element && target.matches("[type=number], [type=range], [name=words], [name=bettor]"))) this.#choose();
      else this.#showWhetherOpen();
    };
    for (const name of ["mine", "slider"]) field(form, name).oninput = () => this.#stake(field(form, name).valueAsNumber);
    field(form, "theirs").oninput = () => this.#judge();
    this.#dialog.oncancel = onCancel;
    find("#cancel-slip").onclick = () => {
      this.#dialog.close();
      onCancel();
    };
    onSubmit(form, () =>
      attempt(async () => {
        await offer(`offer ${this.#bet()} ${this.#value("mine")}:${this.#value("theirs")}`, Number(this.#value("bettor")));
        this.#dialog.close();
      }, alert),
    );
  }

  open() {
    if (!this.#line()) this.#showLines(this.#slip.lines[0]?.name);
    this.#dialog.showModal();
    this.#choose();
  }

  /** An open form keeps all that was chosen in it. @param {Slip | null} slip */
  show(slip) {
    const before = this.#slip;
    const lines = slip?.lines.filter((line) => this.#table.inPerson || !line.in_words) ?? [];
    this.#slip = { bettors: slip?.bettors ?? before.bettors, lines };
    const [menu, bettor, chosen] = [field(this.#form, "bettor"), this.#value("bettor"), this.#value("line")];
    replaceIfChanged(menu, this.#slip.bettors.map(({ seat, name }) => new Option(name, String(seat))));
    if (this.#dialog.open || this.#slip.bettors.some(({ seat }) => String(seat) === bettor)) menu.value = bettor;
    find("#bettor-field").hidden = this.#slip.bettors.length < 2 && menu.value !== "";
    if (JSON.stringify(before.lines) !== JSON.stringify(lines)) this.#showLines(chosen);
    this.#showWhetherOpen();
  }

  /** @param {string | undefined} chosen */
  #showLines(chosen) {
    const chips = this.#slip.lines.map(({ name, label }) => {
      const radio = html("input", { type: "radio", name: "line", value: name, checked: name === chosen });
      return html("label", { className: "chip" }, radio, html("span", {}, label));
    });
    find(".lines", this.#form).replaceChildren(...chips);
  }

  #showWhetherOpen() {
    const bettor = this.#slip.bettors.find(({ seat }) => String(seat) === this.#value("bettor"));
    find("#line-closed").hidden = Boolean(this.#line());
    find(".primary", this.#form).toggleAttribute("disabled", !this.#line() || !bettor);
    if (bettor) field(this.#form, "mine").max = field(this.#form, "slider").max = String(bettor.chips);
  }

  /** @param {string} name */
  #value(name) {
    return String(new FormData(this.#form).get(name) ?? "");
  }

  #line() {
    return this.#slip.lines.find(({ name }) => name === this.#value("line"));
  }

  #bet() {
    const line = this.#line();
    const details = line?.in_words ? [this.#value("words")] : [this.#value("first"), this.#value("second")].slice(0, line?.events);
    return `${line?.name} ${details.join(" before ")}`.trim();
  }

  #choose() {
    const line = this.#line();
    this.#showWhetherOpen();
    if (!line) return;
    find("#meaning").textContent = line.meaning;
    find("#first-field").hidden = line.events < 1;
    find("#second-field").hidden = line.events < 2;
    find("#words-field").hidden = field(this.#form, "words").disabled = !line.in_words;
    const [bet, stakes] = [this.#bet(), () => `${this.#value("mine")}:${this.#value("theirs")}`];
    const before = stakes();
    this.#quoted = undefined;
    for (const id of ["#quote", "#fairness"]) tell(find(id), null);
    attempt(async () => {
      const quoted = line.in_words ? undefined : await quote(this.#table.game, bet);
      if (bet !== this.#bet()) return;
      this.#quoted = quoted;
      tell(find("#quote"), quoted?.words ?? null);
      // What was typed while the chances were on their way stays.
      if (stakes() === before) this.#stake(Math.min(tidyStake(quoted), Number(field(this.#form, "mine").max)));
      else this.#judge();
    }, find(".alert", this.#form));
  }

  /** @param {number} mine */
  #stake(mine) {
    if (!mine) return;
    for (const name of ["mine", "slider"]) if (field(this.#form, name).valueAsNumber !== mine) field(this.#form, name).valueAsNumber = mine;
    field(this.#form, "theirs").valueAsNumber = fairAgainst(this.#quoted, mine);
    this.#judge();
  }

  #judge() {
    const fair = this.#quoted?.fair;
    const lead = fair ? Number(this.#value("theirs")) * fair[0] - Number(this.#value("mine")) * fair[1] : 0;
    const verdict = lead > 0 ? t("These stakes favour you.") : lead < 0 ? t("These stakes favour the taker.") : t("These stakes are fair.");
    tell(find("#fairness"), fair ? verdict : null);
  }
}
