/** Turns a view into what the board shows. */

import { turnOf } from "./moves.js";
import { bare, readSets, readTiles } from "./tiles.js";

/** @typedef {import("./types.js").View} View */
/** @typedef {import("./types.js").Scene} Scene */

/** @param {View} view */
export function isMyTurn(view) {
  return view.phase === "playing" && view.seat === view["to-move"] && !view.fault;
}

/**
 * Marks one of the candidates, the first that fits, for each of the tiles.
 * @param {Scene} scene
 * @param {string} tiles
 * @param {number[]} candidates
 * @param {"fresh" | "drawn" | "hinted"} mark
 */
export function markTiles(scene, tiles, candidates, mark) {
  for (const tile of readTiles(tiles)) {
    const id = candidates.find((one) =>
      scene.marks.get(one) !== mark && bare(scene.tiles[one]) === bare(tile));
    if (id !== undefined) {
      scene.marks.set(id, mark);
    }
  }
}

/**
 * What the others laid since the player's last turn, and what the player then drew.
 * @param {Scene} scene
 * @param {View} view
 * @param {(id: number) => boolean} wasOnTable
 */
function markNews(scene, view, wasOnTable) {
  const own = view.log.map(({ seat }) => seat).lastIndexOf(view.seat ?? -1);
  const since = view.seat === null ? view.log.length - 1 : own + 1;
  const earlier = view.log.slice(0, since).reverse().find(({ played }) => played)?.table ?? "";
  const oldSets = readSets(earlier).map((set) => set.sort().join());
  // A tile's twin in a set that has not changed is not the one that was laid.
  const isOld = (/** @type {{ids: number[]}} */ { ids }) =>
    Number(oldSets.includes(ids.map((id) => scene.tiles[id]).sort().join()));
  const candidates = [...scene.sets].sort((one, other) => isOld(one) - isOld(other))
    .flatMap(({ ids }) => ids).filter(wasOnTable);

  markTiles(scene, view.log.slice(since).map(({ played }) => played ?? "").join(" "), candidates, "fresh");
  markTiles(scene, view.log[own]?.drawn ?? "", [...scene.rack].sort((one, other) => other - one), "drawn");
}

/**
 * @param {View} view
 * @param {import("./types.js").Work | undefined} work
 * @returns {Scene}
 */
export function sceneOf(view, work) {
  const mine = isMyTurn(view);
  const watching = !work || (!mine && view.draft !== undefined);
  const last = view.log[view.log.length - 1];
  /** @type {Scene} */
  const scene = {
    turn: JSON.stringify(turnOf(view)),
    tiles: [...work?.tiles ?? []],
    sets: work?.sets ?? [],
    rack: work?.rack ?? [],
    mine,
    keepsIds: !watching && mine,
    mover: view.draft === undefined && last ? last.seat : view["to-move"],
    marks: new Map(),
  };
  if (watching) {
    scene.sets = readSets(view.draft ?? view.table).map((set) =>
      ({ ids: set.map((tile) => scene.tiles.push(tile) - 1), valid: true }));
  }
  markNews(scene, view, (id) => watching || id < work.old);
  return scene;
}
