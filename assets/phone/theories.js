// A teammate's card: the clues to make a theory of, over the tokens that judge it.

import { classes, h } from "./dom.js";
import { evidence, trialWords } from "./evidence.js";
import { portrait } from "./faces.js";
import { seatField } from "./field.js";
import { order } from "./laptop.js";
import { miniature, token } from "./matrix.js";
import { slots, undoButtons } from "./slots.js";
import { change, say, state } from "./state.js";

export function theories(mission) {
  const others = [...mission.seats.keys()].filter((index) => mission.seats[index].theories);
  const index = others.includes(state.teammate) ? state.teammate : others[0];
  const seat = mission.seats[index];
  const { groups } = seat.theories;
  const group =
    groups.find(({ key }) => key === state.group) ??
    groups.find(({ clues }) => state.clue in clues) ??
    groups[0];
  const card = { mission, index, seat, group };
  const ids = Object.keys(group.clues);
  const spanning = (width) => ids.filter((id) => mission.catalogue[id].digits.length === width);
  const pickColumn = (place) => {
    const over = spanning(1).filter((id) => mission.catalogue[id].digits[0] === place);
    return over.length === 1 && pick(card, over[0]);
  };
  return h(
    "main",
    { id: "theories", class: `theories c${seat.colour}` },
    h(
      "div",
      { id: `card-${index}`, class: "scroll", tabindex: 0 },
      h(
        "div",
        { class: "aside" },
        h(
          "div",
          { class: "row teammates" },
          others.map((each) => teammate(mission.seats[each], each, each === index)),
        ),
        h(
          "div",
          { class: "row holder" },
          h("h2", { class: `name c${seat.colour}` }, seat.name),
          slots(mission, index),
        ),
      ),
      h(
        "div",
        { class: "bench" },
        h("div", { class: "groups" }, groups.length > 1 && groups.map((each) => groupButton(each, group))),
        h(
          "div",
          { class: "trying" },
          h(
            "div",
            { class: "choices" },
            [2, 1].map((width) => chips(card, spanning(width))),
            topics(card, spanning(0)),
          ),
          evidence(mission, seat, state.clue, pickColumn),
        ),
      ),
      seatField(mission, index, mission.catalogue[state.clue]),
    ),
    dock(card),
  );
}

// Whether another clue has taken the slot of the one that is being tried.
export function isReplaced(old, now) {
  const [before, after] = [old, now].map(({ seats }) => seats[state.teammate]?.slots.map(({ clue }) => clue));
  const left = before?.includes(state.clue) && !after.includes(state.clue);
  return left && after.some((clue) => clue && !before.includes(clue));
}

function teammate(seat, index, chosen) {
  const attributes = {
    class: seat.slots.some((slot) => slot.urgent) && "calling",
    "aria-pressed": chosen,
    "aria-label": seat.name,
    onclick: () => chosen || change({ teammate: index, group: null, clue: null }),
  };
  return h("button", attributes, portrait(seat), token(seat));
}

function groupButton({ key, label }, open) {
  const onclick = () => change({ group: key });
  return h(
    "button",
    { "data-group": key, "data-means": key, "aria-pressed": key === open.key, onclick },
    label,
  );
}

// A tap only ever makes a theory. Dropping one has its own button.
function pick({ mission, index, group }, clue) {
  const onclick = () => {
    change({ teammate: index, clue, group: group.key, tried: [...state.tried, `${index} ${clue}`] });
    if (!mission.ending)
      order({ verb: "theory", seat: index, clue, on: true }, mission.catalogue[clue].words);
  };
  return { onclick, "data-means": `${index} ${clue}` };
}

// One of the three on offer may be in no group, since the first circle breaks it.
function stateOf({ index, seat }, id) {
  const { groups, agreements } = seat.theories;
  const shown = groups.find(({ clues }) => id in clues)?.clues[id];
  const tried = state.tried.includes(`${index} ${id}`);
  return shown ?? (tried && agreements[id].includes("n") ? "broken" : "open");
}

function clueButton(card, id, kind, ...parts) {
  const shown = stateOf(card, id);
  const { words } = card.mission.catalogue[id];
  const attributes = {
    class: classes("choice", kind, shown),
    "data-clue": id,
    "aria-pressed": id === state.clue,
    "aria-label": shown === "open" ? words : `${words}: ${say(shown === "broken" ? "struck" : shown)}`,
    ...pick(card, id),
  };
  return h("button", attributes, parts);
}

function chips(card, ids) {
  const chip = (id) => {
    const { answer, digits } = card.mission.catalogue[id];
    const parts = [...answer].map((digit) => h("span", {}, digit));
    return clueButton(card, id, `chip at${digits[0]} across${digits.length}`, parts);
  };
  const label = ids.length > 0 && h("small", {}, card.mission.catalogue[ids[0]].topic);
  return label && h("div", { class: "columns" }, label, ids.map(chip));
}

function picture(card, id, words) {
  return clueButton(card, id, "picture", miniature(card.mission.catalogue[id].cells), h("span", {}, words));
}

function topics(card, ids) {
  const { catalogue } = card.mission;
  return [...new Set(ids.map((id) => catalogue[id].topic))].map((topic) =>
    h(
      "div",
      { class: "row topic" },
      h("small", {}, topic),
      ids.filter((id) => catalogue[id].topic === topic).map((id) => picture(card, id, catalogue[id].answer)),
    ),
  );
}

// The three on offer borrow the row of the tools, so nothing moves when they come or go.
function dock(card) {
  const { mission, seat } = card;
  const { clue } = state;
  const { offer } = seat.theories;
  const written = seat.slots.some((slot) => slot.clue === clue);
  const offering = offer.length > 0 && (!clue || (offer.includes(clue) && !written));
  const help = h(
    "small",
    {},
    h("span", { class: offering && "good" }, say(offering ? "offer" : "theoriesHelp")),
    " ",
    say("private"),
  );
  const fact = seat.slots.find((slot) => slot.clue === clue && slot.state === "cracked");
  const trial = clue && [
    h("b", {}, mission.catalogue[clue].words),
    h("small", {}, fact?.note ?? trialWords(seat, clue)),
  ];
  return h(
    "div",
    { class: "dock" },
    h(
      "div",
      { class: "row" },
      h("p", { class: "trial", "aria-live": "polite" }, trial || help),
      !mission.ending && undoButtons(mission),
    ),
    !mission.ending &&
      (offering
        ? h(
            "div",
            { class: "offer" },
            offer.map((id) => picture(card, id, mission.catalogue[id].brief)),
          )
        : clue && h("div", { class: "row tools" }, tools(card, clue))),
  );
}

// Each has its own place, so none slides under a finger when another comes or goes.
function tools({ mission, seat, index }, clue) {
  const may = (list) => seat.theories[list].includes(clue);
  const tool = (id, verb, on, allowed, kind) => {
    const onclick = () => order({ verb, seat: index, clue, on });
    return h(
      "button",
      { id, class: kind, disabled: !allowed, onclick, "data-means": `${index} ${clue}` },
      say(id),
    );
  };
  return [
    may("may_take_down")
      ? tool("takeDown", "put-up", false, true, "wide")
      : mission.speaks && tool("putUp", "put-up", true, may("may_put_up"), "wide primary"),
    tool("drop", "theory", false, may("may_drop")),
    may("may_bring_back")
      ? tool("uncross", "cross", false, true)
      : tool("cross", "cross", true, !may("uncrossable")),
  ];
}
