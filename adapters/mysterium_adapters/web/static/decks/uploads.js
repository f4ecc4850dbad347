// Files wait in line and go one at a time. One that fails holds up no other.

/** @import { News, Upload } from "./types.js" */

import { byId, fill, find } from "../board/dom.js";
import { t } from "../board/words.js";
import { MB, megabytes } from "./amounts.js";
import { report } from "./reports.js";
import { send } from "./send.js";
import { ask, deckOf, redraw, refresh, shelf, shelve, showDeck } from "./shelf.js";

/** The first is on its way. @type {Upload[]} */
const queue = [];
/** Of the files that have left the line since it was last empty. */
const past = { files: 0, pictures: 0 };
/** Of the one on its way. */
const now = { sent: 0, total: 0, made: 0 };
let stopper = new AbortController();

export function isUploading() {
  return queue.length > 0;
}

/** @param {string} card */
export function isBeingReplaced(card) {
  return queue.some(({ replaces }) => replaces === card);
}

/** @param {Upload} upload */
export function enqueue(upload) {
  const problem = tooLarge(upload.file) ?? noRoom(upload);
  if (problem) return fail(upload, problem);
  if (queue.push(upload) === 1) work();
  redraw();
}

/**
 * Drops what waits for a deck that is being deleted.
 * @param {number} deck
 */
export function stopUploadsTo(deck) {
  const [first, ...rest] = queue;
  queue.splice(1, rest.length, ...rest.filter(({ into }) => into.deck !== deck));
  if (first?.into.deck === deck) stopper.abort();
}

async function work() {
  Object.assign(past, { files: 0, pictures: 0 });
  for (let upload = queue[0]; upload; upload = queue[0]) {
    Object.assign(now, { sent: 0, total: 0, made: 0 });
    stopper = new AbortController();
    await deliver(upload);
    if (queue.length === 1) await refresh();
    queue.shift();
    past.files += 1;
    past.pictures += now.total || 1;
  }
  redraw();
}

/** @param {Upload} upload */
async function deliver(upload) {
  const { signal } = stopper;
  const refusal = upload.into.deck === null ? await makeDeck(upload.into) : noRoom(upload);
  if (refusal) return fail(upload, refusal, true);
  if (signal.aborted) return;
  redraw();
  const { problem, again } = await send(upload, {
    signal,
    onSent(bytes) {
      now.sent = bytes;
      paintProgress();
    },
    onNews: (news) => hear(upload, news),
  });
  if (!signal.aborted && (problem || again)) fail(upload, problem ?? t("decks-cut"), again);
}

/**
 * Returns the problem, if there is one.
 * @param {Upload["into"]} into
 */
async function makeDeck(into) {
  const { made, problem } = await ask("POST", "", { name: t("decks-default-name") });
  if (made === undefined) return problem;
  into.deck = made;
  showDeck(made);
}

/**
 * @param {Upload} upload
 * @param {News} news
 */
function hear(upload, { total, card, problem, note, counts, doubt }) {
  now.total = total ?? now.total;
  if (card || counts) now.made += 1;
  if (card && upload.into.deck !== null) shelve(upload.into.deck, card);
  if (problem) fail(upload, problem, false, counts);
  if (note) report({ words: note, mild: true });
  if (doubt) {
    const answers = doubt.map(({ page, sample }) => ({
      label: sample,
      tap: () => enqueue({ ...upload, page }),
    }));
    report({ words: t("decks-doubt", { file: upload.file.name }), mild: true, answers });
  }
  if (card) redraw();
  else paintProgress();
}

/** @param {File} file */
function tooLarge({ name, type, size }) {
  const zipped = /\.zip$/i.test(name) || type.includes("zip");
  const most = zipped ? shelf.limits.zipMb : shelf.limits.pictureMb;
  if (size <= most * MB) return undefined;
  return t("decks-too-large", { size: megabytes(size / MB), most: megabytes(most) });
}

/** @param {Upload} upload */
function noRoom({ into, replaces }) {
  const { uploads, limits, full } = shelf;
  if (!uploads) return t("decks-uploads-off");
  if (replaces) return undefined;
  if (full) return full;
  const cards = deckOf(into.deck)?.cards.length ?? 0;
  return cards >= limits.cards ? t("decks-full", { most: limits.cards }) : undefined;
}

/**
 * @param {Upload} upload
 * @param {string} problem
 * @param {boolean} [again]
 * @param {boolean} [named] it is about one picture, and says which
 */
function fail(upload, problem, again, named) {
  const { name } = upload.file;
  const words = named || problem.includes(name) ? problem : `${name}: ${problem}`;
  report({ words, retry: again ? () => enqueue(upload) : undefined });
}

export function paintProgress() {
  const [box, file] = [byId("progress"), queue[0]?.file];
  box.hidden = !file;
  if (!file) return;
  const [count, total] = [
    past.pictures + now.made,
    past.pictures + (now.total || 1) + queue.length - 1,
  ];
  const sizes = { sent: megabytes(now.sent / MB), size: megabytes(file.size / MB) };
  fill(byId("made"), total > 1 ? t("decks-adding-many", { count, total }) : t("decks-adding"));
  fill(byId("sending"), !now.total && `${t("decks-sent", sizes)} · `, file.name);
  const share = (now.sent / (file.size || 1) + now.made / (now.total || 1)) / 2;
  find(box, "progress").setAttribute(
    "value",
    `${(past.files + share) / (past.files + queue.length)}`,
  );
}

find(byId("progress"), "button").onclick = () => {
  report({ words: t("decks-stopped"), mild: true, about: queue });
  queue.splice(1);
  stopper.abort();
};
