// The first steps of each screen, in the order in which they are taught.

/** @import { Game, Lesson, View } from "../types.js" */
/** @import { Looking } from "./looking.js" */

import { mySeats, needsGuess, offered } from "../game.js";
import { gaze } from "../state.js";
import { nameOf } from "../words.js";
import { selection } from "./hand.js";
import { betsOn, isReady } from "./looking.js";

const HAND = "#tray [data-card]";
const GROUPS = "#groups .group";
const FIRST = "#actions > :first-child";
const LAST = "#actions > :last-child";

/**
 * @param {Looking} looking
 * @returns {Lesson[]}
 */
export function psychicLessons(looking) {
  const { view, game, seat, card } = looking;
  const mine = mySeats(game);
  if (!mine.length) return [];
  const choosing = seat.player === game.player && needsGuess(seat);
  const looked = choosing && Boolean(card);
  const second = choosing && mine.some(({ guess }) => guess);
  const several = choosing && seat.visions.length > 1;
  const guessed = mine.every(({ seeks, guess }) => guess || !seeks);
  const bet = game.hour <= 2 && guessed && offered(view, "agree");
  const visiting = betsOn(looking) && Boolean(seat.guess) && card === seat.guess;
  const betted = game.tokens.some(({ by }) => by === mine[0]?.colour);
  const later = several && game.hour > 1;
  const compared = later && Boolean(gaze.vision ?? card);
  const canSay = Boolean(offered(view, "ready"));
  const idle = game.asksReady ? LAST : undefined;
  const ready = isReady(game) || game.hour > 1;
  return [
    { id: "visions", at: "#left .thumbs", over: "#right", now: later, done: compared },
    { id: "look", at: "#tray .card", over: "#right", now: choosing, done: looked },
    { id: "guess", at: FIRST, over: idle, now: looked, done: mine.some(({ guess }) => guess) },
    { id: "second", at: "#tray .card", over: "#right", now: second, done: second && looked },
    { id: "visit", at: `[data-seat="${bet ? bet.seat : ""}"]`, now: Boolean(bet), done: visiting },
    { id: "bet", at: "#actions > :not(:last-child)", now: Boolean(bet) && visiting, done: betted },
    { id: "ready", at: LAST, now: game.asksReady && canSay, done: game.asksReady && ready },
  ];
}

/**
 * @param {Game} game
 * @param {string} target
 * @returns {Lesson[]}
 */
export function ghostLessons(game, target) {
  const picked = selection(game).length > 0;
  const sent = game.seats.some(({ served }) => served);
  const studied = sent && (picked || Boolean(gaze.card));
  const later = game.hour > 1;
  const facts = { card: nameOf(target) };
  return [
    { id: "pick", at: HAND, over: "#actions", now: true, done: picked, facts },
    { id: "send", at: FIRST, over: LAST, now: picked, done: sent },
    { id: "rivals", at: "#row .card", over: "#left", now: sent, done: studied },
    { id: "crow", at: "#tray > :last-child", over: "#actions", now: later, done: later && picked },
  ];
}

/**
 * @param {Game} game
 * @returns {Lesson[]}
 */
export function culpritLessons(game) {
  const chosen = Boolean(gaze.group);
  return [
    { id: "group", at: GROUPS, now: true, done: chosen },
    { id: "three", at: HAND, over: FIRST, now: true, done: chosen && selection(game).length > 0 },
  ];
}

/**
 * @param {View} view
 * @returns {Lesson[]}
 */
export function voteLessons(view) {
  const now = Boolean(offered(view, "vote"));
  return [{ id: "vote", at: GROUPS, over: "#actions", now, done: now && Boolean(gaze.group) }];
}
