// Sizes that depend on the screen and on how many cards there are, and on nothing else.

/** @type {Map<Element, () => void>} */
const fitters = new Map();
const observer = new ResizeObserver((entries) => {
  for (const { target } of entries) fitters.get(target)?.();
});

/**
 * Makes a box's children as large as they can be with all in sight.
 * @param {HTMLElement} box
 * @param {number} aspect a child's width over its height
 * @param {number} [mostRows]
 */
export function fit(box, aspect, mostRows = 4) {
  const fitter = () => {
    const count = box.children.length;
    const gap = Number.parseFloat(getComputedStyle(box).columnGap);
    let best = { width: 0, columns: 1 };
    for (let rows = 1; rows <= Math.min(count, mostRows); rows++) {
      const columns = Math.ceil(count / rows);
      const across = (box.offsetWidth + gap) / columns - gap;
      const down = ((box.offsetHeight + gap) / rows - gap) * aspect;
      const width = Math.floor(Math.min(across, down) * 4) / 4 - 0.25;
      if (width > best.width) best = { width, columns };
    }
    const spare = box.offsetWidth + gap - best.columns * (best.width + gap);
    box.style.setProperty("--width", `${best.width}px`);
    box.style.setProperty("--spare", `${Math.max(0, spare / 2 - 0.5)}px`);
  };
  watch(box, fitter);
}

/**
 * Shrinks words that a long name or language has made too large for their slot.
 * @param {HTMLElement} slot
 */
export function fitWords(slot) {
  watch(slot, () => {
    for (let scale = 1; scale > 0.6; scale -= 0.06) {
      slot.style.setProperty("--scale", scale.toFixed(2));
      if (slot.scrollWidth <= slot.clientWidth && slot.scrollHeight <= slot.clientHeight + 1)
        return;
    }
  });
}

/**
 * @param {HTMLElement} element
 * @param {() => void} fitter
 */
function watch(element, fitter) {
  for (const known of fitters.keys()) {
    if (!known.isConnected && fitters.delete(known)) observer.unobserve(known);
  }
  fitters.set(element, fitter);
  observer.observe(element, { box: "border-box" });
  fitter();
}
