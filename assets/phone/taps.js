// The one guard on every tap. A tap does nothing if it is the second half of a double tap, or if anything
// else lay under it during the last half second: it was then aimed at what stood there before.
//
// A control means what it says, unless it has a `data-means`. A `data-map` means something else at each
// point, and so may not have moved at all. A `data-hides` can do no harm, and always works.

const SETTLE_MS = 500;
const FINGER_PX = 32;
const CONTROLS = "button, [data-means]";
const BARS = "header, nav, .dock, #alert"; // controls scroll away behind these

let pasts = [];
let last = null;
let downAt = 0;
let width = innerWidth;
let tapped = "";

const labelOf = (node) => node.getAttribute("aria-label") ?? node.textContent;
const meaningOf = (node) =>
  [node.dataset.means ?? [labelOf(node), node.getAttribute("aria-pressed")], node.disabled].join();
const holds = (box, { x, y }) =>
  x >= box.left - 1 && x <= box.right + 1 && y >= box.top - 1 && y <= box.bottom + 1;

function survey(root, selector) {
  const look = (node) => [node, { box: node.getBoundingClientRect(), meaning: meaningOf(node) }];
  return new Map([...root.querySelectorAll(selector)].map(look));
}

function remember(controls, bars) {
  const until = performance.now();
  // A finger may rest for a while before it lifts.
  pasts = [...pasts.filter((past) => until - past.until < 10 * SETTLE_MS), { until, controls, bars }];
}

export function beforeChange() {
  const root = document.querySelector("dialog") ?? document;
  remember(survey(root, CONTROLS), survey(root, BARS));
}

// A key's press has no point.
function stoodThere({ controls, bars }, node, point) {
  const then = controls.get(node);
  if (then?.meaning !== meaningOf(node)) return false;
  if (!point) return true;
  const box = node.getBoundingClientRect();
  const moved = ["x", "y", "width", "height"].some((side) => Math.abs(box[side] - then.box[side]) > 2);
  if (moved && ("map" in node.dataset || !holds(then.box, point))) return false;
  return [...bars].every(([bar, was]) => bar.contains(node) || !holds(was.box, point));
}

function guard(event) {
  const node = event.target.closest(CONTROLS);
  const point = event.detail ? { x: event.clientX, y: event.clientY } : null;
  const at = point ? downAt : event.timeStamp;
  const near =
    point && last?.point
      ? Math.hypot(point.x - last.point.x, point.y - last.point.y) < FINGER_PX
      : node === last?.node;
  const meaning = node && meaningOf(node);
  const again = node && node === last?.node && meaning === last.meaning;
  // On a map, a quick second tap corrects the first.
  const doubled = near && at - last.at < SETTLE_MS && !(again && "map" in node.dataset);
  // Steady taps on one button keep working, but a run of taps never reaches what replaces it.
  if (!(doubled && again)) last = { at: event.timeStamp, point, node, meaning };
  if (!node || "hides" in node.dataset) return;
  const recent = pasts.filter((past) => at - past.until < SETTLE_MS);
  if (doubled || !recent.every((past) => stoodThere(past, node, point))) {
    event.preventDefault();
    event.stopPropagation();
    if (!doubled) node.animate({ opacity: [0.35, 1] }, SETTLE_MS); // it shows when to tap again
  } else tapped = labelOf(node);
}

// What the last tap that acted was on, in the page's own words.
export function lastTapped() {
  return tapped;
}

addEventListener("click", guard, true);
addEventListener(
  "pointerdown",
  (event) => {
    downAt = event.timeStamp;
  },
  true,
);
addEventListener("resize", () => {
  if (width !== innerWidth) remember(new Map(), new Map()); // the phone was turned
  width = innerWidth;
});
