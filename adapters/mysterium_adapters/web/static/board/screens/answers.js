// An hour's answers, seat by seat, and then the clock strikes. The table holds the next hourglass
// for as long as this takes, so its pace is the view's.

/** @import { Answer, Game, Hour, Scene, Seat, Table, Tile } from "../types.js" */

import { chime } from "../chime.js";
import { running } from "../clock.js";
import { byId } from "../dom.js";
import { cardName, seatName, seatOf } from "../game.js";
import { device } from "../memory.js";
import { gaze, redraw } from "../state.js";
import { enlarge } from "../viewer.js";
import { list, t } from "../words.js";
import { candidate, tokenLabels, visionsPane, visionTitle } from "./parts.js";

const SEEN = `seen ${location.pathname}`;

/**
 * `step` counts the answers, and the strike after them; `known` is the furthest that it has been.
 * Unless it `waits` for a tap, it goes on by itself.
 * @type {{table: string, hour: number, step: number, known: number, waits: boolean} | null}
 */
let showing = null;
let timer = 0;
/** @type {{table: string, hours: number} | undefined} */
let heard;

/**
 * Plays the last hour for whoever has not seen it, unless that would cost them time.
 * @param {Table} table
 */
export function revealIfNew(table) {
  if (!table.game) return;
  const hours = table.game.history.length;
  const seen = device.recall(SEEN, { table: "", hours: 0 });
  const last = heard?.table === table.id ? heard : seen; // Another tab may have seen it first.
  heard = { table: table.id, hours };
  device.keep(SEEN, heard);
  const urgent = running(table.clock) && table.game.phase !== "visions";
  if (last.table === table.id && last.hours < hours && !urgent) reveal(table, hours);
}

/**
 * @param {Table} table
 * @param {number} hour
 * @param {boolean} [again] asked for, so it stays until it is closed
 */
export function reveal(table, hour, again = false) {
  showing = { table: table.id, hour, step: 0, known: -1, waits: again || table.clock.unhurried };
  goTo(table, 0);
}

/**
 * @param {Table} table
 * @param {number} step
 */
function goTo(table, step) {
  const hour = showing && table.game?.history[showing.hour - 1];
  clearTimeout(timer);
  if (!showing || !hour) return;
  const answer = hour.answers[step];
  if (step > showing.known) chime(answer ? (answer.right ? [784, 1047] : [294]) : [196, 196]);
  Object.assign(showing, { step, known: Math.max(step, showing.known) });
  gaze.vision = null;
  const seconds = table.clock.reveal[answer ? "answer" : "strike"];
  if (!showing.waits)
    timer = setTimeout(answer ? () => goTo(table, step + 1) : close, seconds * 1000);
  redraw();
}

function close() {
  clearTimeout(timer);
  showing = null;
  gaze.vision = null;
  redraw();
}

/**
 * @param {Table} table
 * @param {Game} game
 * @returns {Scene | null}
 */
export function answers(table, game) {
  const hour = showing?.table === table.id && game.history[showing.hour - 1];
  if (!showing || !hour) return null;
  const { step, known } = showing;
  const answer = hour.answers[step];
  /** @param {number} at */
  const lookAt = (at) => {
    if (showing) showing.waits = true;
    goTo(table, at);
  };
  /** @type {Tile[]} */
  const tiles = hour.answers.map((each, at) => ({
    ...(at <= known ? result(game, each) : {}),
    markers: [each.seat],
    notes: [seatName(table, seatOf(game, each.seat))],
    lit: at === step,
    tap: () => lookAt(at),
  }));
  // Next has Ready's place, so a late tap on that skips nothing but one answer.
  const next = { style: "primary", span: 2, tap: answer ? () => goTo(table, step + 1) : close };
  const actions = [
    { label: t("board-skip-answers"), tap: answer && close },
    { ...next, label: t(answer ? "board-next" : "board-continue") },
  ];
  const common = {
    meaning: "answers",
    ask: t("board-answers", { hour: hour.number }),
    hour: hour.number,
    seats: game.seats.map((seat) => seatSoFar(game, hour, known, seat)),
    onSeat: (/** @type {Seat} */ { colour }) => {
      const at = hour.answers.findIndex(({ seat }) => seat === colour);
      if (at >= 0) lookAt(at);
    },
    tray: { label: t("board-answers", { hour: hour.number }), tiles },
    actions,
  };
  if (answer) return { ...common, ...answerScene(table, game, hour, answer) };
  const struck = Math.min(hour.number + 1, game.hour);
  byId("strike").style.setProperty("--hour", String(struck));
  const hint = game.thresholds ? gains(table, game, hour) : "";
  return {
    ...common,
    screen: "strike",
    hour: struck,
    ask: t("board-strikes"),
    hint,
    caption: whatNext(game, hour),
  };
}

