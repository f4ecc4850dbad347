// What the service sends, and what a screen asks to have drawn. web/board/scene.py makes the views.

/** @typedef {"red" | "blue" | "green" | "yellow" | "purple" | "white"} Colour */
/** @typedef {"character" | "location" | "object"} Kind */
/** @typedef {"visions" | "hourglass" | "last-call" | "culprit" | "vote" | "over"} Phase */

/**
 * A legal move. The page sends `data` back as it is.
 * @typedef {object} Move
 * @property {string} do
 * @property {string} data
 * @property {Colour} [seat]
 * @property {string} [card]
 * @property {string} [group]
 * @property {number} [player] whom it skips
 * @property {number} [person] whom it removes, or either side of a claim
 * @property {string} [label] how long I would be away
 * @property {number[]} [counts] how many cards of the hand it can take
 * @property {number[]} [backers] the players who have asked for it already
 */

/** @typedef {Move & {label: string, chosen: boolean}} Choice */
/** @typedef {{label: string, choices: Choice[]}} Setting */

/**
 * @typedef {object} Player
 * @property {number | null} person null for a bot's own seat
 * @property {string | null} name
 * @property {boolean} bot a bot plays here now
 * @property {boolean} host
 * @property {boolean} guest
 * @property {boolean} offers to be the ghost, in a lobby
 * @property {number | null} backAt they are away until then, and a bot minds the seat
 * @property {boolean} me
 */

/** @typedef {{person: number, name: string}} Named */
/** @typedef {{by: Named, holder: Named}} Claim */
/** @typedef {{size: number, path: string}} Qr */

/**
 * @typedef {object} Seat
 * @property {Colour} colour
 * @property {string} label
 * @property {number} player
 * @property {Kind | null} seeks
 * @property {string[]} found
 * @property {number} toFind
 * @property {boolean} served it has had this hour's vision
 * @property {string[]} fresh this hour's vision
 * @property {string[]} visions the newest first
 * @property {string[]} ruledOut
 * @property {string | null} guess
 * @property {number} clairvoyance
 * @property {number} agrees tokens in hand
 * @property {number} doubts
 * @property {string | null} target only for the ghost
 */

/** @typedef {{by: Colour, on: Colour, agrees: boolean, paid?: boolean}} Token */
/** @typedef {{seat: Colour, kind: Kind, vision: string[], guess: string | null, right: boolean}} Answer */
/** @typedef {{number: number, answers: Answer[], tokens: Token[], clairvoyance: Record<Colour, number>}} Hour */
/** @typedef {{id: string, label: string, cards: string[]}} Group */
/** @typedef {{seat: Colour | null, vision: string | null, target: string, reason: string | null}} Meaning */

/**
 * @typedef {object} Ending
 * @property {"won" | "lost" | "ended"} result
 * @property {string | null} verdict
 * @property {string | null} why what the votes alone do not explain
 * @property {Meaning[]} meanings those of the final cards have no seat
 */

/**
 * @typedef {object} Game
 * @property {Phase} phase
 * @property {number} hour
 * @property {number} hours
 * @property {number | null} player mine; null for an onlooker
 * @property {number[] | null} thresholds for a second and third final card; null: no tokens
 * @property {boolean} asksReady else the last guess ends the hour
 * @property {number} tokensReturn the hour in which spent tokens come back
 * @property {Record<Kind, string[]>} candidates in the order of their numbers
 * @property {Seat[]} seats
 * @property {Token[]} tokens
 * @property {number[]} ready
 * @property {number[]} awaited
 * @property {number} crows
 * @property {boolean} doomed
 * @property {Hour[]} history
 * @property {(string | null)[]} hand
 * @property {Group[]} groups
 * @property {string[]} finalCards those that I may see
 * @property {string | null} culprit
 * @property {number[]} voted
 * @property {Partial<Record<Colour, string>>} votes those that I may see
 * @property {Ending | null} ending
 */

/**
 * Moments are the service's, in seconds.
 * @typedef {object} Clock
 * @property {number | null} due
 * @property {number} heldUntil it stands still until then
 * @property {number | null} left while paused
 * @property {boolean} paused
 * @property {boolean} asleep
 * @property {boolean} unhurried a minute more or less does not matter
 * @property {{answer: number, strike: number}} reveal the seconds held for the answers
 */

/**
 * @typedef {object} Table
 * @property {string} id
 * @property {number} seats how many can play
 * @property {Player[]} players
 * @property {boolean} full whoever joins now has to wait
 * @property {number | null} ghost null in a lobby where it will go by lot
 * @property {Setting[]} settings
 * @property {boolean} configures I may change them
 * @property {Clock} clock
 * @property {number[]} reading the players whose briefing is open
 * @property {Game | null} game
 * @property {Named | null} host who may have no seat yet
 * @property {Named[]} expected asked whether they are in
 * @property {Named[]} waiting for a seat, in turn
 * @property {Named[]} guests
 * @property {Claim[]} claims that wait for the host
 * @property {Claim[]} handedOver
 */

