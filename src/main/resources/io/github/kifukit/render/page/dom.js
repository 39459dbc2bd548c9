export const words = (text = "") => text.split(" ").filter(Boolean);

// Text from the record is only ever set as text, never as markup.
export function add(parent, tag, attributes = {}, text = "") {
  const element = parent instanceof SVGElement || tag === "svg"
    ? document.createElementNS(document.querySelector("svg").namespaceURI, tag)
    : document.createElement(tag);
  for (const name in attributes) element.setAttribute(name, attributes[name]);
  element.textContent = text;
  return parent.appendChild(element);
}

