// Parts that several screens share.

/** @import { Action, Game, Pane, Seat, Table, Tile, Token, View } from "../types.js" */

import { claimButtons } from "../claims.js";
import { mySeats, numberOf, offered, playerName, seatName, seatOf } from "../game.js";
import { gaze, look, playing } from "../state.js";
import { enlarge } from "../viewer.js";
import { list, nameOf, t } from "../words.js";

/**
 * A candidate, with its number and name.
 * @param {Game} game
 * @param {string} card
 * @returns {Tile}
 */
export function candidate(game, card) {
  return { card, number: numberOf(game, card), title: nameOf(card) };
}

/**
 * A candidate as it stands for one seat: who points at it, and whether it is out of play.
 * @param {Table} table
 * @param {Game} game
 * @param {Seat} seat
 * @param {string} card
 * @returns {Tile}
 */
export function candidateFor(table, game, seat, card) {
  const finder = game.seats.find(({ found }) => found.includes(card));
  if (finder) {
    const notes = [t("board-found-by", { name: seatName(table, finder) })];
    return { ...candidate(game, card), mark: "taken", flag: t("board-taken"), notes };
  }
  const pointing = game.seats.filter(({ guess }) => guess === card);
  const names = list(pointing.map((each) => seatName(table, each)));
  return {
    ...candidate(game, card),
    mark: seat.ruledOut.includes(card) ? "ruled-out" : undefined,
    markers: pointing.map(({ colour }) => colour),
    notes: names ? [t("board-guessed-by", { names })] : [],
  };
}

/**
 * @param {Table} table
 * @param {Game} game
 * @param {Seat} seat
 */
export function visionTitle(table, game, seat) {
  if (seat.player !== game.player) return t("board-vision-of", { name: seatName(table, seat) });
  return mySeats(game).length > 1
    ? t("board-vision-of", { name: seat.label })
    : t("board-your-vision");
}

/**
 * One of several visions large, and the rest to swap with it.
 * @param {string[]} visions
 * @param {string} title
 * @param {string[]} [fresh] marked as new, among older ones
 * @returns {Pane}
 */
export function visionsPane(visions, title, fresh = []) {
  const shown = visions.find((card) => card === gaze.vision) ?? visions[0];
  if (!shown) return { words: title };
  /** @param {string} card */
  const flag = (card) =>
    fresh.includes(card) && fresh.length < visions.length ? t("mark-new") : undefined;
  const thumbs = visions.map((card) => ({
    card,
    lit: card === shown,
    notes: [flag(card) ?? ""],
    tap: () => look({ vision: card }),
  }));
  const onTurn = (/** @type {string} */ vision) => look({ vision });
  return {
    card: shown,
    title,
    flag: flag(shown),
    thumbs: visions.length > 1 ? thumbs : [],
    tap: () => enlarge({ cards: visions, card: shown, onTurn }),
  };
}

/**
 * @param {Table} table
 * @param {Game} game
 * @param {Token[]} tokens
 */
export function tokenLabels(table, game, tokens) {
  return tokens.map(({ by, agrees, paid }) => {
    const { player } = seatOf(game, by);
    return {
      agrees,
      paid,
      name: player === game.player ? t("board-you") : playerName(table, player),
    };
  });
}

/**
 * For someone who is not playing: what they are, and the seat that they could take.
 * @param {View} view
 * @param {Table} table
 * @returns {{ask: string, actions: Action[]}}
 */
export function watching(view, table) {
  const away = table.players.some(({ me }) => me);
  const [seat, ghost] = [offered(view, "join"), offered(view, "ghost")];
  const whole = { style: "primary", span: 3, why: t("board-no-seat") };
  if (away) {
    const tap = playing(seat ?? ghost); // None, once the host has removed me.
    const back = {
      style: "primary",
      span: 3,
      label: t(tap ? "board-take-back" : "board-out"),
      tap,
    };
    return { ask: t("board-away"), actions: [back] };
  }
  const label = t(seat ? "board-take-seat" : "board-no-seat");
  const actions = [{ ...whole, label, span: 2, tap: playing(seat) }];
  const haunt = { label: t("button-ghost"), tap: playing(ghost), why: t("board-no-seat") };
  const [claim] = claimButtons(view);
  const other = claim && !ghost ? { ...claim, span: 1 } : haunt;
  return { ask: t("board-watching"), actions: [...actions, other] };
}

/**
 * A sleeping table offers nothing but to be woken.
 * @param {View} view
 * @param {Action[]} actions
 * @returns {Action[]}
 */
export function unlessAsleep(view, actions) {
  const wake = playing(offered(view, "wake"));
  return wake ? [{ label: t("button-wake"), style: "primary", span: 3, tap: wake }] : actions;
}
