// The progress bar and the notice of loading.html. Each view has its own state, and only that of
// the view on show is seen.

import { isHosted } from "../js/assets.js";
import { byId } from "../js/paint.js";
import { Trouble } from "./trouble.js";

const STALLED = 10_000; // milliseconds without a byte
const DOWNLOADED = 0.9; // of the bar; the rest is for starting Python

/** @type {Loading | undefined} */
let shown;
/** @type {HTMLElement | undefined} what had the focus before the notice took it */
let interrupted;

export const isTooOld = () => byId("starting").dataset.trouble === "old";

function takeFocus() {
  interrupted = /** @type {HTMLElement} */ (document.activeElement);
  byId("retry").focus();
}

function returnFocus() {
  const start = document.getElementById(byId("game").hidden ? "lab-title" : "flip");
  (interrupted?.closest("main:not([hidden])") ? interrupted : start)?.focus();
}

export class Loading {
  #share = 0;
  #trouble = "";
  #done = false;
  #timer = 0;

  get failed() {
    return this.#trouble !== "" && this.#trouble !== "stalled";
  }

  /** @param {number} share of the bytes that have arrived */
  progress = (share) => {
    if (this.failed) return;
    this.#share = share;
    this.#set("");
    if (!isHosted || share === 1) return;
    this.#timer = window.setTimeout(() => this.#set("stalled"), STALLED);
  };

  finish() {
    this.#done = true;
    this.#set("");
  }

  /** @param {unknown} error */
  fail(error) {
    console.error(error);
    this.#set(error instanceof Trouble ? error.kind : "broken");
  }

  show() {
    shown = this;
    const [landmark, reason] = [byId("starting"), byId("failure-reason")];
    const hadFocus = document.activeElement === byId("retry");
    landmark.hidden = this.#done;
    /** @type {HTMLProgressElement} */ (byId("loaded")).value = DOWNLOADED * this.#share;
    if (landmark.dataset.trouble === this.#trouble) return;
    landmark.dataset.trouble = this.#trouble;
    reason.textContent = reason.dataset[this.#trouble] ?? "";
    if (this.#trouble && !hadFocus) takeFocus();
    if (!this.#trouble && hadFocus) returnFocus();
  }

  /** @param {string} trouble */
  #set(trouble) {
    clearTimeout(this.#timer);
    this.#trouble = trouble;
    if (shown === this) this.show();
  }
}
