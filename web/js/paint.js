// Puts Python's views on the page. page/views.py says what a view is.

/** @typedef {Record<string, Record<string, any>>} View */

export const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/** @type {Record<string, (element: HTMLElement, value: any) => void>} */
export const painters = {
  text(element, text) {
    element.textContent = text;
  },
  html(element, html) {
    if (drawn.get(element) !== html) element.innerHTML = html;
    drawn.set(element, html);
  },
  value(element, value) {
    /** @type {HTMLInputElement} */ (element).value = value;
  },
  items(list, /** @type {string[]} */ texts) {
    while (list.children.length > texts.length) list.lastElementChild?.remove();
    texts.forEach((text, place) => {
      const item = list.children[place] ?? list.appendChild(document.createElement("li"));
      if (item.textContent !== text) item.textContent = text;
    });
  },
  chosen(group, value) {
    for (const button of group.querySelectorAll("button")) {
      button.setAttribute("aria-pressed", String(button.value === value));
    }
  },
  barred(group, /** @type {string[]} */ values) {
    for (const button of group.querySelectorAll("button")) {
      button.setAttribute("aria-disabled", String(values.includes(button.value)));
    }
  },
};

/** @param {View} view */
export function paint(view) {
  for (const [id, parts] of Object.entries(view)) {
    const element = byId(id);
    for (const [name, value] of Object.entries(parts)) {
      if (name in painters) painters[name](element, value);
      else if (name.startsWith("--")) element.style.setProperty(name, value);
      else if (value === null) element.removeAttribute(name);
      else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
    }
  }
}

/**
 * Screen readers skip a message that matches the last, so a repeat gets a space on its end.
 * @param {string} words
 * @param {string} id
 */
export function announce(words, id) {
  const region = byId(id);
  region.textContent = region.textContent === words ? `${words}\u00a0` : words;
}

/**
 * Fly a copy of each card in the pot to the winner. The cards themselves stay to be looked at.
 * @param {number} winner
 */
export function gather(winner) {
  if (calm.matches) return;
  const pile = byId(`won-${winner}`).hidden ? `draw-${winner}` : `won-${winner}`;
  const to = byId(pile).getBoundingClientRect();
  const cards = [...byId("field").querySelectorAll(".card")];
  const places = cards.map((card) => card.getBoundingClientRect());
  places.forEach((from, order) => {
    const copy = /** @type {SVGElement} */ (cards[order].cloneNode(true));
    copy.style.width = `${from.width}px`;
    byId("flying").append(copy);
    const start = `translate(${from.x}px, ${from.y}px)`;
    const end = `translate(${to.x}px, ${to.y}px) scale(${to.width / from.width})`;
    const delay = (order * 300) / Math.max(cards.length, 4);
    const flight = copy.animate(
      { transform: [start, end] },
      { duration: 420, delay, easing: "ease-in-out", fill: "backwards" },
    );
    flight.onfinish = () => copy.remove();
  });
}
