// A tap shows at once: moves that are on their way are laid over the last view.
// Nothing here is kept. Once a move is applied or refused, the view alone is shown.

/** @import { Sent } from "./connection.js" */
/** @import { Game, Move, View } from "./types.js" */

import { momentOf, mySeats, seatOf } from "./game.js";

/**
 * @param {View} latest
 * @param {Sent[]} pending
 */
export function foresee(latest, pending) {
  const view = structuredClone(latest);
  for (const { move, frame, moment } of pending) {
    if (!move || moment !== momentOf(view)) continue;
    // After a reload, the view may show a move that is not yet known to have been applied.
    if (move.counts && !latest.moves.some(({ data }) => data === move.data)) continue;
    for (const { choices } of view.table?.settings ?? []) {
      if (!choices.some(({ data }) => data === move.data)) continue;
      for (const choice of choices) choice.chosen = choice.data === move.data;
    }
    const game = view.table?.game;
    if (game) {
      apply(game, move, frame.slots ?? []);
      view.moves.push(...view.followers.filter((next) => follows(game, move, next)));
    }
    // The hand will change, and with it what can be sent.
    if (move.counts) view.moves = view.moves.filter(({ counts }) => !counts);
    if (ONCE.includes(move.do)) view.moves = view.moves.filter(({ data }) => data !== move.data);
  }
  return view;
}

const ONCE = ["begin", "again", "new", "solo", "solo-ghost", "brief", "briefed", "extend", "skip"];

/**
 * @param {Game} game
 * @param {Move} move
 * @param {Move} next
 */
function follows(game, move, next) {
  if (next.do === "withdraw")
    return ["agree", "doubt"].includes(move.do) && move.seat === next.seat;
  return move.do === "guess" && mySeats(game).every(({ seeks, guess }) => guess || !seeks);
}

/**
 * @param {Game} game
 * @param {Move} move
 * @param {number[]} slots
 */
function apply(game, move, slots) {
  const seat = move.seat && seatOf(game, move.seat);
  if (game.player === null) return;
  if (move.do === "guess" && seat) seat.guess = move.card ?? null;
  if (move.do === "ready") game.ready.push(game.player);
  if (move.do === "vote") {
    for (const { colour } of mySeats(game)) game.votes[colour] = move.group;
    game.voted.push(game.player);
  }
  if (move.do === "vision" && seat) {
    seat.served = true;
    seat.fresh = slots.flatMap((slot) => game.hand[slot - 1] ?? []);
    seat.visions.unshift(...seat.fresh);
  }
  if (move.counts) {
    game.hand = game.hand.map((card, at) =>
      slots.length && !slots.includes(at + 1) ? card : null,
    );
  }
  if (["agree", "doubt", "withdraw"].includes(move.do)) bet(game, move);
}

/**
 * @param {Game} game
 * @param {Move} move
 */
function bet(game, { do: verb, seat: on }) {
  const [mine] = mySeats(game);
  if (!mine || !on) return;
  const old = game.tokens.find((token) => token.by === mine.colour && token.on === on);
  if (old) mine[old.agrees ? "agrees" : "doubts"]++;
  game.tokens = game.tokens.filter((token) => token !== old);
  if (verb === "withdraw") return;
  game.tokens.push({ by: mine.colour, on, agrees: verb === "agree" });
  const supply = verb === "agree" ? "agrees" : "doubts";
  mine[supply] = Math.max(0, mine[supply] - 1);
}
