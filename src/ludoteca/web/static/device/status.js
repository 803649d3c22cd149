/** On the web edition's home page: whether it works with no network, and the button that installs it. */

import { find } from "../lib/dom.js";
import { host } from "../lib/host.js";

host.device?.watch(({ offline, install }) => {
  for (const line of document.querySelectorAll("[data-offline]")) line.toggleAttribute("hidden", line.getAttribute("data-offline") !== offline);
  Object.assign(find("#install"), { hidden: !install, onclick: install });
});
