/** Making elements. Text only ever goes in as text. */

const SVG = "http://www.w3.org/2000/svg";

const ICONS = {
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  sort: "M4 6h6M4 12h11M4 18h16",
  hint: "M9.5 21h5M9 17.5c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "m6 6 12 12M18 6 6 18",
};

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) {
    element.className = className;
  }
  element.append(...children);
  return element;
}

/**
 * @param {string} label
 * @param {() => void} pressed
 * @param {string} [className]
 */
export function button(label, pressed, className = "") {
  const element = make("button", className, label);
  element.addEventListener("click", pressed);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
export function drawn(tag, attributes, ...children) {
  const element = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, String(value));
  }
  element.append(...children);
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 */
export function nameAs(element, name) {
  element.setAttribute("aria-label", name);
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {keyof ICONS} icon
 * @param {string} name
 */
export function showIcon(element, icon, name) {
  element.title = name;
  nameAs(element, name).replaceChildren(
    drawn("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, drawn("path", { d: ICONS[icon] })));
  return element;
}

/** @param {string | null | undefined} id */
export function portrait(id) {
  const image = make("img", "portrait");
  image.src = `portrait/${encodeURIComponent(id || "unknown")}`;
  image.alt = "";
  return image;
}

/**
 * Leaves unchanged text alone, so that a screen reader does not say it again.
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  if (byId(id).textContent !== text) {
    byId(id).textContent = text;
  }
}

/**
 * A disabled button would drop the keyboard's focus, so it is only marked.
 * @param {string} id
 * @param {boolean} usable
 */
export function setUsable(id, usable) {
  byId(id).setAttribute("aria-disabled", String(!usable));
}

/**
 * @param {string} id
 * @param {() => void} pressed
 */
export function onPress(id, pressed) {
  byId(id).addEventListener("click", () => {
    if (byId(id).getAttribute("aria-disabled") !== "true") {
      pressed();
    }
  });
}

/** @type {WeakMap<HTMLElement, string>} */
const shown = new WeakMap();

/**
 * Rebuilds an element's children only when what they show has changed, so that a finger or the
 * focus that rests on one is not left holding nothing.
 * @param {HTMLElement} element
 * @param {unknown} facts
 * @param {() => Node[]} build
 */
export function fill(element, facts, build) {
  const signature = JSON.stringify(facts);
  if (shown.get(element) !== signature) {
    shown.set(element, signature);
    element.replaceChildren(...build());
  }
}

/** @param {string} text */
export function announce(text) {
  byId("spoken").textContent = text;
}

export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * Opens the sheet that lies over the game.
 * @param {string} title
 * @param {...Node} content
 */
export function openSheet(title, ...content) {
  const sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));
  setText("sheet-title", title);
  byId("sheet-body").replaceChildren(...content);
  if (sheet.open) {
    byId("sheet-close").focus();
  } else {
    sheet.showModal();
  }
}

export function closeSheet() {
  /** @type {HTMLDialogElement} */ (byId("sheet")).close();
}
