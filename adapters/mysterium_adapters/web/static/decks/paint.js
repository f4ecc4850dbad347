// Draws the shelf: the deck that is shown, the next step and the small print.

/** @import { Card, Deck, Kind } from "./types.js" */

import { byId, fill, find, icon, make, mark, slots } from "../board/dom.js";
import { list, t } from "../board/words.js";
import { days, megabytes } from "./amounts.js";
import { choose, paintCover } from "./cover.js";
import { asTyped, isUnsaved, save, unnamed } from "./drafts.js";
import { edit, paintEditor } from "./editor.js";
import { paintFace } from "./face.js";
import { shelf, shownDeck } from "./shelf.js";
import { isBeingReplaced, isUploading, paintProgress } from "./uploads.js";

export function paint() {
  const deck = shownDeck();
  byId("decks").classList.toggle("no-uploads", !shelf.uploads);
  byId("uploads-off").hidden = shelf.uploads;
  byId("welcome").hidden = Boolean(deck) || !shelf.uploads;
  byId("deck").hidden = !deck;
  byId("back").hidden = !shelf.back;
  mark(byId("back"), { href: shelf.back });
  fill(byId("group"), shelf.title);
  paintCover(deck);
  for (const kind of /** @type {Kind[]} */ (Object.keys(shelf.fewest))) {
    if (deck) paintKind(deck, kind);
  }
  paintSmallPrint();
  paintProgress();
  paintNextStep(deck);
  paintEditor();
}

/**
 * @param {Deck} deck
 * @param {Kind} kind
 */
function paintKind(deck, kind) {
  const section = find(document, `[data-kind="${kind}"]`);
  const cards = deck.cards.filter((card) => asTyped(deck.id, card).kind === kind);
  const named = cards.filter((card) => asTyped(deck.id, card).name).length;
  const [fewest, nameless] = [shelf.fewest[kind], cards.length - named];
  const count = fewest - cards.length;
  const needs = [
    nameless > 0 && t("decks-nameless", { count: nameless }),
    count > 0 && t("decks-needs", { count }),
    named >= fewest && t("decks-enough"),
  ];
  const tally =
    count > 0 ? t("decks-count", { count: cards.length, total: fewest }) : `${cards.length}`;
  fill(find(section, ".count"), tally);
  fill(find(section, ".needs"), needs.filter(Boolean).join(" "));
  for (const [button, card] of slots(find(section, ".cards"), cards, newCard)) {
    paintCard(button, deck.id, card);
  }
  const twins = [...new Set(cards.filter(({ twin }) => twin).map(({ name }) => name))];
  fill(find(section, ".twins"), twins.length > 0 && t("decks-twins", { names: list(twins) }));
}

function newCard() {
  const image = Object.assign(make("img"), { alt: "", draggable: false, loading: "lazy" });
  const parts = ["title", "flag", "unseen"].map((part) => make("span", part));
  return make("button", "card", image, ...parts);
}

/**
 * @param {HTMLElement} button
 * @param {number} deck
 * @param {Card} stored
 */
function paintCard(button, deck, stored) {
  const card = asTyped(deck, stored);
  const flag =
    (!card.name && t("decks-name-it")) ||
    (isUnsaved(deck, card) && t("decks-unsaved")) ||
    (card.twin && t("decks-same-name"));
  paintFace(button, card);
  fill(find(button, ".flag"), flag);
  fill(find(button, ".unseen"), card.description);
  mark(button, {
    "data-nameless": !card.name || null,
    "aria-busy": isBeingReplaced(card.id) || null,
  });
  button.onclick = () => edit(deck, stored);
}

function paintSmallPrint() {
  const { scope, keptDays, limits, usedMb } = shelf;
  const kept = keptDays !== null && ` ${t("decks-kept", { days: days(keptDays) })}`;
  const used = t("decks-used", { used: megabytes(usedMb), most: megabytes(limits.groupMb) });
  const sizes = { picture: megabytes(limits.pictureMb), zip: megabytes(limits.zipMb) };
  fill(byId("scope"), t(`decks-scope-${scope}`), kept, usedMb > 0 && ` ${used}`);
  fill(byId("limits"), t("decks-limits", { ...limits, ...sizes, room: megabytes(limits.groupMb) }));
}

/** @param {Deck | undefined} deck */
function paintNextStep(deck) {
  const box = byId("next");
  const [button, link] = [find(box, "button"), find(box, "a")];
  const step = deck?.cards.length ? stepFor(deck) : null;
  const ready = Boolean(deck?.cards.length) && !step && !isUploading();
  const hadFocus = document.activeElement === button;
  button.hidden = !step;
  button.onclick = step?.tap ?? null;
  fill(button, step?.label);
  link.hidden = !(ready && shelf.back);
  mark(link, { href: shelf.back });
  const words = ready && t(shelf.back ? "decks-ready-room" : "decks-ready-chat");
  fill(find(box, "p"), words && icon("right"), words);
  if (hadFocus && !link.hidden) link.focus();
}

/**
 * What stands between this deck and a game.
 * @param {Deck} deck
 */
function stepFor(deck) {
  const { id, cards, chosen } = deck;
  const [nameless, unsaved] = [unnamed(deck), cards.filter((card) => isUnsaved(id, card))];
  const [first] = nameless;
  if (first) {
    return { label: t("decks-name-them", { count: nameless.length }), tap: () => edit(id, first) };
  }
  if (unsaved.length) {
    return { label: t("decks-save"), tap: () => unsaved.map((card) => save(id, card)) };
  }
  return chosen ? null : { label: t("decks-choose"), tap: () => choose(id) };
}
