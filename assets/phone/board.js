// The board: the matrix, how the chosen cell stands, and the guest's move.

import { CELLS, cellName, digitsOf, has, standing } from "./cells.js";
import { classes, h } from "./dom.js";
import { order } from "./laptop.js";
import { matrix, ring, token, tokens } from "./matrix.js";
import { change, say, state } from "./state.js";

const GLOW_STEPS = 6;

export function board(mission) {
  const cell = mission.pending ?? state.cell;
  const asking = mission.may?.ask;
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

function othersOf(mission) {
  return mission.seats.filter((_, index) => !(mission.own?.highlight && mission.own.seat === index));
}

function brightness(mission, cell) {
  const others = othersOf(mission);
  const sure = mission.assist.glow ? others.filter((seat) => has(seat.glow, cell)).length : 0;
  return Math.round((GLOW_STEPS * sure) / others.length);
}

function field(mission, chosen) {
  const valid = mission.own?.highlight && mission.own.valid;
  const shade = (cell) => {
    if (valid && !has(valid, cell)) return "invalid";
    const tone = has(mission.lit, cell)
      ? `lit g${brightness(mission, cell)}`
      : has(mission.public.cells, cell) && "dim";
    return classes(valid ? "valid" : "cell", tone);
  };
  const dotted = (index, cell) =>
    mission.assist.glow &&
    othersOf(mission).includes(mission.seats[index]) &&
    has(mission.lit, cell) &&
    has(mission.seats[index].glow, cell);
  const rings = [
    ring(mission.latest, "latest"),
    ring(mission.ending?.code ?? mission.answer, "answer"),
    ring(chosen, "chosen"),
  ];
  return matrix(say("matrix"), shade, [tokens(mission.seats, dotted), rings], (cell) =>
    choose(mission, cell),
  );
}

function choose(mission, cell) {
  if (mission.pending === null) change({ cell, said: "" });
}

function details(mission, cell) {
  const { own } = mission;
  const verdict =
    cell !== null &&
    say(has(mission.lit, cell) && has(mission.possible, cell) ? "couldBe" : "cannotBe", {
      cell: cellName(cell),
    });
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
        mission.proof || verdict || say("goal"),
      ),
      h("button", { onclick: () => nextBright(mission), disabled: mission.pending !== null }, say("bright")),
    ),
    h(
      "ul",
      { class: "standings" },
      cell !== null && mission.seats.map((_, index) => standingRow(mission, index, cell)),
    ),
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
  const how = standing(seat, cell);
  const parts = [
    ["circle", "square"].includes(how)
      ? token(seat, how === "circle")
      : h("span", { class: `stripe c${seat.colour}` }),
    h(
      "span",
      { class: "who" },
      h("b", { class: `c${seat.colour}` }, seat.name),
      mission.may?.ask && h("small", {}, seat.hand),
    ),
    h("span", { class: `how ${how}` }, seat.words[how]),
  ];
  if (!mission.may?.ask) return h("li", {}, parts);
  const pick = { "aria-pressed": state.reader === index, onclick: () => change({ reader: index }) };
  return mission.may.ask.includes(index) && h("li", { class: "reader" }, h("button", pick, parts));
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

function moves({ may, turn, possible, answer }, cell) {
  if (!may) return null;
  const named = cell === null ? {} : { cell: cellName(cell) };
  const barred = cell !== null && has(may.barred, cell);
  const fits = cell !== null && has(may.gate, cell) && !barred;
  const gate = { verb: "gate", turn, cell };
  const lastChance = {
    title: say("lastChance"),
    words: say("lastChanceWords"),
    agree: say("gateAnyway"),
    order: gate,
  };
  const measurement = () => ({
    title: say("measureTitle", named),
    figure: digitsOf(cell).join("").replace(/.{4}/, "$& "),
    words: say("measureWords"),
    warning: has(possible, cell) ? "" : say("ruledOut"),
    agree: say("measureCell", named),
    order: { verb: "measure", turn, cell },
  });
  const urged = may.lastChance || (may.measure && cell !== null && cell === answer);
  return h(
    "div",
    { class: "row" },
    h(
      "button",
      {
        id: "gate",
        class: classes("wide", !urged && "primary"),
        disabled: !fits || state.sending,
        onclick: () => (may.lastChance ? change({ question: lastChance }) : order(gate)),
      },
      cell === null ? say("pickFirst") : say(fits ? "gate" : barred ? "taken" : "noFit", named),
    ),
    may.measure &&
      h(
        "button",
        {
          id: "measure",
          class: urged ? "primary" : "danger",
          disabled: cell === null,
          onclick: () => change({ question: measurement() }),
        },
        say("measure"),
      ),
  );
}

function askButton({ seats, turn }) {
  const seat = state.reader;
  return h(
    "button",
    {
      id: "ask",
      class: "primary",
      disabled: seat === null || state.sending,
      onclick: () => order({ verb: "ask", turn, seat }),
    },
    seat === null ? say("pickReader") : say("ask", seats[seat]),
  );
}
