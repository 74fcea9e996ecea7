/** The sheets behind the menu: last plays, scores, rules, help and reactions. */

import { button, closeSheet, make, openSheet } from "./dom.js";
import { ask } from "./host.js";
import { keep, recall } from "./kept.js";
import { scoreList } from "./seats.js";
import { tileRow } from "./tiles.js";
import { _ } from "./words.js";

/** @typedef {import("./game.js").Game} Game */

/**
 * A button that closes the sheet, and then acts.
 * @param {string} label
 * @param {() => void} chosen
 */
export function choice(label, chosen) {
  return button(label, () => {
    closeSheet();
    chosen();
  });
}

/** @param {import("./host.js").Host} host */
export async function showRules(host) {
  const answer = await ask("v1/rules", { token: host.token });
  /** @type {{title: string, text: string}[]} */
  const rules = answer?.body.rules ?? [];
  openSheet(_("Rules"), ...(rules.length > 0
    ? rules.flatMap(({ title, text }) => [make("h3", "", title), make("p", "", text)])
    : [make("p", "", _("The table cannot be reached. Trying again…"))]));
}

/** @param {import("./types.js").View} view */
function showLog(view) {
  const turns = view.log.map(({ text, played, drawn }) =>
    make("li", "", text, tileRow(played ?? drawn ?? "")));
  openSheet(_("Last Plays"),
    make("ul", "log", ...turns.reverse(), make("li", "", view.told.starter ?? "")));
}

function showHelp() {
  openSheet(_("How to Move Tiles"), ...[
    _("Drag a tile to where you want it. Or tap one or more tiles, and then tap where they should go."),
    _("Put tiles on an empty part of the table to start a new set, or on a set to add to it."),
    _("Tap a tile on the table to split its set there, or to choose what a joker stands for. To join two sets, drag one by the strip under it onto the other."),
    _("Nothing counts until you press End Turn, and you can undo every move."),
    _("With a keyboard, the arrow keys go from tile to tile and Space selects. Enter puts the selection down, Shift+Enter lays it as a new set, and Ctrl+Enter ends the turn."),
  ].map((text) => make("p", "", text)));
}

/** @param {Game} game */
function askToLeave(game) {
  openSheet(_("Leave the Table?"),
    make("p", "", _("The others will see that you have left. Open this page again to come back.")),
    make("div", "choices", choice(_("Leave"), game.leave), choice(_("Stay"), () => {})));
}

/** @param {Game} game */
export function showMenu(game) {
  const { view, host, moves } = game;
  const large = recall("large-tiles") !== "";
  const reactions = view.seat === null ? [] : view.reactions.map(({ id, emoji, text }) =>
    choice(`${emoji} ${text}`, () => host.send("react", { reaction: id })));

  openSheet(_("Menu"), make("div", "choices",
    ...(view.work?.["can-redo"] ? [choice(_("Redo"), () => moves.make({ op: "redo" }))] : []),
    ...(view.work?.["can-undo"]
      ? [choice(_("Take Back All Tiles"), () => moves.make({ op: "take-back" }))] : []),
    button(_("Last Plays"), () => showLog(view)),
    button(_("Scores"), () => openSheet(_("Scores"), scoreList(view))),
    button(_("Rules"), () => showRules(host)),
    button(_("How to Move Tiles"), showHelp),
    choice(large ? _("Fit All Tiles on the Screen") : _("Larger Tiles"), () => {
      keep("large-tiles", large ? "" : "yes");
      game.board.fit(true);
    }),
    button(_("Leave the Table…"), () => askToLeave(game))),
  make("div", "reactions", ...reactions));
}
