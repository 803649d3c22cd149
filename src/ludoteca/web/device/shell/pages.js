/**
 * Shows each of the app's pages in a new frame, so that its scripts start afresh as on the server.
 * The app's address is the part of the shell's own after "#".
 */

import { FOLDER } from "../worker/cache.js";
import { openSocket } from "./engine.js";
import { followLinks, loadImages } from "./frame.js";
import { chooseLanguage } from "./language.js";
import { fail, part } from "./notices.js";
import { watchStatus } from "./offline.js";
import { addressOf, isOurs, linkTo, respond } from "./requests.js";
import { allTables, isLasting, listTables } from "./store.js";

/** @typedef {{frame: HTMLIFrameElement, view: Window, address: URL, leaving: AbortController}} Page */

/** @type {Page | undefined} */
let shown;
/** Only the latest journey arrives. */
let journeys = 0;
let onArrivingHome = () => {};

function askedAddress() {
  const address = addressOf(location.hash.startsWith("#/") ? location.href : "/");
  return isOurs(address) ? address : addressOf("/");
}

/** The frame's own address has the same query and fragment, so a page reads them as it always does. @param {URL} address */
const frameAddress = ({ search, hash }) => `${FOLDER}frame.html${search}${hash}`;

/** @param {Page} page @returns {import("../static/lib/host.js").Host} */
function hostFor(page) {
  const { signal } = page.leaving;
  return {
    fetch: (address, request) => respond(addressOf(address, page.address), request).then(([response]) => response, (error) => fail(error).then(Response.error)),
    socket(address) {
      const socket = openSocket(address);
      signal.addEventListener("abort", () => socket.close());
      return socket;
    },
    go: (address) => go(addressOf(address, page.address)),
    reload: () => travel(page.address, "replaceState"),
    replaceAddress(address) {
      page.address = addressOf(address, page.address);
      page.view.history.replaceState(null, "", frameAddress(page.address));
      if (page.frame === part("pages").lastChild) history.replaceState(history.state, "", linkTo(page.address));
    },
    tab: window,
    device: { tables: allTables, listTables, watch: (show) => watchStatus(show, signal) },
  };
}

/** Resolves once its scripts have run. @param {string} html @param {URL} address @returns {Promise<Page>} */
function load(html, address) {
  const frame = Object.assign(document.createElement("iframe"), { src: frameAddress(address) });
  return new Promise((resolve, reject) => {
    let isFilled = false;
    /** `frame.html` calls this while it is being read. @param {Window} view */
    function fill(view) {
      // The browser's own "Reload frame" comes here a second time.
      if (isFilled) return travel(askedAddress(), "replaceState");
      isFilled = true;
      const page = { frame, view, address, leaving: new AbortController() };
      Object.assign(view, { ludotecaHost: hostFor(page) });
      followLinks(view, () => page.address, go);
      view.addEventListener("DOMContentLoaded", () => resolve(page));
      return html;
    }
    Object.assign(frame, { fill, onload: () => isFilled || reject(new Error("A file of the site cannot be loaded.")) });
    part("pages").append(frame);
  });
}

/** @param {Page} page */
function close({ frame, leaving }) {
  leaving.abort();
  frame.remove();
}

/** @param {Page} page */
async function show(page) {
  const { frame, view, address } = page;
  if (shown) close(shown);
  shown = page;
  frame.className = "shown";
  document.title = frame.title = view.document.title;
  if (history.state?.scroll) view.scrollTo(0, history.state.scroll);
  view.focus();
  loadImages(view, (source) => respond(addressOf(source)).then(([response]) => response.blob()), page.leaving.signal);
  if (address.pathname === "/") onArrivingHome();
  if (!(await isLasting)) view.document.getElementById("no-storage")?.removeAttribute("hidden");
}

/** @param {Response} response @param {URL} address */
async function download(response, address) {
  if (!response.ok) return alert((await response.json()).message);
  const name = /filename="(.*)"/.exec(response.headers.get("content-disposition") ?? "")?.[1] ?? address.pathname.split("/").pop();
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(await response.blob()), download: name }).click();
}

/** @param {URL} asked @param {"pushState" | "replaceState"} entry */
async function travel(asked, entry) {
  const journey = ++journeys;
  part("waiting").hidden = false;
  try {
    chooseLanguage(asked);
    const [response, address] = await respond(asked);
    if (!response.headers.get("content-type")?.startsWith("text/html")) {
      await download(response, address);
      if (!shown) await travel(addressOf("/"), "replaceState");
      return;
    }
    const html = await response.text();
    if (journey !== journeys) return;
    history[entry](entry === "pushState" ? null : history.state, "", linkTo(address));
    shown?.view.dispatchEvent(new Event("pagehide"));
    const page = await load(html, address);
    if (journey === journeys) await show(page);
    else close(page);
  } catch (error) {
    fail(error);
  } finally {
    if (journey === journeys) part("waiting").hidden = true;
  }
}

/** @param {URL} address */
function isWithinPage(address) {
  return address.hash && address.pathname === shown?.address.pathname && address.search === shown.address.search && part("waiting").hidden;
}

/** @param {URL} address */
function moveWithinPage(address) {
  if (!shown) return;
  shown.address = address;
  shown.view.location.replace(frameAddress(address));
}

function noteScroll() {
  if (shown && part("waiting").hidden) history.replaceState({ scroll: shown.view.scrollY }, "");
}

/** @param {URL} address */
function go(address) {
  noteScroll();
  const entry = linkTo(address) === location.href ? "replaceState" : "pushState";
  if (!isWithinPage(address)) return void travel(address, entry);
  history[entry](null, "", linkTo(address));
  moveWithinPage(address);
}

/** Resolves once the first is shown. @param {() => void} atHome */
export function showPages(atHome) {
  onArrivingHome = atHome;
  addEventListener("popstate", () => (isWithinPage(askedAddress()) ? moveWithinPage(askedAddress()) : travel(askedAddress(), "replaceState")));
  addEventListener("pagehide", noteScroll);
  // The browser's own Print would otherwise give one screenful.
  addEventListener("beforeprint", () => shown?.frame.style.setProperty("height", `${shown.view.document.documentElement.scrollHeight}px`));
  addEventListener("afterprint", () => shown?.frame.style.removeProperty("height"));
  return travel(askedAddress(), "replaceState");
}
