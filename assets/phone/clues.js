// The guest's own clues, in words and pictures.

import { has } from "./cells.js";
import { classes, h } from "./dom.js";
import { gridOf } from "./grid.js";
import { matrix, miniature } from "./matrix.js";
import { change, say } from "./state.js";

export function clues(mission) {
  const { own } = mission;
  const shade = (cell) =>
    has(own.valid, cell) ? classes("valid", has(mission.linked, cell) ? "lit g6" : "dim") : "invalid";
  return h(
    "main",
    { id: "clues", class: "clues" },
    h(
      "div",
      { class: "scroll", tabindex: 0 },
      h(
        "div",
        { class: "aside" },
        own.clues.map((clue) => h("section", { class: "card" }, h("h2", {}, clue.words), figure(clue))),
        h("p", {}, say("everyone", { clue: mission.public_words })),
        mission.briefing.map((line) => h("p", { class: "good" }, line)),
        h("p", { class: "soft" }, say("secret")),
        h("p", { class: "soft" }, say("yourCells")),
      ),
      matrix(gridOf(mission), say("yourCells"), shade),
    ),
    h(
      "div",
      { class: "dock" },
      h(
        "button",
        { id: "to-board", class: "primary", onclick: () => change({ tab: "board" }) },
        say("toBoard"),
      ),
    ),
  );
}

export function figure({ digits, lit, brackets, cells }) {
  if (!digits) return miniature(cells);
  return h(
    "div",
    { class: "figure", "aria-hidden": true },
    brackets.map(([first, last, label]) => h("span", { class: `bracket from${first} to${last}` }, label)),
    [...digits].map((digit, place) =>
      h("span", { class: classes("slot", lit[place] && "on") }, h("small", {}, `q${place + 1}`), digit),
    ),
  );
}
