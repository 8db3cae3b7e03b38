// Turns presses, keys and browser events into commands.

import { readStorage } from "./device.js";
import { focus, prepareAudio, send } from "./game.js";
import { byId } from "./paint.js";

/** @param {MouseEvent} event */
function onClick(event) {
  const button = /** @type {Element} */ (event.target).closest("button");
  if (!button) return;
  const { goto, command } = button.dataset;
  const setting = button.closest("fieldset")?.name;
  prepareAudio();
  if (goto) focus(goto);
  else if (command === "copy") send(command, location.href.split(/[?#]/)[0]);
  else if (command) send(command, ...(button.value ? [button.value] : []));
  else if (setting) send("set", setting, button.value);
}

/**
 * Browsers make no click of a long touch, or while another finger is down. Small children press
 * like that, and two people press at once.
 * @param {TouchEvent} event
 */
function onTouchEnd(event) {
  if (!event.cancelable) return; // it was a scroll
  for (const { target, clientX, clientY } of event.changedTouches) {
    const button = /** @type {Element} */ (target).closest("button");
    if (!button?.contains(document.elementFromPoint(clientX, clientY))) continue;
    event.preventDefault();
    button.click();
  }
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  if (byId("game").hidden || event.ctrlKey || event.altKey || event.metaKey) return;
  if (target.matches("input:not([type=checkbox])")) return;
  const isPress = event.key === "Enter" || event.key === " ";
  const onControl = target.matches("button, a, summary, input");
  // A switch must work wherever the focus has wandered to, and holding it is one press.
  if (isPress && (event.repeat || !onControl)) event.preventDefault();
  if (event.key.startsWith("Arrow") && target.matches(".pick, #same")) event.preventDefault();
  if (event.repeat || (isPress && onControl)) return;
  prepareAudio();
  if (isPress) {
    focus("flip");
    send("press");
  } else {
    send("key", event.key);
  }
}

export function listen() {
  const game = byId("game");
  game.addEventListener("click", onClick);
  byId("table").addEventListener("touchend", onTouchEnd);
  addEventListener("keydown", onKey);
  game.addEventListener("change", (event) => {
    const field = /** @type {HTMLInputElement} */ (event.target);
    if (!field.form) send("set", field.name, field.value);
  });
  game.addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    event.preventDefault();
    send(form.name, new FormData(form).get("answer"));
  });
  for (const fold of game.querySelectorAll("details")) {
    fold.addEventListener("toggle", () => {
      send("fold", fold.id, fold.open);
      if (fold.id === "grown-ups") /** @type {HTMLFormElement} */ (byId("lock")).reset();
    });
  }
  addEventListener("storage", () => send("storage", readStorage()));
  document.addEventListener("visibilitychange", () => send("look"));
  globalThis.speechSynthesis?.addEventListener?.("voiceschanged", () => send("look"));
}
