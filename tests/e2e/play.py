"""Moves that several tests make."""

import json
import re
import urllib.request

# With two seats Player 1 starts, and holds R8 R9 R10 (27 points) and K1 K2 K3.
OPENING_SEED = 85
LINK = re.compile(r"^http://127\.0\.0\.1:\d+/#")
TURN_OR_END = re.compile(r"^(Your Turn|Round Over|Match Over)$")


def start_match(app, seed, *options, seats="human,medium", **how):
    app.configure(speed="'instant'")
    app.start("--seats", seats, "--seed", seed, *options, **how)


def wait_for_pool(app, size):
    app.find(re.compile(f" · Pool: {size}$"))


def lay_set(app, tiles, across=0.5, down=0.7):
    """Drags rack tiles to the table one by one, the first to an empty place."""
    first, *rest = tiles.split()
    for tile in (first, *rest):
        laid = len(app.table())
        target = (app.point(app.find("Table"), across, down) if tile == first
                  else app.point(app.tile(first, "Table"), across=0.8))
        app.drag(app.tile(tile), target)
        app.wait(lambda: len(app.table()) == laid + 1, f"{tile} to land")


def keep_hinted_play(app):
    """Takes the hint to its last stage by keyboard and keeps it. False if there is no play."""
    app.key("h")
    if app.find(re.compile("^Show Tiles$|^You cannot open|^There is no play")).name != "Show Tiles":
        return False
    app.key("h", "h")
    app.button("Keep")
    app.key("ctrl+Return")
    app.button("End Turn")
    return True


def seat(app, name):
    """What the seat's chip tells a screen reader."""
    return app.find(re.compile(f"^{name}, \\d+ tiles?, ")).name


def wait_for_turn_to_end(app, before):
    """Until the person's chip has changed from `before`, or the round is over."""
    app.find(re.compile(f"Over$|^(?!{re.escape(before)}$)Player 1, \\d+ tiles?, "))
    app.wait(lambda: not any(undo.has("sensitive") for undo in app.find_all("Undo", "button")),
             "the turn to end")


def play_round(app):
    """Plays Player 1's turns with the hints' help, until the scores show."""
    while app.find(TURN_OR_END).name == "Your Turn":
        before = seat(app, "Player 1")
        app.key("ctrl+Return" if keep_hinted_play(app) else "ctrl+d")
        wait_for_turn_to_end(app, before)
    app.button("Final Table")


def read_link(app):
    return app.find(LINK, "label").name


def join_by_hand(link, name):
    address, code = link.split("#")
    request = urllib.request.Request(
        address + "v1/join", json.dumps({"code": code, "name": name}).encode(),
        {"Content-Type": "application/json"})
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=60):
        pass
