// Talking to the laptop. Sleep and lost Wi-Fi are normal, so everything here times out and tries again.

import { change, state, stored } from "./state.js";
import { lastTapped } from "./taps.js";

const POLL_MS = 25000;
const SEND_MS = 6000;
const RETRY_MS = 1000;
const TRIES = 3;
const MOST_LOST = 3;
const MOST_MISSES = 10; // then the laptop may have signed this phone out, and closed
const FAREWELLS = { leave: "left", laptop: "onLaptop" };

let token = stored.get("token");
let refused = ""; // the last token that the laptop did not know
let language = stored.get("language"); // until one is chosen, the browser asks for its own
let wordsAreStale = true;
let seen = "";
let poll = null;
let misses = 0;
let sent = Promise.resolve();

const unique = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const nextEvent = (name) =>
  new Promise((resolve) => document.addEventListener(name, resolve, { once: true }));

async function request(path, ms, body, control = new AbortController()) {
  const timer = setTimeout(() => control.abort(), ms);
  try {
    const response = await fetch(path, {
      method: body ? "POST" : "GET",
      headers: { Authorization: `Bearer ${token}`, ...(language && { "Accept-Language": language }) },
      body: body && JSON.stringify(body),
      signal: control.signal,
    });
    const values = response.status === 204 ? null : await response.json();
    return { status: response.status, values, tag: response.headers.get("ETag")?.replaceAll('"', "") };
  } catch {
    return { status: 0 };
  } finally {
    clearTimeout(timer);
  }
}

// Every try carries the same id, so the laptop acts once. With no reply, the tap is named as lost.
async function post(path, values, tap) {
  const [id, sender] = [unique(), token];
  for (let tries = 0; tries < TRIES; tries++) {
    const { status, values: reply } = await request(path, SEND_MS, { ...values, id });
    if (status === 401) signOut(sender, reply.said);
    if (status) return reply;
    await pause(RETRY_MS);
  }
  change({ lost: [...new Set([...state.lost, tap])].slice(-MOST_LOST) });
  return { said: "", lost: true };
}

export function order(values, tap = lastTapped()) {
  const addressed = { ...values, deal: state.snapshot.deal };
  const farewell = FAREWELLS[values.verb] ?? "";
  change({ said: "", farewell, lost: state.offline ? state.lost : [], sending: true });
  sent = sent.then(async () => {
    const { said, lost } = await post("order", addressed, tap);
    change({ said, sending: false, ...((said || lost) && { farewell: "" }) });
  });
  return sent;
}

// The laptop says which orders need a question first.
export function ask(question, values) {
  if (question) change({ question: { ...question, order: values } });
  else order(values);
}

export async function join(name, code, watching) {
  if (state.sending) return;
  change({ said: "", farewell: "", lost: [], sending: true });
  stored.set("name", name);
  const reply = await post("join", { name, code, watching, key: location.hash.slice(1) }, lastTapped());
  if (reply.token) {
    stored.set("token", reply.token);
    change({ arriving: true });
    use(reply.token);
  }
  change({ said: reply.said ?? "", needsCode: state.needsCode || reply.need === "code", sending: false });
}

function use(newToken) {
  token = newToken;
  seen = "";
  change({
    joined: Boolean(token),
    snapshot: null,
    renaming: false,
    question: null,
    offline: false,
    said: "",
  });
}

// A browser's tabs share what is stored, and another of them may have joined since.
function signOut(unknown, said) {
  if (unknown !== token) return;
  refused = unknown;
  if (stored.get("token") === unknown) stored.set("token", "");
  use("");
  change({ said: state.farewell ? "" : said, lost: [] });
}

export async function listen(onSnapshot) {
  change({ joined: Boolean(token), needsCode: !location.hash });
  for (;;) {
    if (!token && ![refused, ""].includes(stored.get("token"))) use(stored.get("token"));
    if (wordsAreStale) {
      const { status, values } = await request(`words?try=${unique()}`, SEND_MS);
      wordsAreStale = status !== 200;
      if (!wordsAreStale) change(values);
      else await pause(RETRY_MS);
    } else if (document.hidden) await nextEvent("visibilitychange");
    else if (token) await pollOnce(onSnapshot);
    else await pause(100);
  }
}

async function pollOnce(onSnapshot) {
  poll = new AbortController();
  const sender = token;
  // Chromium holds a request back while another tab waits for the same address.
  const { status, values, tag } = await request(`view?seen=${seen}&try=${unique()}`, POLL_MS, null, poll);
  if (sender !== token) return;
  if (status) misses = 0;
  if (status === 200) {
    seen = tag;
    onSnapshot(values);
  } else if (status === 401) signOut(sender, values.said);
  else if (status === 429)
    await pause(RETRY_MS); // the laptop is there, but has enough polls from this phone
  else if (status !== 204) {
    seen = ""; // so that the next poll answers at once
    if (poll.signal.reason !== "woken")
      change({ offline: true, ...(++misses >= MOST_MISSES && { snapshot: null, question: null, lost: [] }) });
    if (!poll.signal.aborted) await pause(RETRY_MS);
  }
}

// After sleep, the old connection may be dead without saying so. A hidden tab waits until it is seen.
export function pollAgain() {
  poll?.abort("woken");
}

export function speak(code) {
  language = code;
  wordsAreStale = true;
  stored.set("language", code);
  pollAgain();
}
