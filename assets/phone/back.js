// The browser's Back steps out of one thing at a time: a question, Help, a tab, and last of all the board.

import { change, isCovered, state } from "./state.js";

const STEPS = 4;

const depth = () => history.state?.depth ?? 0;
let reached = depth();

function stepOut() {
  if (state.question) change({ question: null });
  else if (state.helping) change({ helping: false });
  else if (state.renaming) change({ renaming: false, said: "" });
  else if (state.tab !== "board" && !isCovered()) change({ tab: "board" });
  else change({ covered: true });
}

// Back skips entries that were not made during a tap, so they are all made ahead of need.
addEventListener("click", () => {
  for (let step = depth() + 1; step <= STEPS; step++) history.pushState({ depth: step }, "");
  reached = depth();
});
addEventListener("popstate", () => {
  if (depth() < reached) stepOut();
  reached = depth();
});
