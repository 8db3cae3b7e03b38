// Start, Back, Step, Play and the slider of a watched game.

import { part } from "./parts.js";

const PLAY_GAP = 450;

const slider = () => /** @type {HTMLInputElement} */ (part("watch-scrub"));

export class Stepper {
  #timer = 0;
  #wanted = 0;

  /**
   * @param {(how: "to" | "step" | "play", place: number) => void} seek
   * @param {() => boolean} isBusy
   */
  constructor(seek, isBusy) {
    this.seek = seek;
    this.isBusy = isBusy;
    slider().addEventListener("input", () => this.#go("to", slider().valueAsNumber));
  }

  start() {
    this.#go("step", 0);
  }

  /** A press that comes before the last is drawn counts too. @param {number} flips */
  step(flips) {
    this.#go("step", Math.max(0, (this.isBusy() ? this.#wanted : slider().valueAsNumber) + flips));
  }

  toggle() {
    if (this.#timer) return this.pause();
    part("watch-play").setAttribute("aria-pressed", "true");
    this.#go("play", slider().value === slider().max ? 0 : slider().valueAsNumber + 1);
    this.#timer = window.setInterval(() => {
      if (!this.isBusy() && !document.hidden) this.#go("play", slider().valueAsNumber + 1);
    }, PLAY_GAP);
  }

  pause() {
    clearInterval(this.#timer);
    this.#timer = 0;
    part("watch-play").setAttribute("aria-pressed", "false");
  }

  /**
   * @param {"to" | "step" | "play"} how
   * @param {number} place
   */
  #go(how, place) {
    if (how !== "play") this.pause();
    if (how !== "to" && !this.#timer) showCards();
    this.#wanted = place;
    this.seek(how, place);
  }
}

/** All the way up, and so just once: the buttons must then stay under the finger. */
function showCards() {
  const stage = part("watch-stage");
  if (stage.getBoundingClientRect().bottom > innerHeight) stage.scrollIntoView();
}
