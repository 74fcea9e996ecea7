/** What the browser remembers. Where it refuses to, as some private modes do, this page does. */

/** @type {Map<string, string>} */
const fallback = new Map();

/** @param {string} name */
function keyOf(name) {
  return `meldrack-1 ${location.pathname} ${name}`;
}

/** @param {string} name */
export function recall(name) {
  try {
    return localStorage.getItem(keyOf(name)) ?? fallback.get(name) ?? "";
  } catch {
    return fallback.get(name) ?? "";
  }
}

/**
 * @param {string} name
 * @param {string} value empty to forget
 */
export function keep(name, value) {
  try {
    if (value) {
      localStorage.setItem(keyOf(name), value);
    } else {
      localStorage.removeItem(keyOf(name));
    }
    fallback.delete(name);
  } catch {
    fallback.set(name, value);
  }
}
