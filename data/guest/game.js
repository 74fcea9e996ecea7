/** The screen on which a round is played: whose turn it is, the buttons and the messages. */

import { Board } from "./board.js";
import { announce, button, byId, fill, make, nameAs, onPress, openSheet, setText, setUsable, showIcon }
  from "./dom.js";
import { Handling } from "./handling.js";
import { choice, showMenu } from "./menu.js";
import { Moves, turnOf } from "./moves.js";
import { isMyTurn, markTiles, sceneOf } from "./scene.js";
import { scoreList, showSeats, startClock } from "./seats.js";
import { tileElement } from "./tiles.js";
import { _, format, isolate } from "./words.js";

/** @typedef {import("./types.js").View} View */
/** @typedef {import("./types.js").Work} Work */
/** @typedef {[label: string, pressed: () => void]} Offer */
/**
 * What the host said about the tiles as they lie. It goes when they are moved.
 * @typedef {{text: string, refused?: boolean, offers?: Offer[], faulty?: number[], hinted?: string}} Remark
 */

const REFUSED = 422;
const BUZZ_MS = 120;

/** @param {Work | undefined} work */
function hasLaid(work) {
  return Boolean(work?.sets.some(({ ids }) => ids.some((id) => id >= work.old)));
}

export class Game {
  /**
   * @param {import("./host.js").Host} host
   * @param {View} view
   * @param {() => void} leave
   */
  constructor(host, view, leave) {
    this.host = host;
    this.view = view;
    this.leave = leave;
    /** @type {Remark | null} */
    this.remark = null;
    this.busy = false;
    this.again = () => this.show();
    this.board = new Board();
    this.moves = new Moves(host, () => this.view, this.again, () => { this.remark = null; });
    this.handling = new Handling(this.board,
      (ids, target) => this.moves.make({ op: "move", ids, target }), this.again);
    this.connectButtons();
  }

  connectButtons() {
    showIcon(byId("menu"), "menu", _("Menu"));
    showIcon(byId("undo"), "undo", _("Undo"));
    showIcon(byId("sort"), "sort", _("Sort"));
    showIcon(byId("hint"), "hint", _("Hint"));
    for (const id of ["undo", "sort", "hint"]) {
      byId(id).append(make("small", "", byId(id).title));
    }
    nameAs(byId("table"), _("Table"));
    nameAs(byId("rack"), _("Rack"));
    setText("end", _("End Turn"));
    onPress("menu", () => showMenu(this));
    onPress("undo", () => this.moves.make({ op: "undo" }));
    onPress("hint", () => this.askHint());
    onPress("draw", () => this.askToDraw());
    onPress("pool", () => this.askToDraw());
    onPress("end", () => this.endTurn("play"));
    onPress("sort", () => {
      const byRuns = this.view.work?.sort !== "runs";
      this.moves.make({ op: "sort", by: byRuns ? "runs" : "groups" });
      announce(byRuns ? _("Sorted by runs.") : _("Sorted by groups."));
    });
    byId("game").addEventListener("keydown", (event) => {
      const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
      if (key === "enter") {
        byId("end").click();
      } else if (key === "z") {
        this.moves.make({ op: event.shiftKey ? "redo" : "undo" });
      } else {
        return;
      }
      event.preventDefault();
    });
  }

  /** @param {View} view */
  see(view) {
    const turn = this.moves.turn();
    const wasMine = isMyTurn(this.view);
    this.view = view;
    if (turn !== this.moves.turn()) {
      this.remark = null;
      this.handling.letGo();
    }
    if (isMyTurn(view) && (!wasMine || turn !== this.moves.turn())) {
      announce(_("Your Turn"));
      if (navigator.userActivation?.hasBeenActive) {
        navigator.vibrate?.(BUZZ_MS);
      }
    }
    startClock(view);
    this.show();
  }

  /**
   * Sends a request about this turn once the host has every move, unless the turn is over by then.
   * @param {string} route
   * @param {(work: Work) => object} describe
   */
  async request(route, describe) {
    const turn = this.moves.turn();
    this.busy = true;
    this.show();
    await this.moves.settled;
    const work = this.view.work;
    const answer = work && turn === this.moves.turn()
      && await this.host.send(route, { ...turnOf(this.view), ...describe(work) });
    this.busy = false;
    this.show();
    return work && answer && turn === this.moves.turn() ? { ...answer, work } : null;
  }

