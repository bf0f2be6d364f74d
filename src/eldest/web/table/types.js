// The shapes of what the server sends (generated in shared/schema.d.ts), and of what the table's parts hand each other.

/** @import {Child} from "../shared/dom.js" */
/** @import {Seat} from "../shared/schema.js" */
/** @import {Shape} from "./ring.js" */
/** @import {Table} from "./table.js" */

/** @typedef {import("../shared/schema.js").Played} Play */
/** @typedef {import("../shared/schema.js").Facts} Facts */
/** @typedef {import("../shared/schema.js").View} View */
/** @typedef {import("../shared/schema.js").State} State */
/** @typedef {import("../shared/schema.js").Item} Item */
/** @typedef {import("../shared/schema.js").Result} Result */
/** @typedef {import("../shared/schema.js").FinishedDeal} Finished */
/** @typedef {View["history"][number]} Happening */
/** @typedef {Pick<Seat, "kind" | "name"> & Partial<Seat>} Sitter a replay knows only who it is */

/**
 * All that is needed to draw a table.
 * @typedef {object} Scene
 * @property {View} view
 * @property {Sitter[]} seats
 * @property {import("./cards.js").Cards} cards
 * @property {import("../shared/api.js").Game} game
 * @property {Part[]} parts
 * @property {Request} [request] only at a live table
 * @property {number} bottom the seat that is drawn nearest
 * @property {string[][]} [hands] every seat's cards, to draw face up
 */

/**
 * A request about one table, in the seat's name. It is sent until it is answered.
 * @typedef {(path: string, how?: import("../shared/requests.js").Sending) => Promise<any>} Request
 */

/**
 * @typedef {object} Saying
 * @property {number} seat
 * @property {string} text
 * @property {number} at its place in the history
 * @property {boolean} current it still hangs in the air
 * @property {number} [trick] how many tricks were over by then
 * @property {boolean} [opening] it came before the first card, and is not talk
 */

/**
 * What a control may do while it is the player's turn. All of it is cleared at the next move.
 * @typedef {object} Desk
 * @property {Scene} scene
 * @property {View} view
 * @property {import("./cards.js").Cards} cards
 * @property {Centre | undefined} centre
 * @property {AbortSignal} signal aborts when the turn is over
 * @property {Request} request given up when the turn is over
 * @property {() => HTMLElement[]} held the cards in hand
 * @property {(...content: Child[]) => void} prompt a short line beside the player's name
 * @property {(...content: Child[]) => void} panel buttons above the hand; with nothing, it goes
 * @property {(choice: import("./hand.js").Choice | null) => void} choose let cards be chosen from the hand
 * @property {(cards: string[]) => void} select raise these cards, and no others
 * @property {(...moves: string[]) => void} play make moves in order, for as long as each is legal in its turn
 */

/**
 * @typedef {object} Control
 * @property {(desk: Desk) => void} mount
 * @property {(view: View) => boolean} [suits] false where the moves that are left are better served by buttons
 * @property {(view: View) => boolean} [manual] a forced move is left to the player too
 */

/**
 * The room that the middle of the table asks of the seats.
 * @typedef {object} Needs
 * @property {{width: number, height: number}} corner at the bottom left
 * @property {number} height the least, below the seats
 * @property {(box: import("./ring.js").Box) => number} worth how well a box would serve it, as the width of a card
 */

/**
 * What lies in the middle of the table.
 * @typedef {object} Centre
 * @property {HTMLElement} element
 * @property {(scene: Scene, room: {shape: Shape, middle?: import("./ring.js").Box, cornerFits?: boolean}) => void} draw
 * @property {(scene: Scene, shape: Shape) => Needs} [needs]
 * @property {boolean} [seatless] it draws the other players itself, so the ring of seats is left out
 * @property {(seat: number) => HTMLElement | undefined} [seatElement] where it has drawn one
 */

/**
 * An addition to the table: one that a game names (parts.js), or one that every live table has (companions.js).
 * Where only one answer can be used, it is that of the last part to give one.
 * @typedef {object} Part
 * @property {URL[]} [styles]
 * @property {Record<string, Control>} [controls] by `view.control`
 * @property {() => Centre} [centre]
 * @property {(scene: Scene) => Child} [facts] what stays in sight beside the score
 * @property {(scene: Scene) => Child} [margin] more beside the table, where the screen has room
 * @property {(scene: Scene, side: number[], shape: Shape) => Child} [side] more in a side's box
 * @property {(scene: Scene, seat: number) => string} [tally] the line under a player's name
 * @property {(scene: Scene, seat: number) => Child} [seat] more under that
 * @property {(view: View, seat: number) => boolean} [isOut] a seat has no more to do in this deal
 * @property {(move: string, scene: Scene, seat: number) => string | undefined} [say] a move as speech; "" for none
 * @property {(move: string, scene: Scene) => Child} [label] a move as advice, where that differs
 * @property {(move: string, scene: Scene) => Child} [button] a move on its button, where that differs
 * @property {(scene: Scene) => Saying[]} [sayings]
 * @property {(scene: Scene) => Child} [thisDeal] sections for the dialog "This deal"
 * @property {(scene: Scene) => string | false} [headline] of a finished deal
 * @property {(finished: Finished, scene: Scene) => Child} [count] in place of the list of a deal's items
 * @property {(finished: Finished, table: Table) => Child} [belowCount] what scrolls with a result
 * @property {(finished: Finished, table: Table) => Child} [afterDeal] buttons under a result
 * @property {(finished: Finished, table: Table) => Child} [onward] in place of the button for the next deal or match
 * @property {(table: Table) => Child} [menu] more in the menu
 * @property {(table: Table) => void} [attach] called once for a companion, as a live table opens
 * @property {(table: Table, state: State) => Child} [lobby] the page, until play starts
 */

/** @typedef {Part} Plugin */

export {};
