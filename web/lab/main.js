// The Lab's shim: forwards its forms to Python in a worker, and performs what comes back.

import { announce, byId } from "../js/paint.js";
import { PYTHON_ASSETS } from "../js/python.js";
import { clearChanges, edited, requested, showQuestion, undoEdits } from "./forms.js";
import { paintParts, part } from "./parts.js";
import { LabPython } from "./python.js";
import { Stepper } from "./stepper.js";

/**
 * page/lab/screen.py writes these, and says what each part means.
 * @typedef {object} Frame
 * @property {import("../js/paint.js").View} [view]
 * @property {import("./forms.js").Question} [question]
 * @property {string} [address]
 * @property {boolean} [push]
 * @property {string} [work]
 * @property {number} [share]
 * @property {{ name: string, text: string }} [csv]
 * @property {string} [announce]
 * @property {string} [focus]
 * @property {boolean} [ended]
 */

const ADDRESS_GAP = 300; // Safari refuses many changes of address in a row
const GAME_TITLE = document.title;

/** @type {LabPython} */
let python;
/** @type {Stepper} */
let stepper;
/** Of the question that is shown. The browser's may be ahead, while Python catches up. */
let address = "";
let addressTimer = 0;
/** The question that Python is at work on, if any. */
let working = "";
/** Whether any of its answer has come. */
let begun = false;
/** Whether to go to the answer when it comes: it was asked for here, and nothing typed since. */
let awaited = false;
/** @type {Element | null} */
let lastPressed = null;
let csv = { name: "", text: "" };

/** @param {Frame} frame */
function perform(frame) {
  // A flip of the last game may come in after the next question has gone out.
  if (byId("lab").hidden || (working && frame.ended !== undefined)) return;
  if (frame.question && part(frame.question.view).hidden) leaveView();
  paintParts(frame.view ?? {});
  if (frame.question) {
    showQuestion(frame.question, Boolean(frame.push)).after(part("message"));
    part("message").textContent = frame.question.note;
    setTitle();
  }
  if (frame.address) setAddress(frame.address, frame.push);
  if (frame.work) showWork(frame.work, frame.share);
  if (frame.csv) {
    csv = frame.csv;
    if (!begun) attendTo(part("message").closest("section")?.querySelector("h3"));
    begun = true;
  }
  if (frame.announce) announce(frame.announce, "lab-announcer");
  if (frame.ended) stepper.pause();
  if (frame.focus) attendTo(part(frame.focus));
}

/** A screen reader's place must not vanish with the view, or it jumps to the next one's menu. */
function leaveView() {
  if (!document.activeElement?.closest("#lab header")) part("title").focus({ preventScroll: true });
}

/** @param {HTMLElement | null} [element] the heading of an answer, or a field with an error */
function attendTo(element) {
  if (!element) return;
  const isError = !element.matches("h3");
  const focus = /** @type {HTMLElement} */ (document.activeElement);
  element.closest("details")?.setAttribute("open", "");
  if (awaited || !focus.offsetParent || (isError && !focus.matches("[name]"))) {
    element.focus({ preventScroll: true });
  }
  if (document.activeElement === element && (awaited || isError)) {
    element.scrollIntoView({ block: isError ? "center" : "start" });
  }
  awaited = false;
}

/**
 * @param {string} next
 * @param {boolean} [push]
 */
function setAddress(next, push) {
  clearTimeout(addressTimer);
  const replace = () => history.replaceState(history.state, "", next);
  if (push === undefined) addressTimer = window.setTimeout(replace, ADDRESS_GAP);
  else if (push && next !== location.hash) history.pushState(null, "", next);
  else replace();
  address = next;
}

function setTitle() {
  const view = byId("lab").querySelector("section:not([hidden]) h2")?.textContent;
  const names = byId("lab").hidden ? [] : [view, "The Lab"];
  document.title = [...names, GAME_TITLE].filter(Boolean).join(" · ");
}

/**
 * @param {string} words
 * @param {number} [share]
 */
function showWork(words, share) {
  paintParts({ work: { hidden: null }, "work-words": { text: words } });
  if (share === undefined) part("progress").removeAttribute("value");
  else part("progress").setAttribute("value", String(share));
}

function endWork() {
  working = "";
  if (part("work").contains(document.activeElement)) {
    part("message").focus({ preventScroll: true });
  }
  part("work").hidden = true;
}

/**
 * A new question takes the place of any work that is going on; the same one again does not.
 * @param {string} question
 * @param {string} command
 * @param {unknown[]} args
 */
function ask(question, command, ...args) {
  if (question === working) return;
  stepper.pause();
  if (working) python.stop();
  working = question;
  begun = false;
  requested();
  part("message").textContent = "";
  showWork("Working…");
  python.ask([command, command === "open" ? location.hash : address, ...args]);
}

/** @param {string} words */
function halt(words) {
  python.stop();
  awaited = false;
  part("message").textContent = words;
  endWork();
  if (words) part("message").scrollIntoView({ block: "nearest" });
}

/** @type {Record<string, (button: HTMLElement) => void>} */
const buttons = {
  start: () => stepper.start(),
  back: () => stepper.step(-1),
  next: () => stepper.step(1),
  play: () => stepper.toggle(),
  clear: clearChanges,
  undo: undoEdits,
  stop: () => halt(begun ? "Stopped. What is shown is as far as it got." : "Stopped."),
  csv() {
    const href = URL.createObjectURL(new Blob([csv.text], { type: "text/csv" }));
    Object.assign(document.createElement("a"), { href, download: csv.name }).click();
    URL.revokeObjectURL(href);
  },
};

function route() {
  clearTimeout(addressTimer);
  setTitle();
  if (!byId("lab").hidden) return ask(location.hash, "open");
  stepper.pause();
  if (working) halt("");
}

/** @param {HTMLElement} root */
function listen(root) {
  root.addEventListener("click", (event) => {
    /** @type {HTMLElement | null} */
    const pressed = /** @type {Element} */ (event.target).closest("button, a, summary");
    // The page may scroll between the two halves of a double click.
    if (event.detail > 1 && pressed !== lastPressed) return event.preventDefault();
    lastPressed = pressed;
    if (pressed?.matches("a")) awaited = pressed.matches("td a");
    if (pressed?.dataset.command) buttons[pressed.dataset.command](pressed);
  });
  root.addEventListener("input", ({ target }) => {
    const field = /** @type {import("./forms.js").Field} */ (target);
    if (!field.form) return;
    awaited = false;
    stepper.pause();
    edited(field);
  });
  root.addEventListener("submit", (event) => {
    event.preventDefault();
    const fields = Object.fromEntries(new FormData(/** @type {HTMLFormElement} */ (event.target)));
    const button = event.submitter?.getAttribute("value") ?? "";
    const entropy = crypto.getRandomValues(new Uint32Array(1))[0];
    awaited = true;
    ask(JSON.stringify([fields, button]), "submit", fields, button, entropy);
  });
  addEventListener("popstate", route);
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
  part("title").focus();

  python = new LabPython(await load([...PYTHON_ASSETS, "lablibrary"]), {
    frame: perform,
    idle: endWork,
    failure: (reason) => halt(`Python stopped: ${reason.slice(-300)}. Choose a view to try again.`),
  });
  stepper = new Stepper(
    (how, place) => working || python.ask(["seek", address, how, place]),
    () => python.busy,
  );
  listen(root);
  route();
}