/**
 * @typedef {object} View
 * @property {number} person
 * @property {string} title
 * @property {boolean} solo
 * @property {boolean} inChat the table's home is a group or a channel
 * @property {string | null} home the list of my games; null for someone from a chat
 * @property {string | null} ownCards the deck page of a room
 * @property {number} unnamedCards in a lobby's deck
 * @property {{page: string | null} | null} event the table is a team event's; a guest has a page there
 * @property {{link: string, qr: Qr} | null} guestLink
 * @property {boolean} newcomer I have finished no game in this role
 * @property {string[]} record
 * @property {string[]} present the names of those in the room
 * @property {Setting} language
 * @property {{reminders: Setting, quiet: Setting, zone: string}} notifications
 * @property {string} pictures where the cards' images are
 * @property {Move[]} moves
 * @property {Move[]} followers legal once a guess or a bet of mine has been made
 * @property {Table | null} table
 * @property {Table | null} last while that is a lobby, the game before it
 */

/** @typedef {{kind: string, text: string}} Span */
/** @typedef {{language: string, messages: Record<string, string>, rules: Span[], commands: Span[], companyCommands: Span[]}} Words */
/** @typedef {Record<string, {name: string, about: string}>} CardWords */
/** @typedef {{id: number, person: number, name: string, words: string}} Line */

/** @typedef {{type: "view", number: number, view: View, applied: string[], words?: Words, cards?: CardWords}} ViewFrame */
/** @typedef {{type: "ack", id: string | null, waiting?: boolean, problem?: string, opens?: string, card?: string}} AckFrame */
/** @typedef {{type: "answer", to: string | null, at: number, words: string, refused: boolean}} AnswerFrame */
/** @typedef {{type: "talk", whole: boolean, lines: Line[]}} TalkFrame */
/** @typedef {(ViewFrame | AckFrame | AnswerFrame | TalkFrame | {type: "beat"}) & {now?: number}} Frame */

/**
 * A card's slot. With no `card`, it shows a back, or `words`.
 * @typedef {object} Tile
 * @property {string | null} [card]
 * @property {boolean} [large]
 * @property {number} [number]
 * @property {string} [title] printed on it
 * @property {string} [words]
 * @property {string} [icon]
 * @property {"ruled-out" | "taken" | "right" | "wrong" | "chosen"} [mark]
 * @property {string} [flag] a word in its corner
 * @property {boolean} [lit] looked at, or selected
 * @property {Colour[]} [markers]
 * @property {string[]} [notes] what its marks say, for a screen reader
 * @property {() => void} [tap]
 */

/**
 * A large card, with others that can take its place and the tokens that lie on it.
 * @typedef {Tile & {thumbs?: Tile[], tokens?: {agrees: boolean, name: string, paid?: boolean}[]}} Pane
 */

/** @typedef {{group: Group, number: number, tiles: Tile[], lit: boolean, voters: Colour[]}} GroupTile */

/**
 * A button's slot. With no `tap` it is greyed, and a tap says `why`.
 * @typedef {object} Action
 * @property {string} label
 * @property {string} [icon]
 * @property {string} [style]
 * @property {number} [span]
 * @property {boolean} [bare] shows only its icon
 * @property {boolean} [pressed]
 * @property {(() => void) | false | null} [tap]
 * @property {string} [why]
 * @property {string} [does] tells one use of the slot from another, where the label does not
 */

/**
 * A first step. It is pointed at while `now`, until it has once been `done`.
 * @typedef {object} Lesson
 * @property {string} id
 * @property {string} at selects what it points at
 * @property {string} [over] selects an idle slot for its words
 * @property {boolean} now
 * @property {boolean} done
 * @property {Record<string, string>} [facts]
 */

/**
 * @typedef {object} Scene
 * @property {string} screen names its layout
 * @property {string} [meaning] tells one step from another, where the layout does not
 * @property {string} ask
 * @property {string} [hint]
 * @property {number} [hour] for the dial, and
 * @property {Seat[]} [seats] for the chips, where it shows an hour that is over
 * @property {Colour | null} [seat] the one that is shown
 * @property {(seat: Seat) => void} [onSeat]
 * @property {Pane} [left]
 * @property {Pane} [right]
 * @property {string} [headline] above the caption
 * @property {string} [caption]
 * @property {{label: string, tiles: Tile[]}} [row]
 * @property {GroupTile[]} [groups]
 * @property {{label: string, tiles: Tile[]}} [tray]
 * @property {Action[]} actions
 * @property {Lesson[]} [lessons]
 */

export {};
