// Before a game: who is in, the settings, and the way to invite the rest.

/** @import { Action, Player, Scene, Setting, Table, View } from "../types.js" */

import { paintButtons } from "../buttons.js";
import { openSheet } from "../dialogs.js";
import { byId, fill, find, icon, make, mark, sentence, slots } from "../dom.js";
import { offered } from "../game.js";
import { lobbyInvitation } from "../guests.js";
import { nameTag, short } from "../names.js";
import { players } from "../players.js";
import { play, playing } from "../state.js";
import { list, t } from "../words.js";

const AS_BUTTONS = 3; // of the settings; any others are lists, which share a row
const MAIN = { style: "primary", span: 2 };

/**
 * @param {View} view
 * @returns {Scene}
 */
export function noTable(view) {
  /** @type {(sort: string, span: number, style?: string) => Action} */
  const opens = (sort, span, style) => ({
    label: t(`button-${sort}`),
    span,
    style,
    tap: playing(offered(view, sort)),
    why: t("board-chat-next-game"),
  });
  const solo = [opens("solo", 2, "primary"), opens("solo-ghost", 1)];
  const actions = view.solo ? solo : [opens("new", 3, "primary")];
  return { screen: "empty", ask: view.title, hint: t("board-no-game"), actions };
}

/**
 * @param {View} view
 * @param {Table} table
 * @returns {Scene}
 */
export function lobby(view, table) {
  paintRoster(view, table);
  paintSettings(table);
  paintOwnCards(view, table);
  fill(byId("invitation"), lobbyInvitation(view));
  const seated = table.players.some(({ me }) => me);
  const wanted = seated ? withSeat(view, table) : withoutSeat(view, table);
  return { screen: "lobby", hint: unsettled(view, table), ...wanted };
}

/**
 * @param {View} view
 * @param {Table} table
 */
function withSeat(view, table) {
  const [begin, withdraw] = [offered(view, "begin"), offered(view, "withdraw-offer")];
  const haunts = table.ghost !== null && table.players[table.ghost]?.me;
  const ghost = withdraw
    ? { label: t("button-not-ghost"), style: "done", tap: playing(withdraw) }
    : haunts
      ? { label: t("board-you-haunt"), style: "done" }
      : { label: t("button-ghost"), tap: playing(offered(view, "ghost")) };
  const start = { ...MAIN, label: t("button-begin"), tap: playing(begin) };
  const few = table.expected.length ? "board-others-asked" : "board-invite-friends";
  return {
    ask: t(begin ? "board-begin-when" : few),
    actions: [{ ...start, why: t("board-takes-two") }, ghost],
  };
}

/**
 * @param {View} view
 * @param {Table} table
 * @returns {{ask: string, actions: Action[]}}
 */
function withoutSeat(view, table) {
  const [join, decline] = [playing(offered(view, "join")), playing(offered(view, "decline"))];
  const full = t("board-table-full");
  const turn = table.waiting.findIndex(({ person }) => person === view.person) + 1;
  if (turn) {
    const place = { label: t("board-your-wait", { turn }), style: "done", span: 2 };
    return { ask: full, actions: [place, { label: t("board-stop-waiting"), tap: decline }] };
  }
  const label = table.full ? "board-wait-for-seat" : decline ? "button-im-in" : "button-join";
  const haunt = !table.full && playing(offered(view, "ghost"));
  return {
    ask: table.full ? full : t(decline ? "board-in-again" : "board-take-seat"),
    actions: [
      { ...MAIN, label: t(label), tap: join },
      decline
        ? { label: t("button-not-now"), tap: decline }
        : { label: t("button-ghost"), tap: haunt, why: table.full ? full : undefined },
    ],
  };
}

/**
 * What the chairs do not show. The strip has room for two sentences.
 * @param {View} view
 * @param {Table} table
 */
