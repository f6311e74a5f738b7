// Building elements. Text only ever becomes a text node, so no input can become markup.

/** @typedef {Node | string | false | null | undefined | Children} Child */
/** @typedef {Child[]} Children */
/**
 * `onclick` and its like are listeners, `--name` is a CSS variable, and the rest are attributes.
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => void)>} Traits
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Traits} traits @param {Child[]} children
 */
export function html(tag, traits = {}, ...children) {
  return fill(dress(document.createElement(tag), traits), children);
}

/** @param {string} tag @param {Traits} traits @param {Child[]} children */
export function svg(tag, traits = {}, ...children) {
  return fill(dress(document.createElementNS("http://www.w3.org/2000/svg", tag), traits), children);
}

/**
 * @template {HTMLElement | SVGElement} Target
 * @param {Target} element @param {Traits} traits
 */
export function dress(element, traits) {
  for (const [name, value] of Object.entries(traits)) {
    if (typeof value === "function") {
      element.addEventListener(name.slice(2), value);
    } else if (name.startsWith("--")) {
      element.style.setProperty(name, String(value ?? ""));
    } else if (value == null || (value === false && !name.startsWith("aria-"))) {
      element.removeAttribute(name);
    } else {
      element.setAttribute(name, String(value));
    }
  }
  return element;
}

/**
 * Replace an element's content.
 * @template {Element} Target
 * @param {Target} element @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...flattened(children));
  return element;
}

/** @param {Child} child @returns {(Node | string)[]} */
function flattened(child) {
  if (Array.isArray(child)) return child.flatMap(flattened);
  return child ? [child] : [];
}

/** @param {string} name one of the symbols in index.html */
export function icon(name) {
  return svg("svg", { class: "icon", "aria-hidden": true }, svg("use", { href: `#icon-${name}` }));
}

let idsGiven = 0;

export function uniqueId() {
  idsGiven += 1;
  return `part-${idsGiven}`;
}
