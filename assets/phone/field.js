// The matrix in play. Facts alone shade a cell: theories and marks are lines that are drawn over it.

import { CELLS, has } from "./cells.js";
import { classes, h } from "./dom.js";
import { STAR } from "./icons.js";
import { corner, dots, matrix, ring, tokens } from "./matrix.js";
import { say } from "./state.js";

const GLOW_STEPS = 6;
export const WAVE = "q2.25-2 4.5 0t4.5 0 4.5 0 4.5 0";

export function brightness({ seats }, cell) {
  const glowing = seats.filter((seat) => seat.dots !== null);
  const sure = glowing.filter((seat) => has(seat.dots, cell));
  return Math.round((GLOW_STEPS * sure.length) / (glowing.length || 1));
}

function shade(mission, cell) {
  const valid = mission.own?.highlight && mission.own.valid;
  if (valid && !has(valid, cell)) return "invalid";
  const tone = has(mission.lit, cell)
    ? `lit g${brightness(mission, cell)}`
    : has(mission.linked, cell) && "dim";
  return classes(valid ? "valid" : "cell", tone);
}

// One path that repeats a drawing in each of the cells, starting at an offset from its corner.
function stamps(kind, cells, [right, down], drawing) {
  const d = cells.map(corner).map(({ x, y }) => `M${x + right} ${y + down}${drawing}`);
  return h("path", { class: `line ${kind}`, d: d.join("") });
}

const among = (cells) => CELLS.filter((cell) => has(cells, cell));

// Each seat's wave has its own height in a cell, so colour is not its only sign.
function wave({ seats }, index, cells, bold) {
  const [kind, offset] = [`strand c${seats[index].colour}`, [0.5, (19 * (index + 1)) / (seats.length + 1)]];
  const part = (wanted) => among(cells).filter((cell) => has(bold, cell) === wanted);
  return [stamps(kind, part(false), offset, WAVE), stamps(`${kind} bold`, part(true), offset, WAVE)];
}

function marks({ marks, ringed }) {
  return [
    stamps("brackets", among(ringed), [0.5, 5], "v-4.5h4.5m9 0h4.5v4.5m0 9v4.5h-4.5m-9 0h-4.5v-4.5"),
    stamps("mark", among(marks.table_starred), [9.5, 3.3], STAR),
    stamps("mark", among(marks.table_crossed), [4, 15], "l11-11"),
    stamps("mark private", among(marks.starred), [9.5, 3.3], STAR),
    stamps("mark private", among(marks.crossed), [4, 4], "l11 11"),
  ];
}

export function field(mission, chosen, onPick) {
  const waves = mission.seats.map((seat, index) => wave(mission, index, seat.strand, mission.meeting));
  const rings = [
    ring(mission.latest, "latest"),
    ring(mission.ending?.code ?? mission.answer, "answer"),
    ring(chosen, "chosen"),
    ring(mission.marks.pointed, "pointed", 4),
  ];
  const { seats, tokens: landed } = mission;
  const layers = [waves, tokens(seats, landed), dots(seats, landed), marks(mission), rings];
  return matrix(say("matrix"), (cell) => shade(mission, cell), layers, onPick);
}

// One seat's tokens, on the clue that is being tried or else on the theories about it.
export function seatField(mission, index, clue) {
  const seat = mission.seats[index];
  const its = mission.tokens.filter(([owner]) => owner === index);
  const layers = [wave(mission, index, clue?.cells ?? seat.strand, mission.lit), tokens(mission.seats, its)];
  return matrix(clue?.words ?? seat.name, (cell) => shade(mission, cell), layers);
}
