// What was typed about a card stays on this device until the service has it.

/** @import { Card, Deck, Draft } from "./types.js" */

import { device } from "../board/memory.js";
import { t } from "../board/words.js";
import { report, withdraw } from "./reports.js";
import { ask, BASE, redraw } from "./shelf.js";

const KEY = `drafts ${BASE}`;

/** By the card's path. @type {Record<string, Draft>} */
const drafts = device.recall(KEY, {});
/** Those that are on their way. @type {Set<Draft>} */
const sent = new Set();

/**
 * @param {number} deck
 * @param {Card} card
 */
export function pathOf(deck, card) {
  return `/${deck}/cards/${encodeURIComponent(card.id)}`;
}

/**
 * @param {number} deck
 * @param {Card} card
 * @returns {Card}
 */
export function asTyped(deck, card) {
  return { ...card, ...drafts[pathOf(deck, card)] };
}

/** @param {Deck} deck */
export function unnamed({ id, cards }) {
  return cards.filter((card) => !asTyped(id, card).name);
}

/**
 * @param {number} deck
 * @param {Card} card
 */
export function isUnsaved(deck, card) {
  const draft = drafts[pathOf(deck, card)];
  return draft !== undefined && !sent.has(draft);
}

/**
 * It holds only what was touched, so that it undoes nobody else's change.
 * @param {number} deck
 * @param {Card} card
 * @param {Draft} change
 */
export function jot(deck, card, change) {
  const path = pathOf(deck, card);
  drafts[path] = { ...drafts[path], ...change };
  device.keep(KEY, drafts);
}

/**
 * @param {number} deck
 * @param {Card} card
 */
export function discard(deck, card) {
  delete drafts[pathOf(deck, card)];
  device.keep(KEY, drafts);
  withdraw(pathOf(deck, card));
}

/**
 * Reports what went wrong, if anything, and returns it too.
 * @param {number} deck
 * @param {Card} card
 */
export async function save(deck, card) {
  const path = pathOf(deck, card);
  const draft = drafts[path];
  if (!draft || sent.has(draft)) return "";
  sent.add(draft);
  const { problem } = await ask("PATCH", path, draft);
  sent.delete(draft);
  const name = asTyped(deck, card).name || t("decks-no-name");
  const words = problem ? t("decks-not-saved", { name, problem }) : "";
  if (words) report({ words, about: path });
  else if (drafts[path] === draft) discard(deck, card);
  redraw();
  return words;
}
