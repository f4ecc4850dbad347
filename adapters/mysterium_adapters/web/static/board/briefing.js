// A first-timer's briefing. The table holds the hourglass while it is open.

/** @import { Sheet } from "./dialogs.js" */
/** @import { View } from "./types.js" */

import { pending } from "./connection.js";
import { closeSheet, isOpen, openSheet } from "./dialogs.js";
import { icon, make } from "./dom.js";
import { GHOST, offered, searching } from "./game.js";
import { current, play } from "./state.js";
import { t } from "./words.js";

/** The game whose briefing has been put away, which the view may not show yet. */
let dismissed = "";

/** @param {View} view */
export function briefIfNew(view) {
  const table = view.table;
  if (!table?.game || dismissed === table.id) return;
  const start = view.newcomer && searching(table.game) && offered(view, "brief");
  if (!isOpen(briefing) && (start || offered(view, "briefed"))) {
    if (start) play(start);
    openSheet(briefing, () => {
      dismissed = table.id;
      finishBriefing();
    });
  }
}

/** Lets the hourglass go, as soon as the table knows that it was held. */
export function finishBriefing() {
  const view = current();
  const move = view && dismissed === view.table?.id && offered(view, "briefed");
  if (move) play(move);
}

/** @type {Sheet} */
const briefing = (view) => {
  const game = view.table?.game;
  const starting = pending().some(({ move }) => move?.do === "brief");
  if (!game || !(starting || offered(view, "briefed"))) return null;
  const role = game.player === GHOST ? "ghost" : "psychic";
  const signs = role === "ghost" ? ["ghost", "star", "talk"] : ["ghost", "psychic", "talk"];
  const steps = signs.map((sign, at) =>
    make("p", "step", icon(sign), make("span", "", t(`board-brief-${role}-${at + 1}`))),
  );
  const notes = [
    !game.thresholds && "board-brief-two-seats",
    role === "psychic" && !view.table?.clock.unhurried && "board-brief-held",
  ];
  return {
    title: t(`board-brief-${role}`),
    body: [...steps, ...notes.flatMap((id) => (id ? [make("p", "small", t(id))] : []))],
    buttons: [{ label: t("board-got-it"), style: "primary", span: 4, tap: closeSheet }],
  };
};