function unsettled(view, { host, players, ghost, waiting, full }) {
  const rivals = players.filter(({ offers }) => offers).length > 1;
  const names = list(waiting.map(({ name }) => short(name)));
  const queue = waiting.length > 2 ? "board-many-waiting" : "board-waiting-list";
  const sentences = [
    host &&
      !players.some((each) => each.host) &&
      `${t("board-host-is", { name: short(host.name) })}.`,
    rivals && t("board-lot-decides"),
    names && t(queue, { names, count: waiting.length }),
    full && !players.some(({ me }) => me) && t("board-waiting-first"),
    view.inChat ? `${view.title}.` : t("board-room", { title: view.title }),
    ghost === null && !rivals && t("board-ghost-by-lot"),
  ];
  return sentences.filter(Boolean).slice(0, 2).join(" ").replace("….", "…");
}

/**
 * Those who have been asked whether they are in are pencilled into the free chairs.
 * @param {View} view
 * @param {Table} table
 */
function paintRoster(view, table) {
  const roster = byId("roster");
  const chairs = Array.from({ length: table.seats }, (_, at) => at);
  for (const [chair, at] of slots(find(roster, "ul"), chairs, () => make("li"))) {
    const [player, asked] = [table.players[at], table.expected[at - table.players.length]];
    mark(chair, { class: player ? (player.me ? "taken mine" : "taken") : asked ? "asked" : "" });
    if (player) {
      fill(chair, ...sitter(player, table.ghost === at));
    } else {
      const name = asked && make("span", "", ...nameTag(asked.name));
      fill(chair, name, make("small", "", t(asked ? "board-asked-chair" : "board-free-chair")));
    }
  }
  find(roster, "ul").onclick = () => openSheet(players); // The menu has it too.
  paintButtons(find(roster, ".bots"), [
    { label: t("button-addbot"), tap: playing(offered(view, "addbot")) },
    { label: t("button-dropbot"), tap: playing(offered(view, "dropbot")) },
  ]);
}

/**
 * @param {Player} player
 * @param {boolean} haunts
 */
function sitter({ name, bot, host, guest, offers, backAt }, haunts) {
  const standing = host ? t("board-chip-host") : guest && t("board-guest");
  const ghost = haunts ? t("board-the-ghost") : offers && t("board-maybe-ghost");
  const role = sentence(standing, ghost, Boolean(backAt) && t("board-is-away"));
  const sign = icon(ghost ? "ghost" : backAt ? "away" : bot ? "bot" : "psychic");
  const called = nameTag(name ?? t("board-bot"));
  return [make("span", "", sign, ...called), role && make("small", "", role)];
}

/** @param {Table} table */
function paintSettings({ settings, configures }) {
  const rows = slots(byId("settings"), settings.slice(0, AS_BUTTONS), () => make("div"));
  for (const [row, { label, choices }] of rows) {
    mark(row, { role: "group", "aria-label": label });
    const buttons = choices.map((choice) => ({
      label: choice.label,
      style: "choice",
      pressed: choice.chosen,
      tap: configures && playing(choice),
      why: t("board-players-only"),
    }));
    paintButtons(row, buttons);
  }
  const lists = slots(byId("lists"), settings.slice(AS_BUTTONS), () => make("select"));
  for (const [select, setting] of lists) {
    if (select instanceof HTMLSelectElement) paintList(select, setting, configures);
  }
}

/**
 * The way to the deck page. It says more while it has the lists' row to itself.
 * @param {View} view
 * @param {Table} table
 */
function paintOwnCards({ ownCards, unnamedCards }, { settings }) {
  const button = byId("own-cards");
  const words = settings.length > AS_BUTTONS ? "board-own-cards" : "board-own-cards-invite";
  button.hidden = !ownCards;
  button.onclick = ownCards ? () => location.assign(ownCards) : null;
  fill(button, icon("photo"), t(unnamedCards ? "board-unnamed" : words, { count: unnamedCards }));
  button.classList.toggle("danger", unnamedCards > 0);
}

/**
 * @param {HTMLSelectElement} select
 * @param {Setting} setting
 * @param {boolean} configures
 */
function paintList(select, { label, choices }, configures) {
  mark(select, { "aria-label": label });
  fill(select, ...choices.map((choice) => make("option", "", choice.label)));
  select.selectedIndex = choices.findIndex(({ chosen }) => chosen);
  select.disabled = !configures;
  select.onchange = () => {
    const choice = choices[select.selectedIndex];
    if (choice) play(choice);
  };
}
