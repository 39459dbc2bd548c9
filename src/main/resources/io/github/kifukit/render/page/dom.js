export const words = (text = "") => text.split(" ").filter(Boolean);

/**
 * Text from the record is only ever set as text, never as markup.
 * @param {Element} parent
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
export function add(parent, tag, attributes = {}, text = "") {
  const element =
    parent instanceof SVGElement
      ? document.createElementNS(parent.namespaceURI, tag)
      : document.createElement(tag);
  for (const name in attributes) element.setAttribute(name, String(attributes[name]));
  element.textContent = text;
  return parent.appendChild(element);
}

/**
 * Returns an element that the template always writes.
 * @param {ParentNode} parent
 * @param {string} selector
 */
export const partOf = (parent, selector) =>
  /** @type {HTMLElement} */ (parent.querySelector(selector));

/**
 * @param {ParentNode} parent
 * @param {string} selector
 */
export const partsOf = (parent, selector) =>
  /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);

/**
 * Wraps each mark of a side, so that the style can keep black's dark and white's light.
 * @param {Element} parent
 */
export function inkSideMarks(parent) {
  const walker = document.createTreeWalker(parent, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(/** @type {Text} */ (walker.currentNode));
  for (const text of texts) {
    if (!/[▲△☗☖]/.test(text.data) || text.parentElement?.closest("svg, noscript, .solid, .hollow"))
      continue;
    const parts = text.data.split(/([▲△☗☖])/).map((part, index) => {
      if (index % 2 === 0) return part;
      const mark = document.createElement("span");
      mark.textContent = part;
      mark.className = "▲☗".includes(part) ? "solid" : "hollow";
      mark.dataset.solid = "▲△".includes(part) ? "▲" : "☗";
      return mark;
    });
    text.replaceWith(...parts);
  }
}
