// Joining, waiting, and what can be done about one's seat.

import { h } from "./dom.js";
import { join, order, speak } from "./laptop.js";
import { token } from "./matrix.js";
import { change, say, state, stored } from "./state.js";

const logo = () => h("h1", {}, h("img", { src: "logo.svg", alt: say("title"), width: 280, height: 105 }));

export function joinForm() {
  const send = (form, watching) =>
    form.reportValidity() && join(form.elements.name.value, form.elements.code?.value ?? "", watching);
  const onsubmit = (event) => {
    event.preventDefault();
    send(event.target, false);
  };
  const typed = { required: true, autocomplete: "off", autocorrect: "off", spellcheck: "false" };
  return h(
    "main",
    { id: "join", class: "lobby" },
    logo(),
    h(
      "form",
      { onsubmit },
      h(
        "label",
        {},
        say("yourName"),
        h("input", { id: "name", ...typed, value: stored.get("name"), dir: "auto" }),
      ),
      h(
        "div",
        {},
        state.needsCode &&
          h("label", {}, say("code"), h("input", { id: "code", ...typed, autocapitalize: "characters" })),
      ),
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

export function waiting(snapshot) {
  return h(
    "main",
    { id: "waiting", class: "lobby" },
    logo(),
    snapshot && [
      h("h2", { class: "hello" }, snapshot.seat && token(snapshot.seat), say("hello", snapshot)),
      h("p", { role: "status" }, snapshot.note),
      h("p", { class: "good" }, say("goal")),
      offers(snapshot),
      languages(),
    ],
  );
}

export function tablePage(snapshot) {
  const { log, ending, occasion } = snapshot.mission;
  const seat = [snapshot.note && h("p", { role: "status" }, snapshot.note), offers(snapshot)];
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
          ending.words.map((words) => h("p", {}, words)),
        ),
      ending?.calls.length > 0 &&
        h(
          "section",
          { class: "card" },
          h("h2", {}, say("calls")),
          ending.calls.map((words) => h("p", {}, words)),
        ),
      occasion && h("p", { class: "good" }, occasion),
      !snapshot.seat && seat,
      log.length > 0 && [
        h("h2", {}, say("log")),
        h(
          "ul",
          { class: "log" },
          [...log].reverse().map((line) => h("li", {}, line)),
        ),
      ],
      snapshot.seat && seat,
      languages(),
    ),
  );
}

function offers(snapshot) {
  const button = (offer) =>
    h(
      "button",
      {
        class: offer.paired && "paired",
        onclick: () =>
          offer.question
            ? change({ question: { ...offer.question, order: offer.order } })
            : order(offer.order),
      },
      offer.label,
    );
  return h("div", { class: "offers" }, snapshot.offers.map(button));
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
