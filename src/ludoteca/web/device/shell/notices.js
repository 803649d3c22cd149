/** What the shell itself tells the player. The words are in its page. */

/** @template {HTMLElement} [T=HTMLElement] @param {string} id */
export function part(id) {
  return /** @type {T} */ (document.getElementById(id));
}

/** @param {string} id */
export function words(id) {
  return part(id).querySelector(`[lang="${document.documentElement.lang}"]`)?.textContent ?? "";
}

/** @param {import("../worker/packs.js").Step | null} step @param {number} [share] */
export function showProgress(step, share) {
  const toast = part("loading");
  toast.hidden = !step;
  for (const line of toast.querySelectorAll("[data-step]")) line.toggleAttribute("hidden", line.getAttribute("data-step") !== step);
  if (share === undefined) toast.lastElementChild?.removeAttribute("value");
  else toast.lastElementChild?.setAttribute("value", String(share));
}

/** @param {string} id @returns {Promise<boolean>} */
export function ask(id) {
  /** @type {HTMLDialogElement} */
  const dialog = part(id);
  dialog.returnValue = "";
  if (!dialog.open) dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true }));
}

/** @param {unknown} error */
export async function fail(error) {
  console.error(error);
  showProgress(null);
  /** @type {HTMLElement} */ (part("failed").querySelector(".note")).textContent = String(error).slice(0, 200);
  await ask("failed");
  location.reload();
}
