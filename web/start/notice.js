// The progress bar and the notice of loading.html. Each view has its own state, and only that of
// the view on show is seen.

import { isHosted } from "../js/assets.js";
import { byId } from "../js/paint.js";
import { Trouble } from "./trouble.js";

const STALLED = 10_000; // milliseconds without a byte
const DOWNLOADED = 0.9; // of the bar; the rest is for starting Python

/** @type {Loading | undefined} */
let shown;

export const isTooOld = () => byId("starting").dataset.trouble === "old";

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
    if (shown === this) byId("retry").focus();
  }

  show() {
    shown = this;
    const [landmark, reason] = [byId("starting"), byId("failure-reason")];
    landmark.hidden = this.#done;
    /** @type {HTMLProgressElement} */ (byId("loaded")).value = DOWNLOADED * this.#share;
    if (landmark.dataset.trouble === this.#trouble) return;
    landmark.dataset.trouble = this.#trouble;
    reason.textContent = reason.dataset[this.#trouble] ?? "";
  }

  /** @param {string} trouble */
  #set(trouble) {
    clearTimeout(this.#timer);
    this.#trouble = trouble;
    if (shown === this) this.show();
  }
}