  /** @param {Remark} remark */
  say(remark) {
    this.remark = remark;
    this.board.selection = [];
    this.show();
  }

  /** @param {"play" | "draw"} action */
  async endTurn(action) {
    const answer = await this.request("turn", (work) => ({ action, table: work.table }));
    if (answer && answer.status !== 200) {
      const { message, marks = [], fix } = answer.body;
      const sent = answer.work.sets.flatMap(({ ids }) => ids);
      this.say({
        text: message,
        refused: answer.status === REFUSED,
        faulty: marks.map((/** @type {number} */ index) => sent[index]),
        offers: fix ? [[_("Fix It"), () => this.moves.make({ op: "adopt", table: fix })]] : [],
      });
    }
  }

  askToDraw() {
    if (!hasLaid(this.moves.work())) {
      this.endTurn("draw");
      return;
    }
    openSheet(_("Take Your Tiles Back?"),
      make("p", "", _("The tiles that you laid this turn will go back to your rack.")),
      make("div", "choices", choice(this.drawLabel(), () => this.endTurn("draw")),
        choice(_("Keep Playing"), () => {})));
  }

  async askHint() {
    const answer = await this.request("hint", () => ({}));
    if (!answer) {
      return;
    }
    /** @type {import("./types.js").Hint} */
    const hint = answer.body.hint ?? { summary: answer.body.message };
    const { summary, played, "tiles-text": tiles, steps = [] } = hint;
    const showStep = (/** @type {number} */ index) => {
      this.moves.make({ op: "adopt", table: steps[index].table });
      this.say({
        text: steps[index].text,
        offers: index + 1 < steps.length ? [[_("Next Move"), () => showStep(index + 1)]] : [],
      });
    };
    const showTiles = () => this.say(
      { text: tiles ?? "", hinted: played, offers: [[_("Show Me How"), () => showStep(0)]] });
    this.say({
      text: summary, offers: steps.length > 0 ? [[_("Which Tiles?"), showTiles]] : [],
    });
  }

  /**
   * @param {number} id
   * @param {string[]} faces
   */
  chooseFace(id, faces) {
    openSheet(_("What Does the Joker Stand For?"), make("div", "faces", ...faces.map((face) => {
      const element = choice("", () => this.moves.make({ op: "read", id, face }));
      element.append(tileElement(face));
      return element;
    })));
  }

  /**
   * What can be done with the selected tiles, besides tapping a place for them.
   * @param {Work} work
   * @returns {Offer[]}
   */
  selectionOffers(work) {
    const { selection } = this.board;
    const [id] = selection;
    const set = selection.length === 1 ? this.board.setOf(id) : undefined;
    const then = (/** @type {() => void} */ act) => () => {
      this.handling.select([]);
      act();
    };
    /** @type {(Offer | false | undefined)[]} */
    const offers = [
      set && work.faces[id] && [_("Joker Means…"), then(() => this.chooseFace(id, work.faces[id]))],
      set && set[0] !== id && [_("Split Here"), then(() => this.moves.make({ op: "split", id }))],
      set && set.length > 1 && [_("Whole Set"), () => this.handling.select(set)],
      !set && isMyTurn(this.view)
        && [_("New Set"), () => this.handling.put(selection, { zone: "table" })],
      selection.every((one) => one >= work.old && !work.rack.includes(one))
        && [_("To Rack"), () => this.handling.put(selection, { zone: "rack" })],
    ];
    return offers.filter((offer) => Array.isArray(offer));
  }

  /**
   * @param {Work | undefined} work
   * @returns {Remark}
   */
  notice(work) {
    const { view } = this;
    if (view.fault) {
      return {
        text: view.fault, refused: true, offers: [[_("Try Again"), () => this.host.send("retry", {})]],
      };
    }
    if (work && this.board.selection.length > 0) {
      return { text: "", offers: this.selectionOffers(work) };
    }
    if (this.remark) {
      return this.remark;
    }
    if (work?.warning) {
      return { text: work.warning, refused: true };
    }
    const news = hasLaid(work) ? "" : view.told.recap ?? (view.log.length > 0 ? "" : view.told.starter);
    const opening = work && isMyTurn(view) && !view.seats[view["to-move"]].opened
      && format(_("Opening: %1$u of %2$u points"), work["opening-points"], view["opening-minimum"]);
    return { text: [news, opening].filter(Boolean).join("\n") };
  }

