// An event as the API gives it.

/**
 * @typedef {{name: string, group: number | null, withdrawn: boolean}} Entrant
 * @typedef {{entrants: number[], scores: number[] | null, done: boolean, winner: number | null, forfeits: number[],
 *   compared: number | null, by: string | null, postponed: boolean, sheet: string | null, online: string | null,
 *   token?: string}} Table
 * @typedef {{number: number, date: string | null, tables: Table[], bye: number | null, bracket: (number | null)[],
 *   sealed: boolean}} Round
 * @typedef {{number: number, date: string | null, tables: number[][]}} Fixtures
 * @typedef {{entrant: number, place: number, played: number, won: number, difference: number, points: number,
 *   why: string | null}} Standing
 * @typedef {{round: number, table: number, open: boolean, players: string[]}} Place
 * @typedef {"swiss" | "league" | "groups" | "duplicate"} Format
 * @typedef {{id: string, revision: number, organiser: boolean, table: Place | null,
 *   clock: {running: boolean, seconds_left: number} | null, game: string, game_title: string, title: string,
 *   format: Format, cap: number | null, minutes: number | null, legs: number, advance: number | null,
 *   planned_rounds: number | null, over: boolean, entrants: Entrant[], rounds: Round[], fixtures: Fixtures[],
 *   standings: Standing[], groups: Standing[][]}} State
 */

export {};
