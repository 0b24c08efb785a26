// Cells, and the sets of them that the laptop sends as hexadecimal bits.

export const SIDE = 16;
export const CELLS = [...Array(SIDE * SIDE).keys()];
export const LETTERS = "ABCDEFGHIJKLMNOP";

export function has(cells, cell) {
  return Boolean((Number.parseInt(cells[cells.length - 1 - (cell >> 2)] ?? "0", 16) >> (cell & 3)) & 1);
}

// As on the laptop, so that O and I are not read as digits.
export function cellName(cell) {
  return `${LETTERS[cell % SIDE].replace(/[IO]/, "$&-")}${Math.floor(cell / SIDE) + 1}`;
}

export function digitsOf(cell) {
  return [...cell.toString(2).padStart(8, "0")];
}

// The laptop sends what holds for every cell as a list of cases. The first that has the cell applies.
export function caseFor(cases, cell) {
  return cases.find(([cells]) => has(cells, cell))[1];
}

export function naming(words, cell) {
  return words.replaceAll("\u0001", cellName(cell));
}

export function promptOf(mission, cell) {
  return cell === null ? mission.first_prompt : caseFor(mission.prompts, cell);
}
