// Everyone who has a seat or may get one. The host can remove them here.

/** @import { Sheet } from "./dialogs.js" */
/** @import { Named, Table, View } from "./types.js" */

import { asking, listed, openSheet } from "./dialogs.js";
import { sentence } from "./dom.js";
import { among, GHOST, offered } from "./game.js";
import { play } from "./state.js";
import { t, when } from "./words.js";

/** @type {Sheet} */
export const players = (view) => {
  const table = view.table;
  if (!table) return null;
  const rows = standings(table).map(({ note, ...who }) => {
    const host = who.person === table.host?.person && t("board-chip-host");
    const guest = among(table.guests, who.person) && t("board-guest");
    return personRow(view, who, sentence(note, host, guest), players);
  });
  return { title: t("board-players"), body: rows };
};

/**
 * @param {Table} table
 * @returns {(Named & {note: string})[]}
 */
function standings(table) {
  const seated = table.players.flatMap(({ person, name, bot, backAt }, number) => {
    const colours = table.game?.seats.filter(({ player }) => player === number);
    const ghost = table.game && number === GHOST && t("board-the-ghost");
    const role = colours ? sentence(ghost, ...colours.map(({ label }) => label)) : t("board-is-in");
    const absent = backAt ? t("board-away-until", { time: when(backAt) }) : null;
    const note = sentence(role, absent ?? (bot && t("board-chip-bot")));
    return person === null ? [] : [{ person, name: name ?? "", note }];
  });
  return [
    ...seated,
    ...table.waiting.map((who, at) => ({ ...who, note: t("board-waits-as", { turn: at + 1 }) })),
    ...table.expected.map((who) => ({ ...who, note: t("board-not-answered") })),
  ];
}

/**
 * With Remove, where that is offered. It asks once more, and leads `back`.
 * @param {View} view
 * @param {Named} who
 * @param {string} note
 * @param {Sheet} back
 */
export function personRow(view, { person, name }, note, back) {
  /** @type {Sheet} */
  const removing = (now) => {
    const move = offered(now, "remove", { person });
    if (!move || !now.table) return null;
    const label = t("board-remove");
    return asking(label, t(removal(now.table, person), { name }), label, () => play(move), back);
  };
  const remove = { label: t("board-remove"), tap: () => openSheet(removing) };
  return listed(person, name, note, offered(view, "remove", { person }) && remove);
}

/**
 * Which message says what removing them does.
 * @param {Table} table
 * @param {number} person
 */
function removal(table, person) {
  if (among(table.guests, person)) return "board-remove-how";
  const plays = table.game && !among(table.waiting, person);
  return plays ? "board-remove-in-game" : "board-remove-for-now";
}
