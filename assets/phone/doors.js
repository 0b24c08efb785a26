// The vote between two rounds of a run.

import { h } from "./dom.js";
import { order } from "./laptop.js";
import { say } from "./state.js";

export function doors(snapshot) {
  const door = (card, index) =>
    h(
      "button",
      {
        class: "door",
        "aria-pressed": card.chosen,
        "data-means": `${snapshot.deal} ${index}`,
        onclick: () => order({ verb: "vote", door: index }, card.name),
      },
      h(
        "span",
        { class: "row" },
        h("b", {}, `${card.name} · ${card.points}`),
        h("b", { class: "votes" }, say("votes", { number: card.voters.length })),
      ),
      h("small", {}, `${card.kind} · ${card.deck}`),
      h("small", {}, card.turns),
      h("span", {}, card.words),
      h("b", {}, card.reward),
      card.reward_words && h("small", {}, card.reward_words),
    );
  return h(
    "main",
    { id: "doors", class: "lobby", tabindex: 0 },
    h("p", {}, say("voteHelp")),
    snapshot.doors.map(door),
  );
}
