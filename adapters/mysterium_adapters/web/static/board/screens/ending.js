// The ending: the votes, then the culprit, then each vision beside what it meant.

/** @import { Action, Ending, Game, Meaning, Scene, Table, View } from "../types.js" */

import { chime } from "../chime.js";
import { offered, seatName, seatOf } from "../game.js";
import { toEvent } from "../guests.js";
import { gaze, look, playing } from "../state.js";
import { enlarge } from "../viewer.js";
import { list, nameOf, t } from "../words.js";
import { finalCards, groupName, groupTiles } from "./finale.js";
import { candidate } from "./parts.js";

// The steps before the meanings, which count from 0.
const VOTES = -2;
const OUTCOME = -1;

/**
 * @param {View} view
 * @param {Table} table
 * @param {Game} game
 * @param {Ending} end
 * @returns {Scene}
 */
export function ending(view, table, game, end) {
  const step = gaze.step ?? (end.verdict ? VOTES : OUTCOME);
  const goTo = (/** @type {number} */ wanted) => () => look({ step: wanted });
  const [join, onward] = [offered(view, "in"), offered(view, "onward")];
  const question = join && { ask: t("board-in-again") };
  /** @type {Action} */
  const repeat = {
    label: t(join ? "button-im-in" : onward ? "board-next-game" : "button-again"),
    style: "primary",
    tap: playing(join ?? onward ?? offered(view, "again")),
    why: t(view.event ? "board-chat-event-over" : "board-chat-next-game"),
  };
  const standings = toEvent(view);
  const again = standings && !repeat.tap ? { ...standings, style: "primary" } : repeat;
  /** @type {Scene["onSeat"]} */
  const onSeat = ({ colour }) =>
    look({ step: end.meanings.findIndex(({ seat }) => seat === colour) });
  if (step === VOTES) {
    const tap = () => {
      chime(end.result === "won" ? [523, 659, 784, 1047] : [392, 311, 262]);
      look({ step: OUTCOME });
    };
    const actions = [{ label: t("board-reveal"), style: "primary", span: 3, tap }];
    return { ...votes(table, game, end), actions };
  }
  const meaning = end.meanings[step];
  if (!meaning) {
    const decline = join && { label: t("button-not-now"), tap: playing(onward) };
    const other = decline || (repeat.tap && standings);
    const explain = { label: t("board-what-was-meant"), span: other ? 1 : 2, tap: goTo(0) };
    const scene = outcome(table, game, end);
    // With no culprit, only the strip tells the result.
    const result = join && !game.culprit && { hint: `${scene.ask}. ${scene.hint}` };
    const actions = [explain, ...(other ? [other] : []), again];
    return { ...scene, ...question, ...result, onSeat, actions };
  }
  const next = goTo(step + 1 < end.meanings.length ? step + 1 : OUTCOME);
  return {
    ...meant(table, game, end, meaning),
    ...question,
    onSeat,
    actions: [
      { label: t("board-back"), icon: "back", tap: goTo(step - 1) },
      { label: t("board-next"), icon: "next", tap: next },
      again,
    ],
  };
}

/**
 * @param {Table} table
 * @param {Game} game
 * @param {string | null} lit
 */
function groups(table, game, lit) {
  return groupTiles(table, game, lit, ({ cards }, card) => enlarge({ cards, card }));
}

/**
 * @param {Table} table
 * @param {Game} game
 * @param {Ending} end
 */
function votes(table, game, end) {
  const verdict = t("board-verdict", { group: groupName(game, end.verdict) });
  return {
    screen: "vote",
    meaning: "votes",
    ask: t("board-votes-in"),
    hint: [verdict, end.why].filter(Boolean).join(" "),
    row: { label: t("board-final-cards"), tiles: finalCards(game) },
    groups: groups(table, game, end.verdict),
  };
}

/**
 * @param {Table} table
 * @param {Game} game
 * @param {Ending} end
 */
function outcome(table, game, end) {
  const ask = t(`board-${end.result}`);
  const culprit = game.groups.find(({ id }) => id === game.culprit);
  if (!culprit) {
    const found = game.seats.flatMap((seat) => seat.found);
    const solutions = groups(table, game, null);
    for (const tile of solutions.flatMap(({ tiles }) => tiles)) {
      if (found.includes(tile.card ?? "")) tile.mark = "right";
    }
    const caption = t("board-solutions");
    return { screen: "solutions", ask, hint: end.why ?? "", caption, groups: solutions };
  }
  const { cards } = culprit;
  const tiles = cards.map((card) => ({
    card,
    large: true,
    title: nameOf(card),
    tap: () => enlarge({ cards, card, beside: game.finalCards }),
  }));
  // A bot's clues can lie above the cards that they meant.
  const paired = end.meanings.flatMap(({ seat, vision }) => (!seat && vision ? [vision] : []));
  const clues = paired.length ? paired : game.finalCards;
  const used = t("board-hours-used", { count: game.history.length, of: game.hours });
  const missed = end.verdict && end.verdict !== culprit.id;
  const verdict = missed && t("board-verdict", { group: groupName(game, end.verdict) });
  return {
    screen: end.result === "won" ? "won" : "outcome",
    ask: end.result === "won" ? t("board-at-peace") : t("board-revealed"),
    hint: verdict || (end.verdict ? used : (end.why ?? "")),
    row: { label: t("board-final-cards"), tiles: finalCards({ ...game, finalCards: clues }) },
    headline: ask,
    caption: t("board-culprit-was", { cards: list(cards.map(nameOf)) }),
    tray: { label: t("board-culprit-is", { group: groupName(game, culprit.id) }), tiles },
  };
}

/**
 * @param {Table} table
 * @param {Game} game
 * @param {Ending} end
 * @param {Meaning} meaning
 */
function meant(table, game, end, meaning) {
  const { vision, target } = meaning;
  const seat = meaning.seat && seatOf(game, meaning.seat);
  const whose = seat
    ? t("board-vision-of", { name: seatName(table, seat) })
    : t("board-final-cards");
  const tiles = end.meanings.flatMap((each, step) => {
    const tile = {
      card: each.vision ?? each.target,
      lit: each === meaning,
      tap: () => look({ step }),
    };
    return each.seat === meaning.seat ? [{ ...tile, title: nameOf(each.target) }] : [];
  });
  const cards = vision ? [vision, target] : [target];
  const missed = seat && !seat.found.includes(target);
  return {
    screen: "meaning",
    ask: t("board-what-was-meant"),
    hint: whose,
    seat: meaning.seat,
    left: vision
      ? { card: vision, tap: () => enlarge({ cards, card: vision }) }
      : { words: t("board-none-sent") },
    right: {
      ...candidate(game, target),
      flag: missed ? t("board-not-found") : undefined,
      tap: () => enlarge({ cards, card: target }),
    },
    caption: meaning.reason ?? (vision ? t("board-meant", { card: nameOf(target) }) : ""),
    tray: { label: whose, tiles },
  };
}
