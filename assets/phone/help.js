// How to play, in a few cards: for the wait in the lobby, and as Help.

import { figure } from "./clues.js";
import { h } from "./dom.js";
import { waveOf } from "./field.js";
import { icon } from "./icons.js";
import { token } from "./matrix.js";
import { change, say } from "./state.js";

const [YOU, OTHER] = [0, 1].map((colour) => ({ colour, initial: "" }));
const BRIGHT = [1, 3, 7, 10, 12, 15, 19, 22, 24];
const CODE = 12;

// A corner of a matrix, nine cells by three.
function sketch(...layers) {
  const cell = (index) =>
    h("rect", {
      x: 20 * (index % 9),
      y: 20 * Math.floor(index / 9),
      width: 19,
      height: 19,
      rx: 3,
      class: BRIGHT.includes(index) ? `cell lit g${index === CODE ? 6 : 1}` : "cell dim",
    });
  const cells = [...Array(27).keys()].map(cell);
  return h("svg", { class: "sketch", viewBox: "-2 -2 183 63", "aria-hidden": true }, cells, layers);
}

const ring = (kind) => h("rect", { x: 59, y: 19, width: 21, height: 21, rx: 4, class: `ring ${kind}` });
const dot = (colour) => h("circle", { cx: 64 + 5.5 * colour, cy: 29.5, r: 2.6, class: `dot c${colour}` });
const wave = (colour, cells) => {
  const start = (cell) => `M${20 * (cell % 9) + 0.5} ${20 * Math.floor(cell / 9) + 1 + 6 * colour}`;
  const d = cells.map((cell) => `${start(cell)}${waveOf(18)}`).join("");
  return h("path", { class: `line strand bold c${colour}`, d });
};
const legend = (...entries) =>
  h(
    "div",
    { class: "row legend" },
    entries.map(([picture, key]) => h("span", {}, picture, h("small", {}, say(key)))),
  );

const PICTURES = {
  aim: () => sketch(ring("chosen"), [0, 1, 2].map(dot)),
  cells: () =>
    figure({
      digits: "01101010",
      lit: [false, false, true],
      brackets: [
        [0, 3, say("exampleRow")],
        [4, 7, say("exampleColumn")],
      ],
    }),
  turn: () => legend([token(YOU), "yourGate"], [token(OTHER), "fits"], [token(OTHER, false), "noFit"]),
  guess: () => sketch(wave(1, [1, 10, 12, 19]), wave(2, [3, 7, 12, 15])),
  win: () => legend([icon("tick"), "rightCell"], [icon("cross"), "wrongCell"], [icon("noise"), "thirdNoise"]),
};

export function lessons() {
  const lesson = (title, key) =>
    h("section", { class: "card" }, h("h2", {}, say(title)), PICTURES[key](), h("p", {}, say(key)));
  const rule = (title, key, sign = "hush") =>
    h("li", {}, h("b", {}, icon(sign), " ", say(title)), h("p", {}, say(key)));
  return h(
    "div",
    { class: "lessons" },
    lesson("aimTitle", "aim"),
    lesson("cellsTitle", "cells"),
    lesson("turnTitle", "turn"),
    lesson("guessTitle", "guess"),
    lesson("winTitle", "win"),
    h(
      "section",
      { class: "card" },
      h("h2", {}, say("talking")),
      h(
        "ul",
        { class: "rules" },
        rule("talk1Title", "talk1"),
        rule("talk2Title", "talk2"),
        rule("talk3Title", "talk3"),
        rule("discussTitle", "discuss", "tick"),
      ),
    ),
  );
}

// It holds public facts alone, since it opens from the cover too.
export function help(mission) {
  const briefing = (mission?.briefing ?? []).map((line) => h("p", { class: "good status" }, line));
  return h(
    "main",
    { id: "helping" },
    h("div", { class: "scroll", tabindex: 0 }, briefing, lessons()),
    h(
      "div",
      { class: "dock" },
      h("button", { id: "close", class: "primary", onclick: () => change({ helping: false }) }, say("close")),
    ),
  );
}
