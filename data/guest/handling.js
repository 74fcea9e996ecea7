/** Picking tiles up and putting them down: by dragging, by tap and tap, and by keyboard. */

import { idOf, tilesIn } from "./board.js";
import { announce, byId, make } from "./dom.js";
import { tileElement } from "./tiles.js";
import { _ } from "./words.js";

/** @typedef {import("./types.js").Target} Target */
/**
 * @typedef {object} Drag
 * @property {number} pointer
 * @property {number[]} ids
 * @property {DOMPoint} start
 * @property {DOMPoint} grip where the pointer is, from the corner of what it holds
 * @property {DOMPoint} at
 * @property {HTMLElement | null} ghost null until the pointer has moved far enough
 */

const DRAG_THRESHOLD = 6;
const SET_REACH = 8;
const SCROLL_EDGE = 28;
const SCROLL_STEP = 6;

/**
 * @param {Element} element
 * @param {DOMPoint} point
 */
function distanceTo(element, { x, y }) {
  const box = element.getBoundingClientRect();
  return Math.hypot(Math.max(box.left - x, 0, x - box.right),
    2 * Math.max(box.top - y, 0, y - box.bottom));
}

/**
 * @param {HTMLElement[]} elements
 * @param {DOMPoint} point
 * @returns {HTMLElement | undefined}
 */
function nearest(elements, point) {
  return elements.map((element) => ({ element, distance: distanceTo(element, point) }))
    .sort((one, other) => one.distance - other.distance)[0]?.element;
}

/**
 * @param {DOMPoint} point
 * @returns {{target: Target, shown: Element} | null}
 */
function targetAt(point) {
  const zone = [byId("rack"), byId("table")].find((one) => distanceTo(one, point) === 0);
  if (!zone) {
    return null;
  }
  const tile = nearest(tilesIn(zone), point);
  const box = tile?.getBoundingClientRect() ?? new DOMRect();
  const across = (point.x - box.left) / box.width;
  if (zone.id === "rack") {
    const side = across < 0.5 ? "before" : "after";
    return { target: { zone: "rack", tile: tile && idOf(tile), side }, shown: zone };
  }
  const set = tile?.parentElement;
  if (!tile || !set || distanceTo(set, point) > SET_REACH) {
    return { target: { zone: "table" }, shown: zone.querySelector(".new-set") ?? zone };
  }
  const side = across < 0.2 ? "before" : across > 0.8 ? "after" : "on";
  return { target: { zone: "table", tile: idOf(tile), side }, shown: set };
}

/** @param {Element} [element] */
function light(element) {
  document.querySelector(".target")?.classList.remove("target");
  element?.classList.add("target");
}

export class Handling {
  /**
   * @param {import("./board.js").Board} board
   * @param {(ids: number[], target: Target) => void} moved
   * @param {() => void} changed the selection has, or a drag has ended
   */
  constructor(board, moved, changed) {
    this.board = board;
    this.moved = moved;
    this.changed = changed;
    /** @type {Drag | null} */
    this.drag = null;
    this.justDragged = false;

    for (const zone of [byId("table"), byId("rack")]) {
      zone.addEventListener("pointerdown", (event) => this.press(event));
      zone.addEventListener("click", (event) => this.tap(event));
      zone.addEventListener("keydown", (event) => this.key(event));
      zone.addEventListener("contextmenu", (event) => event.preventDefault());
      // Safari can begin to pan in spite of touch-action.
      zone.addEventListener("touchmove", (event) => {
        if (this.drag && event.cancelable) {
          event.preventDefault();
        }
      }, { passive: false });
    }
    addEventListener("pointermove", (event) => this.follow(event));
    addEventListener("pointerup", (event) => this.release(event));
    addEventListener("pointercancel", (event) => this.release(event));
  }

  /** @param {number[]} ids */
  select(ids) {
    this.board.selection = ids;
    this.changed();
  }

  /**
   * @param {number[]} ids
   * @param {Target} target
   */
  put(ids, target) {
    this.board.selection = [];
    if (target.zone === "rack" || this.board.scene?.mine) {
      this.moved(ids, target);
    } else {
      announce(_("It is not your turn yet."));
      this.changed();
    }
  }

  /** @param {PointerEvent} event */
  press(event) {
    const held = /** @type {Element} */ (event.target).closest("[data-id], .set");
    this.justDragged = false;
    if (!held || this.drag || event.button !== 0) {
      return;
    }
    const own = held.matches(".set") ? tilesIn(held).map(idOf) : [idOf(held)];
    const ids = own.every((id) => this.board.selection.includes(id)) ? this.board.selection : own;
    const box = held.getBoundingClientRect();
    const start = new DOMPoint(event.clientX, event.clientY);
    if (ids.every((id) => this.board.canMove(id))) {
      const grip = new DOMPoint(start.x - box.x + ids.indexOf(own[0]) * box.width, start.y - box.y);
      this.drag = { pointer: event.pointerId, ids, start, at: start, grip, ghost: null };
    }
  }

