// What is on every screen: the hour, what is wanted of me, the seats, and my tokens.

/** @import { Game, Scene, Seat, Table, View } from "./types.js" */

import { marker, paintCards } from "./cards.js";
import { showClock } from "./clock.js";
import { byId, fill, find, icon, make, mark, sentence, slots } from "./dom.js";
import { fitWords } from "./fit.js";
import { cardName, GHOST, mySeats, numberOf, playerName, searching, seatName } from "./game.js";
import { wide } from "./talk.js";
import { enlarge } from "./viewer.js";
import { list, t } from "./words.js";

/**
 * @param {View} view
 * @param {Scene} scene
 */
export function paintStrip({ table, moves }, scene) {
  const game = table?.game;
  fill(byId("ask"), scene.ask);
  fill(byId("hint"), (table && whyStill(table)) || scene.hint);
  fitWords(byId("ask"));
  fitWords(byId("hint"));
  showClock(game && !game.ending ? table.clock : undefined);
  const asked = moves.some(({ backers }) => backers?.length);
  fill(find(byId("menu-button"), ".badge"), asked && "!");

  const dial = byId("dial");
  const hour = scene.hour ?? game?.hour ?? 0;
  fill(find(dial, "span"), game ? String(hour) : icon("star"));
  dial.style.setProperty("--part", String(game ? hour / game.hours : 0));
  const label = game ? t("board-hour-of", { hour, hours: game.hours }) : t("button-rules");
  mark(dial, { "aria-label": label });
  if (!game) return;
  paintSeats(table, game, scene);
  paintLedger(table, game, scene.seats ?? game.seats);
}

/** @param {Table} table */
function whyStill(table) {
  if (!table.game || table.game.ending) return null;
  if (table.clock.asleep) return t("board-asleep");
  if (table.clock.paused) return t("board-paused");
  const readers = table.reading.filter((n) => n !== GHOST && !table.players[n]?.me);
  const names = list(readers.map((player) => playerName(table, player)));
  return readers.length && table.clock.due ? t("board-reading", { names }) : null;
}

/**
 * @param {Table} table
 * @param {Game} game
 * @param {Scene} scene
 */
function paintSeats(table, game, scene) {
  const hosted = !byId("board").matches(".solo");
  const parts = ["who", "state", "badges"];
  const chip = () => make("button", "chip", ...parts.map((part) => make("span", part)));
  const create = () => make("div", "", chip(), make("div", "dreams"));
  for (const [element, seat] of slots(byId("seats"), scene.seats ?? game.seats, create)) {
    const button = find(element, ".chip");
    const player = table.players[seat.player];
    const mine = seat.player === game.player;
    const token = game.tokens.find((each) => isMine(game, each.by) && each.on === seat.colour);
    const bet = token && !scene.seats && (token.agrees ? "agree" : "doubt");
    const state = stateOf(game, seat, Boolean(scene.seats));
    const name = mine ? t("board-you") : playerName(table, seat.player);
    fill(find(button, ".who"), icon(seat.colour), make("span", "", name));
    fill(find(button, ".state"), ...state.marks);
    const badges = [player?.bot && "bot", hosted && player?.host && "host", bet];
    fill(find(button, ".badges"), ...badges.map((sign) => sign && make("span", sign, icon(sign))));
    const notes = badges.map((sign) => sign && t(`board-chip-${sign}`));
    const called = mine ? `${name} (${seat.label})` : seatName(table, seat);
    mark(element, { class: `seat seat-${seat.colour}` });
    mark(button, {
      "aria-label": sentence(called, ...state.words, ...notes),
      "aria-pressed": scene.seat === seat.colour,
      "data-seat": seat.colour,
      "data-mine": mine || null,
    });
    button.onclick = () => scene.onSeat?.(seat);
    const now = searching(game) && !scene.seats && seat.seeks;
    const cards = !wide.matches ? [] : now ? seat.visions : seat.found;
    const tiles = cards.map((card) => ({ card, tap: () => enlarge({ cards, card }) }));
    paintCards(find(element, ".dreams"), tiles);
    find(element, ".dreams").style.setProperty("--count", String(tiles.length));
  }
}

/**
 * @param {Game} game
 * @param {string} colour
 */
function isMine(game, colour) {
  return mySeats(game).some((seat) => seat.colour === colour);
}

/**
 * A chip's second line, as marks and in words.
 * @param {Game} game
 * @param {Seat} seat
 * @param {boolean} past it shows an hour that is over
 */
function stateOf(game, seat, past) {
  const pips = Array.from({ length: seat.toFind }, (_, at) => (seat.found[at] ? "found" : ""));
  /** @type {(Node | string)[]} */
  const marks = [make("span", "pips", ...pips.map((pip) => make("i", pip)))];
  const words = [t("board-chip-found", { count: seat.found.length, of: seat.toFind })];
  /** @type {(node: Node, said: string) => void} */
  const add = (node, said) => {
    marks.push(node);
    words.push(said);
  };
  if (past) return { marks, words };
  if (game.phase === "vote" || game.phase === "culprit") {
    if (game.thresholds) {
      marks[0] = make("span", "", icon("eye"), ` ${seat.clairvoyance}`);
      words[0] = t("board-clairvoyance", { count: seat.clairvoyance });
    }
    if (game.voted.includes(seat.player)) add(icon("right"), t("board-chip-voted"));
  } else if (searching(game)) {
    if (seat.guess) {
      const guess = make("b", "guess", String(numberOf(game, seat.guess)));
      add(guess, t("board-chip-guess", { card: cardName(game, seat.guess) }));
    } else if (seat.seeks) {
      const [sign, said] = seat.served ? ["?", "board-chip-thinking"] : ["…", "board-chip-waits"];
      add(make("b", "", sign), t(said));
    }
    if (game.ready.includes(seat.player)) add(icon("right"), t("board-chip-ready"));
  }
  return { marks, words };
}

/**
 * @param {Table} table
 * @param {Game} game
 * @param {Seat[]} seats
 */
function paintLedger(table, game, seats) {
  /** @type {(sign: string, said: string, shown?: string | number) => HTMLElement} */
  const entry = (sign, said, shown = said) => {
    const element = make("span", "entry", icon(sign), make("span", "", String(shown)));
    mark(element, { role: "img", "aria-label": said, title: said });
    return element;
  };
  /** @param {number} number */
  const called = (number) =>
    table.players[number]?.me ? t("board-you") : playerName(table, number);
  const ghost = table.players[GHOST]?.bot ? t("board-bot") : called(GHOST);
  const hostAt = table.players.findIndex(({ host }) => host);
  const host = hostAt >= 0 && !byId("board").matches(".solo") && called(hostAt);
  fill(
    byId("cast"),
    entry("ghost", t("board-ghost-is", { name: ghost })),
    host && entry("host", t("board-host-is", { name: host })),
  );
  const mine = seats.find(({ player }) => player === game.player);
  /** @type {(sign: string, count: number, id: string) => HTMLElement} */
  const tally = (sign, count, id) => entry(sign, t(id, { count }), count);
  if (!mine || !game.thresholds)
    return fill(byId("purse"), tally("crow", game.crows, "board-crows"));
  fill(
    byId("purse"),
    marker(mine.colour),
    tally("eye", mine.clairvoyance, "board-clairvoyance"),
    tally("agree", mine.agrees, "board-agrees-left"),
    tally("doubt", mine.doubts, "board-doubts-left"),
  );
}
