// Talking to the laptop. Sleep and lost Wi-Fi are normal, so everything here times out and tries again.

import { change, say, state, stored } from "./state.js";

const POLL_MS = 25000;
const SEND_MS = 6000;
const RETRY_MS = 1000;
const TRIES = 3;

let token = stored.get("token");
let language = stored.get("language"); // until one is chosen, the browser asks for its own
let wordsAreStale = true;
let seen = "";
let poll = null;
let sent = Promise.resolve();

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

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

// Every try carries the same id, so the laptop acts once.
async function post(path, values) {
  const id = crypto.getRandomValues(new Uint32Array(4)).join("-");
  for (let tries = 0; tries < TRIES; tries++) {
    const { status, values: reply } = await request(path, SEND_MS, { ...values, id });
    if (status) return reply;
    await pause(RETRY_MS);
  }
  return { said: say("unsent") };
}

export function order(values) {
  const addressed = { ...values, deal: state.snapshot.deal };
  change({ said: "", sending: true });
  sent = sent.then(async () => change({ said: (await post("order", addressed)).said, sending: false }));
  return sent;
}

// The laptop says which orders need a question first.
export function ask(question, values) {
  if (question) change({ question: { ...question, order: values } });
  else order(values);
}

export async function join(name, code, watching) {
  if (state.sending) return;
  change({ said: "", sending: true });
  stored.set("name", name);
  const reply = await post("join", { name, code, watching, key: location.hash.slice(1) });
  if (reply.token) keep(reply.token);
  change({ said: reply.said ?? "", needsCode: state.needsCode || reply.need === "code", sending: false });
}

function keep(newToken) {
  token = newToken;
  seen = "";
  stored.set("token", token);
  change({ joined: Boolean(token), snapshot: null, renaming: false, question: null });
}

export async function listen(onSnapshot) {
  change({ joined: Boolean(token), needsCode: !location.hash });
  for (;;) {
    if (wordsAreStale) {
      const { status, values } = await request("words", SEND_MS);
      wordsAreStale = status !== 200;
      if (!wordsAreStale) change(values);
      else await pause(RETRY_MS);
    } else if (token) await pollOnce(onSnapshot);
    else await pause(100);
  }
}

async function pollOnce(onSnapshot) {
  poll = new AbortController();
  const { status, values, tag } = await request(`view?seen=${seen}`, POLL_MS, null, poll);
  if (status === 200) {
    seen = tag;
    onSnapshot(values);
  } else if (status === 401) {
    keep("");
    change({ said: values.said, offline: false });
  } else if (status !== 204) {
    seen = ""; // so that the next poll answers at once
    if (!poll.signal.aborted) {
      change({ offline: true });
      await pause(RETRY_MS);
    } else if (poll.signal.reason !== "woken") change({ offline: true });
  }
}

// After sleep, the old connection may be dead without saying so.
export function pollAgain() {
  poll?.abort("woken");
}

export function speak(code) {
  language = code;
  wordsAreStale = true;
  stored.set("language", code);
  pollAgain();
}
