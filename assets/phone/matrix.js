// The matrix and its tokens.

import { CELLS, has, LETTERS, SIDE } from "./cells.js";
import { classes, h } from "./dom.js";
import { SIZE } from "./grid.js";

// `shade` gives each cell's class.
export function matrix(grid, label, shade, layers = [], onPick = undefined) {
  const onclick = (event) => onPick(grid.cellAt(pointOf(event)));
  const picking = onPick && { onclick, "data-means": [grid.rows, grid.columns].join(), "data-map": "" };
  const middle = ([start, size]) => start + size / 2;
  return h(
    "svg",
    { class: "matrix", viewBox: `0 0 ${SIZE} ${SIZE}`, role: "img", "aria-label": label, ...picking },
    [...LETTERS].map((letter, line) => [
      h("text", { class: "margin", x: middle(grid.columns[line]), y: 10 }, letter),
      h("text", { class: "margin", x: 7, y: middle(grid.rows[line]) + 3.5 }, line + 1),
    ]),
    CELLS.map((cell) => h("rect", { ...grid.box(cell), rx: 3, class: shade(cell) })),
    layers.map((layer) => h("g", {}, layer)),
  );
}

function pointOf({ clientX, clientY, currentTarget }) {
  return new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM().inverse());
}

export function ring(grid, cell, kind, gap = 1) {
  if (cell === null) return null;
  const { x, y, width, height } = grid.box(cell);
  const box = { x: x - gap, y: y - gap, width: width + 2 * gap, height: height + 2 * gap };
  return h("rect", { ...box, rx: 4 * gap, class: `ring ${kind}` });
}

// As on the laptop, by how many tokens share a cell: their share of its width, and where each lies.
const SHARES = [0.92, 0.65, 0.52, 0.52, 0.44, 0.41];
const OVERHANG = 4; // or their letters could not be read on a phone
const SPOTS = [
  { x: [0.5], y: [0.5] },
  { x: [0, 1], y: [0, 1] },
  { x: [0, 1, 0.5], y: [0, 0, 1] },
  { x: [0, 1, 0, 1], y: [0, 0, 1, 1] },
  { x: [0, 1, 0, 1, 0.5], y: [0, 0, 1, 1, 0.5] },
  { x: [0, 0.5, 1, 0, 0.5, 1], y: [0, 0.1, 0, 1, 0.9, 1] },
];

// Tokens share a cell in the order in which they landed.
export function tokens(grid, seats, landed) {
  return landed.map((each) => {
    const [seat, cell, circle] = each;
    const sharing = landed.filter((other) => other[1] === cell);
    const [box, spots] = [grid.box(cell), SPOTS[sharing.length - 1]];
    const radius = ((Math.min(box.width, box.height) + OVERHANG) / 2) * SHARES[sharing.length - 1];
    const along = (axis, size) =>
      box[axis] + size / 2 + (size + OVERHANG - 2 * radius) * (spots[axis][sharing.indexOf(each)] - 0.5);
    return shape(seats[seat], circle, along("x", box.width), along("y", box.height), radius);
  });
}

// A dot is a circle that is certain but unasked. Each seat's has its own place, at the edge if tokens lie there.
export function dots(grid, seats, landed) {
  const columns = seats.length <= 4 ? 2 : 3;
  const occupied = new Set(landed.map(([, cell]) => cell));
  return seats.map((seat, index) => {
    const [row, column] = seats.length > 2 ? [Math.floor(index / columns), index % columns] : [index, index];
    const unasked = (cell) =>
      has(seat.dots ?? "0", cell) && !has(seat.circles, cell) && !has(seat.squares, cell);
    return CELLS.filter(unasked).map((cell) => {
      const { x, y, width, height } = grid.box(cell);
      const inset = occupied.has(cell) ? 2.2 : Math.min(width, height) / 4;
      const cx = x + inset + ((width - 2 * inset) * column) / (columns - 1);
      const cy = y + inset + (height - 2 * inset) * row;
      return h("circle", { cx, cy, r: 2, class: `dot c${seat.colour}` });
    });
  });
}

function shape(seat, circle, x, y, r) {
  const side = 1.7 * r;
  const [left, top] = [x - side / 2, y - side / 2];
  const square = `M${left} ${top}h${side}v${side}h${-side}zl${side} ${side}m0 ${-side}l${-side} ${side}`;
  return h(
    "g",
    { class: classes(`c${seat.colour}`, circle ? "circle" : "square") },
    circle ? h("circle", { cx: x, cy: y, r }) : h("path", { d: square, "stroke-width": r / 4 }),
    h("text", { x, y: y + r * 0.46, "font-size": r * (seat.initial.length > 1 ? 1.05 : 1.35) }, seat.initial),
  );
}

export function token(seat, circle = true) {
  return h(
    "svg",
    { class: "token", viewBox: "0 0 20 20", "aria-hidden": true },
    shape(seat, circle, 10, 10, 10),
  );
}

export function miniature(cells) {
  const d = CELLS.filter((cell) => has(cells, cell)).map((cell) => `M${cell % SIDE} ${cell >> 4}h1v1h-1z`);
  return h(
    "svg",
    { class: "miniature", viewBox: "0 0 16 16", "aria-hidden": true },
    h("path", { d: d.join("") }),
  );
}
