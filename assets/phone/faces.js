// The cast. The laptop puts its sprites into the page.

import { classes, h } from "./dom.js";
import { order } from "./laptop.js";

export function portrait({ character, colour, bot, mood = "waiting" }) {
  return h(
    "svg",
    {
      class: classes("portrait", colour !== undefined && `c${colour}`),
      viewBox: "0 0 120 120",
      "aria-hidden": true,
    },
    h("use", { href: `#cast-${character}` }),
    h("use", { href: `#${bot ? "visor" : "mood"}-${mood}` }),
  );
}

export function picker({ cast, offers, seat, character: worn }) {
  const offer = offers.find(({ verb }) => verb === "character");
  const role = ({ character, name, taken }) =>
    h(
      "button",
      {
        "data-character": character,
        "data-means": character,
        "aria-pressed": character === worn,
        disabled: taken,
        onclick: () => order({ verb: "character", character }),
      },
      portrait({ character, colour: seat?.colour, mood: character === worn ? "won" : "waiting" }),
      name,
    );
  return offer && [h("h2", {}, offer.label), h("div", { class: "cast" }, cast.map(role))];
}
