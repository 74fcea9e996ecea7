/** The game's gettext catalogue, as the host gives it for the browser's languages. */

/**
 * @typedef {object} Catalogue
 * @property {string} language
 * @property {"ltr" | "rtl"} direction
 * @property {{id: string, text: string}[]} messages
 * @property {{id: string, forms: string[], choice: string}[]} plurals
 *   `choice` has a digit for each count below 200, which says the form to use.
 */

/** @type {Catalogue} */
let catalogue = { language: "en", direction: "ltr", messages: [], plurals: [] };

/** @param {Catalogue} loaded */
export function speak(loaded) {
  catalogue = loaded;
  document.documentElement.lang = loaded.language;
  document.documentElement.dir = loaded.direction;
}

/** @param {string} key */
function lookUp(key) {
  return catalogue.messages.find(({ id }) => id === key)?.text;
}

/** @param {string} message */
export function _(message) {
  return lookUp(message) ?? message;
}

/**
 * @param {string} context
 * @param {string} message
 */
export function C_(context, message) {
  return lookUp(`${context}\u0004${message}`) ?? message;
}

/**
 * @param {string} one
 * @param {string} many
 * @param {number} count
 */
export function ngettext(one, many, count) {
  const plural = catalogue.plurals.find(({ id }) => id === one);
  if (!plural) {
    return count === 1 ? one : many;
  }
  return plural.forms[Number(plural.choice[count < 200 ? count : 100 + (count % 100)])];
}

/**
 * Fills in printf's `%s` and `%u`, numbered or not.
 * @param {string} text
 * @param {...(string | number)} values
 */
export function format(text, ...values) {
  let next = 0;
  return text.replace(/%(?:(\d)\$)?[sud]/g, (_all, place) =>
    String(values[place ? place - 1 : next++]));
}

/**
 * Keeps a name from reordering the sentence round it.
 * @param {string} name
 */
export function isolate(name) {
  return `\u2068${name}\u2069`;
}

/** @param {number} score */
export function signed(score) {
  return `\u200e${score > 0 ? "+" : score < 0 ? "−" : ""}${Math.abs(score)}`;
}
