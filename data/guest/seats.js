/** The people at the table, the pool and the clock. */

import { announce, byId, fill, make, nameAs, portrait, setText } from "./dom.js";
import { tileRow } from "./tiles.js";
import { _, format, isolate, ngettext, signed } from "./words.js";

/** @typedef {import("./types.js").View} View */
/** @typedef {import("./types.js").Seat} Seat */

const FEW_TILES = 3;
const LOW_SECONDS = 10;
const REACTION_MS = 4000;

/** @param {Seat} seat */
function pictureOf(seat) {
  return portrait(seat.level ?? seat.avatar);
}

/** @param {Seat} seat */
function nameOf(seat) {
  return make("bdi", "name", seat.name);
}

/** @param {Seat} seat */
function absenceOf(seat) {
  /** @type {Record<string, string>} */
  const absences = { dropped: _("Connection lost"), left: _("Has left"), vacant: _("Free seat") };
  return seat["stand-in"] ? _("A computer stands in") : absences[seat.presence];
}

/** @param {View} view */
export function showLobbySeats(view) {
  fill(byId("lobby-seats"), view.seats, () => view.seats.map((seat) =>
    seat.presence === "vacant"
      ? make("li", "absent", portrait(null), make("span", "name", _("Free seat")))
      : make("li", "", pictureOf(seat), nameOf(seat))));
}

/** @type {Map<number, {count: number, until: number}>} */
const reactions = new Map();

/**
 * @param {View} view
 * @param {number} index
 * @param {() => void} again
 */
function freshReaction(view, index, again) {
  const seat = view.seats[index];
  const count = seat.reactions ?? 0;
  const known = reactions.get(index) ?? { count, until: 0 };
  const reaction = view.reactions.find(({ id }) => id === seat.reaction);
  if (reaction && count > known.count) {
    known.until = performance.now() + REACTION_MS;
    setTimeout(again, REACTION_MS + 50);
    // Translators: a player's name, and a reaction such as "Well played!".
    announce(format(_("%1$s: %2$s"), isolate(seat.name), reaction.text));
  }
  reactions.set(index, { count, until: known.until });
  return performance.now() < known.until ? reaction : undefined;
}

/**
 * @param {View} view
 * @param {number} ownTiles as the unfinished turn leaves them
 * @param {() => void} again shows the page once more
 */
export function showSeats(view, ownTiles, again) {
  const mover = view.phase === "playing" ? view["to-move"] : -1;
  const said = view.seats.map((_seat, index) => freshReaction(view, index, again));
  fill(byId("seats"), [view.seats, mover, ownTiles, said], () => view.seats.map((seat, index) => {
    const tiles = index === view.seat && !view.racks ? ownTiles : seat.tiles;
    const count = format(ngettext("%u tile", "%u tiles", tiles), tiles);
    const item = make("li", "", pictureOf(seat), make("div", "", nameOf(seat),
      make("span", "count", absenceOf(seat) ?? count)));
    item.append(make("span", "unseen", seat.opened ? _("Opened") : _("Not opened yet")));
    item.classList.toggle("moving", index === mover);
    item.classList.toggle("opened", seat.opened);
    item.classList.toggle("close", tiles <= FEW_TILES && !view.racks);
    item.classList.toggle("absent", seat.presence !== "here");
    item.setAttribute("aria-current", String(index === mover));
    if (said[index]) {
      item.append(make("span", "reaction", said[index].emoji));
    }
    return item;
  }));
  byId("seats").dataset.count = String(view.seats.length);
  setText("pool", String(view.pool));
  nameAs(byId("pool"), `${_("Pool")}, ${format(ngettext("%u tile", "%u tiles", view.pool), view.pool)}`);
}

let clockTimer = 0;

/**
 * The host owns the clock. This only counts down from what it last said.
 * @param {View} view
 */
export function startClock({ clock, racks }) {
  const since = performance.now();
  const tick = () => {
    const left = Math.max(0, (clock?.["left-ms"] ?? 0) - (clock?.runs ? performance.now() - since : 0));
    const seconds = Math.ceil(left / 1000);
    setText("clock", `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
    byId("clock").classList.toggle("low", seconds <= LOW_SECONDS);
    if (clock?.runs && left > 0) {
      clockTimer = setTimeout(tick, left % 1000 + 1);
    }
  };
  clearTimeout(clockTimer);
  byId("clock").hidden = !clock || Boolean(racks);
  tick();
}

/**
 * A line for each player: the total, and the last round's score and rack once it is over.
 * @param {View} view
 */
export function scoreList(view) {
  const result = view.racks && view.results[view.results.length - 1].seats;
  return make("ul", "people scores", ...view.seats.map((seat, index) => {
    const total = format(_("Total: %s"), signed(seat.total));
    const figures = make("div", "figures",
      ...(result ? [make("b", "", signed(result[index].score))] : []), make("span", "", total));
    const rack = view.racks?.[index];
    return make("li", result?.[index].won ? "won" : "", pictureOf(seat),
      make("div", "who", nameOf(seat), ...(rack ? [tileRow(rack)] : [])), figures);
  }));
}
