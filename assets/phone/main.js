// The page round its parts. It holds no rules and no text: the laptop sends both, finished.

import "./back.js";
import { board } from "./board.js";
import { promptOf } from "./cells.js";
import { clues } from "./clues.js";
import { classes, h, render } from "./dom.js";
import { doors } from "./doors.js";
import { portrait } from "./faces.js";
import { help } from "./help.js";
import { listen, order, pollAgain } from "./laptop.js";
import { joinForm, nameForm, tablePage, waiting } from "./lobby.js";
import { change, isCovered, onChange, say, state, stored } from "./state.js";
import { beforeChange } from "./taps.js";
import { isReplaced, theories } from "./theories.js";

const PAGES = { board, clue: clues, theories, table: () => tablePage(state.snapshot) };

const root = document.getElementById("page"); // a browser that is too old has none

let movedFrom = null; // the cell that was chosen when this guest could last move

const isVoting = () => state.snapshot?.doors.length > 0;

function content(mission) {
  if (state.helping) return help(mission);
  if (!state.joined) return joinForm();
  if (state.snapshot?.naming || (state.snapshot && state.renaming)) return nameForm(state.snapshot);
  if (isVoting() && state.tab !== "table") return doors(state.snapshot);
  if (!mission) return waiting(state.snapshot);
  return isCovered() ? cover(mission) : PAGES[state.tab](mission);
}

function page(mission) {
  const main = content(mission);
  const playing = mission && !isCovered();
  root.dataset.shows = main.attributes.id;
  return [
    playing ? header(mission) : plainHeader(mission),
    h("p", { id: "standing", role: "status" }, unbroken(state.snapshot?.standing ?? "")),
    notices(main.attributes.id === "covered"),
    main,
    isVoting() ? doorTabs() : playing && tabs(mission),
    question(),
  ];
}

// A line may break between the parts, but not inside one.
function unbroken(words) {
  return words.split(/( · )/).map((part, place) => (place % 2 ? part : part && h("span", {}, part)));
}

function prompt(mission) {
  const colour = mission.active !== null && `c${mission.seats[mission.active].colour}`;
  return classes("prompt", colour, mission.may && "mine");
}

function header(mission) {
  const seat = mission.seats[mission.own?.seat ?? mission.active];
  return h(
    "header",
    {},
    seat && portrait(seat),
    h("h1", { class: prompt(mission) }, mission.may ? promptOf(mission, state.cell).words : mission.headline),
    helpButton("?"),
    mission.own &&
      !mission.ending &&
      h("button", { id: "cover", "data-hides": "", onclick: hide }, say("cover")),
  );
}

// Help that was opened from the cover still says whose turn it is.
function plainHeader(mission) {
  const turn = mission && state.helping && h("h1", { class: prompt(mission) }, mission.headline);
  return h("header", { id: "plain" }, turn, helpButton(turn ? "?" : say("help")));
}

function helpButton(face) {
  const onclick = () => change({ helping: !state.helping });
  return h("button", { id: "help", "aria-label": say("help"), "aria-pressed": state.helping, onclick }, face);
}

function hide() {
  change({ covered: true, helping: false, renaming: false });
}

// They take room of their own, below the header, and so never lie over a button.
// What a guest tapped can give their clue away, so it waits under the cover.
function notices(covered) {
  const lines = [
    ...(covered ? [] : [...state.lost.map((tap) => say("unsent", { tap })), state.said]),
    state.offline && `${say("offline")} ${say("offlineHelp")}`,
  ];
  return h(
    "div",
    { id: "alert", role: "alert", "data-means": lines.join(), onclick: () => change({ said: "", lost: [] }) },
    lines.map((words) => words && h("p", {}, words)),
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
      { id: "uncover", "data-means": state.snapshot.deal, onclick: () => change({ covered: false }) },
      portrait(mission.seats[mission.own.seat]),
      h("h1", { class: `name c${seat.colour}` }, name),
      h("b", { class: prompt(mission) }, mission.headline),
      h("span", { class: "good" }, say("uncover")),
      h("span", { class: "soft" }, say("covered")),
    ),
  );
}

function tabs(mission) {
  const shown = Object.keys(PAGES).filter((tab) => tab !== "clue" || mission.own);
  // A turn or an ending calls its guest to a tab, and never takes them from another.
  const called = { board: Boolean(mission.may), table: Boolean(mission.ending) };
  return tabBar(shown, called, mission.seats[mission.active ?? 0].colour);
}

