// The shapes of what the server sends (docs/http-api.md), and of what the table's parts hand each other.

/** @import {Child} from "../shared/dom.js" */

/** @typedef {{seat: number, card: string}} Play */

/**
 * The game's public facts. Any may be missing, and a game may add its own.
 * @typedef {{trump?: string | null, trump_order?: string[], turn_up?: string | null, trick?: Play[],
 *   last_trick?: Play[], winning?: number | null, tricks?: number[],
 *   captured?: {points: number, counters: string[]}[], [fact: string]: any}} Facts
 */

/** @typedef {{type: string, seat: number, move: string, cards: string[], [more: string]: any}} Happening */

/**
 * @typedef {object} View
 * @property {string} game
 * @property {string} pack
 * @property {number} players
 * @property {Record<string, boolean | number | string>} options
 * @property {number[][]} sides
 * @property {number | null} target
 * @property {number | null} deals
 * @property {number} deal_number
 * @property {number} dealer
 * @property {number | null} seat
 * @property {number | null} turn
 * @property {string} phase
 * @property {string} task
 * @property {string[]} hand
 * @property {number[]} hand_sizes
 * @property {string[]} discards
 * @property {number[]} scores
 * @property {number[]} scores_before
 * @property {boolean} over
 * @property {number[]} winners
 * @property {string[]} legal_moves
 * @property {Facts} table
 * @property {Happening[]} history
 * @property {{hands: string[][], stock: string[]} | null} dealt
 */

/** @typedef {{kind: string, name: string | null, bot?: string | null, presence?: string | null, stand_in?: boolean}} Sitter */

/**
 * @typedef {{id: string, game: string, title: string, version: number, revision: number, status: string,
 *   over: boolean, seat: number | null, turn: number | null, deal_number: number, seats: Sitter[],
 *   can_take_back: boolean, taken_back: number, legal_moves: string[], refusals: Record<string, string>,
 *   view: View | null, [more: string]: any}} State
 */

/** @typedef {{seats: number[], points: number, text: string, cards: string[]}} Item */
/** @typedef {{number: number, dealer: number, change: number[], scores: number[], items: Item[], working: Item[], table: Facts}} Result */
/** @typedef {{deal: number, view: View, result: Result}} Finished */

/**
 * All that is needed to draw a table.
 * @typedef {object} Scene
 * @property {View} view
 * @property {Sitter[]} seats
 * @property {import("./cards.js").Cards} cards
 * @property {import("../shared/api.js").Game} game
 * @property {number} bottom the seat that is drawn nearest
 * @property {string[][]} [hands] every seat's cards, to draw face up
 */

/**
 * What a control may do while it is the player's turn. All of it is cleared at the next move.
 * @typedef {object} Desk
 * @property {Scene} scene
 * @property {View} view
 * @property {import("./cards.js").Cards} cards
 * @property {(...content: Child[]) => void} prompt a short line beside the player's name
 * @property {(...content: Child[]) => void} panel buttons above the hand; with nothing, it goes
 * @property {(choice: import("./hand.js").Choice) => void} choose let cards be chosen from the hand
 * @property {(cards: string[]) => void} select raise these cards, and no others
 * @property {(...moves: (string | ((state: State) => string | undefined))[]) => Promise<boolean>} play
 *   make moves in order, stopping at a refusal, which is shown; a function picks from the state by then
 */

/**
 * @typedef {object} Control
 * @property {(view: View) => boolean} suits
 * @property {(desk: Desk) => void} mount
 * @property {boolean} [manual] a forced move is left to the player too
 */

/**
 * What lies in the middle of the table.
 * @typedef {object} Centre
 * @property {HTMLElement} element
 * @property {(scene: Scene, ring: import("./ring.js").Ring) => void} draw
 * @property {boolean} [seatless] it draws the other players itself, so the ring of seats is left out
 */

/**
 * An addition to the table. Every part is optional; see plugins.js.
 * @typedef {object} Plugin
 * @property {Control[]} [controls] tried before the table's own
 * @property {(scene: Scene) => Centre | null} [centre] in place of the trick; asked once
 * @property {(scene: Scene) => Child} [facts] more beside the trumps
 * @property {(scene: Scene, seat: number) => Child} [seat] more under a player's name
 * @property {(move: string, scene: Scene, seat: number) => string | undefined} [say] a move as speech; "" for none
 * @property {(scene: Scene) => Child} [thisDeal] more sections for the dialog "This deal"
 * @property {(finished: Finished, scene: Scene) => Child} [count] in place of the list of a deal's items
 * @property {(finished: Finished, table: import("./table.js").Table) => Child} [afterDeal] buttons under a result
 * @property {(table: import("./table.js").Table) => Child} [menu] more in the menu
 * @property {(table: import("./table.js").Table) => void} [attach] called once, as a live table opens
 * @property {(table: import("./table.js").Table, state: State) => Child} [lobby] the page, until play starts
 */

export {};
