// The time left, by the service's clock: a device's own may be wrong.

/** @import { Clock } from "./types.js" */

import { fill, icon, make, mark } from "./dom.js";
import { amount, t } from "./words.js";

const HOUR = 3600;
const URGENT = 10; // seconds

let offset = Date.now() / 1000 - performance.now() / 1000;
/** @type {Clock | undefined} */
let shown;

/** @param {number} moment */
export function setTime(moment) {
  offset = moment - performance.now() / 1000;
}

export function now() {
  return offset + performance.now() / 1000;
}

/**
 * Whether a second spent now is a second less to guess in.
 * @param {Clock} clock
 */
export function running(clock) {
  return clock.due !== null && now() >= clock.heldUntil && !clock.unhurried;
}

/** @param {Clock | undefined} clock */
export function showClock(clock) {
  shown = clock;
  tick();
}

function tick() {
  const left = shown?.due ? shown.due - Math.max(now(), shown.heldUntil) : (shown?.left ?? null);
  const held = Boolean(shown?.due && now() < shown.heldUntil);
  const state = shown?.asleep ? "asleep" : shown?.paused ? "pause" : held ? "sand" : null;
  const time = left === null ? "" : format(Math.max(0, Math.ceil(left)));
  const label = state ? `${t(`board-clock-${state}`)} ${time}` : time && t("board-left", { time });
  for (const element of document.querySelectorAll(".clock")) {
    if (!(element instanceof HTMLElement)) continue;
    fill(element, state && icon(state), time && make("span", "", time));
    const urgent = !state && left !== null && left <= URGENT;
    mark(element, { "aria-label": label, "data-state": urgent ? "urgent" : state });
  }
}

/** @param {number} seconds */
function format(seconds) {
  if (seconds >= 48 * HOUR) return amount(seconds / (24 * HOUR), "day");
  if (seconds >= HOUR) return amount(seconds / HOUR, "hour");
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

setInterval(() => shown && tick(), 250);
