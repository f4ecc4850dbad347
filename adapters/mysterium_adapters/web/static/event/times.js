// Moments in the reader's own time, and countdowns by the service's clock.

import { amount } from "../board/words.js";

const MINUTE = 60;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const language = document.documentElement.lang;
const MOMENT = new Intl.DateTimeFormat(language, {
  weekday: "short",
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
  timeZoneName: "short",
});

let ahead = 0; // of this device's clock, in seconds

/** @param {number} now */
export function setClock(now) {
  const gap = now - Date.now() / 1000;
  if (Math.abs(gap - ahead) > 1) ahead = gap; // Any less would only make the seconds stutter.
}

/** @param {ParentNode} within */
export function showTimes(within = document) {
  for (const element of within.querySelectorAll("[data-at], [data-until], [data-left]")) {
    if (!(element instanceof HTMLElement)) continue;
    const { at, until, left } = element.dataset;
    const seconds = until ? Number(until) - Date.now() / 1000 - ahead : Number(left);
    const words = at ? MOMENT.format(Number(at) * 1000) : countdown(seconds);
    if (element.textContent !== words) element.textContent = words;
  }
}

/** @param {number} seconds */
function countdown(seconds) {
  const left = Math.max(0, Math.ceil(seconds));
  if (left >= DAY) return `${amount(left / DAY, "day")} ${amount((left % DAY) / HOUR, "hour")}`;
  const digits = new Date(left * 1000).toISOString().slice(left < HOUR ? 14 : 11, 19);
  return digits.replace(/^0/, "");
}
