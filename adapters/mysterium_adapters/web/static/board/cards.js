// Cards on the board. Each is a real button that holds its image, and its name tells its state.

/** @import { GroupTile, Pane, Tile } from "./types.js" */

import { fill, find, icon, make, mark, sentence, slots } from "./dom.js";
import { showPicture } from "./pictures.js";
import { nameOf, t } from "./words.js";

const THUMBS = 4; // on a large card; the last turns to the rest
const STAMPS = {
  "ruled-out": "wrong",
  wrong: "wrong",
  right: "right",
  taken: null,
  chosen: "right",
};

function newCard() {
  const image = Object.assign(make("img"), { alt: "", draggable: false });
  const parts = ["number", "title", "words", "flag", "markers", "stamp", "unseen"];
  return make("button", "card", image, ...parts.map((part) => make("span", part)));
}

/**
 * @param {HTMLElement} button
 * @param {Tile} tile
 */
function paintCard(button, tile) {
  const { card, number, words } = tile;
  showPicture(/** @type {HTMLImageElement} */ (find(button, "img")), card, tile.large);
  const sign = tile.icon ?? (!card && !words ? "star" : null);
  fill(find(button, ".words"), sign && icon(sign), words);
  fill(find(button, ".title"), tile.title);
  fill(find(button, ".number"), number ? String(number) : null);
  fill(find(button, ".flag"), tile.flag);
  fill(find(button, ".markers"), ...(tile.markers ?? []).map(marker));
  const stamp = tile.mark && STAMPS[tile.mark];
  fill(find(button, ".stamp"), stamp && icon(stamp));
  // Its name is what it shows, and then what only its picture and marks say.
  const name = card ? nameOf(card) !== tile.title && nameOf(card) : !words && t("board-face-down");
  const state = stamp && tile.mark !== "chosen" && t(`mark-${tile.mark}`);
  fill(find(button, ".unseen"), sentence(name, state, ...(tile.notes ?? [])));
  mark(button, {
    "aria-pressed": tile.lit,
    "aria-disabled": !tile.tap || null,
    tabindex: tile.tap ? null : "-1",
    "data-card": card,
    "data-mark": tile.mark,
    "data-face": card ? null : words ? "words" : "back",
  });
  button.onclick = tile.tap ?? null;
}

/** @param {string} colour a seat's, or a group's id */
export function marker(colour) {
  return make("span", `marker seat-${colour}`, icon(colour));
}

/**
 * @param {HTMLElement} box
 * @param {Tile[]} tiles
 */
export function paintCards(box, tiles) {
  for (const [button, tile] of slots(box, tiles, newCard)) paintCard(button, tile);
}

/**
 * @param {HTMLElement} box
 * @param {Pane} pane
 */
export function paintPane(box, pane) {
  if (!box.firstChild) box.append(newCard(), make("div", "thumbs"), make("ul", "tokens"));
  paintCard(find(box, ".card"), { ...pane, large: true });
  paintCards(find(box, ".thumbs"), fewOf(pane.thumbs ?? []));
  const tokens = (pane.tokens ?? []).map(({ agrees, name, paid }) => {
    const [sort, words] = agrees ? ["agree", t("board-agree")] : ["doubt", t("board-doubt")];
    const token = make("li", sort, icon(sort), make("span", "unseen", `${words}: `));
    token.append(make("span", "who", name), paid ? " +1" : "");
    if (paid !== undefined) token.classList.add(paid ? "paid" : "lost");
    return token;
  });
  fill(find(box, ".tokens"), ...tokens);
}

/**
 * @param {Tile[]} thumbs
 * @returns {Tile[]}
 */
function fewOf(thumbs) {
  if (thumbs.length <= THUMBS) return thumbs;
  const size = THUMBS - 1;
  const shown = thumbs.findIndex(({ lit }) => lit);
  const start = Math.floor(Math.max(0, shown) / size) * size;
  const page = thumbs.slice(start, start + size);
  const next = thumbs[start + size] ?? thumbs[0];
  const more = { words: `+${thumbs.length - page.length}`, notes: [t("board-more-visions")] };
  return [...page, ...Array(size - page.length).fill({}), { ...more, tap: next?.tap }];
}

/**
 * @param {HTMLElement} box
 * @param {GroupTile[]} groups
 */
export function paintGroups(box, groups) {
  const parts = ["trio", "tag", "voters"];
  const create = () => make("div", "group", ...parts.map((part) => make("div", part)));
  for (const [element, { group, number, tiles, lit, voters }] of slots(box, groups, create)) {
    mark(element, { role: "group", "aria-label": `${number}, ${group.label}`, "data-lit": lit });
    paintCards(find(element, ".trio"), tiles);
    fill(find(element, ".tag"), String(number), marker(group.id));
    fill(find(element, ".voters"), ...voters.map(marker));
  }
}
