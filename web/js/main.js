// Starts the view that the address asks for: the game, or the Lab.

import { isHosted, loadAssets } from "./assets.js";
import { connect, openAddress, send } from "./game.js";
import { listen } from "./input.js";
import { byId } from "./paint.js";
import { PYTHON_ASSETS, startPython } from "./python.js";

/** @param {number} share */
function showProgress(share) {
  /** @type {HTMLProgressElement} */ (byId("loaded")).value = 0.9 * share;
}

/** @param {unknown} error */
function showFailure(error) {
  const reason = error instanceof Error ? error.message : String(error);
  byId("failure-reason").textContent = `Python could not start: ${reason.slice(0, 300)}`;
  byId("failure").hidden = false;
  byId("retry").focus();
}

async function startGame() {
  const python = await startPython(await loadAssets(PYTHON_ASSETS, showProgress));
  connect(python.pyimport("cardwar.page.app").App().handle);
  performance.mark("cardwar-ready");
}

async function startLab() {
  const { lab } = await loadAssets(["lab"], showProgress);
  const { mount } = await import(URL.createObjectURL(lab));
  await mount(byId("lab"), (/** @type {string[]} */ names) => loadAssets(names, showProgress));
}

function keepForOffline() {
  if (!isHosted || document.querySelector("link[rel=manifest]")) return;
  // Added here, since a page on file:// may not read these.
  const links = { manifest: "manifest.webmanifest", "apple-touch-icon": "icon-192.png" };
  for (const [rel, href] of Object.entries(links)) {
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  }
  navigator.serviceWorker?.register("sw.js").catch(console.warn);
}

const started = new Set();

function route() {
  const inLab = /^#lab\b/i.test(location.hash);
  const start = inLab ? startLab : startGame;
  byId("game").hidden = inLab;
  byId("lab").hidden = !inLab;
  if (!started.has(start)) {
    started.add(start);
    byId("loaded").hidden = false;
    start()
      .then(keepForOffline, showFailure)
      .finally(() => byId("loaded").setAttribute("hidden", ""));
  }
  if (inLab) send("look");
  else openAddress();
}

byId("retry").onclick = () => location.reload();
addEventListener("popstate", route);
route();
listen();