/**
 * @param {Game} game
 * @param {Answer} answer
 * @returns {Tile}
 */
function result(game, { guess, right }) {
  if (!guess) return { words: t("board-no-guess") };
  return { ...candidate(game, guess), mark: right ? "right" : "wrong" };
}

/**
 * @param {Table} table
 * @param {Game} game
 * @param {Hour} hour
 * @param {Answer} answer
 */
function answerScene(table, game, hour, answer) {
  const seat = seatOf(game, answer.seat);
  const [name, mine] = [seatName(table, seat), seat.player === game.player];
  const visions = game.history
    .slice(0, hour.number)
    .flatMap((each) => each.answers.filter((a) => a.seat === answer.seat && a.kind === answer.kind))
    .reverse()
    .flatMap(({ vision }) => vision);
  const { guess } = answer;
  const tokens = hour.tokens.filter(({ on }) => on === answer.seat);
  const verdict = `board-${mine ? "you-are" : "is"}-${answer.right ? "correct" : "wrong"}`;
  const said = guess ? t(verdict, { name, card: cardName(game, guess) }) : t("board-no-guess");
  const then = answer.right ? `board-after-${answer.kind}` : "board-after-wrong";
  return {
    screen: "answer",
    seat: answer.seat,
    hint: mine ? t(then) : "",
    left: visionsPane(visions, visionTitle(table, game, seat)),
    right: {
      ...result(game, answer),
      tokens: tokenLabels(table, game, tokens),
      tap: guess ? () => enlarge({ cards: [guess], card: guess }) : undefined,
    },
    caption: said,
  };
}

/**
 * A seat as it stood, so that its chip does not give away an answer still to come.
 * @param {Game} game
 * @param {Hour} hour
 * @param {number} known
 * @param {Seat} seat
 * @returns {Seat}
 */
function seatSoFar(game, hour, known, seat) {
  const earlier = game.history.slice(0, hour.number - 1);
  const told = [...earlier.flatMap((each) => each.answers), ...hour.answers.slice(0, known + 1)];
  const count = told.filter((each) => each.seat === seat.colour && each.right).length;
  const scored = known >= hour.answers.length ? hour : earlier.at(-1);
  const clairvoyance = scored?.clairvoyance[seat.colour] ?? 0;
  return { ...seat, found: seat.found.slice(0, count), clairvoyance };
}

/**
 * @param {Table} table
 * @param {Game} game
 * @param {Hour} hour
 */
function gains(table, game, hour) {
  const before = game.history[hour.number - 2];
  const gained = game.seats.flatMap((seat) => {
    const gain = hour.clairvoyance[seat.colour] - (before?.clairvoyance[seat.colour] ?? 0);
    const name = seat.player === game.player ? t("board-you") : seatName(table, seat);
    return gain ? [`${name} +${gain}`] : [];
  });
  return gained.length ? t("board-gains", { gains: list(gained) }) : "";
}

/**
 * @param {Game} game
 * @param {Hour} hour
 */
function whatNext(game, hour) {
  const isLast = hour.number === game.history.length;
  if (isLast && game.seats.every(({ seeks }) => !seeks)) return t("board-to-finale");
  if (hour.number === game.hours) return t("board-time-is-up");
  const next = t("board-hour-of", { hour: hour.number + 1, hours: game.hours });
  if (isLast && game.doomed) return `${next}. ${t("board-doomed")}`;
  const returned = game.thresholds && hour.number + 1 === game.tokensReturn;
  return returned ? `${next}. ${t("board-tokens-back")}` : next;
}
