// The shapes of a sheet, as docs/scoring.md gives them. Every list of scores is by seat.
// Each English text has its message beside it, for `say`.

/**
 * @typedef {Record<string, any>} Facts
 * @typedef {{value: number | string, label: string, points: number | null, most: number | null}} Choice
 * @typedef {{name: string, label: string, hint: string, default: unknown,
 *   when: Record<string, (number | string)[]>} & (
 *   {type: "choice" | "order", choices: Choice[]} |
 *   {type: "number", least: number, most: number} |
 *   {type: "numbers", least: number, most: number, labels: string[], total: number | null} |
 *   {type: "cards", pack: import("../count/picker.js").Layout, if_empty?: string})} Field
 * @typedef {{name: string, title: string, hint: string, style: "main" | "rare" | "pad" | "leg",
 *   ends_deal: boolean, pegged?: boolean, fields: Field[]}} Form
 * @typedef {{detail: string, detail_message?: unknown, field?: string | null, code?: string}} Fault
 * @typedef {import("../count/working.js").Line & {seats: number[]}} Item
 * @typedef {{id: string, form: string, facts: Facts, text: string, change: number[], items: Item[],
 *   fault: Fault | null, unsent?: boolean}} Entry
 * @typedef {{leg: number, number: number, dealer: number, change: number[], scores: number[],
 *   entries: Entry[]}} Deal
 * @typedef {{game: string, names: string[], options: Record<string, import("../shared/api.js").Value>,
 *   dealer: number, scores: (number | null)[], legs: number, league: boolean}} Heading
 * @typedef {{id: string, revision: number, event?: string | null, heading: Heading, title: string,
 *   title_message?: unknown, art: string,
 *   sides: {seats: number[], name: string}[], target: number | null, length: number | null, board: boolean,
 *   counter: boolean,
 *   forms: Form[], deals: Deal[], legs: {scores: number[], winners: number[]}[], scores: number[],
 *   over: boolean, winners: number[], drawn?: boolean, remarks: string[],
 *   remarks_message?: any[],
 *   debts: {from: number, to: number, chips: number}[] | null}} Sheet
 * @typedef {{do: "add" | "change" | "remove" | "heading", form?: string, facts?: Facts, entry?: string,
 *   before?: string, after?: string, anyway?: boolean, heading?: Heading}} Change an edit that has no id yet
 * @typedef {Change & {id: string}} Edit
 * @typedef {{store: import("./store.js").SheetStore, sheet: Sheet,
 *   pack: import("../cards/index.js").Pack | null}} Context what the parts of an open sheet work on
 */

export {};
