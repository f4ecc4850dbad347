// One seat of the hour as I look at it, and the sentence on what is wanted of me there.

/** @import { Game, Seat, Table, View } from "../types.js" */

import {
  GHOST,
  mySeats,
  myTokenOn,
  needsGuess,
  nextThreshold,
  offered,
  seatName,
  waitingFor,
} from "../game.js";
import { look } from "../state.js";
import { t } from "../words.js";

/** @typedef {{view: View, table: Table, game: Game, seat: Seat, card: string | null}} Looking */

/** @param {Seat} seat */
export function turnTo(seat) {
  look({ seat: seat.colour, card: null, vision: null });
}

/**
 * Whether this is a seat on which I could bet, once it has guessed.
 * @param {Looking} looking
 */
export function betsOn({ game, seat }) {
  return Boolean(game.thresholds && game.player && seat.player !== game.player && seat.seeks);
}

/** @param {Game} game */
export function isReady(game) {
  return game.ready.some((player) => player === game.player);
}

/** @param {Game} game */
function owesReady(game) {
  return game.phase === "visions" || game.awaited.some((player) => player === game.player);
}

/**
 * One sentence on what is wanted of me, and one on how.
 * @param {Looking} looking
 */
export function wanted(looking) {
  const { view, table, game, seat } = looking;
  const [mine, waiting] = [mySeats(game), waitingFor(table, game)];
  if (game.player === GHOST) return { ask: t("board-ghost-watches"), hint: waiting };
  const owed = mine.find(needsGuess);
  const lastCall = game.phase === "last-call";
  if (seat.player === game.player && needsGuess(seat)) {
    return { ask: t(`board-ask-${seat.seeks}`), hint: howToGuess(looking) };
  }
  if (betsOn(looking) && seat.guess && !lastCall) {
    const ask = t("board-is-right", { name: seatName(table, seat) });
    return { ask, hint: owed ? t("board-still-to-guess") : howToBet(looking) };
  }
  if (owed) return { ask: t("board-your-turn"), hint: t("board-still-to-guess") };
  const unserved = mine.find(({ seeks, served }) => seeks && !served);
  if (unserved) return { ask: t("board-ghost-choosing"), hint: t(`board-study-${unserved.seeks}`) };
  if (isReady(game) || !game.asksReady || !offered(view, "ready") || !owesReady(game)) {
    const hint = game.doomed ? "board-doomed" : lastCall ? "board-locked" : "board-may-change";
    return { ask: waiting, hint: t(hint) };
  }
  const others = game.seats.some(({ seeks, player }) => seeks && player !== game.player);
  const canBet = others && mine.some(({ agrees, doubts }) => agrees || doubts);
  if (canBet) return { ask: t("board-bet-or-ready"), hint: t("board-bet-where") };
  return { ask: t("board-say-ready"), hint: t("board-may-change") };
}

/** @param {Looking} looking */
function howToGuess({ game, seat, card }) {
  if (game.phase === "last-call") return t("board-last-call");
  if (card) return t("board-guess-how");
  if (mySeats(game).length > 1) return t("board-two-seats", { seat: seat.label });
  if (game.hour === 1) return t("board-goal");
  return t(seat.visions.length > 1 ? "board-one-card" : `board-tap-${seat.seeks}`);
}

/** @param {Looking} looking */
function howToBet(looking) {
  if (myTokenOn(looking.game, looking.seat)) return t("board-withdraw-how");
  const [mine] = mySeats(looking.game);
  const [two = 0, three = 0] = looking.game.thresholds ?? [];
  const earnsMore = mine && nextThreshold(looking.game, mine);
  return earnsMore ? t("board-bet-how", { two, three }) : t("board-bet-more");
}
