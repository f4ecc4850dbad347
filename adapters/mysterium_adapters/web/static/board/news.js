// Tells of what has changed between two views, where a mark alone would be missed.

/** @import { Game, Move, Table, View } from "./types.js" */

import { among, cardName, momentOf, mySeats, playerName, seatName } from "./game.js";
import { announce, notify } from "./notices.js";
import { list, t } from "./words.js";

/**
 * @param {View} before
 * @param {View} after
 */
export function tellNews(before, after) {
  const [was, table] = [before.table, after.table];
  if (table && was?.id !== table.id && among(table.expected, after.person)) {
    notify(t("board-new-game-open"));
  }
  if (after.event && was?.id !== table?.id) notify(t("board-playing-again"));
  if (!was || !table || was.id !== table.id) return;
  for (const move of after.moves) {
    const old = before.moves.find((each) => each.do === move.do && each.player === move.player);
    if (move.backers?.length && move.backers.length > (old?.backers?.length ?? 0)) {
      notify(motionInWords(table, move));
    }
  }
  tellGuests(was, table, after.person);
  if (!table.game) tellLobby(was, table, after.person);
  if (!was.game || !table.game || table.game.ending) return;
  tellSeats(was, table);
  if (was.clock.paused !== table.clock.paused) {
    notify(t(table.clock.paused ? "board-paused" : "board-resumed"));
  }
  if (momentOf(before) === momentOf(after)) tellMoves(table, was.game, table.game);
}

/**
 * @param {Table} table
 * @param {Move} move
 */
export function motionLabel(table, move) {
  if (move.player === undefined) return t(`button-${move.do}`);
  return t("board-skip-player", { name: playerName(table, move.player) });
}

/**
 * @param {Table} table
 * @param {Move} move
 */
function motionInWords(table, move) {
  const backers = move.backers ?? [];
  const names = list(backers.map((player) => playerName(table, player)));
  const mine = backers.some((player) => table.players[player]?.me);
  const asked = table.host ? "board-motion-mine" : "board-motion-no-host";
  return t(mine ? asked : "board-motion", { names, what: motionLabel(table, move) });
}

/**
 * @param {Table} was
 * @param {Table} table
 * @param {number} me
 */
function tellGuests(was, table, me) {
  /** @type {(these: Table, others: Table) => Table["guests"]} */
  const only = (these, others) =>
    these.guests.filter(({ person }) => !among(others.guests, person));
  for (const { person, name } of only(table, was)) {
    if (person !== me) notify(t("board-guest-came", { name }));
  }
  for (const { name } of only(was, table)) notify(t("board-guest-gone", { name }));
}

/**
 * Others can change my place in a lobby.
 * @param {Table} was
 * @param {Table} table
 * @param {number} person
 */
function tellLobby(was, table, person) {
  const [had, mine] = [was, table].map(({ players }) => players.find(({ me }) => me));
  const waited = among(was.waiting, person);
  if (waited && mine) notify(t("board-called-up"));
  if (had && !mine) notify(t("board-seat-gone"));
  if (waited && !mine && !among(table.waiting, person)) notify(t("board-wait-over"));
  if (had?.offers && mine?.offers && was.ghost !== null && table.ghost === null) {
    notify(t("board-offered-too"));
  }
}

/**
 * @param {Table} was
 * @param {Table} table
 */
function tellSeats(was, table) {
  table.players.forEach((player, number) => {
    const old = was.players[number];
    const name = playerName(table, number);
    if (old && old.bot !== player.bot && !player.me) {
      const gone = player.backAt ? "board-gone-away" : "board-bot-took-seat";
      notify(t(player.bot ? gone : "board-sat-down", { name }));
    }
  });
}

/**
 * @param {Table} table
 * @param {Game} was
 * @param {Game} game
 */
function tellMoves(table, was, game) {
  if (game.crows < was.crows) notify(t("board-crow-flew"));
  const mine = mySeats(game)[0]?.colour;
  game.seats.forEach((seat, index) => {
    const [old, name] = [was.seats[index], seatName(table, seat)];
    if (seat.served && !old?.served) announce(t("board-got-vision", { name }));
    if (!seat.guess || seat.guess === old?.guess) return;
    announce(t("board-guesses", { name, card: cardName(game, seat.guess) }));
    if (was.tokens.some(({ by, on }) => by === mine && on === seat.colour)) {
      notify(t("board-token-back", { name }));
    }
  });
}
