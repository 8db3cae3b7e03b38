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

/** @type {LabPython} */
let python;
/** @type {Stepper} */
let stepper;
let address = "";
let addressTimer = 0;
/** The question that Python is at work on, if any. */
let working = "";
/** Whether any of its answer has come. */
let begun = false;
/** Whether the user has left the page alone since asking, so that the focus may be moved. */
let waiting = false;
let csv = { name: "", text: "" };

/** @param {Frame} frame */
function perform(frame) {
  // A flip of the last game may come in after the next question has gone out.
  if (byId("lab").hidden || (working && frame.ended !== undefined)) return;
  paintParts(frame.view ?? {});
  if (frame.question) {
    showQuestion(frame.question, Boolean(frame.push)).after(part("message"));
    part("message").textContent = frame.question.note;
  }
  if (frame.address) setAddress(frame.address, frame.push);
  if (frame.work) showWork(frame.work, frame.share);
  if (frame.csv) {
    csv = frame.csv;
    begun = true;
  }
  if (frame.announce) announce(frame.announce, "lab-announcer");
  if (frame.ended) stepper.pause();
  if (frame.focus && waiting) attendTo(part(frame.focus));
}

/** @param {HTMLElement} element a field with an error, or the heading of an answer */
function attendTo(element) {
  element.closest("details")?.setAttribute("open", "");
  element.focus({ preventScroll: true });
  element.scrollIntoView({ block: element.matches("h3") ? "start" : "center" });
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
  waiting = true;
  requested();
  part("message").textContent = "";
  showWork("Working…");
  python.ask([command, address, ...args]);
}

/** @param {string} words */
function halt(words) {
  python.stop();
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
  address = location.hash;
  if (!byId("lab").hidden) return ask(address, "open");
  stepper.pause();
  if (working) halt("");
}

/** @param {HTMLElement} root */
function listen(root) {
  root.addEventListener("click", ({ target }) => {
    const button = /** @type {Element} */ (target).closest("button");
    if (button?.dataset.command) buttons[button.dataset.command](button);
  });
  root.addEventListener("input", ({ target }) => {
    const field = /** @type {import("./forms.js").Field} */ (target);
    if (!field.form) return;
    waiting = false;
    stepper.pause();
    edited(field);
  });
  root.addEventListener("submit", (event) => {
    event.preventDefault();
    const fields = Object.fromEntries(new FormData(/** @type {HTMLFormElement} */ (event.target)));
    const button = event.submitter?.getAttribute("value") ?? "";
    const entropy = crypto.getRandomValues(new Uint32Array(1))[0];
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
