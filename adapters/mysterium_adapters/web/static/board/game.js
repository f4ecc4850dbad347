// Questions about a view. What is legal is never worked out here: the view lists it.

/** @import { Colour, Game, Move, Named, Seat, Table, View } from "./types.js" */

import { short } from "./names.js";
import { list, nameOf, t } from "./words.js";

export const GHOST = 0;
const SEARCH = ["visions", "hourglass", "last-call"];

/** @param {Game} game */
export function searching(game) {
  return SEARCH.includes(game.phase);
}

/**
 * Names the question that is open. What a person is looking at lasts as long as this.
 * @param {View} view
 */
export function momentOf({ table }) {
  const game = table?.game;
  if (!game) return table?.id ?? "";
  return `${table.id} ${searching(game) ? game.hour : game.phase} ${game.player}`;
}

/**
 * The legal move of that sort with those details, if there is one.
 * @param {View} view
 * @param {string} sort
 * @param {Partial<Move>} [details]
 */
export function offered(view, sort, details = {}) {
  const wanted = /** @type {[keyof Move, unknown][]} */ (Object.entries(details));
  return view.moves.find((move) => move.do === sort && wanted.every(([k, v]) => move[k] === v));
}

/**
 * @param {Named[]} people
 * @param {number | null} person
 */
export function among(people, person) {
  return people.some((each) => each.person === person);
}

/** @param {Game} game */
export function mySeats(game) {
  return game.seats.filter(({ player }) => player === game.player);
}

/**
 * @param {Game} game
 * @param {Colour} colour
 */
export function seatOf(game, colour) {
  const seat = game.seats.find((each) => each.colour === colour);
  if (!seat) throw new Error(`no seat is ${colour}`);
  return seat;
}

/**
 * A candidate's number, which people say aloud.
 * @param {Game} game
 * @param {string} card
 */
export function numberOf(game, card) {
  const row = Object.values(game.candidates).find((each) => each.includes(card));
  return row && row.indexOf(card) + 1;
}

/**
 * @param {Game} game
 * @param {string} card
 */
export function cardName(game, card) {
  const number = numberOf(game, card);
  return number ? `${number} · ${nameOf(card)}` : nameOf(card);
}

/**
 * A bot goes by its seat's colour.
 * @param {Table} table
 * @param {number} number
 */
export function playerName(table, number) {
  const seat = table.game?.seats.find(({ player }) => player === number);
  return short(table.players[number]?.name ?? seat?.label ?? t("board-bot"));
}

/**
 * With its colour where one player has two seats.
 * @param {Table} table
 * @param {Seat} seat
 */
export function seatName(table, seat) {
  const name = table.players[seat.player]?.name;
  const shared = table.game && isOneOfTwo(table.game, seat);
  return name && shared ? `${short(name)} (${seat.label})` : short(name ?? seat.label);
}

/**
 * Says whom the table waits for, other than me.
 * @param {Table} table
 * @param {Game} game
 */
export function waitingFor(table, game) {
  const others = game.awaited.filter((player) => player !== game.player);
  if (others.includes(GHOST)) return t("board-ghost-choosing");
  if (others.length > 2) return t("board-waiting-others"); // Their chips say who.
  const names = list(others.map((player) => playerName(table, player)));
  return others.length ? t("board-waiting-for", { names }) : t("board-moment");
}

/**
 * Whether the table waits for me, or I can guess already.
 * @param {View} view
 */
export function isMyMove(view) {
  const game = view.table?.game;
  if (!game || game.player === null) return false;
  const canGuess = searching(game) && mySeats(game).some(needsGuess);
  return canGuess || game.awaited.includes(game.player);
}

/** @param {Seat} seat */
export function needsGuess(seat) {
  return Boolean(seat.seeks && seat.served && !seat.guess);
}

/**
 * The clairvoyance that would show this seat one more final card.
 * @param {Game} game
 * @param {Seat} seat
 */
export function nextThreshold(game, seat) {
  return game.thresholds?.find((threshold) => threshold > seat.clairvoyance);
}

/**
 * @param {Game} game
 * @param {Seat} seat
 */
export function myTokenOn(game, seat) {
  const [mine] = mySeats(game);
  return game.tokens.find(({ by, on }) => by === mine?.colour && on === seat.colour);
}

/**
 * Whether its player has a second seat.
 * @param {Game} game
 * @param {Seat} seat
 */
export function isOneOfTwo(game, seat) {
  return game.seats.some(({ colour, player }) => colour !== seat.colour && player === seat.player);
}

/**
 * The hand without its gaps.
 * @param {Game} game
 */
export function heldCards(game) {
  return game.hand.flatMap((card) => card ?? []);
}
