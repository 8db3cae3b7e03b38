// Has the service worker keep the site, and lets the page be added to a home screen.

import { isHosted } from "../js/assets.js";

/** There is none for a file, or over plain http. */
const workers = isHosted ? navigator.serviceWorker : undefined;

/** Known at once, while storage takes a while to ask. A forced reload counts as one too. */
export const isFirstVisit = workers?.controller === null;

// The game fills in the address of a plain link, but those are not settings that anyone chose.
const cameWithSettings = location.search !== "";

export const whenKept = async () => workers?.ready;

/**
 * Links are added here, since a page on file:// may not read these files.
 * @param {string} rel
 * @param {string} href
 */
function link(rel, href) {
  document.querySelector(`link[rel=${rel}]`)?.remove();
  document.head.append(Object.assign(document.createElement("link"), { rel, href }));
}

/** The service worker makes this query the manifest's `start_url`: the settings, in a new game. */
function linkManifest() {
  const settings = new URLSearchParams(cameWithSettings ? location.search : "");
  settings.delete("seed");
  link("manifest", `manifest.webmanifest?${settings}`);
}

export function keepForOffline() {
  if (!isHosted) return;
  link("apple-touch-icon", "icon-192.png");
  if (!isFirstVisit) linkManifest();
  workers?.addEventListener("controllerchange", linkManifest);
  workers?.register("sw.js").catch(linkManifest);
}
