// The page round its parts. It holds no rules and no text: the laptop sends both, finished.

import { board } from "./board.js";
import { promptOf } from "./cells.js";
import { clues } from "./clues.js";
import { classes, h, render } from "./dom.js";
import { listen, order, pollAgain } from "./laptop.js";
import { joinForm, nameForm, tablePage, waiting } from "./lobby.js";
import { token } from "./matrix.js";
import { change, onChange, say, state, stored } from "./state.js";
import { surprise } from "./taps.js";
import { theories } from "./theories.js";

const GUARD_MS = 600; // so that a double tap cannot pass a question
const PAGES = { board, clue: clues, theories, table: () => tablePage(state.snapshot) };

let askedAt = 0;

function page() {
  if (!state.words) return null;
  if (!state.joined) return joinForm();
  if (state.snapshot?.naming || state.renaming) return [nameForm(state.snapshot), question()];
  const mission = state.snapshot?.mission;
  if (!mission) return [waiting(state.snapshot), question()];
  if (state.covered && mission.own && !mission.ending) return cover(mission);
  return [header(mission), PAGES[state.tab](mission), tabs(mission), question()];
}

function prompt(mission) {
  const colour = mission.active !== null && `c${mission.seats[mission.active].colour}`;
  return classes("prompt", colour, mission.may && "mine");
}

function header(mission) {
  const { seat } = state.snapshot;
  return h(
    "header",
    {},
    seat && token(seat),
    h("h1", { class: prompt(mission) }, mission.may ? promptOf(mission, state.cell).words : mission.headline),
    seat &&
      !mission.ending &&
      h("button", { id: "cover", onclick: () => change({ covered: true }) }, say("cover")),
  );
}

// It shows only what the room knows, and so does not say that its owner could measure.
function cover(mission) {
  const { seat, name } = state.snapshot;
  return h(
    "main",
    { id: "covered", class: "cover" },
    h(
      "button",
      { id: "uncover", onclick: () => change({ covered: false }) },
      token(seat),
      h("h1", { class: `c${seat.colour}` }, name),
      h("b", { class: prompt(mission) }, mission.headline),
      h("span", { class: "good" }, say("uncover")),
      h("span", { class: "soft" }, say("covered")),
    ),
  );
}

function tabs(mission) {
  const shown = Object.keys(PAGES).filter((tab) => tab !== "clue" || mission.own);
  const button = (tab) =>
    h(
      "button",
      { id: `tab-${tab}`, "aria-current": tab === state.tab, onclick: () => change({ tab }) },
      say(tab),
    );
  return h("nav", { "aria-label": say("pages") }, shown.map(button));
}

function question() {
  const asked = state.question;
  if (!asked) return null;
  const close = () => change({ question: null });
  const agree = (event) => {
    if (event.timeStamp - askedAt < GUARD_MS) askedAt = event.timeStamp;
    else {
      close();
      order(asked.order);
    }
  };
  return h(
    "dialog",
    { onclose: close, "aria-labelledby": "question" },
    h("h2", { id: "question" }, asked.title),
    asked.figure && h("p", { class: "code" }, asked.figure),
    h("p", {}, asked.words),
    asked.warning && h("p", { class: "urgent" }, asked.warning),
    h(
      "div",
      { class: "row" },
      h("button", { onclick: close }, say("cancel")),
      h("button", { id: "agree", class: "danger", onclick: agree }, asked.agree),
    ),
  );
}

function redraw() {
  const mission = state.snapshot?.mission;
  render(document.getElementById("page"), h("div", {}, page()).children);
  render(document.getElementById("alert"), [
    state.offline ? `${say("offline")} ${say("offlineHelp")}` : state.said,
  ]);
  render(document.getElementById("spoken"), [mission ? `${mission.news} ${mission.headline}` : ""]);
  document.documentElement.lang = state.language;
  const dialog = document.querySelector("dialog");
  if (dialog && !dialog.open) {
    dialog.showModal();
    askedAt = performance.now();
  }
}

function receive(snapshot) {
  const [old, now] = [state.snapshot?.mission, snapshot.mission];
  const fresh = !old || !now || snapshot.deal !== state.snapshot.deal || old.own?.seat !== now.own?.seat;
  const values = { snapshot, offline: false };
  if (snapshot.name !== state.snapshot?.name)
    stored.set("name", snapshot.name.replace(/[\u2068\u2069]/g, ""));
  if (fresh) {
    const first = now?.own ? (now.latest === null ? "clue" : "board") : snapshot.seeking ? "table" : "board";
    Object.assign(values, {
      covered: true,
      tab: first,
      cell: null,
      reader: null,
      teammate: null,
      group: null,
      clue: null,
      tried: [],
      question: null,
    });
  }
  if (now?.may && (fresh || !old.may || old.pending !== now.pending)) {
    Object.assign(values, { reader: null, cell: now.answer ?? (fresh ? null : state.cell) });
    if (now.latest !== null) values.tab = "board";
    if (!old?.may && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
  }
  if (old && now && (old.turn !== now.turn || old.pending !== now.pending))
    Object.assign(values, { question: null, said: "" });
  if (now && now.answer !== null && now.answer !== old?.answer) values.cell = now.answer;
  if (now?.ending && !old?.ending) Object.assign(values, { tab: "table", question: null, said: "" });
  if (!fresh && state.tab === "theories" && values.tab) surprise();
  change(values);
}

onChange(redraw);
addEventListener("online", pollAgain);
addEventListener("pageshow", pollAgain);
addEventListener("hashchange", () => change({ needsCode: !location.hash }));
document.getElementById("alert").onclick = () => change({ said: "" });
document.addEventListener("visibilitychange", () =>
  document.hidden ? change({ covered: true, question: null }) : pollAgain(),
);
listen(receive);
