// A chip for each seat: its emblem and name, the cards found, and where it stands this hour.

/** @import { Game, Scene, Seat, Table } from "./types.js" */

import { paintCards } from "./cards.js";
import { byId, fill, find, icon, make, mark, sentence, slots } from "./dom.js";
import { cardName, GHOST, isOneOfTwo, myTokenOn, numberOf, searching } from "./game.js";
import { nameTag, short } from "./names.js";
import { wide } from "./talk.js";
import { enlarge } from "./viewer.js";
import { t } from "./words.js";

/**
 * @param {Table} table
 * @param {Game} game
 * @param {Scene} scene
 */
export function paintSeats(table, game, scene) {
  const hosted = !byId("board").matches(".solo");
  const parts = ["who", "state", "badges", "unseen"];
  const chip = () => make("button", "chip", ...parts.map((part) => make("span", part)));
  const create = () => make("div", "", chip(), make("div", "dreams"));
  for (const [element, seat] of slots(byId("seats"), scene.seats ?? game.seats, create)) {
    const button = find(element, ".chip");
    const player = table.players[seat.player];
    const mine = seat.player === game.player;
    const shared = isOneOfTwo(game, seat) && Boolean(player?.name);
    const token = myTokenOn(game, seat);
    const bet = token && !scene.seats && (token.agrees ? "agree" : "doubt");
    const state = stateOf(game, seat, Boolean(scene.seats));
    const name = mine ? t("board-you") : short(player?.name ?? seat.label);
    const called = shared ? [make("span", "", `${name} · ${seat.label}`)] : nameTag(name);
    fill(find(button, ".who"), icon(seat.colour), ...called);
    fill(find(button, ".state"), ...state.marks);
    mark(find(button, ".state"), { "aria-hidden": true });
    const stand = player?.backAt ? "away" : "bot";
    const badges = [player?.bot && stand, hosted && player?.host && "host", bet];
    fill(find(button, ".badges"), ...badges.map((sign) => sign && make("span", sign, icon(sign))));
    const notes = badges.map((sign) => sign && t(`board-chip-${sign}`));
    const colour = !shared && name !== seat.label && seat.label;
    fill(find(button, ".unseen"), sentence(colour, ...state.words, ...notes));
    mark(element, { class: `seat seat-${seat.colour}` });
    mark(button, {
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
    if (game.voted.includes(seat.player)) add(done(t("board-chip-voted")), t("board-chip-voted"));
  } else if (searching(game)) {
    if (seat.guess) {
      const guess = make("b", "guess", String(numberOf(game, seat.guess)));
      add(guess, t("board-chip-guess", { card: cardName(game, seat.guess) }));
    } else if (seat.served && game.phase === "visions" && game.player === GHOST) {
      add(done(t("board-chip-sent")), t("board-chip-sent"));
    } else if (seat.seeks) {
      const [sign, said] = seat.served ? ["?", "board-chip-thinking"] : ["…", "board-chip-waits"];
      add(make("b", "", sign), t(said));
    }
    if (game.ready.includes(seat.player)) add(done(t("board-chip-ready")), t("board-chip-ready"));
  }
  return { marks, words };
}

/**
 * A tick alone could mean "right", so the word takes its place where there is room.
 * @param {string} word
 */
function done(word) {
  return make("span", "done", icon("right"), make("span", "", word));
}
