/**
 * The moves on their way to the host. Until it answers, tiles simply lie where they were put:
 * where they belong, and whether that is a set, is the host's to say.
 */

import { newKey } from "./host.js";

/** @typedef {import("./types.js").View} View */
/** @typedef {import("./types.js").Work} Work */
/** @typedef {import("./types.js").Target} Target */
/** @typedef {{op: string, ids?: number[], target?: Target} & Record<string, unknown>} Move */

const NEW_SET = -1;
const RACK = -2;
const ANY_PLACE = -1;
const PLACE_OFFSETS = { before: 0, on: 1, after: 2 };

/** @param {View} view */
export function turnOf(view) {
  return { match: view.match, round: view.round, turn: view.turn };
}

/**
 * @param {number[]} row
 * @param {Target} target
 */
function indexIn(row, { tile, side }) {
  const index = tile === undefined ? -1 : row.indexOf(tile);
  return index < 0 ? row.length : index + (side === "before" ? 0 : 1);
}

/**
 * A target names a tile, not a set, since the moves ahead of it may renumber the sets.
 * @param {Work} work
 * @param {Target} target
 */
function locate(work, target) {
  if (target.zone === "rack") {
    return { set: RACK, place: indexIn(work.rack, target) };
  }
  const tile = target.tile ?? -1;
  const set = work.sets.findIndex(({ ids }) => ids.includes(tile));
  if (set < 0) {
    return { set: NEW_SET, place: ANY_PLACE };
  }
  const index = work.sets[set].ids.indexOf(tile);
  return { set, place: target.side ? 2 * index + PLACE_OFFSETS[target.side] : ANY_PLACE };
}

/**
 * @param {Work} work
 * @param {Move} move
 * @returns {Work}
 */
function foresee(work, { ids, target }) {
  if (!ids || !target) {
    return work;
  }
  /** @type {(row: number[], takes: boolean) => number[]} */
  const change = (row, takes) => {
    const index = indexIn(row, target);
    const others = (/** @type {number[]} */ part) => part.filter((id) => !ids.includes(id));
    return [...others(row.slice(0, index)), ...(takes ? ids : []), ...others(row.slice(index))];
  };
  const { set } = locate(work, target);
  const sets = work.sets.map((old, index) => ({ ...old, ids: change(old.ids, index === set) }));
  if (set === NEW_SET) {
    sets.push({ ids, valid: true });
  }
  return {
    ...work,
    sets: sets.filter((one) => one.ids.length > 0),
    rack: change(work.rack, set === RACK),
  };
}

export class Moves {
  /**
   * @param {import("./host.js").Host} host
   * @param {() => View} latest
   * @param {() => void} changed
   * @param {() => void} made
   */
  constructor(host, latest, changed, made) {
    this.host = host;
    this.latest = latest;
    this.changed = changed;
    this.made = made;
    /** @type {{move: Move, turn: string}[]} */
    this.waiting = [];
    /** Resolves once every move so far has been answered. */
    this.settled = Promise.resolve();
  }

  turn() {
    return JSON.stringify(turnOf(this.latest()));
  }

  /** The tiles as the player last left them. */
  work() {
    const work = this.latest().work;
    return work && this.waiting.filter(({ turn }) => turn === this.turn())
      .reduce((sofar, { move }) => foresee(sofar, move), work);
  }

  /** @param {Move} move */
  make(move) {
    const entry = { move, turn: this.turn() };
    this.waiting.push(entry);
    this.made();
    this.changed();
    this.settled = this.settled.then(async () => {
      const view = this.latest();
      const { target, ...request } = move;
      if (view.work && entry.turn === this.turn()) {
        await this.host.send("work",
          { ...turnOf(view), ...request, ...(target && locate(view.work, target)), key: newKey() });
      }
      this.waiting.shift();
      this.changed();
    });
  }
}
