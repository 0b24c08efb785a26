// A seat's slots, and undo for what is written in them. A fact is solid, and a theory only outlined.

import { classes, h } from "./dom.js";
import { icon } from "./icons.js";
import { order } from "./laptop.js";
import { miniature } from "./matrix.js";
import { change, say } from "./state.js";

const SWITCHED = { standing: "wave", clash: "wave", off: "off" };
const SIGNS = { cracked: "tick", broken: "cross" };

export function slots(mission, index) {
  const seat = mission.seats[index];
  return h(
    "div",
    { class: `slots c${seat.colour}` },
    seat.slots.map((slot) => slotFace(mission, index, slot)),
  );
}

function slotFace(mission, seat, { state, clue, words, note, urgent }) {
  const parts = [
    clue && miniature(mission.catalogue[clue].cells),
    h("span", {}, h("b", {}, words), h("small", { class: urgent && "good" }, note)),
    SIGNS[state] && icon(SIGNS[state]),
  ];
  const open = () =>
    change({ tab: "theories", teammate: seat, group: null, clue: (!urgent && clue) || null });
  const power = {
    class: "power",
    "data-means": `${seat} ${clue} ${state}`,
    "aria-label": say(state === "off" ? "switchOn" : "switchOff"),
    onclick: () => order({ verb: "switch", seat, clue, on: state === "off" }),
  };
  return h(
    "div",
    { class: classes("theory", state) },
    state === "own" ? h("p", { class: "face" }, parts) : h("button", { class: "face", onclick: open }, parts),
    SWITCHED[state] && !mission.ending && h("button", power, icon(SWITCHED[state])),
  );
}

export function undoButtons({ marks }) {
  const button = (verb, allowed) => {
    const onclick = () => {
      change({ clue: null });
      order({ verb });
    };
    return h(
      "button",
      { id: verb, class: "narrow", "aria-label": say(verb), disabled: !allowed, onclick },
      icon(verb),
    );
  };
  return [button("undo", marks.may_undo), button("redo", marks.may_redo)];
}