  /** @param {Drag} drag */
  lift(drag) {
    const lifted = drag.ids.flatMap((id) => tilesIn().filter((element) => idOf(element) === id));
    drag.ghost = make("div", "ghost", ...lifted.map(({ dataset }) => tileElement(dataset.tile ?? "")));
    drag.ghost.dir = "ltr";
    drag.ghost.style.setProperty("--tile", `${Math.max(lifted[0].offsetWidth, 36)}px`);
    lifted.forEach((element) => element.classList.add("lifted"));
    document.body.append(drag.ghost);

    // A table that scrolls does so while a tile is held near its edge.
    const creep = () => {
      const box = byId("table").getBoundingClientRect();
      if (this.drag === drag && byId("table").matches(".scrolls")) {
        if (distanceTo(byId("table"), drag.at) === 0) {
          byId("table").scrollTop += drag.at.y < box.top + SCROLL_EDGE ? -SCROLL_STEP
            : drag.at.y > box.bottom - SCROLL_EDGE ? SCROLL_STEP : 0;
        }
        requestAnimationFrame(creep);
      }
    };
    requestAnimationFrame(creep);
    return drag.ghost;
  }

  /** @param {PointerEvent} event */
  follow(event) {
    const drag = this.drag;
    if (drag?.pointer !== event.pointerId) {
      return;
    }
    const at = drag.at = new DOMPoint(event.clientX, event.clientY);
    if (drag.ghost || Math.hypot(at.x - drag.start.x, at.y - drag.start.y) > DRAG_THRESHOLD) {
      const ghost = drag.ghost ?? this.lift(drag);
      ghost.style.transform = `translate(${at.x - drag.grip.x}px, ${at.y - drag.grip.y}px)`;
      light(targetAt(at)?.shown);
    }
  }

  /** @param {PointerEvent} event */
  release(event) {
    const drag = this.drag;
    if (drag?.pointer !== event.pointerId) {
      return;
    }
    if (!drag.ghost) {
      this.drag = null;
      // Not before the click, which needs the tile to be still there.
      setTimeout(this.changed, 50);
      return;
    }
    const found = event.type === "pointerup" && targetAt(new DOMPoint(event.clientX, event.clientY));
    this.letGo();
    if (found) {
      this.put(drag.ids, found.target);
    } else {
      this.changed();
    }
    this.board.settle();
  }

  /** Ends a drag. The tiles are left where the pointer has them, to glide on from there. */
  letGo() {
    const { ghost, ids } = this.drag ?? { ghost: null, ids: [] };
    this.drag = null;
    if (ghost) {
      this.justDragged = true;
      ids.forEach((id, index) =>
        this.board.dropped.set(id, ghost.children[index].getBoundingClientRect()));
      ghost.remove();
      light();
      tilesIn().forEach((element) => element.classList.remove("lifted"));
    }
  }

  /** @param {number} id */
  toggle(id) {
    const { selection } = this.board;
    if (this.board.canMove(id)) {
      this.select(selection.includes(id) ? selection.filter((one) => one !== id) : [...selection, id]);
    }
  }

  /** @param {MouseEvent} event */
  tap(event) {
    const tapped = /** @type {Element} */ (event.target);
    const tile = tapped.closest("[data-id]");
    const set = tapped.closest(".set");
    const { selection } = this.board;
    const inSet = set ? tilesIn(set).map(idOf) : [];
    const isElsewhere = selection.length > 0 && !selection.some((id) => inSet.includes(id));

    if (this.justDragged && event.detail > 0) {
      return;
    }
    if (set && isElsewhere) {
      this.put(selection, { zone: "table", tile: tile ? idOf(tile) : inSet[0], side: tile ? "on" : undefined });
    } else if (tile) {
      this.toggle(idOf(tile));
    } else if (set) {
      this.select(inSet.filter((id) => this.board.canMove(id)));
    } else if (selection.length > 0) {
      this.put(selection, { zone: tapped.closest("#rack") ? "rack" : "table" });
    }
  }

  /**
   * @param {HTMLElement} tile
   * @param {string} key
   */
  neighbour(tile, key) {
    const all = tilesIn();
    const box = tile.getBoundingClientRect();
    const way = key === "ArrowUp" || key === "ArrowLeft" ? -1 : 1;
    if (key === "ArrowLeft" || key === "ArrowRight") {
      return all[all.indexOf(tile) + way];
    }
    const beyond = all.filter((other) => way * (other.getBoundingClientRect().y - box.y) > box.height / 2);
    return nearest(beyond, new DOMPoint(box.x + box.width / 2, box.y + box.height / 2));
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const tile = tilesIn().find((element) => element === event.target);
    const { selection } = this.board;
    if (!tile || event.ctrlKey || event.metaKey || event.altKey) {
      return;
    }
    const id = idOf(tile);
    const held = selection.length > 0 ? selection : [id];
    const onRack = byId("rack").contains(tile);

    if (event.key.startsWith("Arrow")) {
      this.board.focus(this.neighbour(tile, event.key));
    } else if (event.key === " ") {
      this.toggle(id);
    } else if (event.key === "Enter" && event.shiftKey) {
      this.put(held, { zone: "table" });
    } else if (event.key === "Enter" && onRack && !held.includes(id)) {
      this.put(held, { zone: "rack", tile: id, side: "before" });
    } else if (event.key === "Delete" || event.key === "Backspace") {
      this.put(held, { zone: "rack" });
    } else if (event.key === "Escape") {
      this.select([]);
    } else {
      return;
    }
    event.preventDefault();
  }
}
