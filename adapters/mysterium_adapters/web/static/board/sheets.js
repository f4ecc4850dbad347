// Sheets that are there to be read.

/** @import { Sheet } from "./dialogs.js" */
/** @import { Game, Hour, Kind, Seat, Table } from "./types.js" */

import { marker } from "./cards.js";
import { closing } from "./dialogs.js";
import { icon, make } from "./dom.js";
import { cardName, heldCards, searching, seatName, seatOf } from "./game.js";
import { showPicture } from "./pictures.js";
import { reveal } from "./screens/answers.js";
import { about, prose, t } from "./words.js";

/** @type {Sheet} */
export const rules = ({ table }) => ({
  title: t("button-rules"),
  body: [withoutHeading(prose("rules")), make("h3", "", t("board-signs")), ...legend(table?.game)],
});

/**
 * What the marks on the seats and under them mean.
 * @type {Sheet}
 */
export const signs = ({ table }) => ({ title: t("board-signs"), body: legend(table?.game) });

/** @param {Game | null | undefined} game */
function legend(game) {
  const [two = 0, three = 0] = game?.thresholds ?? [];
  const facts = { two, three, hour: game?.tokensReturn ?? 0 };
  const pips = make("span", "pips", make("i", "found"), make("i"), make("i"));
  /** @type {[Node, string][]} */
  const always = [
    [pips, "found"],
    [make("span", "", make("b", "guess", "3")), "guess"],
    [icon("right"), "ready"],
    [icon("crow"), "crow"],
  ];
  const tokens = ["eye", "agree"].map((sign) => /** @type {const} */ ([icon(sign), sign]));
  return [...always, ...(game?.thresholds ? tokens : [])].map(([sign, id]) =>
    make("p", "step sign", sign, make("span", "", t(`board-sign-${id}`, facts))),
  );
}

/** @type {Sheet} */
export const commands = ({ solo }) => ({
  title: t("board-commands"),
  body: [prose("commands"), ...(solo ? [] : [prose("companyCommands")])],
});

/** @type {Sheet} */
export const record = (view) => ({
  title: t("board-record"),
  body: view.record.map((line) => make("p", "", line)),
});

/**
 * Where each seat stands, and the hours so far, each of which can be seen again.
 * @type {Sheet}
 */
export const hours = ({ table }) => {
  const game = table?.game;
  if (!game) return null;
  const past = game.history.map((hour) => hourRow(table, game, hour));
  return {
    title: t("board-hours"),
    body: [
      ...game.seats.map((seat) => standing(table, game, seat)),
      make("p", "small", t("board-crows", { count: game.crows })),
      ...(past.length ? past : [make("p", "small", t("board-no-hours"))]),
    ],
  };
};

/**
 * Every card that matters now, for someone who cannot see them.
 * @type {Sheet}
 */
export const inWords = ({ table }) => {
  const game = table?.game;
  if (!game) return null;
  const kinds = /** @type {Kind[]} */ (Object.keys(game.candidates));
  const sought = kinds.filter((kind) => game.seats.some(({ seeks }) => seeks === kind));
  const seats = searching(game) ? game.seats : [];
  const shelves = [
    { title: t("board-your-hand"), cards: heldCards(game) },
    { title: t("board-final-cards"), cards: game.finalCards },
    ...seats.map((seat) => ({
      title: t("board-vision-of", { name: seatName(table, seat) }),
      cards: seat.visions,
    })),
    ...sought.map((kind) => ({ title: t(`board-kinds-${kind}`), cards: game.candidates[kind] })),
    ...game.groups.map(({ label, cards }, at) => ({ title: `${at + 1} · ${label}`, cards })),
  ];
  /** @param {string} card */
  const described = (card) => make("p", "", make("b", "", cardName(game, card)), ` ${about(card)}`);
  const body = shelves
    .filter(({ cards }) => cards.length)
    .flatMap(({ title, cards }) => [make("h3", "", title), ...cards.map(described)]);
  return { title: t("board-in-words"), body };
};

/** @param {HTMLElement} text whose first line is the sheet's title again */
function withoutHeading(text) {
  const heading = text.querySelector("strong");
  while (heading && text.contains(heading)) text.firstChild?.remove();
  if (text.firstChild instanceof Text) text.firstChild.data = text.firstChild.data.trimStart();
  return text;
}

/**
 * @param {Game} game
 * @param {string} card
 */
function picture(game, card) {
  const image = Object.assign(make("img", "mini"), { alt: cardName(game, card) });
  showPicture(image, card);
  return image;
}

/**
 * @param {Table} table
 * @param {Game} game
 * @param {Seat} seat
 */
function standing(table, game, seat) {
  const facts = { count: seat.clairvoyance, agrees: seat.agrees, doubts: seat.doubts };
  const name = make("span", "", make("b", "", seatName(table, seat)));
  if (game.thresholds) name.append(make("small", "", t("board-supplies", facts)));
  const found = seat.found.map((card) => picture(game, card));
  return make("div", "standing", marker(seat.colour), name, ...found);
}

/**
 * @param {Table} table
 * @param {Game} game
 * @param {Hour} hour
 */
function hourRow(table, game, hour) {
  const results = hour.answers.map(({ seat, right }) => {
    const verdict = right ? "right" : "wrong";
    const said = `${seatName(table, seatOf(game, seat))}: ${t(`mark-${verdict}`)}. `;
    return make(
      "span",
      `result seat-${seat}`,
      icon(seat),
      icon(verdict),
      make("i", "unseen", said),
    );
  });
  const label = make("span", "", t("board-see-again", { hour: hour.number }));
  const row = make("button", "hour", label, make("span", "", ...results));
  row.onclick = closing(() => reveal(table, hour.number, true));
  return row;
}
