// All that the page knows: the last view, and what its person is looking at.

/** @import { Colour, Move, View } from "./types.js" */

import { pending, send } from "./connection.js";
import { foresee } from "./foresee.js";
import { among, momentOf, offered } from "./game.js";
import { device } from "./memory.js";
import { clearRefusal, notify } from "./notices.js";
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

const LEFT = `left ${location.pathname}`;

export const gaze = blank();

/** @type {View | null} */
let latest = null;
let watched = ""; // the last game that this page has shown
let moment = "";
/** @type {(view: View) => void} */
let draw = () => {};
/** The frames whose answers are for this page. */
export const asked = new Set(pending().map(({ frame }) => frame.id));

/** @param {(view: View) => void} painter */
export function drawWith(painter) {
  draw = painter;
}

/**
 * The view to show, with the moves that are on their way. The last game's ending stays up
 * for its players, and whoever watched it, until they go on to the next lobby.
 */
export function current() {
  if (!latest) return null;
  const { last } = latest;
  const concerns = last?.id === watched || last?.players.some(({ me }) => me);
  if (!last || !concerns || device.recall(LEFT, "") === last.id) return foresee(latest, pending());
  const moves = [...waysOn(latest), ...latest.moves.filter((move) => move.do === "forget")];
  return { ...latest, table: last, moves };
}

/**
 * From an ending to the next lobby. Whoever has not said so yet says whether they are in.
 * @param {View} view
 * @returns {Move[]}
 */
function waysOn(view) {
  const { table, person } = view;
  const settled = !table || table.players.some(({ me }) => me) || among(table.waiting, person);
  const join = !settled && offered(view, "join");
  if (!join) return [{ do: "onward", data: "" }];
  const declining = offered(view, "decline")?.data ?? "";
  return [
    { ...join, do: "in" },
    { do: "onward", data: declining },
  ];
}

export function redraw() {
  const view = current();
  if (!view) return;
  if (moment !== momentOf(view)) {
    Object.assign(gaze, blank());
    clearRefusal();
  }
  moment = momentOf(view);
  draw(view);
}

/** @param {View} view */
export function receive(view) {
  if (view.table?.game) watched = view.table.id;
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
  if (["onward", "in", "again"].includes(move.do)) device.keep(LEFT, current()?.table?.id);
  if (move.data) track(send({ move: move.data, slots }, { move, moment }));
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
