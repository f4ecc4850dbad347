// A tap that was already on its way does nothing, once what lies under it has changed its meaning.

const SETTLING = 400; // ms; about the time from deciding on a tap to making it

/** @type {WeakMap<Element, {meaning: string, changedAt: number}>} */
const known = new WeakMap();
let pressedAt = 0;
let unasked = false;

/**
 * Draws what the service has sent, as against what a tap here has asked for.
 * @param {() => void} draw
 */
export function asNews(draw) {
  unasked = true;
  try {
    draw();
  } finally {
    unasked = false;
  }
}

/**
 * @param {Element} element
 * @param {string} meaning
 * @param {boolean} [always] even after my own tap, which may have been a double one
 */
export function mean(element, meaning, always = false) {
  const before = known.get(element);
  if (before?.meaning === meaning) return;
  const state = { meaning, changedAt: before?.changedAt ?? 0 };
  known.set(element, state);
  if (!(always || (unasked && before))) return;
  const changedAt = performance.now();
  state.changedAt = changedAt;
  element.toggleAttribute("data-settling", true);
  setTimeout(() => {
    if (known.get(element)?.changedAt === changedAt) element.removeAttribute("data-settling");
  }, SETTLING);
}

addEventListener("pointerdown", () => {
  pressedAt = performance.now();
});

addEventListener(
  "click",
  (event) => {
    const path = event.composedPath().filter((node) => node instanceof Element);
    if (path.some((element) => element.matches("#strip, #talk"))) return; // They never change.
    /** @param {Element} element */
    const changed = (element) =>
      element.hasAttribute("data-settling") ||
      (event.detail > 0 && (known.get(element)?.changedAt ?? 0) > pressedAt);
    if (path.some(changed)) event.stopPropagation();
  },
  { capture: true },
);
