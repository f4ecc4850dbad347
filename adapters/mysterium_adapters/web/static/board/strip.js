// The strip: the hour, the time left, and what is wanted of me.

/** @import { Scene, Table, View } from "./types.js" */

import { myAbsence } from "./away.js";
import { paintSeats } from "./chips.js";
import { showClock } from "./clock.js";
import { byId, fill, find, icon, make } from "./dom.js";
import { fitWords } from "./fit.js";
import { GHOST, playerName } from "./game.js";
import { paintLedger } from "./ledger.js";
import { list, t } from "./words.js";

/**
 * @param {View} view
 * @param {Scene} scene
 */
export function paintStrip({ table, moves }, scene) {
  const game = table?.game;
  fill(byId("ask"), scene.ask);
  fill(byId("hint"), (table && whyStill(table)) || myAbsence(table) || scene.hint);
  fitWords(byId("ask"));
  fitWords(byId("hint"));
  showClock(game && !game.ending ? table.clock : undefined);
  const asked = moves.some(({ backers }) => backers?.length);
  fill(find(byId("menu-button"), ".badge"), asked && "!");

  const dial = byId("dial");
  const hour = scene.hour ?? game?.hour ?? 0;
  fill(
    find(dial, "span"),
    game ? String(hour) : icon("star"),
    game && make("small", "", `/${game.hours}`),
  );
  dial.style.setProperty("--part", String(game ? hour / game.hours : 0));
  const label = game ? t("board-hour-of", { hour, hours: game.hours }) : t("button-rules");
  fill(find(dial, "i"), label);
  if (!game) return;
  paintSeats(table, game, scene);
  paintLedger(table, game, scene.seats ?? game.seats);
}

/** @param {Table} table */
function whyStill(table) {
  if (!table.game || table.game.ending) return null;
  if (table.clock.asleep) return t("board-asleep");
  if (table.clock.paused) return t("board-paused");
  const readers = table.reading.filter((n) => n !== GHOST && !table.players[n]?.me);
  const names = list(readers.map((player) => playerName(table, player)));
  return readers.length && table.clock.due && !table.clock.unhurried
    ? t("board-reading", { names })
    : null;
}
