/** The shell: the one document of a visit. It holds the engine and the storage, and shows each page in a frame. */

import { startEngine } from "./engine.js";
import { fail, part } from "./notices.js";
import { isKept, keepOffline, takeNewVersion } from "./offline.js";
import { showPages } from "./pages.js";
import { listTables } from "./store.js";

async function main() {
  await listTables();
  const firstPage = showPages(takeNewVersion);
  // On a first visit the home page has the connection to itself. A page that needs the engine starts it.
  if (!isKept) await firstPage;
  const { engine } = await startEngine();
  await keepOffline();
  await engine.keepEngineFiles();
}

if (part("too-old").hidden) main().catch(fail);
