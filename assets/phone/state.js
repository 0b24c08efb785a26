// What the page knows: the laptop's words and latest snapshot, and what this guest has chosen on it.

export const state = {
  words: null,
  language: "en",
  languages: {},
  snapshot: null,
  joined: false,
  arriving: false, // from joining until the first snapshot
  farewell: "", // the key of the words for a guest who has signed this phone out
  needsCode: false,
  offline: false,
  said: "",
  lost: [],
  sending: false,
  covered: true,
  tab: "board",
  cell: null,
  reader: null,
  question: null,
  helping: false,
  renaming: false,
  teammate: null,
  group: null,
  clue: null,
  tried: [],
};

let redraw = () => {};

export function onChange(listener) {
  redraw = listener;
}

export function change(values) {
  Object.assign(state, values);
  redraw();
}

export function isCovered() {
  const mission = state.snapshot?.mission;
  return Boolean(state.covered && mission?.own && !mission.ending);
}

export function say(key, values = {}) {
  return state.words[key].replace(/{(\w+)}/g, (_, name) => values[name]);
}

// Some browsers inside camera apps refuse storage. The page then works until it is closed.
export const stored = {
  get(key) {
    try {
      return localStorage.getItem(key) ?? "";
    } catch {
      return "";
    }
  },
  set(key, value) {
    try {
      localStorage.setItem(key, value);
    } catch {}
  },
};
