/** The key that shows this browser to be the server's owner. */

import { call } from "./api.js";
import { recall, remember } from "./storage.js";

const IN_LINK = "#owner=";

// Ludoteca opens the browser with it, and it must not stay in the address that people copy.
if (location.hash.startsWith(IN_LINK)) {
  remember("owner", location.hash.slice(IN_LINK.length));
  history.replaceState(null, "", location.pathname);
}

/** @returns {string | undefined} */
export const ownerKey = () => recall("owner") ?? undefined;

/** @param {boolean} open */
export function shareNetwork(open) {
  return call("POST", "/ui/owner/network", { token: ownerKey(), body: { open } });
}
