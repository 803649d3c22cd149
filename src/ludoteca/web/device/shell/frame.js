/** Makes a page's links, forms and pictures lead to the app, where they would have led to a server. */

import { addressOf, isOurs, linkTo } from "./requests.js";

/** @param {Window} view @param {() => URL} here @param {(address: URL) => void} go */
export function followLinks(view, here, go) {
  /** Gives the link an address that also works in a new tab, and says where it leads in the app. @param {Event} event */
  function prepare({ target }) {
    const link = /** @type {Element} */ (target).closest?.("a[href]");
    if (!link) return null;
    const written = link.getAttribute("href") ?? "";
    const address = addressOf(written, here());
    if (address.protocol === "blob:") return null;
    if (!isOurs(address)) link.setAttribute("target", "_blank");
    else if (!written.startsWith("#")) link.setAttribute("href", linkTo(address));
    return link.getAttribute("target") === "_blank" ? null : address;
  }

  for (const moment of ["pointerover", "pointerdown", "focusin"]) view.addEventListener(moment, prepare, true);
  view.addEventListener("click", (event) => {
    const address = prepare(event);
    if (!address || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(address);
  });
  view.addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (event.defaultPrevented || form.getAttribute("method") === "dialog") return;
    event.preventDefault();
    const address = addressOf(form.getAttribute("action") ?? here().pathname, here());
    address.search = new URLSearchParams([...new FormData(form, event.submitter)].map(([name, value]) => [name, String(value)])).toString();
    go(address);
  });
}

/** Those that the engine draws, now and whenever more are put in the page. @param {Window} view @param {(source: string) => Promise<Blob>} draw @param {AbortSignal} leaving */
export function loadImages(view, draw, leaving) {
  function loadNew() {
    for (const image of view.document.querySelectorAll("img[data-source]")) {
      const source = image.getAttribute("data-source") ?? "";
      image.removeAttribute("data-source");
      draw(source).then((picture) => {
        if (leaving.aborted) return;
        const url = URL.createObjectURL(picture);
        image.setAttribute("src", url);
        leaving.addEventListener("abort", () => URL.revokeObjectURL(url));
      });
    }
  }

  const observer = new MutationObserver(loadNew);
  observer.observe(view.document.body, { childList: true, subtree: true });
  leaving.addEventListener("abort", () => observer.disconnect());
  loadNew();
}
