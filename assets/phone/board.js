// The board: the matrix, how the chosen cell stands, and the guest's move.

import { CELLS, caseFor, cellName, digitsOf, has, naming, promptOf } from "./cells.js";
import { classes, h } from "./dom.js";
import { ask, order } from "./laptop.js";
import { matrix, ring, token, tokens } from "./matrix.js";
import { change, say, state } from "./state.js";

const GLOW_STEPS = 6;

export function board(mission) {
  const cell = mission.pending ?? state.cell;
  const asking = mission.may && mission.pending !== null;
  return h(
    "main",
    { id: "board", class: classes("board", asking && "asking") },
    h("div", { class: "scroll" }, field(mission, cell), h("div", { class: "aside" }, details(mission, cell))),
    h(
      "div",
      { class: "dock" },
      asking ? askButton(mission) : [switches(mission, cell), moves(mission, cell)],
    ),
  );
}

function brightness({ seats }, cell) {
  const glowing = seats.filter((seat) => seat.dots !== null);
  const sure = glowing.filter((seat) => has(seat.dots, cell));
  return Math.round((GLOW_STEPS * sure.length) / (glowing.length || 1));
}

function field(mission, chosen) {
  const valid = mission.own?.highlight && mission.own.valid;
  const shade = (cell) => {
    if (valid && !has(valid, cell)) return "invalid";
    const tone = has(mission.lit, cell)
      ? `lit g${brightness(mission, cell)}`
      : has(mission.linked, cell) && "dim";
    return classes(valid ? "valid" : "cell", tone);
  };
  const rings = [
    ring(mission.latest, "latest"),
    ring(mission.ending?.code ?? mission.answer, "answer"),
    ring(chosen, "chosen"),
  ];
  return matrix(say("matrix"), shade, [tokens(mission.seats, true), rings], (cell) => choose(mission, cell));
}

function choose(mission, cell) {
  if (mission.pending === null) change({ cell, said: "" });
}

function details(mission, cell) {
  const { own } = mission;
  const verdict = cell !== null && naming(caseFor(mission.verdicts, cell), cell);
  const highlight = own && {
    "aria-pressed": own.highlight,
    onclick: () => order({ verb: "highlight", on: !own.highlight }),
  };
  return [
    h("p", { class: classes("status soft", mission.urgent && "urgent") }, mission.status),
    h("p", { class: "status" }, mission.news),
    h(
      "div",
      { class: "row" },
      h(
        "p",
        { class: classes("verdict wide", mission.proof && "good"), "aria-live": "polite" },
        verdict || mission.proof || say("goal"),
      ),
      h("button", { onclick: () => nextBright(mission), disabled: mission.pending !== null }, say("bright")),
    ),
    h(
      "ul",
      { class: "standings" },
      cell !== null && mission.seats.map((_, index) => standingRow(mission, index, cell)),
    ),
    own && h("p", { class: "advice good" }, promptOf(mission, cell).advice),
    h("p", { class: "soft" }, mission.card),
    mission.twists.map((twist) => h("p", { class: "soft" }, twist)),
    own?.clues.map((clue) => h("p", { class: "yours" }, clue.words)),
    own && h("button", highlight, say("highlight")),
  ];
}

function nextBright(mission) {
  const bright = CELLS.filter((cell) => has(mission.lit, cell));
  bright.sort((one, other) => brightness(mission, other) - brightness(mission, one));
  choose(mission, bright[(bright.indexOf(state.cell) + 1) % bright.length] ?? null);
}

function standingRow(mission, index, cell) {
  const seat = mission.seats[index];
  const { how, words } = caseFor(seat.answers, cell);
  const asking = mission.may && mission.pending !== null;
  const parts = [
    ["circle", "square"].includes(how)
      ? token(seat, how === "circle")
      : h("span", { class: `stripe c${seat.colour}` }),
    h(
      "span",
      { class: "who" },
      h("b", { class: `c${seat.colour}` }, seat.name),
      asking && h("small", {}, seat.hand),
    ),
    h("span", { class: `how ${how}` }, words),
  ];
  if (!asking) return h("li", {}, parts);
  const pick = { "aria-pressed": state.reader === index, onclick: () => change({ reader: index }) };
  return index in mission.may.readers && h("li", { class: "reader" }, h("button", pick, parts));
}

function switches(mission, cell) {
  const flip = (place) => choose(mission, (cell ?? 0) ^ (128 >> place));
  return h(
    "div",
    { class: "digits", role: "group", "aria-label": say("digits") },
    digitsOf(cell ?? 0).map((digit, place) =>
      h(
        "button",
        { onclick: () => flip(place), "aria-label": say("digit", { number: place + 1, digit }) },
        h("small", {}, `q${place + 1}`),
        cell === null ? "·" : digit,
      ),
    ),
  );
}

function moves(mission, cell) {
  const { may, turn } = mission;
  if (!may) return null;
  const gate = cell !== null && caseFor(may.gates, cell);
  const measure = () => {
    const question = caseFor(may.measurements, cell);
    const figure = digitsOf(cell).join("").replace(/.{4}/, "$& ");
    ask({ ...question, title: naming(question.title, cell), figure }, { verb: "measure", turn, cell });
  };
  const urged = promptOf(mission, cell).urges_measure;
  return h(
    "div",
    { class: "row" },
    h(
      "button",
      {
        id: "gate",
        class: classes("wide", !urged && "primary"),
        disabled: !gate || Boolean(gate.refusal) || state.sending,
        onclick: () => ask(gate.question, { verb: "gate", turn, cell }),
      },
      gate ? say(gate.refusal ? "noGate" : "gate", { cell: cellName(cell) }) : say("pickFirst"),
    ),
    may.measurements.length > 0 &&
      h(
        "button",
        { id: "measure", class: urged ? "primary" : "danger", disabled: cell === null, onclick: measure },
        say("measure"),
      ),
  );
}

function askButton({ may, seats, turn }) {
  const seat = state.reader;
  return h(
    "button",
    {
      id: "ask",
      class: "primary",
      disabled: seat === null || state.sending,
      onclick: () => ask(may.readers[seat].question, { verb: "ask", turn, seat }),
    },
    seat === null ? say("pickReader") : say("ask", seats[seat]),
  );
}
