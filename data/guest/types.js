/**
 * The shapes of the protocol, for the type checker. docs/protocol.md says what each member means.
 *
 * @typedef {{name: string, tiles: number, opened: boolean, total: number, kind: string,
 *   presence: string, level?: string, avatar?: string, "stand-in"?: boolean, ready?: boolean,
 *   leads?: boolean, reaction?: string, reactions?: number}} Seat
 *
 * @typedef {{seat: number, text: string, played?: string, drawn?: string, table?: string}} Turn
 *
 * @typedef {{ids: number[], valid: boolean}} TileSet
 *
 * @typedef {{tiles: string[], old: number, table: string, sets: TileSet[], rack: number[], "can-undo": boolean,
 *   "can-redo": boolean, "opening-points": number, faces: Record<string, string[]>,
 *   sort?: string, warning?: string}} Work
 *
 * @typedef {{serial: number, phase: string, seat: number | null, "to-move": number, match: number,
 *   round: number, turn: number, table: string, pool: number, seats: Seat[], racks?: string[],
 *   hints: boolean, results: {seats: {score: number, won?: boolean}[]}[], log: Turn[],
 *   "opening-minimum": number, "draw-tiles": number, "has-drawn"?: boolean, draft?: string,
 *   fault?: string, clock?: {"left-ms": number, runs: boolean}, work?: Work,
 *   told: {round?: string, starter?: string, recap?: string, winners?: string},
 *   reactions: {id: string, emoji: string, text: string}[]}} View
 *
 * @typedef {{summary: string, played?: string, "tiles-text"?: string,
 *   steps?: {text: string, table: string}[]}} Hint
 */

/**
 * Where tiles are put down: by a tile on the rack or in a set, or else at the rack's end or as a
 * new set.
 * @typedef {{zone: "rack" | "table", tile?: number, side?: "before" | "on" | "after"}} Target
 */

/**
 * What the board shows.
 * @typedef {object} Scene
 * @property {string} turn changes with each turn
 * @property {string[]} tiles by id
 * @property {TileSet[]} sets
 * @property {number[]} rack
 * @property {boolean} mine whether the table can be changed
 * @property {boolean} keepsIds whether an id means one tile for the whole turn
 * @property {number} mover the seat that new tiles on the table come from
 * @property {Map<number, "fresh" | "drawn" | "hinted" | "faulty">} marks
 */

export {};
