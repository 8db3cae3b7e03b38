// Runs first, in any browser, and tells one that is too old what is needed. It must stay ES5.

var reason = /** @type {HTMLElement} */ (document.getElementById("failure-reason"));

function refuse() {
  reason.textContent = reason.getAttribute("data-old");
  document.getElementById("starting")?.setAttribute("data-trouble", "old");
}

/** @param {ErrorEvent} event */
function onError(event) {
  if (event.error instanceof SyntaxError) refuse();
}

if (
  !window.DecompressionStream ||
  !("inert" in reason) ||
  !CSS.supports("translate", "1cqw 1svh") ||
  !CSS.supports("color", "color-mix(in srgb, red, red)") ||
  !CSS.supports("selector(:has(a))")
) {
  refuse();
}

// Only while the page's own script is being read.
addEventListener("error", onError);
addEventListener("DOMContentLoaded", () => removeEventListener("error", onError));