// The Table tab stays in its corner, so that nothing else takes a tap that was meant for it.
function doorTabs() {
  return tabBar(["vote", "table"], { vote: true }, state.snapshot.seat.colour);
}

function tabBar(shown, called, colour) {
  const open = !state.helping && !state.renaming && (shown.includes(state.tab) ? state.tab : shown[0]);
  const button = (tab) =>
    h(
      "button",
      {
        id: `tab-${tab}`,
        class: tab !== open && called[tab] && `called c${colour}`,
        "aria-current": tab === open,
        onclick: () => change({ tab, helping: false, renaming: false }),
      },
      say(tab),
    );
  return h("nav", { "aria-label": say("pages") }, shown.map(button));
}

function question() {
  const asked = state.question;
  if (!asked) return null;
  const close = () => change({ question: null });
  const send = (chosen) => () => {
    close();
    order(chosen.order);
  };
  const choice = (each) => h("button", { class: "primary", onclick: send(each) }, each.label);
  const agree = { id: "agree", class: asked.safe ? "primary" : "danger", onclick: send(asked) };
  return h(
    "dialog",
    { onclose: close, "aria-labelledby": "question" },
    h("h2", { id: "question" }, asked.title),
    asked.figure && h("p", { class: "code" }, asked.figure),
    h("p", {}, asked.words),
    asked.warning && h("p", { class: "urgent" }, asked.warning),
    asked.ask && h("p", { class: "good" }, asked.ask),
    asked.choices && h("div", { class: "targets" }, asked.choices.map(choice)),
    h(
      "div",
      { class: "row" },
      h("button", { onclick: close }, say("cancel")),
      asked.agree && h("button", agree, asked.agree),
    ),
  );
}

function redraw() {
  if (!state.words) return;
  const mission = state.snapshot?.mission;
  beforeChange();
  render(root, h("div", {}, page(mission)).children);
  render(document.getElementById("spoken"), [mission ? `${mission.news} ${mission.headline}` : ""]);
  document.documentElement.lang = state.language;
  const dialog = document.querySelector("dialog");
  if (dialog && !dialog.open) dialog.showModal();
}

// The Table tab welcomes a guest who has just come in, and offers a seat to one who wants or has lost one.
function firstTab({ mission, seat, seeking, doors }) {
  if (mission?.own) return mission.latest === null ? "clue" : "board";
  if (doors.length && isVoting()) return state.tab;
  const old = state.snapshot;
  const welcome = old ? old.naming || (old.seat && !seat) : state.arriving;
  return seeking || welcome ? "table" : "board";
}

// Between missions every snapshot is a fresh start, but somebody else's arrival must not close a question.
function isStillOffered(asked, { offers }) {
  return offers.some(({ verb, question }) => verb === asked?.order.verb && question?.words === asked.words);
}

function receive(snapshot) {
  const [old, now] = [state.snapshot?.mission, snapshot.mission];
  const fresh = !old || !now || snapshot.deal !== state.snapshot.deal || old.own?.seat !== now.own?.seat;
  const values = { snapshot, offline: false };
  if (snapshot.name !== state.snapshot?.name)
    stored.set("name", snapshot.name.replace(/[\u2068\u2069]/g, ""));
  if (fresh) {
    Object.assign(values, {
      covered: true,
      tab: firstTab(snapshot),
      arriving: false,
      cell: null,
      reader: null,
      teammate: null,
      group: null,
      clue: null,
      tried: [],
      question: isStillOffered(state.question, snapshot) ? state.question : null,
    });
  }
  if (!fresh && isReplaced(old, now)) values.clue = null;
  if (old && fresh) values.lost = [];
  if (old?.may) movedFrom = state.cell;
  if (!fresh && (old.turn !== now.turn || old.pending !== now.pending || now.ending)) {
    Object.assign(values, { reader: null, said: "" });
    if (state.question?.order.turn !== undefined) values.question = null; // it was about a move that is past
    if (old.turn !== now.turn && old.active === now.own?.seat && state.cell === movedFrom)
      values.cell = now.answer;
  }
  if (now?.may && !old?.may && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
  if (now && now.answer !== null && (fresh || now.answer !== old.answer)) values.cell = now.answer;
  if (now?.ending && !old?.ending)
    Object.assign(values, { tab: state.tab === "board" ? "table" : state.tab, said: "" });
  change(values);
}

if (root) {
  onChange(redraw);
  addEventListener("online", pollAgain);
  addEventListener("pageshow", pollAgain);
  addEventListener("hashchange", () => change({ needsCode: !location.hash }));
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) change({ covered: true, question: null });
    pollAgain();
  });
  listen(receive);
}
