// Keeps a tap from acting on something that it was not aimed at.

const DOUBLE_MS = 450;
const FINGER_PX = 24;
const SURPRISE_MS = 600;

let last = null;
let surprisedAt = -Infinity;

// For a button that changes or moves once it has acted, so that a double tap does what a single one does.
export function once(action) {
  return ({ timeStamp, clientX: x, clientY: y, detail }) => {
    const doubled =
      last && timeStamp - last.timeStamp < DOUBLE_MS && Math.hypot(x - last.x, y - last.y) < FINGER_PX;
    last = { timeStamp, x, y };
    if (!doubled || !detail) action(); // a key's press has no detail
  };
}

// The page has turned by itself, perhaps under a finger that was on its way down.
export function surprise() {
  surprisedAt = performance.now();
}

addEventListener(
  "click",
  (event) => event.timeStamp - surprisedAt < SURPRISE_MS && event.stopPropagation(),
  true,
);
