// An hour, for all but a ghost who is choosing: one seat's visions beside a candidate.
// On my own seat I guess, and on another's I bet.

/** @import { Action, Game, Kind, Lesson, Pane, Scene, Seat, Table, View } from "../types.js" */

import { cardName, GHOST, mySeats, needsGuess, offered, seatName, waitingFor } from "../game.js";
import { gaze, look, play, playing } from "../state.js";
import { enlarge } from "../viewer.js";
import { nameOf, t } from "../words.js";
import {
  candidate,
  candidateFor,
  tokenLabels,
  unlessAsleep,
  visionsPane,
  watching,
} from "./parts.js";

/** @typedef {{view: View, table: Table, game: Game, seat: Seat, card: string | null}} Looking */

/**
 * @param {View} view
 * @param {Table} table
 * @param {Game} game
 * @returns {Scene}
 */
export function search(view, table, game) {
  const mine = mySeats(game);
  const first = [...mine.filter(needsGuess), ...mine, ...game.seats].find(({ seeks }) => seeks);
  gaze.seat ??= first?.colour ?? null;
  const seat = game.seats.find(({ colour }) => colour === gaze.seat) ?? game.seats[0];
  if (!seat) throw new Error("a game has seats");
  const looking = { view, table, game, seat, card: gaze.card ?? seat.guess };
  const onlooker = game.player === null && watching(view, table);
  const bets = betsOn(looking);
  return {
    screen: "search",
    // A bet that was meant for one guess must not land on the next.
    meaning: `search ${bets && seat.guess ? seat.guess : ""} ${table.clock.asleep}`,
    ...(onlooker ? { ask: onlooker.ask, hint: waitingFor(table, game) } : wanted(looking)),
    seat: seat.colour,
    onSeat: turnTo,
    ...(seat.seeks ? seeking(looking, seat.seeks) : finished(looking)),
    actions: onlooker ? onlooker.actions : unlessAsleep(view, actions(looking)),
    lessons: lessons(looking),
  };
}

/** @param {Seat} seat */
function turnTo(seat) {
  look({ seat: seat.colour, card: null, vision: null });
}

/**
 * Whether this is a seat on which I could bet, once it has guessed.
 * @param {Looking} looking
 */
function betsOn({ game, seat }) {
  return Boolean(game.thresholds && game.player && seat.player !== game.player && seat.seeks);
}

/**
 * @param {Looking} looking
 * @param {Kind} kind
 */
function seeking(looking, kind) {
  const { table, game, seat, card } = looking;
  const isMine = seat.player === game.player;
  const name = seatName(table, seat);
  const title = isMine ? t("board-your-vision") : t("board-vision-of", { name });
  const none = { icon: "ghost", words: t(seat.served ? "board-no-vision" : "board-vision-coming") };
  /** @param {string} each */
  const tile = (each) => ({
    ...candidateFor(table, game, seat, each),
    ...(each === seat.target && { flag: t("board-target") }),
  });
  const row = game.candidates[kind];
  /** @type {Pane} */
  let right = { words: isMine ? t(`board-tap-${kind}`) : t("board-no-guess-yet", { name }) };
  if (card) {
    const tokens = game.tokens.filter(({ on }) => on === seat.colour && card === seat.guess);
    /** @type {(view: View, shown: string) => Action | null} */
    const choose = (view, shown) => {
      const now = view.table?.game?.seats.find(({ colour }) => colour === seat.colour);
      return isMine && now && row.includes(shown)
        ? guessing({ view, game, seat: now }, shown)
        : null;
    };
    const onTurn = (/** @type {string} */ shown) => look({ card: shown });
    right = {
      ...tile(card),
      tokens: tokenLabels(table, game, tokens),
      tap: () => enlarge({ cards: row, card, beside: seat.visions.slice(0, 4), choose, onTurn }),
    };
  }
  const tiles = row.map((each) => ({
    ...tile(each),
    lit: each === card,
    tap: () => look({ card: each === seat.guess ? null : each }),
  }));
  return {
    left: seat.visions.length ? visionsPane(seat.visions, title, seat.fresh) : none,
    right,
    tray: { label: t(`board-kinds-${kind}`), tiles },
  };
}

/** @param {Looking} looking */
function finished({ game, seat }) {
  const card = gaze.card ?? seat.found[0] ?? "";
  const tiles = seat.found.map((each) => ({
    ...candidate(game, each),
    lit: each === card,
    tap: () => look({ card: each }),
  }));
  return {
    left: { icon: "right", words: t("board-all-found") },
    right: { ...candidate(game, card), tap: () => enlarge({ cards: seat.found, card }) },
    tray: { label: t("board-all-found"), tiles },
  };
}

/**
 * One sentence on what is wanted of me, and one on how.
 * @param {Looking} looking
 */
function wanted(looking) {
  const { view, table, game, seat, card } = looking;
  if (game.player === GHOST)
    return { ask: t("board-ghost-watches"), hint: waitingFor(table, game) };
  const owed = mySeats(game).find(needsGuess);
  const lastCall = game.phase === "last-call";
  if (seat.player === game.player && needsGuess(seat)) {
    const usual = card ? "board-guess-how" : `board-tap-${seat.seeks}`;
    const hint = !card && seat.visions.length > 1 ? "board-one-card" : usual;
    return { ask: t(`board-ask-${seat.seeks}`), hint: t(lastCall ? "board-last-call" : hint) };
  }
  if (betsOn(looking) && seat.guess && !lastCall) {
    const ask = t("board-is-right", { name: seatName(table, seat) });
    if (owed) return { ask, hint: t("board-still-to-guess") };
    return { ask, hint: t(myToken(looking) ? "board-withdraw-how" : "board-bet-how") };
  }
  if (owed) return { ask: t("board-your-turn"), hint: t("board-still-to-guess") };
  const unserved = mySeats(game).find(({ seeks, served }) => seeks && !served);
  if (unserved) return { ask: t("board-ghost-choosing"), hint: t(`board-study-${unserved.seeks}`) };
  if (isReady(game) || !offered(view, "ready") || !owesReady(game)) {
    const hint = game.doomed ? "board-doomed" : lastCall ? "board-locked" : "board-may-change";
    return { ask: waitingFor(table, game), hint: t(hint) };
  }
  const canBet = game.thresholds && mySeats(game).some(({ agrees, doubts }) => agrees || doubts);
  if (canBet) return { ask: t("board-bet-or-ready"), hint: t("board-bet-where") };
  return { ask: t("board-say-ready"), hint: t("board-may-change") };
}

