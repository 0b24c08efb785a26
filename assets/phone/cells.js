// Cells, and the sets of them that the laptop sends as hexadecimal bits.

export const SIDE = 16;
export const CELLS = [...Array(SIDE * SIDE).keys()];
export const LETTERS = "ABCDEFGHIJKLMNOP";

export function has(cells, cell) {
  return Boolean((Number.parseInt(cells[cells.length - 1 - (cell >> 2)] ?? "0", 16) >> (cell & 3)) & 1);
}

export function cellName(cell) {
  return `${LETTERS[cell % SIDE]}${Math.floor(cell / SIDE) + 1}`;
}

export function digitsOf(cell) {
  return [...cell.toString(2).padStart(8, "0")];
}

export function standing(seat, cell) {
  if (has(seat.circles, cell)) return "circle";
  if (has(seat.squares, cell)) return "square";
  if (has(seat.sure, cell)) return "sure";
  return has(seat.allowed, cell) ? "open" : "ruled_out";
}
