// The Lab's shim: forwards its forms to Python in a worker, and paints what comes back.

import { announce, byId, paint, painters } from "../js/paint.js";
import { PYTHON_ASSETS } from "../js/python.js";
import { moveMarker, showChart } from "./charts.js";
import { LabPython } from "./python.js";
import { showRows } from "./tables.js";

/**
 * @typedef {object} Frame
 * @property {import("../js/paint.js").View} [view] may also hold `rows`, `chart` and `marker`
 * @property {string} [address]
 * @property {boolean} [push] start a new history entry
 * @property {string} [work] what long work is going on
 * @property {number} [share] how much of it is done
 * @property {{ name: string, text: string }} [csv]
 * @property {string} [announce]
 * @property {string} [focus]
 * @property {boolean} [ended] the watched game has no next flip
 */

const PLAY_GAP = 450;
const ADDRESS_GAP = 300; // Safari refuses many changes of address in a row

/** @type {LabPython} */
let python;
let address = "";
let addressTimer = 0;
let playTimer = 0;
let working = false;
let csv = { name: "", text: "" };

const scrub = () => /** @type {HTMLInputElement} */ (byId("lab-watch-scrub"));

/** @param {Frame} frame */
function perform(frame) {
  if (byId("lab").hidden) return;
  paint(Object.fromEntries(Object.entries(frame.view ?? {}).map(([k, v]) => [`lab-${k}`, v])));
  if (frame.address) setAddress(frame.address, frame.push);
  if (frame.work) showWork(frame.work, frame.share);
  if (frame.csv) csv = frame.csv;
  if (frame.announce) announce(frame.announce, "lab-announcer");
  if (frame.ended) play(false);
  if (frame.focus) {
    byId(`lab-${frame.focus}`).closest("details")?.setAttribute("open", "");
    byId(`lab-${frame.focus}`).focus();
  }
}

/**
 * @param {string} next
 * @param {boolean} [push]
 */
function setAddress(next, push) {
  clearTimeout(addressTimer);
  if (push === undefined) {
    addressTimer = window.setTimeout(() => history.replaceState(null, "", next), ADDRESS_GAP);
  } else {
    history[push && next !== location.hash ? "pushState" : "replaceState"](null, "", next);
  }
  address = next;
}

/**
 * @param {string} words
 * @param {number} [share]
 */
function showWork(words, share) {
  working = Boolean(words);
  const done = share === undefined ? null : String(share);
  if (!working && byId("lab-work").contains(document.activeElement)) byId("lab-title").focus();
  paint({ "lab-work": { hidden: working ? null : "" }, "lab-work-words": { text: words } });
  if (done === null) byId("lab-progress").removeAttribute("value");
  else byId("lab-progress").setAttribute("value", done);
}

/**
 * A new question takes the place of any work that is going on.
 * @param {string} command
 * @param {unknown[]} args
 */
function ask(command, ...args) {
  play(false);
  if (working) python.stop();
  byId("lab-message").textContent = "";
  showWork("Working…");
  python.ask([command, address, ...args]);
}

/** @param {boolean} on */
function play(on) {
  clearInterval(playTimer);
  byId("lab-watch-play").setAttribute("aria-pressed", String(on));
  const next = () => python.busy || document.hidden || seek("play", scrub().valueAsNumber + 1);
  if (on) playTimer = window.setInterval(next, PLAY_GAP);
}

/**
 * @param {string} how
 * @param {number} place
 */
function seek(how, place) {
  if (how !== "play") play(false);
  python.ask(["seek", address, how, place]);
}

/** @param {string} words */
function halt(words) {
  python.stop();
  showWork("");
  byId("lab-message").textContent = words;
}

/** @type {Record<string, () => void>} */
const buttons = {
  start: () => seek("step", 0),
  back: () => seek("step", scrub().valueAsNumber - 1),
  next: () => seek("step", scrub().valueAsNumber + 1),
  play: () => play(byId("lab-watch-play").getAttribute("aria-pressed") === "false"),
  stop: () => halt("Stopped. What is shown is as far as it got."),
  csv() {
    const href = URL.createObjectURL(new Blob([csv.text], { type: "text/csv" }));
    Object.assign(document.createElement("a"), { href, download: csv.name }).click();
    URL.revokeObjectURL(href);
  },
};

function route() {
  clearTimeout(addressTimer);
  address = location.hash;
  if (!byId("lab").hidden) return ask("open");
  play(false);
  if (working) halt("");
}

/**
 * @param {HTMLElement} root
 * @param {(names: string[]) => Promise<Record<string, Blob>>} load
 */
export async function mount(root, load) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(BUILD.labStyle);
  document.adoptedStyleSheets = [sheet];
  root.innerHTML = BUILD.labPage;
  Object.assign(painters, { rows: showRows, chart: showChart, marker: moveMarker });
  byId("lab-title").focus();

  python = new LabPython(await load([...PYTHON_ASSETS, "lablibrary"]), {
    frame: perform,
    idle: () => showWork(""),
    failure: (reason) => halt(`Python stopped: ${reason.slice(-300)}. Choose a view to try again.`),
  });
  root.addEventListener("click", ({ target }) => {
    const command = /** @type {Element} */ (target).closest("button")?.dataset.command;
    if (command) buttons[command]();
  });
  root.addEventListener("submit", (event) => {
    event.preventDefault();
    const fields = Object.fromEntries(new FormData(/** @type {HTMLFormElement} */ (event.target)));
    const entropy = crypto.getRandomValues(new Uint32Array(1))[0];
    ask("submit", fields, event.submitter?.getAttribute("value") ?? "", entropy);
  });
  scrub().addEventListener("input", () => seek("to", scrub().valueAsNumber));
  addEventListener("popstate", route);
  route();
}
