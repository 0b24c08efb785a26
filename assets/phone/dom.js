// Describing elements, and bringing the page into line with a description.
// Elements are kept where they can be, so that an update costs no tap, focus or scroll position.

const SVG = new Set(["svg", "g", "rect", "circle", "path", "text", "use"]);
const PROSE = new Set(["p", "li", "small", "h1", "h2"]);

export function h(tag, attributes = {}, ...children) {
  const shown = children.flat(Infinity).filter((child) => child || child === 0);
  return { tag, attributes, children: PROSE.has(tag) ? shown.map(withCellsWhole) : shown };
}

// A line would break at the hyphen of a cell such as I-12.
function withCellsWhole(child) {
  const parts = typeof child === "string" ? child.split(/\b([IO]-\d+)/) : [child];
  if (parts.length === 1) return child;
  const kept = parts.map((part, place) => (place % 2 ? h("span", { class: "unbroken" }, part) : part));
  return h("span", {}, kept); // one element, in case its parent is a grid
}

export function render(parent, children) {
  children.forEach((child, index) => {
    const old = parent.childNodes[index];
    const node = fits(old, child) ? old : create(child);
    if (node !== old) parent.insertBefore(node, old ?? null);
    if (old && node !== old) old.remove();
    update(node, child);
  });
  while (parent.childNodes.length > children.length) parent.lastChild.remove();
}

function fits(node, child) {
  if (!child.tag) return node?.nodeType === Node.TEXT_NODE;
  return node?.localName === child.tag && node.described.id === child.attributes.id;
}

function create({ tag }) {
  if (!tag) return document.createTextNode("");
  return SVG.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
}

function update(node, child) {
  if (!child.tag) {
    if (node.data !== String(child)) node.data = child;
    return;
  }
  const before = node.described ?? {};
  node.described = child.attributes;
  for (const name of new Set([...Object.keys(before), ...Object.keys(child.attributes)])) {
    const value = child.attributes[name];
    if (value === before[name]) continue;
    if (name.startsWith("on")) node[name] = value ?? null;
    else if (value === undefined || (value === false && !name.startsWith("aria-")))
      node.removeAttribute(name);
    else node.setAttribute(name, value);
  }
  render(node, child.children);
}

export function classes(...names) {
  return names.filter(Boolean).join(" ");
}
