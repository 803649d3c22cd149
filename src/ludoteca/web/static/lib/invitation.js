/** A link, its QR code and its short code, at an address that other devices can reach. */

import { attempt, call, Problem } from "./api.js";
import { find, goTo, html, onPress, spaced, t } from "./dom.js";
import { ownerKey, shareNetwork } from "./owner-key.js";
import { recall, remember } from "./storage.js";

const ASK_EVERY = 4000;

/** @param {string} path @param {string} code */
export function invite(path, code) {
  const root = find("#invitation");
  /** @type {HTMLSelectElement} */
  const addresses = find("select", root);
  /** @type {HTMLInputElement} */
  const link = find(".link", root);
  let known = "";
  let timer = 0;

  function show() {
    const site = addresses.value || location.origin;
    link.value = site + path;
    find(".site", root).textContent = site.replace(/^https?:\/\//, "");
    find(".qr", root).setAttribute("src", `/ui/qr?link=${encodeURIComponent(link.value)}`);
  }

  /** The computer may join a network, or a phone connect, or another tab open the network, while the page is open. */
  async function ask() {
    /** @type {{choices: [string, string][], alone?: boolean, shared?: boolean, unvisited?: boolean}} */
    const { choices, alone, shared, unvisited } = await call("GET", "/ui/addresses").catch(() => ({ choices: [], unvisited: true }));
    find(".alone", root).hidden = !alone;
    find(".shared", root).hidden = !(shared && ownerKey());
    find(".unvisited", root).hidden = !unvisited;
    clearTimeout(timer);
    if (alone || shared || unvisited) timer = setTimeout(ask, ASK_EVERY);
    if (known === JSON.stringify(choices)) return;
    known = JSON.stringify(choices);
    const options = choices.map(([url, adapter]) => html("option", { value: url, selected: url === recall("address") }, `${url} (${adapter})`));
    addresses.replaceChildren(...options);
    find(".addresses", root).hidden = choices.length < 2;
    show();
  }

  /** The owner's page asks for the key, if this browser lacks it. @param {boolean} open */
  async function share(open) {
    try {
      await shareNetwork(open);
    } catch (error) {
      if (!(error instanceof Problem && error.code === "not_owner")) throw error;
      await goTo("/owner");
    }
    await ask();
  }

  onPress(find(".alone button", root), () => attempt(() => share(true), find(".alert", root)));
  onPress(find(".shared", root), () => attempt(() => share(false), find(".alert", root)));
  addresses.onchange = () => {
    remember("address", addresses.value);
    show();
  };
  link.onfocus = () => link.select();
  find(".copy", root).onclick = async () => {
    link.select();
    // Over plain HTTP there is no navigator.clipboard, and the old way still works.
    const copied = document.execCommand("copy") || (await navigator.clipboard?.writeText(link.value).then(() => true, () => false));
    if (copied) find(".copy", root).textContent = t("Copied");
  };
  find(".code", root).textContent = spaced(code);
  ask();
}
