// The finale: the ghost names the culprit, and the psychics vote.

/** @import { Action, Game, Group, GroupTile, Scene, Table, Tile, View } from "../types.js" */

import { GHOST, heldCards, mySeats, offered, seatName, waitingFor } from "../game.js";
import { gaze, look, play, playing } from "../state.js";
import { enlarge } from "../viewer.js";
import { list, nameOf, t } from "../words.js";
import { enlargeHand, handTray, selection, sending } from "./hand.js";
import { culpritLessons, voteLessons } from "./lessons.js";
import { unlessAsleep, watching } from "./parts.js";

const FINAL_CARDS = 3;

/**
 * @param {Table} table
 * @param {Game} game
 * @param {string | null | undefined} lit
 * @param {(group: Group, card: string) => void} onTap
 * @returns {GroupTile[]}
 */
export function groupTiles(table, game, lit, onTap) {
  return game.groups.map((group, at) => {
    const voters = game.seats.filter(({ colour }) => game.votes[colour] === group.id);
    const names = list(voters.map((seat) => seatName(table, seat)));
    const notes = names ? [t("board-votes-of", { names })] : [];
    return {
      group,
      number: at + 1,
      lit: group.id === lit,
      voters: voters.map(({ colour }) => colour),
      tiles: group.cards.map((card) => ({ card, notes, tap: () => onTap(group, card) })),
    };
  });
}

/**
 * A group goes by its number and its suspect.
 * @param {Game} game
 * @param {string | null | undefined} id
 */
export function groupName(game, id) {
  const at = game.groups.findIndex((group) => group.id === id);
  return t("board-group", { number: at + 1, card: nameOf(game.groups[at]?.cards[0] ?? "") });
}

/**
 * The ghost's groups and hand together.
 * @param {View} view
 * @param {Table} table
 * @param {Game} game
 * @returns {Scene}
 */
export function culprit(view, table, game) {
  const count = selection(game).length;
  const group = game.groups.find(({ id }) => id === gaze.group);
  const held = heldCards(game);
  const lastTapped = gaze.vision ?? gaze.card ?? held[0];
  const zoom = () => {
    if (!lastTapped) return;
    if (held.includes(lastTapped)) enlargeHand(game, lastTapped, group?.cards ?? []);
    else
      enlarge({
        cards: group?.cards ?? [],
        card: lastTapped,
        beside: gaze.chosen.slice(0, FINAL_CARDS),
      });
  };
  const facts = { count, of: FINAL_CARDS, group: groupName(game, gaze.group) };
  const missing = t(group ? "board-three-cards" : "board-pick-group", facts);
  const tap = sending(game, offered(view, "culprit", { group: group?.id ?? "" }));
  /** @type {Action[]} */
  const actions = [
    {
      label: tap ? t("board-accuse", facts) : missing,
      style: "primary",
      span: 2,
      tap,
      why: missing,
    },
    { label: t("board-enlarge"), icon: "zoom", tap: zoom },
  ];
  return {
    screen: "culprit",
    ask: t("board-choose-culprit"),
    hint: t("board-culprit-how"),
    onSeat: ({ colour }) => look({ group: colour }),
    groups: groupTiles(table, game, gaze.group, ({ id }, card) => {
      const again = gaze.group === id && gaze.card === card && !gaze.vision;
      if (again) zoom();
      else look({ group: id, card, vision: null });
    }),
    tray: handTray(view, game),
    actions: unlessAsleep(view, actions),
    lessons: culpritLessons(game),
  };
}

/**
 * The final cards that I have earned, above the groups.
 * @param {View} view
 * @param {Table} table
 * @param {Game} game
 * @returns {Scene}
 */
export function vote(view, table, game) {
  const chosen = gaze.group ?? myVote(game) ?? game.culprit;
  const onlooker = game.player === null && watching(view, table);
  const cards = game.groups.flatMap((group) => group.cards);
  /** @param {string} card */
  const groupOf = (card) => game.groups.find((group) => group.cards.includes(card))?.id ?? null;
  /** @type {(now: View, card: string) => Action | null} */
  const choose = (now, card) =>
    groupOf(card) && offered(now, "vote") ? voting(now, groupOf(card)) : null;
  const onTurn = (/** @type {string} */ card) => look({ group: groupOf(card) });
  const actions = [{ ...voting(view, chosen), span: 3 }];
  if (table.players.length === 3 && game.player) {
    const done = game.ready.includes(game.player);
    const tap = !done && playing(offered(view, "ready"));
    const ready = { label: t("button-ready"), pressed: done, tap, why: t("board-ready-vote") };
    actions.splice(0, 1, { ...voting(view, chosen), span: 2 }, { ...ready, span: 1 });
  }
  return {
    screen: "vote",
    ...(onlooker ? { ask: onlooker.ask, hint: waitingFor(table, game) } : wanted(table, game)),
    onSeat: ({ colour }) => look({ group: colour }),
    row: { label: t("board-final-cards"), tiles: finalCards(game) },
    groups: groupTiles(table, game, chosen, ({ id }, card) => {
      gaze.group = id;
      enlarge({ cards, card, beside: game.finalCards, choose, onTurn });
    }),
    actions: onlooker ? onlooker.actions : unlessAsleep(view, actions),
    lessons: voteLessons(view),
  };
}

/** @param {Game} game */
function myVote(game) {
  const [mine] = mySeats(game);
  return mine && game.votes[mine.colour];
}

/**
 * Those that I have not earned say what they needed.
 * @param {Game} game
 * @returns {Tile[]}
 */
export function finalCards(game) {
  const cards = game.finalCards;
  return Array.from({ length: FINAL_CARDS }, (_, at) => {
    const [card, needs] = [cards[at], game.thresholds?.[at - 1]];
    if (card) return { card, large: true, tap: () => enlarge({ cards, card }) };
    return cards.length && needs ? { icon: "eye", words: t("board-needs", { count: needs }) } : {};
  });
}

/**
 * @param {Table} table
 * @param {Game} game
 */
function wanted(table, game) {
  if (game.phase === "culprit")
    return { ask: t("board-ghost-culprit"), hint: t("board-study-groups") };
  if (game.player === GHOST) return { ask: t("board-ghost-vote"), hint: waitingFor(table, game) };
  const awaited = game.awaited.some((player) => player === game.player);
  if (myVote(game) && !(awaited && table.players.length === 3)) {
    return { ask: waitingFor(table, game), hint: t("board-vote-change") };
  }
  const ask = t("board-who-is-culprit");
  const others = table.players.some(({ bot, me }, number) => number !== GHOST && !bot && !me);
  if (myVote(game)) return { ask, hint: t("board-ready-vote") };
  return { ask, hint: t(game.thresholds && others ? "board-vote-secret" : "board-vote-open") };
}

/**
 * @param {View} view
 * @param {string | null | undefined} group
 * @returns {Action}
 */
function voting(view, group) {
  const game = view.table?.game;
  if (game?.culprit) {
    return {
      label: t("board-culprit-is", { group: groupName(game, game.culprit) }),
      style: "done",
    };
  }
  if (!game || !offered(view, "vote")) return { label: t("board-ghost-culprit") };
  if (!group) return { label: t("board-pick-group"), style: "primary", why: t("board-learn-vote") };
  const facts = { group: groupName(game, group) };
  if (group === myVote(game))
    return { label: t("board-your-vote", facts), style: "done", icon: "right" };
  const move = offered(view, "vote", { group });
  return { label: t("board-vote-for", facts), style: "primary", tap: move && (() => play(move)) };
}
