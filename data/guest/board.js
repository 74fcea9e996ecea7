/** Shows the table and the rack, at a size that fits, and lets tiles glide to their new places. */

import { byId, make, nameAs, prefersStillness } from "./dom.js";
import { recall } from "./kept.js";
import { bare, tileElement, tileName } from "./tiles.js";
import { _, format } from "./words.js";

/** @typedef {import("./types.js").Scene} Scene */
/** @typedef {{id: number, tile: string, onRack: boolean, box: DOMRect}} Place */

const SMALLEST_TILE = 24;
const SMALLEST_RACK_TILE = 28;
const LARGE_TILE = 40;
const GLIDE_MS = 260;

/** @param {ParentNode} [zone] */
export function tilesIn(zone = byId("game")) {
  return Array.from(/** @type {NodeListOf<HTMLElement>} */ (zone.querySelectorAll("[data-id]")));
}

/** @param {Element} element */
export function idOf(element) {
  return Number(/** @type {HTMLElement} */ (element).dataset.id);
}

/** @returns {Place[]} */
function measure() {
  return tilesIn().map((element) => ({
    id: idOf(element),
    tile: bare(element.dataset.tile ?? ""),
    onRack: byId("rack").contains(element),
    box: element.getBoundingClientRect(),
  }));
}

/**
 * The largest tile with which nothing in the zone is out of sight, or else the smallest.
 * @param {HTMLElement} zone
 * @param {number} smallest
 * @param {number} largest
 */
function fitZone(zone, smallest, largest) {
  let [low, high] = [smallest, Math.max(smallest, largest)];
  while (low < high) {
    const size = Math.ceil((low + high) / 2);
    zone.style.setProperty("--tile", `${size}px`);
    [low, high] = zone.scrollHeight <= zone.clientHeight ? [size, high] : [low, size - 1];
  }
  zone.style.setProperty("--tile", `${low}px`);
  zone.classList.toggle("scrolls", zone.scrollHeight > zone.clientHeight);
  return low;
}

function roomOnTable() {
  return `${byId("table").offsetWidth}×${byId("table").offsetHeight}`;
}

export class Board {
  constructor() {
    /** @type {Scene | null} */
    this.scene = null;
    /** @type {number[]} */
    this.selection = [];
    this.layout = "";
    /** @type {Map<number, DOMRect>} where dragged tiles were let go */
    this.dropped = new Map();
    this.tableSize = Infinity;
    this.room = "";
    addEventListener("resize", () => this.fit(true));
  }

  /** @param {boolean} mayGrow within a turn the table only shrinks, so that it keeps still */
  fit(mayGrow) {
    const large = recall("large-tiles") !== "";
    const largest = Math.round(Math.min(68, Math.max(42, Math.min(innerWidth, innerHeight) / 12)));
    const scrolled = byId("table").scrollTop;
    fitZone(byId("rack"), large ? LARGE_TILE : SMALLEST_RACK_TILE, largest);
    this.tableSize = fitZone(byId("table"), large ? LARGE_TILE : SMALLEST_TILE,
      mayGrow ? largest : Math.min(largest, this.tableSize));
    byId("table").scrollTop = scrolled;
    this.room = roomOnTable();
  }

  takePlaces() {
    const places = measure().map((one) => ({ ...one, box: this.dropped.get(one.id) ?? one.box }));
    this.dropped.clear();
    return places;
  }

  /** Sends home the tiles whose drop changed nothing. */
  settle() {
    if (this.dropped.size > 0) {
      this.glide(this.takePlaces(), true, 0);
    }
  }

  /** @param {Scene} scene */
  show(scene) {
    const sameTurn = this.scene?.turn === scene.turn;
    const layout = JSON.stringify([scene.turn, scene.tiles, scene.sets, scene.rack, scene.mine]);
    this.scene = scene;
    if (layout !== this.layout) {
      this.layout = layout;
      this.rebuild(scene, sameTurn);
    }
    if (this.room !== roomOnTable()) {
      this.fit(false);
    }
    this.mark(scene);
  }

