// The private notebook: a page for each teammate, with marks and calls.

import { CELLS, caseFor, cellName, digitsOf, has } from "./cells.js";
import { classes, h } from "./dom.js";
import { order } from "./laptop.js";
import { matrix, miniature, token, tokens } from "./matrix.js";
import { change, say, state } from "./state.js";

const GONE = ["crossed", "struck"];
const SHADES = { circle: "lit g3", sure: "lit g3", open: "lit" };

export function notebook(mission) {
  const others = [...mission.seats.keys()].filter((index) => index !== mission.own?.seat);
  const page = others.includes(state.page) ? state.page : others[0];
  const seat = mission.seats[page];
  const writable = mission.own && !mission.ending;
  const tab = (index) =>
    h(
      "button",
      {
        "aria-pressed": index === page,
        "aria-label": mission.seats[index].name,
        onclick: () => change({ page: index, clue: null }),
      },
      token(mission.seats[index]),
    );
  return h(
    "main",
    { id: "notebook", class: "notebook" },
    h(
      "div",
      { class: "scroll", tabindex: 0 },
      h(
        "div",
        { class: "aside" },
        h("div", { class: "row" }, others.map(tab)),
        h("h2", {}, h("span", { class: `c${seat.colour}` }, seat.name), " ", h("small", {}, seat.hand)),
        writable && h("p", { class: "soft" }, say(mission.pencil ? "applyHelp" : "notesHelp")),
        tokenRows(mission, page, writable && mission.pencil),
        clueList(mission, seat),
      ),
      map(mission, seat),
    ),
    writable && state.clue !== null && h("div", { class: "dock" }, tools(mission, page)),
  );
}

function tokenRows(mission, page, pressable) {
  const seat = mission.seats[page];
  const row = (cell, kind) => {
    const parts = [
      token(seat, kind === "circle"),
      h("span", { class: "unseen" }, say(kind, { cell: cellName(cell) })),
      h("b", { "aria-hidden": true }, cellName(cell)),
      h(
        "span",
        { class: "bits" },
        digitsOf(cell).map((digit) => h("span", { class: `b${digit}` }, digit)),
      ),
    ];
    const onclick = () => order({ verb: "apply", seat: page, cell });
    return h("li", {}, pressable ? h("button", { onclick }, parts) : parts);
  };
  const rows = [
    ...CELLS.filter((cell) => has(seat.circles, cell)).map((cell) => row(cell, "circle")),
    ...CELLS.filter((cell) => has(seat.squares, cell)).map((cell) => row(cell, "square")),
  ];
  return rows.length ? h("ul", { class: "tokens" }, rows) : h("p", {}, say("noTokens", seat));
}

function clueList({ catalogue }, seat) {
  const rows = catalogue.map((clue, index) => {
    const mark = seat.clues[index];
    const called = seat.calls.includes(clue.id);
    if (GONE.includes(mark) && !(state.showAll || called || state.clue === index)) return null;
    const tags = [mark !== "open" && say(mark === "struck" ? "crossed" : mark), called && say("called")];
    return h(
      "li",
      {},
      h(
        "button",
        {
          class: mark,
          "aria-pressed": state.clue === index,
          onclick: () => change({ clue: state.clue === index ? null : index }),
        },
        miniature(clue.cells),
        h("span", { class: "words" }, clue.words),
        h("small", {}, tags.filter(Boolean).join(" · ")),
      ),
    );
  });
  return [
    h("ul", { class: "catalogue" }, rows),
    seat.clues.some((mark) => GONE.includes(mark)) &&
      h(
        "button",
        { onclick: () => change({ showAll: !state.showAll }) },
        say(state.showAll ? "hideCrossed" : "showAll"),
      ),
  ];
}

function map(mission, seat) {
  const clue = mission.catalogue[state.clue];
  const shade = (cell) => {
    if (clue) return classes("cell", has(clue.cells, cell) && "lit g3");
    return classes("cell", SHADES[caseFor(seat.answers, cell).how]);
  };
  const only = mission.seats.map((each) => (each === seat ? each : { ...each, circles: "0", squares: "0" }));
  return matrix(clue?.words ?? seat.name, shade, [tokens(only)]);
}

function tools(mission, page) {
  const seat = mission.seats[page];
  const about = { seat: page, clue: mission.catalogue[state.clue].id };
  const called = seat.calls.includes(about.clue);
  const marker = (mark, label) => {
    const on = seat.clues[state.clue] === mark;
    return h(
      "button",
      { "aria-pressed": on, onclick: () => order({ verb: "mark", ...about, mark: on ? "open" : mark }) },
      say(label),
    );
  };
  const call = {
    id: "call",
    class: called ? "" : "primary",
    onclick: () => order({ verb: "call", ...about, on: !called }),
  };
  return h(
    "div",
    { class: "row" },
    marker("crossed", "cross"),
    marker("pinned", "pin"),
    h("button", call, say(called ? "uncall" : "call")),
  );
}
