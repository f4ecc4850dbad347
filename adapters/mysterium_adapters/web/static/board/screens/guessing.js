// The hour's buttons: Guess on my own seat, Agree and Doubt on another's, and Ready.

/** @import { Action } from "../types.js" */
/** @import { Looking } from "./looking.js" */

import { cardName, GHOST, mySeats, myTokenOn, needsGuess, offered, seatName } from "../game.js";
import { gaze, look, play, playing } from "../state.js";
import { t } from "../words.js";
import { betsOn, isReady, turnTo } from "./looking.js";

/**
 * @param {Looking} looking
 * @returns {Action[]}
 */
export function actions(looking) {
  const all = withReady(looking);
  return looking.game.asksReady ? all : all.slice(0, 1).map((only) => ({ ...only, span: 3 }));
}

/**
 * @param {Looking} looking
 * @returns {Action[]}
 */
function withReady(looking) {
  const { view, table, game, seat, card } = looking;
  if (game.player === GHOST) {
    return [{ label: t("board-your-hand"), span: 3, tap: () => look({ hand: true, card: null }) }];
  }
  const mine = mySeats(game);
  const owed = mine.find(needsGuess);
  const done = isReady(game);
  const lacksGuess = mine.some(({ seeks, guess }) => seeks && !guess);
  /** @type {Action} */
  const ready = {
    label: t("button-ready"),
    icon: done ? "right" : undefined,
    style: done ? "done" : "primary",
    pressed: done,
    tap: !done && playing(offered(view, "ready")),
    why: lacksGuess ? t("board-guess-first") : undefined,
  };
  /** @type {(label: string, tap: Action["tap"]) => Action[]} */
  const instead = (label, tap) => [{ label, span: 2, icon: tap ? "back" : undefined, tap }, ready];
  if (betsOn(looking)) {
    if (card === seat.guess) return [betting(looking, true), betting(looking, false), ready];
    const name = seatName(table, seat);
    if (seat.guess) return instead(t("board-to-their-guess", { name }), () => look({ card: null }));
  }
  const idle = !seat.seeks || (owed && owed !== seat && (!seat.served || card === seat.guess));
  if (seat.player === game.player && !idle) return [guessing(looking, card), ready];
  const own = owed ?? mine.find(({ seeks }) => seeks);
  if (!own) return instead(t("board-all-found"), null);
  const label =
    mine.length > 1 ? t("board-next-seat", { name: own.label }) : t("board-to-my-vision");
  return instead(label, () => turnTo(own));
}

/**
 * @param {Pick<Looking, "view" | "game" | "seat">} looking
 * @param {string | null} card
 * @returns {Action}
 */
export function guessing({ view, game, seat }, card) {
  const slot = { span: 2, style: "primary" };
  if (!seat.served) return { ...slot, label: t("board-vision-coming") };
  if (!card) return { ...slot, label: t("board-pick-first"), why: t(`board-tap-${seat.seeks}`) };
  const facts = { card: cardName(game, card) };
  if (card === seat.guess) {
    return { ...slot, label: t("board-your-guess", facts), style: "done", icon: "right" };
  }
  const move = offered(view, "guess", { seat: seat.colour, card });
  if (!move) {
    const taken = game.seats.some(({ found }) => found.includes(card));
    const why = seat.ruledOut.includes(card) ? "board-tried" : "board-locked";
    return { ...slot, label: t(taken ? "board-is-taken" : why) };
  }
  const tap = () => {
    const other = mySeats(game).find((each) => each.colour !== seat.colour && needsGuess(each));
    Object.assign(gaze, { card: null }, other && { seat: other.colour, vision: null });
    play(move);
  };
  const others = game.seats.filter(({ colour, seeks }) => seeks && colour !== seat.colour);
  const ends = !game.asksReady && others.every(({ guess }) => guess);
  const label = seat.guess ? "board-change-to" : ends ? "board-guess-ends" : "board-guess";
  return { ...slot, label: t(label, facts), tap };
}

/**
 * A second tap takes the token back.
 * @param {Looking} looking
 * @param {boolean} agrees
 * @returns {Action}
 */
function betting(looking, agrees) {
  const { view, table, game, seat } = looking;
  const sort = agrees ? "agree" : "doubt";
  const placed = myTokenOn(game, seat)?.agrees === agrees;
  const left = mySeats(game)[0]?.[agrees ? "agrees" : "doubts"] ?? 0;
  const move =
    (placed || left > 0) && offered(view, placed ? "withdraw" : sort, { seat: seat.colour });
  const returns = game.hour < game.tokensReturn ? "board-tokens-later" : "board-tokens-gone";
  const why = game.phase === "last-call" ? "board-locked" : returns;
  const name = seatName(table, seat);
  return {
    label: `${t(`board-${sort}`)} ×${left}`,
    does: `${sort} ${seat.guess}`, // A bet meant for one guess must not land on the next.
    icon: sort,
    style: agrees ? "success" : "danger",
    pressed: placed,
    tap: move && playing(move),
    why: seat.guess ? t(why, { hour: game.tokensReturn }) : t("board-no-guess-yet", { name }),
  };
}
