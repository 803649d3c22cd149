/** Opens a room, or goes back to one that this browser opened. */

import { attempt, call } from "../lib/api.js";
import { find, goTo, html, onPress, spaced, t, when } from "../lib/dom.js";
import { places, updatePlace } from "../lib/storage.js";

onPress(find("#open"), () =>
  attempt(async () => {
    const { id, code, token } = await call("POST", "/api/rooms");
    updatePlace("teacher", id, { token, code });
    await goTo(`/rooms/${id}/desk`);
  }),
);

for (const { id, code, at } of places("teacher")) {
  const name = t("Room {code}", { code: spaced(code ?? "") });
  find("#rooms").append(html("li", {}, html("a", { className: "button", href: `/rooms/${id}/desk` }, name, html("small", {}, when(at)))));
}
