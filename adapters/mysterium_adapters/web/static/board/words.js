// Every word comes from the service's catalogs.

/** @import { CardWords, Span, Words } from "./types.js" */

import { make } from "./dom.js";

/** @type {Words} */
let words = { language: "en", messages: {}, rules: [], commands: [], companyCommands: [] };
/** @type {CardWords} */
const cards = {};

/** @param {Partial<Words>} given */
export function speak(given) {
  words = { ...words, ...given };
  document.documentElement.lang = words.language;
  for (const element of document.querySelectorAll("[data-word], [data-label]")) {
    const [word, label] = ["data-word", "data-label"].map((name) => element.getAttribute(name));
    if (word) element.textContent = t(word);
    if (label) element.setAttribute("aria-label", t(label));
  }
}

/** @param {CardWords} given */
export function learnCards(given) {
  Object.assign(cards, given);
}

/**
 * @param {string} id
 * @param {Record<string, string | number>} [facts]
 */
export function t(id, facts = {}) {
  const message = words.messages[id];
  if (message === undefined) throw new Error(`no message ${id}`);
  return message.replace(/\{(\w+)\}/g, (_, name) => String(facts[name]));
}

/** @param {string} card */
export function nameOf(card) {
  return cards[card]?.name ?? card;
}

/** @param {string} card */
export function about(card) {
  return cards[card]?.about ?? "";
}

/** @param {string[]} names */
export function list(names) {
  return new Intl.ListFormat(words.language).format(names);
}

/**
 * @param {number} count
 * @param {"day" | "hour"} unit
 */
export function amount(count, unit) {
  const style = /** @type {const} */ ({ style: "unit", unit, unitDisplay: "narrow" });
  return new Intl.NumberFormat(document.documentElement.lang, style).format(Math.floor(count));
}

/** @param {number} seconds */
export function ago(seconds) {
  const minutes = Math.max(1, Math.round(seconds / 60));
  const say = new Intl.RelativeTimeFormat(words.language);
  if (minutes < 60) return say.format(-minutes, "minute");
  const hours = Math.round(minutes / 60);
  return hours < 24 ? say.format(-hours, "hour") : say.format(-Math.round(hours / 24), "day");
}

/**
 * In the reader's own time.
 * @param {number} moment
 */
export function when(moment) {
  const style = /** @type {const} */ ({ day: "numeric", month: "short", hour: "numeric" });
  return new Date(moment * 1000).toLocaleString(words.language, { ...style, minute: "2-digit" });
}

/** @param {"rules" | "commands" | "companyCommands"} which */
export function prose(which) {
  /** @param {Span} span */
  const shown = ({ kind, text }) => {
    if (kind === "command") return make("code", "", `/${text}`);
    return kind === "strong" ? make("strong", "", text) : text;
  };
  return make("p", "prose", ...words[which].map(shown));
}
