// Joining, waiting, and what can be done about one's seat.

import { h } from "./dom.js";
import { picker, portrait } from "./faces.js";
import { lessons } from "./help.js";
import { ask, join, order, speak } from "./laptop.js";
import { change, say, state, stored } from "./state.js";

const TYPED = { required: true, autocomplete: "off", autocorrect: "off", spellcheck: "false" };

const GREETERS = ["photon", "muon", "neutrino", "quark", "electron"].map((character, colour) => ({
  character,
  colour,
  mood: colour % 2 ? "circle" : "waiting",
}));

// What has been typed outlasts a look at Help, which takes the form off the page.
const typed = {};

function textField(id, label, first, more) {
  const oninput = (event) => {
    typed[id] = event.target.value;
  };
  return h(
    "label",
    {},
    say(label),
    h("input", { id, ...TYPED, value: typed[id] ?? first, oninput, ...more }),
  );
}

const nameField = (value) => textField("name", "yourName", value, { dir: "auto" });

const logo = () => h("h1", {}, h("img", { src: "logo.svg", alt: say("title"), width: 280, height: 105 }));

export function joinForm() {
  const send = (form, watching) =>
    form.reportValidity() && join(form.elements.name.value, form.elements.code?.value ?? "", watching);
  const onsubmit = (event) => {
    event.preventDefault();
    send(event.target, false);
  };
  return h(
    "main",
    { id: "join", class: "lobby" },
    h(
      "div",
      {},
      logo(),
      h("div", { class: "crew" }, GREETERS.map(portrait)),
      state.farewell && h("p", { class: "good", role: "status" }, say(state.farewell)),
    ),
    h(
      "form",
      { onsubmit },
      nameField(stored.get("name")),
      h("div", {}, state.needsCode && textField("code", "code", "", { autocapitalize: "characters" })),
      h("button", { id: "sit", class: "primary" }, say("join")),
      h(
        "button",
        { id: "watch", type: "button", onclick: (event) => send(event.target.form, true) },
        say("watch"),
      ),
      languages(),
    ),
  );
}

// For a name that is somebody else's, or one that its owner wants to correct.
export function nameForm(snapshot) {
  const onsubmit = async (event) => {
    event.preventDefault();
    await order({ verb: "name", name: event.target.elements.name.value });
    if (!state.said) change({ renaming: false });
  };
  const others = snapshot.offers.filter((offer) => offer.verb !== "name");
  return h(
    "main",
    { id: "naming", class: "lobby" },
    logo(),
    snapshot.naming && h("p", { role: "status" }, snapshot.note),
    others.length < snapshot.offers.length &&
      h(
        "form",
        { onsubmit },
        nameField(stored.get("name")),
        h("button", { id: "rename", class: "primary" }, say("rename")),
      ),
    snapshot.naming
      ? offers({ offers: others })
      : h("button", { onclick: () => change({ renaming: false, said: "" }) }, say("cancel")),
  );
}

// A seat matters more than a face, so its offers come first.
function welcome(snapshot) {
  const seating = snapshot.offers.filter(({ verb }) => !snapshot.seat && verb !== "leave");
  return [
    h(
      "h2",
      { class: "hello" },
      snapshot.character && portrait({ ...snapshot.seat, character: snapshot.character, mood: "circle" }),
      h("span", {}, say("hello", snapshot)),
    ),
    h("p", { class: "status", role: "status" }, snapshot.note),
    h(
      "div",
      { class: "briefing" },
      snapshot.briefing.map((line) => h("p", { class: "card good" }, line)),
    ),
    offers({ offers: seating }),
    picker(snapshot),
  ];
}

function otherOffers(snapshot) {
  return offers({ offers: snapshot.offers.filter(({ verb }) => snapshot.seat || verb === "leave") });
}

export function waiting(snapshot) {
  return h(
    "main",
    { id: "waiting", class: "lobby", tabindex: 0 },
    !snapshot?.doors.length && logo(),
    snapshot && [
      welcome(snapshot),
      // With no tabs below, the offers come last, out of the place where a mission's tabs were.
      snapshot.doors.length ? [otherOffers(snapshot), lessons()] : [lessons(), otherOffers(snapshot)],
      languages(),
    ],
  );
}

export function tablePage(snapshot) {
  const { log, ending, kind, seats } = snapshot.mission;
  const hand = (each, index) =>
    h(
      "li",
      {},
      portrait(each),
      h("b", { class: `name c${each.colour}` }, each.name),
      ending.hands[index].map((words) => h("p", {}, words)),
    );
  return h(
    "main",
    { id: "table", class: "table" },
    h(
      "div",
      { class: "scroll", tabindex: 0 },
      ending &&
        h(
          "section",
          { class: "card" },
          h("div", { class: "crew" }, seats.map(portrait)),
          ending.words.map((words) => h("p", {}, words)),
        ),
      ending &&
        h(
          "section",
          { class: "card" },
          h("h2", {}, say("hands")),
          h("ul", { class: "hands" }, seats.map(hand)),
        ),
      ending?.credits.length > 0 &&
        h(
          "section",
          { class: "card" },
          h("h2", {}, say("credits")),
          ending.credits.map((words) => h("p", {}, words)),
        ),
      kind && h("p", { class: "good" }, kind),
      snapshot.seat
        ? [snapshot.note && h("p", { role: "status" }, snapshot.note), offers(snapshot)]
        : [welcome(snapshot), otherOffers(snapshot)],
      log.length > 0 && [
        h("h2", {}, say("log")),
        h(
          "ul",
          { class: "log" },
          [...log].reverse().map((line) => h("li", {}, line)),
        ),
      ],
      languages(),
    ),
  );
}

function rename() {
  typed.name = undefined;
  change({ renaming: true });
}

export function offers(snapshot) {
  const button = ({ label, verb, seat, question, paired }) => {
    const onclick = () => (verb === "name" ? rename() : ask(question, { verb, seat }));
    return h("button", { class: paired && "paired", "data-verb": verb, onclick }, label);
  };
  const listed = snapshot.offers.filter(({ verb }) => verb !== "character"); // that one is the picker
  return listed.length > 0 && h("div", { class: "offers" }, listed.map(button));
}

function languages() {
  const option = ([code, name]) =>
    h("option", { value: code, lang: code, selected: code === state.language ? "" : undefined }, name);
  const attributes = {
    id: "language",
    "aria-label": say("language"),
    onchange: (event) => speak(event.target.value),
  };
  return h("select", attributes, Object.entries(state.languages).map(option));
}
