// Carries commands to Python, and carries out the frame that comes back.

import { chime, hush, localVoice, speak, speechEnd, warmUp } from "./audio.js";
import { inTurn, keepAwake, readStorage, writeStorage } from "./device.js";
import { announce, byId, calm, gather, paint } from "./paint.js";

/**
 * @typedef {object} Frame
 * @property {import("./paint.js").View} view
 * @property {import("./paint.js").View[]} ahead what each player's press would show
 * @property {{ address: string, flips: number }} state for the history entry
 * @property {{ voice: boolean, sound: boolean }} audio
 * @property {boolean} awake
 * @property {number | null} [wait] until the next tick; null for none, absent to leave it
 * @property {boolean} [after_speech] the wait starts when Pip has finished speaking
 * @property {string} [announce]
 * @property {Parameters<typeof chime>[0]} [sound]
 * @property {number} [gather] the player to whom the pot flies
 * @property {string} [focus]
 * @property {string} [copy]
 * @property {boolean} [push] start a new history entry
 * @property {boolean} [save]
 * @property {Record<string, string>} [store]
 */

const PAINTING = 20; // milliseconds

/** @type {((request: string) => string) | undefined} */
let python;
/** @type {[string, unknown[]][]} */
const early = [];
let audio = { voice: false, sound: false };
let waits = 0;
/** @type {Frame["ahead"]} */
let ahead = [];
/** @type {unknown[] | undefined} a press that has been shown, but not yet sent */
let shownPress;

/**
 * @param {string} command
 * @param {unknown[]} args
 */
export function send(command, ...args) {
  if (!python) {
    early.push([command, args]);
    if (command === "press") byId("table").dataset.kept = "";
    return;
  }
  sendShownPress();
  const view = command === "press" && ahead[Number(args[0] ?? 0)];
  if (!view) return ask(command, args);
  paint(view);
  shownPress = args;
  requestAnimationFrame(() => setTimeout(sendShownPress, PAINTING));
}

function sendShownPress() {
  const args = shownPress;
  shownPress = undefined;
  if (args) ask("press", args);
}

/**
 * @param {string} command
 * @param {unknown[]} args
 */
function ask(command, args) {
  const browser = {
    entropy: crypto.getRandomValues(new Uint32Array(1))[0],
    hidden: document.hidden || byId("game").hidden,
    reduced_motion: calm.matches,
    has_voice: Boolean(localVoice()),
  };
  perform(JSON.parse(String(python?.(JSON.stringify([command, args, browser])))));
}

export const prepareAudio = () => warmUp(audio);

export function openAddress() {
  if (python) send("open", location.search, history.state, readStorage());
}

/** @param {(request: string) => string} handle */
export function connect(handle) {
  python = handle;
  openAddress();
  for (const [command, args] of early.splice(0)) send(command, ...args);
}

/** @param {Frame} frame */
function perform(frame) {
  paint(frame.view);
  ahead = frame.ahead;
  if (audio.voice && !frame.audio.voice) hush();
  audio = frame.audio;
  if (frame.announce) announce(frame.announce, "announcer");
  if (frame.announce && audio.voice) speak(frame.announce);
  if (frame.sound) chime(frame.sound);
  if (frame.gather !== undefined) gather(frame.gather);
  if (frame.focus) focus(frame.focus);
  if (frame.wait !== undefined) tickAfter(frame.wait, frame.after_speech);
  keepAwake(frame.awake);
  remember(frame);
  if (frame.copy) copy(frame.copy);
  if (frame.save) inTurn(() => send("save", readStorage()));
  for (const [key, text] of Object.entries(frame.store ?? {})) {
    if (writeStorage(key, text)) send("saved", key);
  }
}

/** @param {string} id */
export function focus(id) {
  const target = byId(id);
  const onTable = byId("table").contains(target);
  target.focus({ preventScroll: onTable });
  if (onTable) scrollTo(0, 0);
}

/**
 * @param {number | null} wait
 * @param {boolean} [afterSpeech]
 */
async function tickAfter(wait, afterSpeech) {
  const mine = ++waits;
  if (wait === null) return;
  if (afterSpeech) await speechEnd();
  setTimeout(() => mine === waits && send("tick"), wait);
}

/** @param {Frame} frame */
function remember({ state, push }) {
  const same = history.state?.address === state.address && history.state.flips === state.flips;
  if (byId("game").hidden || (same && location.search === state.address)) return;
  history[push ? "pushState" : "replaceState"](state, "", state.address);
}

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    send("copied", null);
  } catch {
    send("copied", text);
  }
}
