/** How a tile looks and what it is called. A tile is its notation: "R5", "J" or "J=B8". */

import { drawn, make, nameAs } from "./dom.js";
import { C_, format } from "./words.js";

/** @type {Record<string, string>} */
const SHAPES = {
  R: "M-10 0a10 10 0 0 0 20 0 10 10 0 0 0-20 0z",
  B: "M-9-9h18v18h-18z",
  K: "M-8-8 8 8M8-8-8 8",
  O: "m0-10 12 20h-24z",
};
const CAP = "M-29 0c0-14-5-25-17-22 4-24 24-22 33-4 1-14 6-26 13-34 7 8 12 20 13 34 9-18 29-20 33 4"
  + "-12-3-17 8-17 22z";
const BELLS = "M-46-20h.1M0-60h.1M46-20h.1";

/** @param {string} tiles sets, or one row, in notation */
export function readSets(tiles) {
  return tiles.split("|").map(readTiles).filter((set) => set.length > 0);
}

/** @param {string} tiles */
export function readTiles(tiles) {
  return tiles.split(/[ |]+/).filter(Boolean);
}

/** @param {string} tile */
export function bare(tile) {
  return tile.startsWith("J") ? "J" : tile;
}

/** @param {string} tile */
export function tileName(tile) {
  if (tile === "J") {
    return C_("tile", "Joker");
  }
  const face = tile.replace("J=", "");
  /** @type {Record<string, string>} */
  const names = face === tile
    ? { R: C_("tile", "Red %u"), B: C_("tile", "Blue %u"), K: C_("tile", "Black %u"),
      O: C_("tile", "Orange %u") }
    : { R: C_("tile", "Joker as Red %u"), B: C_("tile", "Joker as Blue %u"),
      K: C_("tile", "Joker as Black %u"), O: C_("tile", "Joker as Orange %u") };
  return format(names[face[0]], face.slice(1));
}

/** @param {string} transform */
function cap(transform) {
  return drawn("g", { class: "jester", transform },
    drawn("path", { class: "cap", d: CAP }),
    drawn("path", { class: "band", d: "M-29 0h58" }),
    drawn("path", { class: "bells", d: BELLS }));
}

/** @param {string} tile */
function picture(tile) {
  if (tile === "J") {
    const jester = cap("translate(50 66) scale(.8)");
    jester.append(drawn("path", { class: "smile", d: "M-18 31a20 20 0 0 0 36 0" }),
      drawn("path", { class: "eyes", d: "M-13 18h.1M13 18h.1" }));
    return [jester];
  }
  const face = tile.replace("J=", "");
  const small = face !== tile;
  const number = drawn("text", { x: 50, y: small ? 90 : 69, "font-size": small ? 54 : 74 },
    face.slice(1));
  if (face.length > 2) {
    number.setAttribute("textLength", small ? "60" : "84");
    number.setAttribute("lengthAdjust", "spacingAndGlyphs");
  }
  const shape = drawn("path", {
    d: SHAPES[face[0]],
    transform: small ? "translate(50 109) scale(.9)" : "translate(50 99) scale(1.3)",
  });
  return [drawn("g", { class: `ink ${face[0]}` }, number, shape),
    ...(small ? [cap("translate(50 43) scale(.58)")] : [])];
}

/**
 * @param {string} tile
 * @param {"button" | "span"} [tag]
 */
export function tileElement(tile, tag = "span") {
  const element = make(tag, "tile",
    drawn("svg", { viewBox: "0 0 100 126", "aria-hidden": "true" }, ...picture(tile)));
  element.dataset.tile = tile;
  if (tag === "span") {
    element.setAttribute("role", "img");
  }
  return nameAs(element, tileName(tile));
}

/**
 * Tiles that are only to be looked at.
 * @param {string} tiles
 */
export function tileRow(tiles) {
  const row = make("div", "tile-row", ...readTiles(tiles).map((tile) => tileElement(tile)));
  row.dir = "ltr";
  return row;
}
