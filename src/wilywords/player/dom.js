// Building and finding elements. Strings always go in as text, never as markup.

/** @typedef {Record<string, string | number | boolean>} Attributes */

/**
 * @template {Element} T
 * @param {T} node
 * @param {Attributes} attributes `false` leaves one out
 */
function withAttributes(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false) node.setAttribute(name, value === true ? "" : String(value));
  }
  return node;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...(Node | string)} children
 */
export function element(tag, attributes = {}, ...children) {
  const node = withAttributes(document.createElement(tag), attributes);
  node.append(...children);
  return node;
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 */
export function svgElement(tag, attributes) {
  return withAttributes(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
}

/**
 * @param {string} label
 * @param {() => void} action
 * @param {string} [kind] a class beside "button"
 */
export function button(label, action, kind = "") {
  const node = element("button", { type: "button", class: `button ${kind}` }, label);
  node.addEventListener("click", action);
  return node;
}

/**
 * Text that only a screen reader gives.
 * @param {string} text
 */
export function spoken(text) {
  return element("span", { class: "visually-hidden" }, text);
}

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [kind]
 * @returns {T}
 */
export function byId(id, kind) {
  const node = document.getElementById(id);
  if (!(node instanceof (kind ?? HTMLElement))) throw new TypeError(`#${id} is missing`);
  return /** @type {T} */ (node);
}

/**
 * "1 word", "2,000 words".
 * @param {number} number
 * @param {string} noun
 * @param {string} [plural]
 */
export function counted(number, noun, plural = `${noun}s`) {
  return `${number.toLocaleString("en")} ${number === 1 ? noun : plural}`;
}
