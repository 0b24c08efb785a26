// The matrix in play. Facts alone shade a cell: theories and marks are lines that are drawn over it.

import { CELLS, has } from "./cells.js";
import { classes, h } from "./dom.js";
import { gridOf } from "./grid.js";
import { STAR } from "./icons.js";
import { dots, matrix, ring, tokens } from "./matrix.js";
import { say } from "./state.js";

const GLOW_STEPS = 6;

export function waveOf(width) {
  const bend = width / 4;
  return `q${bend / 2} ${-width / 9} ${bend} 0t${bend} 0 ${bend} 0 ${bend} 0`;
}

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

// One path that repeats a drawing in the box of each of the cells.
function stamps(grid, kind, cells, drawing) {
  return h("path", { class: `line ${kind}`, d: cells.map((cell) => drawing(grid.box(cell))).join("") });
}

const among = (cells) => CELLS.filter((cell) => has(cells, cell));

function fromMiddle(right, down, path) {
  return ({ x, y, width, height }) => `M${x + width / 2 + right} ${y + height / 2 + down}${path}`;
}

function brackets({ x, y, width, height }) {
  const [across, down] = [width - 10, height - 10];
  return `M${x + 0.5} ${y + 5}v-4.5h4.5m${across} 0h4.5v4.5m0 ${down}v4.5h-4.5m${-across} 0h-4.5v-4.5`;
}

// Each seat's wave has its own height in a cell, so colour is not its only sign.
function wave(grid, { seats }, index, cells, bold) {
  const [kind, level] = [`strand c${seats[index].colour}`, (index + 1) / (seats.length + 1)];
  const drawing = ({ x, y, width, height }) => `M${x + 0.5} ${y + height * level}${waveOf(width - 1)}`;
  const part = (wanted) => among(cells).filter((cell) => has(bold, cell) === wanted);
  return [stamps(grid, kind, part(false), drawing), stamps(grid, `${kind} bold`, part(true), drawing)];
}

function marks(grid, { marks, ringed }) {
  const star = fromMiddle(0, -6.2, STAR);
  return [
    stamps(grid, "brackets", among(ringed), brackets),
    stamps(grid, "mark", among(marks.table_starred), star),
    stamps(grid, "mark", among(marks.table_crossed), fromMiddle(-5.5, 5.5, "l11-11")),
    stamps(grid, "mark private", among(marks.starred), star),
    stamps(grid, "mark private", among(marks.crossed), fromMiddle(-5.5, -5.5, "l11 11")),
  ];
}

export function field(mission, chosen, onPick) {
  const { seats, tokens: landed } = mission;
  const grid = gridOf(mission);
  const waves = seats.map((seat, index) => wave(grid, mission, index, seat.strand, mission.meeting));
  const rings = [
    ring(grid, mission.latest, "latest"),
    ring(grid, mission.ending?.code ?? mission.answer, "answer"),
    ring(grid, chosen, "chosen"),
    ring(grid, mission.marks.pointed, "pointed", 4),
  ];
  const layers = [waves, tokens(grid, seats, landed), dots(grid, seats, landed), marks(grid, mission), rings];
  return matrix(grid, say("matrix"), (cell) => shade(mission, cell), layers, onPick);
}

// One seat's tokens, on the clue that is being tried or else on the theories about it.
export function seatField(mission, index, clue) {
  const [seat, grid] = [mission.seats[index], gridOf(mission)];
  const its = mission.tokens.filter(([owner]) => owner === index);
  const waves = wave(grid, mission, index, clue?.cells ?? seat.strand, mission.lit);
  const layers = [waves, tokens(grid, mission.seats, its)];
  return matrix(grid, clue?.words ?? seat.name, (cell) => shade(mission, cell), layers);
}
