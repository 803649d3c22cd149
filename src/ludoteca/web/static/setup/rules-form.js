/** The fields that choose a game's rules: presets, and the options that they set. */

import { DocumentField } from "./document-field.js";

/** @typedef {Record<string, unknown>} Options */

export class RulesForm {
  /** @type {HTMLInputElement[]} */
  #fields;
  /** @type {HTMLInputElement[]} */
  #radios;
  #documents;
  #presets;

  /** @param {HTMLElement} root @param {Record<string, Options>} presets @param {Options} [start] */
  constructor(root, presets, start) {
    this.#presets = presets;
    this.#fields = /** @type {HTMLInputElement[]} */ ([...root.querySelectorAll("[data-option]")]);
    this.#radios = /** @type {HTMLInputElement[]} */ ([...root.querySelectorAll('[name^="preset"]')]);
    this.#documents = [.../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll("[data-document]"))].map((node) => new DocumentField(node));
    const unfold = () => root.querySelector("details")?.setAttribute("open", "");
    root.addEventListener("change", ({ target }) => {
      const radio = this.#radios.find((candidate) => candidate === target);
      if (radio) this.#show({ ...presets[radio.value], ...this.#head() });
      this.#markPreset();
    });
    // A field that is folded away cannot show what is wrong with it.
    root.addEventListener("invalid", unfold, true);
    this.#show({ ...presets[""], ...start });
    this.#markPreset();
    if (!Object.values(presets).some((preset) => this.#amountsTo(preset))) unfold();
  }

  /** @returns {Options} */
  get options() {
    return { ...this.#read(this.#fields), ...Object.fromEntries(this.#documents.map(({ name, value }) => [name, value])) };
  }

  /** The options, once any file that was just chosen has been read. */
  async settled() {
    await Promise.all(this.#documents.map(({ reading }) => reading));
    return this.options;
  }

  /** The options that stand above the rules, such as how many play. No preset changes them. */
  #head() {
    return this.#read(this.#fields.filter((field) => !field.closest("details")));
  }

  /** @param {HTMLInputElement[]} fields @returns {Options} */
  #read(fields) {
    return Object.fromEntries(
      fields.map((field) => {
        if (field.type === "checkbox") return [field.dataset.option, field.checked];
        return [field.dataset.option, field.type === "number" ? field.valueAsNumber : JSON.parse(field.value)];
      }),
    );
  }

  /** @param {Options} options */
  #show(options) {
    for (const file of this.#documents) file.show(options[file.name]);
    for (const field of this.#fields) {
      const value = options[field.dataset.option ?? ""];
      if (field.type === "checkbox") field.checked = value === true;
      else field.value = JSON.stringify(value);
    }
  }

  /** @param {Options} preset */
  #amountsTo(preset) {
    return Object.entries(this.options).every(([name, value]) => name in this.#head() || preset[name] === value);
  }

  #markPreset() {
    for (const radio of this.#radios) radio.checked = this.#amountsTo(this.#presets[radio.value]);
  }
}