  drawLabel() {
    if (this.view["has-drawn"]) {
      return _("Lay Nothing");
    }
    // Translators: verbs, on a button: take a tile from the pool, or let the turn go by.
    return this.view["draw-tiles"] > 0 ? _("Draw") : _("Pass");
  }

  heading() {
    const { view } = this;
    if (view.racks) {
      return view.told.winners ?? "";
    }
    if (view.phase === "paused") {
      return _("Paused");
    }
    return isMyTurn(view) ? _("Your Turn")
      : format(_("%s is playing"), isolate(view.seats[view["to-move"]].name));
  }

  showScores() {
    const { view } = this;
    const rematch = view.phase === "match-over";
    const ready = () => this.host.send("ready", { match: view.match, round: view.round, rematch });
    fill(byId("scores"), [view.seats, view.match, view.round], () => [
      scoreList(view),
      view.seat === null || view.seats[view.seat].ready
        ? make("p", "", _("Waiting for the others…"))
        : button(rematch ? _("Play Again") : _("Ready for the Next Round"), ready, "main"),
    ]);
    if (byId("scores").hidden) {
      byId("scores").hidden = false;
      byId("scores").querySelector("button")?.focus();
      announce(this.heading());
    }
  }

  /** @param {Work | undefined} work */
  showControls(work) {
    const { view } = this;
    const canAct = isMyTurn(view) && !this.busy;
    const { text, refused, offers = [] } = this.notice(work);
    const hadFocus = byId("offers").contains(document.activeElement);

    setText("message", text);
    byId("notice").classList.toggle("refused", Boolean(refused));
    fill(byId("offers"), [text, offers, this.board.selection, this.moves.turn()], () => [
      ...offers.map(([label, pressed]) => button(label, pressed)),
      ...(this.board.selection.length > 0
        ? [showIcon(button("", () => this.handling.select([]), "icon"), "close", _("Cancel"))] : []),
    ]);
    if (hadFocus && !byId("offers").contains(document.activeElement)) {
      (byId("offers").querySelector("button") ?? byId("end")).focus();
    }
    setText("draw", this.drawLabel());
    byId("hint").hidden = !view.hints;
    byId("rack").hidden = byId("controls").hidden = view.seat === null;
    setUsable("undo", canAct && Boolean(work?.["can-undo"] || this.moves.waiting.length > 0));
    ["hint", "draw", "pool"].forEach((id) => setUsable(id, canAct));
    setUsable("end", canAct && hasLaid(work));
  }

  show() {
    const { view, remark } = this;
    // Replacing a tile under a finger would end the touch.
    if (this.handling.drag) {
      return;
    }
    const work = this.moves.work();
    const scene = sceneOf(view, work);
    const won = view.racks && view.seat !== null && (view.phase === "match-over"
      ? view.seats[view.seat].leads : view.results[view.results.length - 1].seats[view.seat].won);

    if (remark?.hinted || remark?.faulty) {
      scene.marks = new Map(remark.faulty?.map((id) => [id, "faulty"]));
      markTiles(scene, remark.hinted ?? "", scene.rack, "hinted");
    }
    if (scene.turn !== this.board.scene?.turn) {
      this.board.selection = [];
    }
    setText("turn", this.heading());
    setText("round", view.told.round ?? "");
    document.title = `${this.heading()} – Meldrack`;
    byId("game").classList.toggle("mine", scene.mine);
    byId("game").classList.toggle("won", Boolean(won));
    byId("hand").hidden = Boolean(view.racks);
    if (view.racks) {
      this.showScores();
    } else {
      byId("scores").hidden = true;
    }
    showSeats(view, scene.rack.length, this.again);
    this.showControls(work);
    this.board.show(scene);
  }
}