  /**
   * @param {Scene} scene
   * @param {boolean} sameTurn
   */
  rebuild(scene, sameTurn) {
    const before = this.takePlaces();
    const focused = tilesIn().find((element) => element === document.activeElement);
    const scrolled = byId("table").scrollTop;
    const tile = (/** @type {number} */ id) => {
      const element = tileElement(scene.tiles[id], "button");
      element.dataset.id = String(id);
      element.tabIndex = -1;
      return element;
    };

    byId("table").replaceChildren(...scene.sets.map(({ ids, valid }, index) => {
      const set = make("div", valid ? "set" : "set invalid", ...ids.map(tile));
      set.setAttribute("role", "group");
      return nameAs(set, format(valid ? _("Set %u") : _("Set %u, not valid yet"), index + 1));
    }));
    if (scene.mine) {
      const room = scene.sets.length > 0 ? nameAs(make("button", "new-set", "+"), _("New Set"))
        : make("button", "new-set first", _("Put tiles here to start a set"));
      byId("table").append(room);
    }
    byId("rack").replaceChildren(...scene.rack.map(tile));
    byId("table").scrollTop = scrolled;
    this.fit(!sameTurn);

    for (const zone of [byId("table"), byId("rack")]) {
      tilesIn(zone)[0]?.setAttribute("tabindex", "0");
    }
    if (focused) {
      const same = sameTurn && tilesIn().find((element) => idOf(element) === idOf(focused));
      this.focus(same || tilesIn(byId("rack"))[0]);
    }
    if (before.length > 0) {
      this.glide(before, sameTurn && scene.keepsIds, scene.mover);
    }
  }

  /**
   * @param {Place[]} before
   * @param {boolean} idsHold otherwise a tile comes from the nearest place that had one like it
   * @param {number} mover
   */
  glide(before, idsHold, mover) {
    const elements = tilesIn();
    if (prefersStillness()) {
      return;
    }
    measure().forEach((now, index) => {
      const distance = (/** @type {Place} */ old) =>
        Math.hypot(old.box.x - now.box.x, old.box.y - now.box.y);
      const [old] = before
        .filter((one) => idsHold ? one.id === now.id
          : one.tile === now.tile && one.onRack === now.onRack)
        .sort((one, other) => distance(one) - distance(other));
      const origin = now.onRack ? byId("pool") : byId("seats").children[mover];
      const from = old?.box ?? origin?.getBoundingClientRect() ?? now.box;
      before = before.filter((one) => one !== old);
      if (from.x !== now.box.x || from.y !== now.box.y) {
        elements[index].animate(
          { transform: [`translate(${from.x - now.box.x}px, ${from.y - now.box.y}px)`, "none"] },
          { duration: GLIDE_MS, easing: "ease-out" });
      }
    });
  }

  /** @param {Scene} scene */
  mark(scene) {
    const notes = {
      fresh: _("just laid"), drawn: _("just drawn"), hinted: _("hinted"), faulty: _("at fault"),
    };
    for (const element of tilesIn()) {
      const id = idOf(element);
      const mark = scene.marks.get(id);
      element.dataset.mark = mark ?? "";
      element.setAttribute("aria-pressed", String(this.selection.includes(id)));
      nameAs(element, tileName(scene.tiles[id]) + (mark ? `, ${notes[mark]}` : ""));
    }
  }

  /** @param {HTMLElement | undefined} element */
  focus(element) {
    const zone = element?.closest("#table, #rack");
    if (element && zone) {
      tilesIn(zone).forEach((other) => { other.tabIndex = other === element ? 0 : -1; });
      element.focus();
    }
  }

  /** @param {number} id */
  setOf(id) {
    return this.scene?.sets.find(({ ids }) => ids.includes(id))?.ids;
  }

  /** @param {number} id */
  canMove(id) {
    return Boolean(this.scene?.mine || this.scene?.rack.includes(id));
  }
}
