// Puts Python's views on the page. page/show/views.py says what a view is.

/** @typedef {Record<string, Record<string, any>>} View */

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
    if ((drawn.get(element) ?? "") !== html) element.innerHTML = html;
    drawn.set(element, html);
  },
  template(element, id) {
    painters.html(element, byId(id).innerHTML);
  },
  value(element, value) {
    /** @type {HTMLInputElement} */ (element).value = value;
  },
  typed(element, value) {
    if (element !== document.activeElement) painters.value(element, value);
  },
  options(element, /** @type {number[]} */ values) {
    const menu = /** @type {HTMLSelectElement} */ (element);
    const { value } = menu;
    menu.replaceChildren(...values.map((each) => new Option(String(each))));
    menu.value = value;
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
    const buttons = [...group.querySelectorAll("button")];
    for (const button of buttons) button.hidden = values.includes(button.value);
    group.hidden = buttons.length - values.length < 2;
  },
  modal(element, open) {
    const dialog = /** @type {HTMLDialogElement} */ (element);
    if (open && !dialog.open) dialog.showModal();
    else if (!open) dialog.close();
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
      else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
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
