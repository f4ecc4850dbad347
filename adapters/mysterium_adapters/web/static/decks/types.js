// What the deck page's routes send, and what it keeps about an upload.

/** @import { Words } from "../board/types.js" */

/** @typedef {"character" | "location" | "object" | "vision"} Kind */

/**
 * @typedef {object} Card
 * @property {string} id
 * @property {Kind} kind
 * @property {string} name without one, it is not dealt
 * @property {string} description
 * @property {string} picture
 * @property {boolean} twin another card has this name
 */

/** @typedef {Partial<Pick<Card, "kind" | "name" | "description">>} Draft */
/** @typedef {{id: number, name: string, chosen: boolean, cards: Card[]}} Deck */
/** @typedef {"decks" | "cards" | "pictureMb" | "megapixels" | "zipMb" | "groupMb" | "deckName" | "cardName" | "description"} Limit */

/**
 * @typedef {object} Shelf
 * @property {Partial<Words>} [words]
 * @property {number} [made] the deck that was just made
 * @property {string} title of the room or chat
 * @property {"room" | "chat" | "workspace"} scope who can see these decks
 * @property {number | null} keptDays
 * @property {string | null} back the way to the game; a chat has none
 * @property {boolean} uploads
 * @property {boolean} leads they may delete a whole deck
 * @property {string} pictures where the cards' images are
 * @property {Record<Kind, number>} fewest below this, built-in cards fill up
 * @property {Record<Limit, number>} limits
 * @property {number} usedMb
 * @property {string | null} full why there is no room for another picture
 * @property {Deck[]} decks
 */

/**
 * A file on its way.
 * @typedef {object} Upload
 * @property {File} file
 * @property {{deck: number | null}} into shared by files picked together; null until one is made
 * @property {Kind} kind
 * @property {string} [page] the code page of its names
 * @property {string} [replaces] the card whose picture it is
 */

/**
 * A line of an upload's answer.
 * @typedef {object} News
 * @property {number} [total]
 * @property {Card} [card]
 * @property {string} [problem]
 * @property {string} [note]
 * @property {boolean} [counts] it is about one of the total
 * @property {{page: string, sample: string}[]} [doubt]
 * @property {boolean} [done]
 */

export {};
