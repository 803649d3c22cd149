/** The page where a kit's paper and rules are chosen. */

import { attempt, download } from "../lib/api.js";
import { embedded, field, find, onSubmit } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { RulesForm } from "./rules-form.js";

/** @type {HTMLFormElement} */
const form = find("main form");
const rules = new RulesForm(form, embedded("presets"));
const paper = field(form, "paper");
const status = find(".advice", form);
const advice = status.textContent;

paper.value = recall("paper") ?? paper.value;
onSubmit(form, async () => {
  remember("paper", paper.value);
  status.textContent = status.dataset.busy ?? "";
  await attempt(() => download(`/ui/kit?paper=${paper.value}`, undefined, { game: form.dataset.game, options: rules.options }));
  status.textContent = advice;
});
find("button.large", form).removeAttribute("disabled");
