// An hour, for all but a ghost who is choosing: one seat's visions beside a candidate.
// On my own seat I guess, and on another's I bet.

/** @import { Action, Game, Kind, Pane, Scene, Table, View } from "../types.js" */
/** @import { Looking } from "./looking.js" */

import { mySeats, needsGuess, seatName, waitingFor } from "../game.js";
import { gaze, look } from "../state.js";
import { enlarge } from "../viewer.js";
import { t } from "../words.js";
import { actions, guessing } from "./guessing.js";
import { psychicLessons } from "./lessons.js";
import { turnTo, wanted } from "./looking.js";
import {
  candidate,
  candidateFor,
  tokenLabels,
  unlessAsleep,
  visionsPane,
  visionTitle,
  watching,
} from "./parts.js";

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
  return {
    screen: "search",
    ...(onlooker ? { ask: onlooker.ask, hint: waitingFor(table, game) } : wanted(looking)),
    seat: seat.colour,
    onSeat: turnTo,
    ...(seat.seeks ? seeking(looking, seat.seeks) : finished(looking)),
    actions: onlooker ? onlooker.actions : unlessAsleep(view, actions(looking)),
    lessons: psychicLessons(looking),
  };
}

/**
 * @param {Looking} looking
 * @param {Kind} kind
 */
function seeking(looking, kind) {
  const { table, game, seat, card } = looking;
  const isMine = seat.player === game.player;
  const name = seatName(table, seat);
  const title = visionTitle(table, game, seat);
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
      tap: () => enlarge({ cards: row, card, beside: seat.visions.slice(0, 3), choose, onTurn }),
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
