// The ghost's hour: one waiting seat at a time, with its target, its rivals and the whole hand.

/** @import { Action, Game, Pane, Scene, Seat, Table, View } from "../types.js" */

import { offered, seatName, waitingFor } from "../game.js";
import { gaze, look } from "../state.js";
import { enlarge } from "../viewer.js";
import { nameOf, t } from "../words.js";
import { enlargeHand, handTray, selection, sending } from "./hand.js";
import { ghostLessons } from "./lessons.js";
import { candidateFor, unlessAsleep, visionsPane } from "./parts.js";

/**
 * @param {View} view
 * @param {Table} table
 * @param {Game} game
 * @returns {Scene}
 */
export function ghost(view, table, game) {
  const seekers = game.seats.filter(({ seeks }) => seeks);
  const waiting = seekers.filter(({ served }) => !served);
  const seat = [seekers.find(({ colour }) => colour === gaze.seat), ...waiting, ...seekers].find(
    Boolean,
  );
  if (!seat?.seeks || !seat.target) throw new Error("the ghost knows a searching seat's target");
  gaze.seat = seat.colour;
  const { target } = seat;
  const name = seatName(table, seat);
  const all = game.candidates[seat.seeks];
  const rivals = all.filter((card) => card !== target);
  const shown = gaze.card ?? target;
  const picked = selection(game).length > 0;
  const adding = picked && gaze.adding;
  /** @type {Action} */
  const add = {
    label: t("board-add"),
    icon: "plus",
    pressed: adding,
    tap: picked && (() => look({ adding: !adding })),
    why: t("board-add-why"),
  };
  const asking = {
    ask: t("board-show", { name, card: nameOf(target) }),
    hint: t(adding ? "board-add-how" : "board-show-how"),
  };
  const resting = { ask: t("board-sent-to", { name }), hint: waitingFor(table, game) };
  return {
    screen: "ghost",
    ...(seat.served ? resting : asking),
    ...(seat.served && waiting.length > 0 && { hint: t("board-others-wait") }),
    seat: seat.colour,
    onSeat: ({ colour, seeks }) => seeks && look({ seat: colour, card: null, vision: null }),
    left: clue(game, seat, target),
    right: {
      ...candidateFor(table, game, seat, shown),
      flag: t(shown === target ? "board-target" : "board-rival"),
      tap: () => enlarge({ cards: all, card: shown }),
    },
    row: {
      label: t("board-rivals"),
      tiles: rivals.map((card) => ({
        ...candidateFor(table, game, seat, card),
        ...{ title: undefined, flag: undefined, lit: card === shown },
        tap: () => look({ card: card === shown ? null : card }),
      })),
    },
    tray: handTray(view, game),
    actions: unlessAsleep(view, [action(view, table, game, seat, waiting), add]),
    lessons: ghostLessons(game, target),
  };
}

/**
 * The card of the hand that was tapped last; else what the seat has been sent already.
 * @param {Game} game
 * @param {Seat} seat
 * @param {string} target
 * @returns {Pane}
 */
function clue(game, seat, target) {
  const earlier = visionsPane(seat.visions, t("board-sent-before"));
  const thumbs = seat.visions.map((card) => ({
    card,
    lit: card === gaze.vision,
    notes: [t("board-sent-before")],
    tap: () => look({ vision: card }),
  }));
  const card = game.hand.find((each) => each && each === (gaze.vision ?? gaze.chosen.at(-1)));
  if (card) return { card, thumbs, tap: () => enlargeHand(game, card, [target]) };
  return seat.visions.length ? earlier : { words: t("board-tap-hand") };
}

/**
 * @param {View} view
 * @param {Table} table
 * @param {Game} game
 * @param {Seat} seat
 * @param {Seat[]} waiting
 * @returns {Action}
 */
function action(view, table, game, seat, waiting) {
  const slot = { span: 2, style: "primary" };
  const after = game.seats.indexOf(seat);
  const others = waiting.filter((each) => each !== seat);
  const next = others.find((each) => game.seats.indexOf(each) > after) ?? others[0];
  if (seat.served && next) {
    const tap = () => look({ seat: next.colour, card: null, vision: null });
    return { ...slot, label: t("board-next-seat", { name: seatName(table, next) }), tap };
  }
  if (seat.served) {
    const tap = () => look({ hand: false, card: null, vision: null });
    return { span: 2, label: t("board-watch-guesses"), icon: "back", tap };
  }
  const facts = { name: seatName(table, seat), count: selection(game).length };
  const move = offered(view, "vision", { seat: seat.colour });
  return {
    ...slot,
    label: t(facts.count > 1 ? "board-send-several" : "board-send-to", facts),
    tap: sending(game, move, { seat: next?.colour ?? null }),
    why: t(facts.count ? "board-moment" : "board-tap-hand"),
  };
}
