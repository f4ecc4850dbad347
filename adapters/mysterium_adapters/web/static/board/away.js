// Being away: a bot minds my seats until I am back.

/** @import { Sheet } from "./dialogs.js" */
/** @import { Table, View } from "./types.js" */

import { closing } from "./dialogs.js";
import { make } from "./dom.js";
import { offered } from "./game.js";
import { playing } from "./state.js";
import { t, when } from "./words.js";

/** @param {View} view */
export function canBeAway(view) {
  return Boolean(offered(view, "away") ?? offered(view, "back"));
}

/**
 * Until when, if I am away.
 * @param {Table | null} table
 */
export function myAbsence(table) {
  const until = table?.players.find(({ me }) => me)?.backAt;
  return until ? t("board-you-are-away", { time: when(until) }) : null;
}

/** @type {Sheet} */
export const away = (view) => {
  const title = t("board-be-away");
  if (!canBeAway(view)) return { title, body: [make("p", "", t("board-away-over-days"))] };
  const absence = myAbsence(view.table);
  const spans = view.moves
    .filter((move) => move.do === "away")
    .map((move) => ({ label: move.label ?? "", tap: closing(playing(move)) }));
  const back = { label: t("button-im-back"), tap: closing(playing(offered(view, "back"))) };
  return {
    title,
    body: [make("p", "", t("board-away-how")), absence ? make("p", "small", absence) : ""],
    buttons: [...spans, { ...back, style: absence ? "primary" : "" }],
  };
};
