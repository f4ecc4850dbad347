// The line under the seats: the ghost, the host, and what I have to spend.

/** @import { Game, Seat, Table } from "./types.js" */

import { byId, fill, icon, make, mark } from "./dom.js";
import { GHOST, nextThreshold, playerName } from "./game.js";
import { t } from "./words.js";

/**
 * @param {Table} table
 * @param {Game} game
 * @param {Seat[]} seats
 */
export function paintLedger(table, game, seats) {
  /** @type {(sign: string, said: string, shown?: string | number) => HTMLElement} */
  const entry = (sign, said, shown = said) => {
    const element = make("span", "entry", icon(sign), make("span", "", String(shown)));
    mark(element, { role: "img", "aria-label": said, title: said });
    return element;
  };
  /** @param {number} number */
  const called = (number) =>
    table.players[number]?.me ? t("board-you") : playerName(table, number);
  const { bot, backAt } = table.players[GHOST] ?? {};
  const ghost = t("board-ghost-is", { name: bot && !backAt ? t("board-bot") : called(GHOST) });
  const hostAt = table.players.findIndex(({ host }) => host);
  const host = hostAt >= 0 && !byId("board").matches(".solo") && called(hostAt);
  fill(
    byId("cast"),
    backAt ? entry("away", `${ghost}, ${t("board-chip-away")}`, ghost) : entry("ghost", ghost),
    host && entry("host", t("board-host-is", { name: host })),
  );
  const mine = seats.find(({ player }) => player === game.player);
  /** @type {(sign: string, count: number, id: string) => HTMLElement} */
  const tally = (sign, count, id) => entry(sign, t(id, { count }), count);
  const crows = game.player === GHOST && tally("crow", game.crows, "board-crows");
  if (!mine || !game.thresholds) return fill(byId("purse"), crows);
  const [count, next] = [mine.clairvoyance, nextThreshold(game, mine)];
  fill(
    byId("purse"),
    entry("eye", t("board-clairvoyance", { count }), next ? `${count}/${next}` : count),
    tally("agree", mine.agrees, "board-agrees-left"),
    tally("doubt", mine.doubts, "board-doubts-left"),
  );
}
