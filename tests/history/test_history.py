"""Past matches, stepping through, review, the deal and statistics, in the real window."""

import json
import re
import shutil
from pathlib import Path

from driver import TILE, main, tile_notation
from play import OPENING_SEED, lay_set, start_match

SAMPLES = Path(__file__).parents[1] / "store" / "samples"
MATCHES = "data/meldrack/matches"
TALL = (800, 1750)  # so that nothing has to be scrolled to


def add_match(app, name, **changes):
    match = json.loads((SAMPLES / "version-1.meldrack").read_text()) | changes
    app.write(f"{MATCHES}/{name}.meldrack", json.dumps(match))
    return match


def choose(app, text):
    app.click(app.see(text))


def tiles_in(app, name):
    nodes = app.find(name).walk()
    return [tile_notation(node.name) for node in nodes if TILE.match(node.name)]


def test_look_back(app):
    match = add_match(app, "a", seats=[{"name": "Ann", "level": "hard"}, {"name": "Bo"}])
    deal = match["rounds"][0]["deal"]
    app.start(size=TALL)
    app.activate("history.matches")
    choose(app, "Ann won the match")
    app.see("Not rated. The opponents were those of an earlier version.")
    assert "Round 2 · Ann\u00a0(\u200e+23)" in app.find("Running Totals", "image").description

    app.press("Replay")
    app.see("Bo drew the highest tile and starts.")
    app.key("Right")
    app.wait(lambda: app.table() == ["B10", "J=B11", "B12", "B13"], "the opening")
    app.key("Right")
    app.wait(lambda: "O12" in tiles_in(app, "Ann · 15 tiles"), "the drawn tile")
    app.key("End", "Right")
    app.see("Turn 0 of 31")
    app.key("Left")
    app.see("Turn 27 of 27")
    app.key("Home")
    app.wait(lambda: app.table() == [], "the empty table")
    app.key("End", "Left", "Left", "Left")
    app.see("Turn 24 of 27")
    app.press("Play")
    app.see("Turn 27 of 27")
    app.button("Play")
    app.key("alt+Left")

    app.press("Review")
    app.see("The One That Mattered Most")
    app.press("Try It Again")
    held = len(app.wait(app.rack, "the old rack"))
    app.press("Best Play")
    app.press("Keep")
    app.wait(lambda: len(app.rack()) < held, "the best play")
    app.key("alt+Left")
    app.see("not mistakes")
    app.key("alt+Left")

    app.press("The Deal")
    app.see(deal["seed"])
    app.see("This number alone fixed")
    pool = tiles_in(app, "Drawn from the Pool") + tiles_in(app, "Left in the Pool")
    assert pool == deal["pool"].split()
    app.find("Play This Rack", "button", within=app.find(re.compile("^Ann"))).do()
    app.wait(lambda: sorted(app.rack()) == sorted(deal["racks"][0].split()), "Ann's rack")


def test_a_double_click_opens_one_page(app):
    add_match(app, "a")
    app.start(size=TALL, animations=True)
    app.activate("history.matches")
    choose(app, "Ann won the match")
    app.wait_gone("Past Matches")
    app.click("Replay", count=2)
    app.wait_gone("The Deal")
    app.key("alt+Left")
    app.button("The Deal")


def test_as_it_lay(app):
    start_match(app, OPENING_SEED, size=(1000, 700))
    lay_set(app, "R8 R9 R10", across=0.7, down=0.8)
    lay_set(app, "K1 K2 K3", across=0.15, down=0.15)
    app.press("End Turn")
    app.find("Player 1, 8 tiles, Opened")
    app.find("Your Turn")
    app.activate("win.replay")
    app.see("Turn 0 of")
    app.key("Right")
    app.see("Turn 1 of")
    red, black = (app.point(app.tile(tile, "Table")) for tile in ("R8", "K1"))
    assert red[0] > black[0] + 300 and red[1] > black[1] + 100, (red, black)


def test_unfinished_and_damaged(app):
    shutil.copytree(SAMPLES / "version-1-autosave", app.home / MATCHES / "old")
    app.write(f"{MATCHES}/<b>cut.meldrack", '{"format": "meldrack-match", "ver')
    app.start("--seats", "human,medium", "--seed", "1", size=TALL)
    app.activate("history.matches")
    app.see("<b>cut.meldrack")
    app.see("It is cut short.")

    choose(app, "Round 2 of 2")
    app.press("Replay")
    app.see("Turn 0 of")
    app.key("End", "Right", "End")
    app.see("Turn 3 of 3")
    assert tiles_in(app, re.compile("^Bo · ")) == []
    app.key("alt+Left", "alt+Left")

    app.find("Move to Trash", within=app.find(re.compile("^<b>cut"), "list item")).do()
    app.see("Move This Match to the Trash?")
    app.press("Move to Trash")
    app.wait_gone("<b>cut.meldrack")
    assert (app.home / "data/Trash/files/<b>cut.meldrack").exists()

    app.find("Resume", "button", within=app.find(re.compile("^Round 2 of 2.*Bo"))).do()
    app.wait_gone("Still to Finish")
    app.see("Round 2 of 2")


def test_statistics(app):
    add_match(app, "a")
    add_match(app, "b", started="2026-02-01T12:00:00Z", saved="2026-02-01T13:00:00Z",
              rules={"not-installed": {}}, preset=None,
              seats=[{"name": "Ann"}, {"name": "=1+1 <i>", "level": "easy"}])
    app.start(size=TALL)
    app.activate("history.statistics")

    def figures():
        return app.find("Ann", "list item").description

    assert "Rounds won · 2 of 4\nMatches won · 2 of 2" in figures()
    app.see("=1+1 <i>")
    choose(app, "Opponent")
    app.see("Olwen the Owl")
    app.key("Down", "Down", "Down", "Return")
    app.wait(lambda: "Rounds won · 1 of 2" in figures(), "the figures against Easy")

    window = app.active_window()
    choose(app, "Export as CSV")
    app.wait(lambda: app.active_window() not in (window, None), "the file dialog")
    # The dialog opens on the working folder, and ignores Return until it has read that.
    csv = app.home / "Scores.csv"
    app.wait(lambda: csv.exists() or app.active_window() != window and app.key("Return"), "the CSV")
    lines = csv.read_text().splitlines()
    assert len(lines) == 5 and lines[-1].endswith('2,"\'=1+1 <i>",easy,-57,-23,0'), lines


def test_rating(app):
    match = json.loads((SAMPLES / "version-2.meldrack").read_text())
    app.write(f"{MATCHES}/hinted.meldrack", json.dumps(match))
    won = {"blocked": False, "worth": [0, 9], "scores": [9, -9], "winners": [0]}
    add_match(app, "fair", version=2, ladder=2, results=[won, won])
    app.start(size=TALL)
    app.activate("history.statistics")
    app.see("Characters beaten: 1 of ")
    app.see("A hint was used.")
    assert app.find("Hazel the Squirrel").description == "You won 2 of 2 rounds."
    first, second = re.findall(r"· (\d+)", app.find("Rating over Time", "image").description)
    assert int(second) > int(first)
    app.see(f"Ann · Rating {second}")


main(globals(), screen=(1000, 1800))
