// Small line drawings, each in a square of 20.

import { h } from "./dom.js";

export const STAR = "l1.8 4 4.4.4-3.3 3 1 4.3-3.9-2.3-3.9 2.3 1-4.3-3.3-3 4.4-.4z";

const PATHS = {
  tick: "M4 11l4 4 8-10",
  cross: "M5 5l10 10m0-10L5 15",
  dash: "M6 10h8",
  wave: "M2 10q4-9 8 0t8 0",
  off: "M2 10q4-9 8 0t8 0M4 17L16 3",
  hush: "M3 4h14v10H9l-4 3v-3H3zM8 7l4 4m0-4l-4 4",
  noise: "M1 10h3l2-6 3 12 3-13 2 10 2-3h3",
  undo: "M7 3L3 7l4 4M3 7h9a4.5 4.5 0 0 1 0 9H8",
  redo: "M13 3l4 4-4 4m4-4H8a4.5 4.5 0 0 0 0 9h4",
};

export function icon(name) {
  return h(
    "svg",
    { class: `icon ${name}`, viewBox: "0 0 20 20", "aria-hidden": true },
    h("path", { d: PATHS[name] }),
  );
}
