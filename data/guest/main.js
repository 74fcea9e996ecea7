/** Takes a seat, or goes back to the one that this browser has, and shows the right screen. */

import { byId, closeSheet, make, nameAs, onPress, portrait, setText, setUsable, showIcon } from "./dom.js";
import { Game } from "./game.js";
import { ask, Host, join, newKey, pause } from "./host.js";
import { keep, recall } from "./kept.js";
import { showRules } from "./menu.js";
import { showLobbySeats } from "./seats.js";
import { _, speak } from "./words.js";

const RETRY_MS = 1000;
const FORBIDDEN = 403;
const FULL = 409;

/** @param {"join" | "lobby" | "game"} shown */
function showScreen(shown) {
  for (const id of ["join", "lobby", "game"]) {
    byId(id).hidden = id !== shown;
  }
}

/** The code is a secret, and the address bar is easily seen, shared and synced. */
function takeCode() {
  if (location.hash.length > 1) {
    keep("code", location.hash.slice(1));
    history.replaceState(null, "", location.pathname + location.search);
  }
}

/**
 * @param {string} text
 * @param {boolean} canJoin
 */
function showJoining(text, canJoin) {
  closeSheet();
  showScreen("join");
  byId("connection").hidden = true;
  byId("join-form").hidden = !canJoin;
  setText("join-problem", text);
}

function askForName() {
  const invited = recall("code") !== "";
  showJoining(invited ? "" : _("To join a table, scan its QR code or open the link that your host gave you."),
    invited);
}

/** @param {string} token */
function sitDown(token) {
  /** @type {Game | undefined} */
  let game;
  let hasSat = false;
  const leave = async () => {
    await host.send("leave", {});
    host.close();
    showJoining(_("You have left the table. Open this page again to come back."), false);
  };
  const host = new Host(token, {
    connected: (connected) => { byId("connection").hidden = connected; },
    seen: (view) => {
      hasSat = true;
      showScreen(view.phase === "lobby" ? "lobby" : "game");
      if (view.phase === "lobby") {
        setText("lobby-title", view.seat === null ? _("Lobby") : _("You Have a Seat"));
        showLobbySeats(view);
      } else {
        game ??= new Game(host, view, leave);
        game.see(view);
      }
    },
    dismissed: (message) => {
      keep("token", "");
      if (hasSat) {
        showJoining(message, false);
      } else {
        askForName();
      }
    },
  });
  byId("lobby-rules").onclick = () => showRules(host);
  host.follow();
}

/** @param {boolean} watch */
async function knock(watch) {
  const form = /** @type {HTMLFormElement} */ (byId("join-form"));
  const name = /** @type {HTMLInputElement} */ (byId("name")).value.trim();
  const avatar = String(new FormData(form).get("avatar"));

  keep("name", name);
  keep("avatar", avatar);
  // If the answer is lost, the same key gets the same seat, and not a second one.
  keep("key", recall("key") || newKey());
  setUsable("join-button", false);
  const answer = recall("token") ? { status: 200, body: { token: recall("token") } }
    : await join({ code: recall("code"), name, avatar, watch, key: recall("key") });
  setUsable("join-button", true);

  if (answer?.status === 200) {
    keep("token", answer.body.token);
    keep("key", "");
    sitDown(answer.body.token);
    return;
  }
  byId("watch-button").hidden = answer?.status !== FULL;
  showJoining(answer?.body.message
    ?? _("The table cannot be reached. Check that you are on the same network as your host."),
  watch || answer?.status !== FORBIDDEN);
}

/** @param {{id: string, title: string}[]} avatars */
function buildForm(avatars) {
  const chosen = recall("avatar") || avatars[Math.floor(Math.random() * avatars.length)].id;
  byId("avatars").append(...avatars.map(({ id, title }) => {
    const radio = Object.assign(make("input", "unseen"),
      { type: "radio", name: "avatar", value: id, checked: id === chosen });
    return make("label", "", nameAs(radio, title), portrait(id));
  }));
  /** @type {HTMLInputElement} */ (byId("name")).value = recall("name");
  setText("name-label", _("What is your name?"));
  setText("avatar-label", _("Pick a picture"));
  setText("join-button", _("Join the Table"));
  setText("watch-button", _("Just Watch"));
  byId("watch-button").hidden = true;
  byId("join-form").addEventListener("submit", (event) => {
    event.preventDefault();
    if (byId("join-button").getAttribute("aria-disabled") !== "true") {
      knock(false);
    }
  });
  onPress("watch-button", () => knock(true));
}

async function start() {
  takeCode();
  addEventListener("hashchange", () => {
    takeCode();
    location.reload();
  });

  const languages = navigator.languages.join(",") || navigator.language;
  let words;
  while (!(words = await ask(`words?language=${encodeURIComponent(languages)}`))?.body.messages) {
    await pause(RETRY_MS);
  }
  speak(words.body);
  buildForm(words.body.avatars);
  setText("connection", _("The table cannot be reached. Trying again…"));
  setText("lobby-text", _("The game begins when everyone is here."));
  setText("lobby-rules", _("Rules"));
  showIcon(byId("sheet-close"), "close", _("Close"));
  onPress("sheet-close", closeSheet);
  byId("sheet").addEventListener("click", (event) => event.target === byId("sheet") && closeSheet());

  if (recall("token")) {
    sitDown(recall("token"));
  } else {
    askForName();
  }
}

start();
