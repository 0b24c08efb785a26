// The board: the matrix, how the chosen cell stands, and the guest's move.

import { CELLS, caseFor, cellName, digitsOf, has, naming, promptOf } from "./cells.js";
import { classes, h } from "./dom.js";
import { portrait } from "./faces.js";
import { brightness, field } from "./field.js";
import { ask, order } from "./laptop.js";
import { token } from "./matrix.js";
import { slots, undoButtons } from "./slots.js";
import { change, say, state } from "./state.js";

export function board(mission) {
  const cell = mission.pending ?? state.cell;
  const asking = mission.may && mission.pending !== null;
  return h(
    "main",
    { id: "board", class: classes("board", asking && "asking") },
    h(
      "div",
      { id: asking ? "readers" : "cells", class: "scroll" }, // each starts from its top
      asking
        ? [field(mission, cell), h("div", { class: "aside" }, readers(mission, cell))]
        : [glance(mission, cell), h("div", { class: "aside" }, details(mission, cell))],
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

// What a turn needs. It fills the room between the bars exactly, and ends in a sign that more follows.
function glance(mission, cell) {
  const verdict = cell !== null && naming(caseFor(mission.verdicts, cell), cell);
  const next = { id: "next", onclick: () => nextCell(mission), disabled: mission.pending !== null };
  const answers = mission.seats.map(
    (seat, index) =>
      cell !== null && index !== mission.own?.seat && h("li", {}, nameOf(seat), answer(seat, cell)),
  );
  const more = {
    class: "more",
    "aria-hidden": true,
    onclick: ({ currentTarget }) => currentTarget.scrollIntoView(),
  };
  return h(
    "div",
    { class: "glance" },
    h("p", { class: classes("status noise", mission.urgent && "urgent") }, mission.status),
    h(
      "div",
      { class: "field" },
      field(mission, cell, (picked) => choose(mission, picked)),
      h(
        "div",
        { class: "rail" },
        !mission.ending && markButtons(mission, cell),
        h("button", next, say(mission.meeting === "0" ? "bright" : "nextMeeting")),
      ),
    ),
    facts(mission),
    h(
      "div",
      { class: "reading" },
      h(
        "p",
        { class: classes("verdict", mission.proof && "good"), "aria-live": "polite" },
        verdict || mission.proof || say("goal"),
        isSecret(mission, cell) && h("small", { class: "hush" }, say("hush")),
      ),
      cell === null && h("p", { class: "status news" }, mission.news),
      cell !== null &&
        (canWin(mission, cell) ? advice(mission, cell) : h("ul", { class: "answers" }, answers)),
    ),
    h("p", more, say("more")),
  );
}

// Then nobody's answer matters any more, and the advice takes their place, in sight.
function canWin({ may, answer }, cell) {
  return Boolean(may) && cell !== null && cell === answer;
}

function advice(mission, cell) {
  return h("p", { class: "advice good" }, mission.own && promptOf(mission, cell).advice);
}

function details(mission, cell) {
  const { own } = mission;
  const highlight = own && {
    "aria-pressed": own.highlight,
    onclick: () => order({ verb: "highlight", on: !own.highlight }),
  };
  return [
    !canWin(mission, cell) && advice(mission, cell),
    h("p", { class: "status news" }, cell !== null && mission.news),
    h("p", { class: "status pointer" }, mission.marks.pointer_words),
    h(
      "div",
      { class: "row" },
      h("p", { class: "status meeting" }, mission.meeting_words),
      !mission.ending && undoButtons(mission),
    ),
    h(
      "ul",
      { class: "standings" },
      mission.seats.map((seat, index) =>
        h(
          "li",
          { class: "row" },
          portrait(seat),
          h(
            "span",
            { class: "who" },
            nameOf(seat),
            seat.instrument && h("small", { class: "held" }, seat.instrument),
          ),
          slots(mission, index),
        ),
      ),
    ),
    h("p", { class: "soft" }, mission.card),
    mission.briefing.map((line) => h("p", { class: "soft" }, line)),
    own && h("button", highlight, say("highlight")),
  ];
}

function instrumentButton({ may, turn }, cell) {
  const offer = may?.instrument;
  if (!offer) return null;
  const aimed = offer.needs_cell ? cell : null;
  const lacking = offer.needs_cell && cell === null;
  const choice = ({ label, teammate, qubit }) => ({
    label,
    order: { verb: "use", turn, aim: { teammate, qubit, cell: aimed } },
  });
  const targets = offer.targets.filter(({ useful }) => caseFor(useful, cell ?? 0));
  const asked =
    targets.length || !offer.targets.length ? naming(offer.question, aimed ?? 0) : say("nothingNew");
  const question = {
    title: offer.name,
    words: offer.words,
    ask: lacking ? say("pickFirst") : asked,
    choices: lacking ? [] : targets.map(choice),
    order: { turn },
  };
  const attributes = { id: "use", "data-means": `${turn} ${aimed}`, onclick: () => change({ question }) };
  return h("button", attributes, say("use", offer));
}

// The cell does not fit this guest, and no square says so.
function isSecret({ own, seats, ending }, cell) {
  return own && !ending && cell !== null && !has(own.valid, cell) && !has(seats[own.seat].squares, cell);
}

function facts({ own, public_words, observer, ending }) {
  return h(
    "div",
    { class: "facts" },
    own?.clues.map(({ words }) =>
      h("p", {}, h("small", {}, say(ending ? "clue" : "secretClue")), " ", h("b", { class: "good" }, words)),
    ),
    h("p", {}, say("everyone", { clue: public_words })),
    observer && h("p", {}, observer),
  );
}

// A teammate who cannot be asked stays on the list, with the reason.
function readers(mission, cell) {
  const row = ([key, { refusal }]) => {
    const [index, seat] = [Number(key), mission.seats[key]];
    const held = seat.slots.map((slot) => [slot.words, slot.clue && slot.note].filter(Boolean).join(" · "));
    const notes = (refusal ? [refusal] : held).map((words) => h("small", {}, words));
    const pick = {
      "aria-pressed": state.reader === index,
      "data-means": index,
      disabled: Boolean(refusal),
      onclick: () => change({ reader: index }),
    };
    return h(
      "li",
      { class: "reader" },
      h("button", pick, portrait(seat), h("span", { class: "who" }, nameOf(seat), notes), answer(seat, cell)),
    );
  };
  return [
    h("ul", {}, Object.entries({ ...mission.may.readers, ...mission.may.barred }).map(row)),
    facts(mission),
  ];
}

function nextCell(mission) {
  const cells = CELLS.filter((cell) => has(mission.meeting === "0" ? mission.lit : mission.meeting, cell));
  cells.sort((one, other) => brightness(mission, other) - brightness(mission, one));
  choose(mission, cells[(cells.indexOf(state.cell) + 1) % cells.length] ?? null);
}

function markButtons({ marks, speaks }, cell) {
  const button = (id, values, pressed) => {
    const onclick = () => order({ ...values, cell });
    const looks = { disabled: cell === null, "aria-pressed": pressed, "data-means": `${cell} ${pressed}` };
    return h("button", { id, ...looks, onclick }, say(id));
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

function nameOf(seat) {
  return h("b", { class: `name c${seat.colour}` }, seat.name);
}

function answer(seat, cell) {
  const { how, words } = caseFor(seat.answers, cell);
  return h(
    "span",
    { class: classes("how", how) },
    ["circle", "square"].includes(how) && token(seat, how === "circle"),
    words,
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
        {
          onclick: () => flip(place),
          "data-means": place,
          "aria-label": say("digit", { number: place + 1, digit }),
        },
        h("small", {}, `q${place + 1}`),
        cell === null ? "·" : digit,
      ),
    ),
  );
}

function moves(mission, cell) {
  const { may, turn } = mission;
  // The row keeps its room, so that nothing moves when the turn comes.
  if (!may)
    return mission.own && !mission.ending && h("button", { id: "wait", disabled: true }, mission.waiting);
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
    instrumentButton(mission, cell),
    h(
      "button",
      {
        id: "gate",
        "data-means": `${turn} ${cell}`,
        class: classes("wide", !urged && "primary"),
        disabled: !gate || Boolean(gate.refusal) || state.sending,
        onclick: () => ask(gate.question, { verb: "gate", turn, cell }),
      },
      gate ? say(gate.refusal ? "noGate" : "gate", { cell: cellName(cell) }) : say("pickFirst"),
    ),
    may.measurements.length > 0 &&
      h(
        "button",
        {
          id: "measure",
          "data-means": turn,
          class: urged ? "primary" : "danger",
          disabled: cell === null,
          onclick: measure,
        },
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
      "data-means": `${turn} ${seat}`,
      class: "primary",
      disabled: seat === null || state.sending,
      onclick: () => ask(may.readers[seat].question, { verb: "ask", turn, seat }),
    },
    seat === null ? say("pickReader") : say("ask", seats[seat]),
  );
}
