// All that the page knows: the last view, and what its person is looking at.

/** @import { Colour, Move, View } from "./types.js" */

import { pending, send } from "./connection.js";
import { foresee } from "./foresee.js";
import { momentOf } from "./game.js";
import { notify } from "./notices.js";
import { t } from "./words.js";

/**
 * @typedef {object} Gaze
 * @property {Colour | null} seat
 * @property {string | null} card the candidate that is shown large
 * @property {string | null} vision
 * @property {string[]} chosen from the hand
 * @property {boolean} adding the next card joins them, rather than replacing the last
 * @property {string | null} group
 * @property {boolean} hand the ghost looks at it while others guess
 * @property {number | null} step of the ending
 */

/** @returns {Gaze} */
function blank() {
  return {
    seat: null,
    card: null,
    vision: null,
    chosen: [],
    adding: false,
    group: null,
    hand: false,
    step: null,
  };
}

export const gaze = blank();

/** @type {View | null} */
let latest = null;
/** An ending stays up while the next lobby fills. @type {View | null} */
let ending = null;
let moment = "";
/** @type {(view: View) => void} */
let draw = () => {};
/** The frames whose answers are for this page. */
export const asked = new Set(pending().map(({ frame }) => frame.id));

/** @param {(view: View) => void} painter */
export function drawWith(painter) {
  draw = painter;
}

/** The view to show, with the moves that are on their way. */
export function current() {
  if (!latest) return null;
  if (!ending) return foresee(latest, pending());
  const onward = { do: "onward", data: "" };
  const moves = [onward, ...latest.moves.filter((move) => move.do === "forget")];
  return { ...latest, table: ending.table, pictures: ending.pictures, moves };
}

export function redraw() {
  const view = current();
  if (!view) return;
  if (moment !== momentOf(view)) Object.assign(gaze, blank());
  moment = momentOf(view);
  draw(view);
}

/** @param {View} view */
export function receive(view) {
  const inLobby = view.table && !view.table.game;
  const opened = view.table?.players.some(({ me, host }) => me && host);
  if (!inLobby || opened) ending = null;
  else if (latest?.table?.game?.ending) ending = latest;
  latest = view;
}

/** @param {Partial<Gaze>} changes */
export function look(changes) {
  Object.assign(gaze, changes);
  redraw();
}

/**
 * @param {Move} move
 * @param {number[]} [slots]
 */
export function play(move, slots = []) {
  if (move.do === "onward") ending = null;
  else track(send({ move: move.data, slots }, { move, moment }));
  redraw();
}

/**
 * A tap that makes the move, if there is one.
 * @param {Move | undefined} move
 */
export function playing(move) {
  return move ? () => play(move) : null;
}

/**
 * Talk, or a typed command. Returns the frame's id if it was taken.
 * @param {string} line
 */
export function say(line) {
  return track(send({ line }));
}

/** @param {string | null} id */
function track(id) {
  if (id) asked.add(id);
  else notify(t("web-too-fast"), true);
  return id;
}