/** @param {Game} game */
function isReady(game) {
  return game.ready.some((player) => player === game.player);
}

/** @param {Game} game */
function owesReady(game) {
  return game.phase === "visions" || game.awaited.some((player) => player === game.player);
}

/** @param {Looking} looking */
function myToken({ game, seat }) {
  const [mine] = mySeats(game);
  return game.tokens.find(({ by, on }) => by === mine?.colour && on === seat.colour);
}

/**
 * @param {Looking} looking
 * @returns {Action[]}
 */
function actions(looking) {
  const { view, table, game, seat, card } = looking;
  if (game.player === GHOST) {
    return [{ label: t("board-your-hand"), span: 3, tap: () => look({ hand: true, card: null }) }];
  }
  const mine = mySeats(game);
  const owed = mine.find(needsGuess);
  const done = isReady(game);
  /** @type {Action} */
  const ready = {
    label: t("button-ready"),
    icon: done ? "right" : undefined,
    style: done ? "done" : "primary",
    pressed: done,
    tap: !done && playing(offered(view, "ready")),
    why: mine.some(({ seeks, guess }) => seeks && !guess) ? t("board-guess-first") : undefined,
  };
  /** @type {(label: string, tap: Action["tap"]) => Action[]} */
  const instead = (label, tap) => [{ label, span: 2, icon: tap ? "back" : undefined, tap }, ready];
  if (betsOn(looking)) {
    if (card === seat.guess) return [betting(looking, true), betting(looking, false), ready];
    const name = seatName(table, seat);
    if (seat.guess) return instead(t("board-to-their-guess", { name }), () => look({ card: null }));
  }
  const idle = !seat.seeks || (!seat.served && owed);
  if (seat.player === game.player && !idle) return [guessing(looking, card), ready];
  const own = owed ?? mine.find(({ seeks }) => seeks);
  if (!own) return instead(t("board-all-found"), null);
  return instead(t("board-to-my-vision"), () => turnTo(own));
}

/**
 * @param {Pick<Looking, "view" | "game" | "seat">} looking
 * @param {string | null} card
 * @returns {Action}
 */
function guessing({ view, game, seat }, card) {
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
    return { ...slot, label: t(taken ? "board-is-taken" : why, { card: nameOf(card) }) };
  }
  const tap = () => {
    const other = mySeats(game).find((each) => each.colour !== seat.colour && needsGuess(each));
    Object.assign(gaze, { card: null }, other && { seat: other.colour, vision: null });
    play(move);
  };
  return { ...slot, label: t(seat.guess ? "board-change-to" : "board-guess", facts), tap };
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
  const placed = myToken(looking)?.agrees === agrees;
  const left = mySeats(game)[0]?.[agrees ? "agrees" : "doubts"] ?? 0;
  const move =
    (placed || left > 0) && offered(view, placed ? "withdraw" : sort, { seat: seat.colour });
  const returns = game.hour < game.tokensReturn ? "board-tokens-later" : "board-tokens-gone";
  const why = game.phase === "last-call" ? "board-locked" : returns;
  const name = seatName(table, seat);
  return {
    label: `${t(`board-${sort}`)} · ${left}`,
    icon: sort,
    style: agrees ? "success" : "danger",
    pressed: placed,
    tap: move && playing(move),
    why: seat.guess ? t(why, { hour: game.tokensReturn }) : t("board-no-guess-yet", { name }),
  };
}

/**
 * @param {Looking} looking
 * @returns {Lesson[]}
 */
function lessons(looking) {
  const { view, game, seat, card } = looking;
  const mine = mySeats(game);
  if (!mine.length) return [];
  const choosing = seat.player === game.player && needsGuess(seat);
  const guessed = mine.every(({ seeks, guess }) => guess || !seeks);
  const bet = game.hour <= 2 && guessed && offered(view, "agree");
  const visiting = betsOn(looking) && Boolean(seat.guess) && card === seat.guess;
  const betted = game.tokens.some(({ by }) => by === mine[0]?.colour);
  const several = choosing && seat.visions.length > 1;
  return [
    {
      id: "look",
      at: "#tray .card",
      over: "#right",
      now: choosing,
      done: choosing && Boolean(card),
    },
    { id: "guess", at: "#actions > :first-child", now: choosing && Boolean(card), done: guessed },
    {
      id: "visions",
      at: "#left .thumbs",
      over: "#right",
      now: several,
      done: several && Boolean(gaze.vision ?? card),
    },
    { id: "visit", at: `[data-seat="${bet ? bet.seat : ""}"]`, now: Boolean(bet), done: visiting },
    { id: "bet", at: "#actions > :not(:last-child)", now: Boolean(bet) && visiting, done: betted },
    {
      id: "ready",
      at: "#actions > :last-child",
      now: guessed,
      done: isReady(game) || game.hour > 1,
    },
  ];
}
