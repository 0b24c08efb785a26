// Where the cells lie. As on the laptop, dead rows and columns shrink, and leave their room to the live ones.

import { SIDE } from "./cells.js";

const PITCH = 20; // of a line while none is dead, and of a dead one with a token
const SLIVER = 11;
const MOST_OBLONG = 1.5;
const MARGIN = 15;
export const SIZE = MARGIN + SIDE * PITCH + 4;

const count = (lines, kind) => lines.filter((line) => line === kind).length;
const room = (lines) => PITCH * (SIDE - count(lines, "opened"));
const widest = (lines) => (room(lines) - SLIVER * count(lines, "dead")) / count(lines, "live");

// Each line's start and size. There is a wider gap after every fourth.
function spans(lines, across) {
  const live = Math.min(widest(lines), MOST_OBLONG * widest(across));
  const dead = (room(lines) - live * count(lines, "live")) / count(lines, "dead");
  let end = MARGIN;
  return lines.map((line, place) => {
    const [start, pitch] = [end, { live, dead, opened: PITCH }[line]];
    end += pitch + (place % 4 === 3);
    return [start, pitch - 1];
  });
}

export function gridOf({ lines }) {
  const [rows, columns] = [spans(lines[0], lines[1]), spans(lines[1], lines[0])];
  const lineAt = (along, units) => along.filter(([start], place) => place && units >= start - 0.5).length;
  return {
    rows,
    columns,
    box(cell) {
      const [[y, height], [x, width]] = [rows[Math.floor(cell / SIDE)], columns[cell % SIDE]];
      return { x, y, width, height };
    },
    cellAt: ({ x, y }) => lineAt(rows, y) * SIDE + lineAt(columns, x),
  };
}
