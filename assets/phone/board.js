// The board: the matrix, how the chosen cell stands, and the guest's move.

import { CELLS, caseFor, cellName, digitsOf, has, naming, promptOf } from "./cells.js";
import { classes, h } from "./dom.js";
import { brightness, field } from "./field.js";
import { ask, order } from "./laptop.js";
import { token } from "./matrix.js";
import { slots, undoButtons } from "./slots.js";
import { change, say, state } from "./state.js";
import { once } from "./taps.js";

export function board(mission) {
  const cell = mission.pending ?? state.cell;
  const asking = mission.may && mission.pending !== null;
  return h(
    "main",
    { id: "board", class: classes("board", asking && "asking") },
    h(
      "div",
      { class: "scroll" },
      field(mission, cell, (picked) => choose(mission, picked)),
      h("div", { class: "aside" }, details(mission, cell)),
    ),
    h(
      "div",
      { class: "dock" },
      asking ? askButton(mission) : [switches(mission, cell), moves(mission, cell)],
    ),
  );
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
    h("p", { class: "status news" }, mission.news),
    h(
      "div",
      { class: "row" },
      h(
        "p",
        { class: classes("verdict wide", mission.proof && "good"), "aria-live": "polite" },
        verdict || mission.proof || say("goal"),
      ),
      h(
        "button",
        { id: "next", onclick: () => nextCell(mission), disabled: mission.pending !== null },
        say(mission.meeting === "0" ? "bright" : "nextMeeting"),
      ),
    ),
    h("p", { class: "status meeting" }, mission.meeting_words),
    !mission.ending && h("div", { class: "row tools" }, markButtons(mission, cell), undoButtons(mission)),
    h("p", { class: "status pointer" }, mission.marks.pointer_words),
    h(
      "ul",
      { class: "standings" },
      mission.seats.map((_, index) => standingRow(mission, index, cell)),
    ),
    own && h("p", { class: "advice good" }, promptOf(mission, cell).advice),
    h("p", { class: "soft" }, mission.card),
    mission.twists.map((twist) => h("p", { class: "soft" }, twist)),
    own && h("button", highlight, say("highlight")),
  ];
}

function nextCell(mission) {
  const cells = CELLS.filter((cell) => has(mission.meeting === "0" ? mission.lit : mission.meeting, cell));
  cells.sort((one, other) => brightness(mission, other) - brightness(mission, one));
  choose(mission, cells[(cells.indexOf(state.cell) + 1) % cells.length] ?? null);
}

function markButtons({ marks, speaks }, cell) {
  const button = (id, values, pressed) => {
    const onclick = once(() => order({ ...values, cell }));
    return h("button", { id, disabled: cell === null, "aria-pressed": pressed, onclick }, say(id));
  };
  const marker = (id, mark, cells) => {
    const on = cell !== null && has(cells, cell);
    return button(id, { verb: "mark", mark: on ? "none" : mark }, on);
  };
  return [
    marker("star", "star", marks.starred),
    marker("crossOut", "cross", marks.crossed),
    speaks && button("point", { verb: "point" }),
  ];
}

function standingRow(mission, index, cell) {
  const seat = mission.seats[index];
  const { how, words } = cell === null ? {} : caseFor(seat.answers, cell);
  const name = h("b", { class: `c${seat.colour}` }, seat.name);
  const answer = h(
    "span",
    { class: classes("how", how) },
    ["circle", "square"].includes(how) && token(seat, how === "circle"),
    words,
  );
  if (!mission.may || mission.pending === null)
    return h("li", {}, h("span", { class: "who" }, name, answer), slots(mission, index));
  const held = seat.slots.map((slot) =>
    h("small", {}, [slot.words, slot.clue && slot.note].filter(Boolean).join(" · ")),
  );
  const pick = { "aria-pressed": state.reader === index, onclick: () => change({ reader: index }) };
  return (
    index in mission.may.readers &&
    h("li", { class: "reader" }, h("button", pick, h("span", { class: "who" }, name, held), answer))
  );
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
