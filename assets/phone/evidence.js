// A seat's tokens as rows of digits, each marked as agreeing with the chosen clue or not.

import { cellName, digitsOf } from "./cells.js";
import { classes, h } from "./dom.js";
import { icon } from "./icons.js";
import { token } from "./matrix.js";
import { say } from "./state.js";

const AGREEMENTS = { y: ["tick", "agrees"], n: ["cross", "disagrees"], "?": ["dash", "otherClue"] };

const tokenWords = ([, cell, circle]) => say(circle ? "circle" : "square", { cell: cellName(cell) });

export function trialWords(seat, id) {
  const { tokens, agreements, excluded, unpaired } = seat.theories;
  if (id in excluded) return excluded[id];
  const breaker = tokens[agreements[id].indexOf("n")];
  if (!breaker) return say("unbroken", seat);
  return say(unpaired.includes(id) ? "unpaired" : "broken", { token: tokenWords(breaker) });
}

// `pickColumn` gives the attributes that make a column act, if it does.
export function evidence({ catalogue }, seat, id, pickColumn) {
  const { tokens, agreements } = seat.theories;
  const column = (place, words, kind) =>
    h(
      "span",
      { class: classes(kind, catalogue[id]?.digits.includes(place) && "fixed"), ...pickColumn(place) },
      words,
    );
  const row = (each, index) => {
    const [, cell, circle] = each;
    const [sign, meaning] = AGREEMENTS[agreements[id]?.[index]] ?? [];
    return h(
      "li",
      { class: classes("columns", meaning) },
      h(
        "b",
        {},
        token(seat, circle),
        h("span", { "aria-hidden": true }, cellName(cell)),
        sign && icon(sign),
        h("span", { class: "unseen" }, tokenWords(each), " ", meaning && say(meaning)),
      ),
      digitsOf(cell).map((digit, place) => column(place, digit, `bit b${digit}`)),
    );
  };
  const rows = (circle) =>
    tokens.map((each, index) => each[2] === circle && row(each, index)).filter(Boolean);
  // The counts tell of rows that lie below the edge of the screen.
  const counts = [true, false].map((circle) => [token(seat, circle), h("span", {}, rows(circle).length)]);
  return h(
    "ul",
    { class: "evidence" },
    h(
      "li",
      { class: "columns heads", "aria-hidden": true },
      h("b", {}, counts),
      digitsOf(0).map((_, place) => column(place, `q${place + 1}`)),
    ),
    rows(true),
    rows(false),
    !tokens.length && h("li", { class: "soft status" }, say("noTokens", seat)),
    agreements[id]?.includes("?") && h("li", { class: "soft" }, icon("dash"), say("otherClue")),
  );
}
