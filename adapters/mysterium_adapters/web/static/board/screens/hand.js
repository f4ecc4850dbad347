// The ghost's hand, and the crow beside it.

/** @import { Sheet } from "../dialogs.js" */
/** @import { Action, Game, Move, Tile, View } from "../types.js" */

import { closeSheet, closing, openSheet } from "../dialogs.js";
import { make } from "../dom.js";
import { heldCards, offered } from "../game.js";
import { notify } from "../notices.js";
import { gaze, look, play } from "../state.js";
import { enlarge } from "../viewer.js";
import { t } from "../words.js";

/**
 * The slots of the selected cards.
 * @param {Game} game
 */
export function selection(game) {
  return game.hand.flatMap((card, at) => (card && gaze.chosen.includes(card) ? [at + 1] : []));
}

/**
 * Sends the selected cards, if the move can take that many.
 * @param {Game} game
 * @param {Move | undefined} move
 * @param {Partial<typeof gaze>} [next] what to look at afterwards
 */
export function sending(game, move, next) {
  const slots = selection(game);
  if (!move?.counts?.includes(slots.length)) return null;
  return () => {
    Object.assign(gaze, { chosen: [], adding: false, vision: null, card: null }, next);
    play(move, slots);
  };
}

/**
 * @param {View} view
 * @param {Game} game
 */
export function handTray(view, game) {
  /** @type {Tile[]} */
  const tiles = game.hand.map((card) => {
    if (!card) return {};
    const lit = gaze.chosen.includes(card);
    return { card, lit, mark: lit ? "chosen" : undefined, tap: () => toggle(game, card) };
  });
  const why = () => notify(t("board-crows", { count: game.crows }));
  const tap = offered(view, "crow") ? () => openSheet(crow) : why;
  tiles.push({ icon: "crow", words: t("board-crow"), flag: String(game.crows), tap });
  return { label: t("board-your-hand"), tiles };
}

/**
 * A card of the hand full screen, where it can be selected too.
 * @param {Game} game
 * @param {string} card
 * @param {string[]} beside
 */
export function enlargeHand(game, card, beside) {
  const cards = heldCards(game);
  /** @type {(view: View, shown: string) => Action | null} */
  const choose = (_, shown) => {
    const label = t(gaze.chosen.includes(shown) ? "board-unselect" : "board-select");
    return cards.includes(shown)
      ? { label, style: "primary", tap: () => toggle(game, shown) }
      : null;
  };
  enlarge({ cards, card, beside, choose });
}

/**
 * While one card is enough, a tap is for looking too, so it replaces the last choice.
 * @param {Game} game
 * @param {string} card
 */
function toggle(game, card) {
  const others = gaze.chosen.filter((each) => each !== card && game.hand.includes(each));
  if (gaze.chosen.includes(card)) {
    look({ chosen: others, vision: others.at(-1) ?? null, adding: others.length > 0 });
  } else {
    const kept = gaze.adding || game.phase === "culprit" ? others : others.slice(0, -1);
    look({ chosen: [...kept, card], vision: card, adding: false });
  }
}

/** @type {Sheet} */
const crow = (view) => {
  const [game, move] = [view.table?.game, offered(view, "crow")];
  if (!game || !move) return null;
  const takesAll = move.counts?.includes(0);
  const slots = takesAll ? [] : selection(game);
  const can = takesAll || slots.length > 0;
  const what = takesAll ? "board-crow-all" : can ? "board-crow-some" : "board-crow-select";
  const fly = () => {
    Object.assign(gaze, { chosen: [], vision: null });
    play(move, slots);
  };
  return {
    title: t("board-crows", { count: game.crows }),
    body: [make("p", "", t(what, { count: slots.length }))],
    buttons: [
      { label: t("button-sure-crow"), style: "primary", tap: can && closing(fly) },
      { label: t("board-cancel"), tap: closeSheet },
    ],
  };
};
