/** The lab's page with a sheet on linked lists. */

import { call } from "../lib/api.js";
import { Sheet } from "./sheet.js";
import { recall, remember } from "../lib/storage.js";

const query = new URLSearchParams(location.search);
query.delete("lang");

if (document.getElementById("answers")) {
  /** @type {Sheet} */
  const sheet = new Sheet(
    () => remember("worksheet", { sheet: String(query), answers: sheet.answers }),
    async () => {
      const body = sheet.answers;
      sheet.showMarks(await call("POST", `/ui/lab/answers?${query}`, { body }), body);
    },
  );
  const kept = recall("worksheet");
  if (kept?.sheet === String(query)) sheet.fill(kept.answers);
}
