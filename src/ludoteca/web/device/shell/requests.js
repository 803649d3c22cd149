/** Answers an address of the app: from the files that were made with the site, or else by the engine. */

import { FOLDER } from "../worker/cache.js";
import { release } from "../worker/release.js";
import { answer } from "./engine.js";
import { chooseLanguage } from "./language.js";

const APP = "http://device";
const POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; img-src 'self' data: blob:; object-src 'none'";

/** The link that leads to an address of the app from anywhere. @param {URL} address */
export function linkTo({ pathname, search, hash }) {
  return `${location.href.split("#")[0]}#${pathname}${search}${hash}`;
}

/** Reads an address of the app, or a link to one. @param {string} text @param {URL | string} [base] */
export function addressOf(text, base = APP) {
  const start = `${location.href.split("#")[0]}#`;
  return new URL(text.startsWith(start) ? text.slice(start.length) : text, base);
}

/** @param {URL} address */
export const isOurs = (address) => address.origin === APP;

/** @param {URL} address @param {string} language */
function readyMade({ pathname, searchParams }, language) {
  const query = new URLSearchParams([...searchParams].filter(([name]) => name !== "lang")).toString();
  const ready = release.ready[query ? `${pathname}?${query}` : pathname];
  return ready && { ...ready, url: `${FOLDER}ready/${language}/${ready.file}` };
}

/** Users' words cannot match these patterns: every "<" in them has been escaped. @param {string} html @param {string} language */
function adapted(html, language) {
  return html
    .replace("<head>", `<head><meta http-equiv="Content-Security-Policy" content="${POLICY}">`)
    .replace(/(<(?:link|script|img) [^>]*?\b(?:href|src)=")\/static\//g, `$1${FOLDER}static/`)
    .replace(/(<img [^>]*?)\bsrc="(\/[^"]*)"/g, (_, tag, source) => {
      const ready = readyMade(addressOf(source.replaceAll("&amp;", "&")), language);
      return ready ? `${tag}src="${ready.url}"` : `${tag}data-source="${source}"`;
    });
}

/** Follows redirects, and gives the address that it ended at. @param {URL} address @param {RequestInit} [request] @returns {Promise<[Response, URL]>} */
export async function respond(address, { method = "GET", headers, body } = {}) {
  const language = chooseLanguage();
  const ready = method === "GET" && readyMade(address, language);
  const file = ready && (await fetch(ready.url).catch(() => null));
  const asked = { ...Object.fromEntries(new Headers(headers)), "accept-language": language };
  const response = file && file.ok ? new Response(await file.blob(), ready) : await answer(method, address.pathname + address.search, asked, body);
  const onward = response.headers.get("location");
  if (onward) return respond(addressOf(onward, address), { headers });
  if (!response.headers.get("content-type")?.startsWith("text/html")) return [response, address];
  return [new Response(adapted(await response.text(), language), response), address];
}
