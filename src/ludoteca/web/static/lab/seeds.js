/** The page on seeds: four sources, and the guessing of one from the clock. */

import { attempt, call, Problem } from "../lib/api.js";
import { field, find, html, onFile, onSubmit, sleep, t } from "../lib/dom.js";
import { card, pen } from "./parts.js";

/** @typedef {{seed: string, generator: string, cards: string[]}} Deal */

const [TURNED_UP, SHOWN, POINTS] = [5, 13, 100];

/** @param {string} source @param {() => unknown} [gather] */
function takeSeed(source, gather) {
  const host = find(`#${source}`);
  return attempt(async () => {
    /** @type {Deal} */
    const { seed, generator, cards } = await call("POST", `/ui/lab/seeds/${source}`, { body: await gather?.() });
    find(".dealt", host).hidden = false;
    find("code", host).textContent = seed;
    find(".hand", host).replaceChildren(...cards.slice(0, 7).map(card));
    find("a", host).setAttribute("href", `/lab/generators?${new URLSearchParams({ generator })}`);
  }, find(".alert", host));
}

/** A WAV file of 32-bit floats, in one channel. @param {Float32Array<ArrayBuffer>[]} parts @param {number} rate */
function asWav(parts, rate) {
  const size = parts.reduce((sum, part) => sum + part.byteLength, 0);
  const format = new Uint32Array([16, 0x10003, rate, 4 * rate, 0x200004]);
  return new Blob(["RIFF", new Uint32Array([36 + size]), "WAVEfmt ", format, "data", new Uint32Array([size]), ...parts]);
}

async function listen() {
  // Filters would take out the very noise that is wanted.
  const audio = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };
  const stream = await navigator.mediaDevices?.getUserMedia({ audio }).catch(() => null);
  if (!stream) throw new Problem("no_microphone", t("The microphone is not available. Allow it, use the computer that runs Ludoteca, or choose a WAV file."));
  const context = new AudioContext();
  await context.resume();
  const ear = new AnalyserNode(context, { fftSize: 4096 });
  context.createMediaStreamSource(stream).connect(ear);
  const parts = Array.from({ length: 20 }, () => new Float32Array(ear.fftSize));
  for (const part of parts) {
    await sleep(100);
    ear.getFloatTimeDomainData(part);
  }
  for (const track of stream.getTracks()) track.stop();
  context.close();
  return asWav(parts, context.sampleRate);
}

function gatherMovement() {
  /** @type {HTMLCanvasElement} */
  const pad = find("#movement canvas");
  const ink = Object.assign(pen(pad), { font: "32px sans-serif", textAlign: "center", fillStyle: "#675640" });
  /** @type {number[][]} */
  let points = [];
  ink.fillText(pad.dataset.words ?? "", pad.width / 2, pad.height / 2 + 10);
  pad.onpointermove = ({ offsetX, offsetY, timeStamp }) => {
    if (!points.length) ink.clearRect(0, 0, pad.width, pad.height);
    const scale = pad.width / pad.clientWidth;
    ink.fillRect(offsetX * scale, offsetY * scale, 5, 5);
    points.push([offsetX, offsetY, timeStamp]);
    find("#movement progress").setAttribute("value", String(points.length));
    if (points.length < POINTS) return;
    const gathered = points;
    points = [];
    takeSeed("movement", () => gathered);
  };
}

function stageHeist() {
  /** @type {HTMLFormElement} */
  const form = find("#heist");
  /** @type {string[]} */
  let secret = [];
  const turnUp = (/** @type {number} */ count) => find("#secret").replaceChildren(...secret.slice(0, SHOWN).map((name, place) => card(place < count ? name : "")));
  find("#deal").onclick = () =>
    attempt(async () => {
      secret = (await call("POST", "/ui/lab/seeds/clock")).cards;
      field(form, "cards").value = secret.slice(0, TURNED_UP).join(" ");
      find("#guesses").replaceChildren();
      find("#reveal").hidden = true;
      turnUp(TURNED_UP);
    }, find(".alert", form));
  find("#reveal").onclick = () => turnUp(SHOWN);
  onSubmit(form, () =>
    attempt(async () => {
      /** @type {Deal[]} */
      const guesses = await call("POST", "/ui/lab/recover", { body: { cards: field(form, "cards").value } });
      const told = guesses.flatMap(({ seed, cards }) => {
        const moment = new Date(1000 * Number(seed)).toLocaleTimeString(document.documentElement.lang);
        const words = t("The seed was {seed}, the clock at {moment}. So the deck must go on like this:", { seed, moment });
        return [html("p", {}, words), html("div", { className: "hand" }, ...cards.slice(0, SHOWN).map(card))];
      });
      find("#guesses").replaceChildren(...(told.length ? told : [t("No second of the last day deals those cards.")]));
      find("#reveal").hidden = !secret.length;
    }, find(".alert", form)),
  );
}

for (const source of ["clock", "system"]) find(`#${source} button`).onclick = () => takeSeed(source);
find("#sound button").onclick = async () => {
  find("#sound button").toggleAttribute("disabled", true);
  await takeSeed("sound", listen);
  find("#sound button").toggleAttribute("disabled", false);
};
onFile(find("#sound input"), (file) => takeSeed("sound", () => file));
gatherMovement();
stageHeist();
