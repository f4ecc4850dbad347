// The menu: all that the view allows. Its buttons keep their places, whatever others do.

/** @import { Sheet } from "./dialogs.js" */
/** @import { Action, Move, View } from "./types.js" */

import { away, canBeAway } from "./away.js";
import { soundIsOn, toggleSound } from "./chime.js";
import { openDevices } from "./devices.js";
import { asking, closing, openSheet } from "./dialogs.js";
import { make } from "./dom.js";
import { among, offered, playerName } from "./game.js";
import { invite, toEvent } from "./guests.js";
import { motionLabel } from "./news.js";
import { canBeNotified, openNotifications } from "./notifications.js";
import { players } from "./players.js";
import { commands, hours, inWords, record, rules } from "./sheets.js";
import { play, playing, redraw } from "./state.js";
import { list, t } from "./words.js";

/** @type {Sheet} */
export const menu = (view) => {
  const begun = Boolean(view.table?.game);
  /** @type {(id: string, icon: string, sheet: Sheet, can?: boolean) => Action} */
  const opens = (id, icon, sheet, can = true) => ({
    label: t(id),
    icon,
    tap: can ? () => openSheet(sheet) : null,
  });
  /** @type {(id: string, icon: string, path: string) => Action} */
  const goes = (id, icon, path) => ({ label: t(id), icon, tap: () => location.assign(path) });
  const end = offered(view, "end");
  const company = [
    opens("board-players", "host", players, Boolean(view.table)),
    { ...opens("board-be-away", "away", away, canBeAway(view)), why: t("board-away-over-days") },
  ];
  const standings = toEvent(view);
  const invites = !view.solo && !view.event;
  const buttons = [
    ...(view.solo ? [] : [...steering(view), ...company]),
    opens("button-rules", "book", rules),
    opens("board-hours", "clock", hours, begun),
    opens("board-in-words", "eye", inWords, begun),
    invites ? opens("web-invite", "plus", invite) : opens("board-commands", "talk", commands),
    ...(standings ? [{ ...standings, icon: "host" }] : []),
    opens("board-record", "star", record),
    {
      label: t(soundIsOn() ? "board-sound-on" : "board-sound-off"),
      icon: "sound",
      tap: switchSound,
    },
    ...(canBeNotified(view)
      ? [{ label: t("board-push"), icon: "bell", tap: openNotifications }]
      : []),
    { label: t("board-devices"), icon: "device", tap: openDevices },
    ...(view.ownCards ? [goes("board-own-cards", "photo", view.ownCards)] : []),
    ...(view.home && !view.inChat ? [goes("board-text-view", "menu", "?view=text")] : []),
    ...(view.home ? [goes("web-front-page", "home", view.home)] : []),
    {
      ...motion(view, "button-end", end),
      icon: "wrong",
      style: "grave",
      tap: end && (() => openSheet(ending)),
    },
    { ...opens("board-forget", "ghost", forgetting), style: "grave" },
    ...view.language.choices.map((choice) => ({
      label: choice.label,
      style: "choice",
      span: 1,
      pressed: choice.chosen,
      tap: playing(choice),
    })),
  ];
  return { title: view.title, buttons };
};

function switchSound() {
  toggleSound();
  redraw();
}

/**
 * @param {View} view
 * @returns {Action[]}
 */
function steering(view) {
  const clock = view.table?.clock.paused ? "resume" : "pause";
  const skips = view.moves.filter((move) => move.do === "skip");
  const backed = skips.find(({ backers }) => backers?.length);
  return [
    { ...motion(view, `button-${clock}`, offered(view, clock)), icon: "pause" },
    { ...motion(view, "button-extend", offered(view, "extend")), icon: "sand" },
    {
      ...motion(view, "board-skip", backed),
      icon: "skip",
      tap: skips.length > 0 && (() => openSheet(skipping)),
    },
    seating(view),
  ];
}

/**
 * @param {View} view
 * @returns {Action}
 */
function seating(view) {
  const { table, person } = view;
  const [leave, decline] = [offered(view, "leave"), offered(view, "decline")];
  const seat = offered(view, "join") ?? offered(view, "ghost");
  const waits = table && among(table.waiting, person);
  if (decline && waits && !(table.game && seat)) {
    return { label: t("board-stop-waiting"), icon: "bot", tap: closing(playing(decline)) };
  }
  if (leave || !seat) {
    return { label: t("board-leave"), icon: "bot", tap: leave && (() => openSheet(leaving)) };
  }
  const sits = table?.full && !table.game ? "board-wait-for-seat" : "board-take-seat";
  const label = t(seat.do === "ghost" ? "button-ghost" : sits);
  return { label, icon: "psychic", tap: closing(playing(seat)) };
}

/**
 * It names those who have asked for it, since most of the players can carry it.
 * @param {View} view
 * @param {string} id
 * @param {Move | undefined} move
 * @returns {Action}
 */
function motion({ table }, id, move) {
  const what = table && move?.backers ? motionLabel(table, move) : t(id);
  const names = table && list((move?.backers ?? []).map((player) => playerName(table, player)));
  const label = names ? t("board-asked-by", { what, names }) : what;
  return { label, does: what, style: names ? "primary" : "", tap: closing(playing(move)) };
}

/** @type {Sheet} */
const skipping = (view) => {
  const table = view.table;
  if (!table?.game) return null;
  const buttons = table.players.flatMap(({ person, me }, player) => {
    const move = offered(view, "skip", { player });
    const label = t("board-skip-player", { name: playerName(table, player) });
    return person === null || me ? [] : [move ? motion(view, "board-skip", move) : { label }];
  });
  return { title: t("board-skip"), body: [make("p", "", t("board-skip-how"))], buttons };
};

/**
 * Asks before a move that cannot be taken back.
 * @param {string} sort
 * @param {{title: string, question: (view: View) => string, yes: string}} words
 * @returns {Sheet}
 */
function confirming(sort, { title, question, yes }) {
  return (view) => {
    const move = offered(view, sort);
    return move ? asking(t(title), t(question(view)), t(yes), () => play(move)) : null;
  };
}

const ending = confirming("end", {
  title: "button-end",
  question: ({ table }) => (table?.game ? "confirm-end" : "board-confirm-close"),
  yes: "button-sure-end",
});

const leaving = confirming("leave", {
  title: "board-leave",
  question: ({ table }) => (table?.game ? "board-confirm-leave" : "board-confirm-leave-lobby"),
  yes: "board-sure-leave",
});

export const forgetting = confirming("forget", {
  title: "board-forget",
  question: () => "confirm-forgetme",
  yes: "button-sure-forgetme",
});
