// The group's decks as the service last told them, and the one that is shown.

/** @import { Card, Shelf } from "./types.js" */

import { tab } from "../board/memory.js";
import { call } from "../board/session.js";

export const BASE = location.pathname.replace(/\/$/, "");
const SHOWN = `deck ${BASE}`;

/** The page draws nothing until it has come. @type {Shelf} */
export let shelf;
let draw = () => {};
/** @type {Promise<unknown>} */
let lastCall = Promise.resolve();
let changes = 0; // on their way

/** @param {() => void} paint */
export function drawWith(paint) {
  draw = paint;
}

export function redraw() {
  draw();
}

/**
 * Calls take turns, so that an older shelf never replaces a newer one.
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<Partial<Shelf> & {problem?: string}>}
 */
export function ask(method, path, body) {
  const counts = Number(method !== "GET");
  changes += counts;
  const answered = lastCall.then(async () => {
    /** @type {Partial<Shelf> & {problem?: string}} */
    const answer = await call(method, BASE + path, body);
    changes -= counts;
    if (answer.decks) shelf = /** @type {Shelf} */ (answer);
    return answer;
  });
  lastCall = answered;
  // Someone else may have deleted what it was about.
  if (counts) answered.then(({ problem }) => (problem ? refresh() : undefined));
  return answered;
}

export function isSaving() {
  return changes > 0;
}

/** Once every call so far has been answered. */
export function settled() {
  return lastCall;
}

/** Others may be editing too. If it fails, the page stays as it is. */
export async function refresh() {
  await ask("GET", "/shelf");
  redraw();
}

/** None while a new one is being begun. */
export function shownDeck() {
  const wanted = tab.recall(SHOWN, /** @type {number | "new"} */ (0));
  if (wanted === "new" && canBeginDeck()) return undefined;
  const { decks } = shelf;
  const deck = deckOf(wanted) ?? decks.find(({ chosen }) => chosen) ?? decks[0];
  if (deck && deck.id !== wanted) tab.keep(SHOWN, deck.id); // It stays, whatever is chosen later.
  return deck;
}

/** @param {number | "new"} deck */
export function showDeck(deck) {
  tab.keep(SHOWN, deck);
  redraw();
}

export function canBeginDeck() {
  return shelf.uploads && shelf.decks.length < shelf.limits.decks;
}

/** @param {unknown} id */
export function deckOf(id) {
  return shelf.decks.find((deck) => deck.id === id);
}

/**
 * Shows a card that an upload has stored, before the shelf is fetched again.
 * @param {number} deck
 * @param {Card} card
 */
export function shelve(deck, card) {
  const cards = deckOf(deck)?.cards ?? [];
  const at = cards.findIndex(({ id }) => id === card.id);
  cards[at < 0 ? cards.length : at] = card;
}
