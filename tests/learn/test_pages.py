"""The learning pages, in the real window."""

import json
import re
import shutil
from pathlib import Path

from desktop import xdotool
from driver import BUILD, PROGRAM, main
from play import keep_hinted_play, lay_set

PAD = "data/meldrack/score-pad.json"
PROGRESS = "data/meldrack/progress.json"


def choose(app, title):
    app.click(app.find(title, "list item"))


def add(app, tile, beside):
    left = len(app.rack())
    app.drag(app.tile(tile), app.tile(beside, "Table"))
    app.wait(lambda: len(app.rack()) == left - 1, f"{tile} to leave the rack")


def pass_lesson(app, next_title):
    app.click("End Turn")
    app.see("Well done!")
    app.click("Continue")
    app.find(next_title)
    app.screenshot(f"lesson-{next_title}")


def follow_hints(app):
    assert keep_hinted_play(app)
    app.wait(lambda: not app.rack(), "an empty rack")
    app.click("End Turn")


def field(app, name):
    return app.find(name, "text")


def test_tutorial(app):
    app.start(size=(900, 640))
    app.click("Start Tutorial")
    app.find("Lay a Group")
    lay_set(app, "R10 B10")
    app.click("End Turn")
    app.see("at least three")
    add(app, "K10", "B10")
    pass_lesson(app, "Lay a Run")
    lay_set(app, "O9 O10 O11")
    pass_lesson(app, "Move Several Tiles")
    lay_set(app, "B6 B7 B8 B9", down=0.8)
    app.click("End Turn")
    app.see("all at once")
    app.wait(lambda: len(app.rack()) == 5, "the tiles to come back")
    xdotool("keydown", "shift")
    app.drag(app.tile("B6"), app.point(app.find("Table"), 0.4, 0.7))
    xdotool("keyup", "shift")
    app.wait(lambda: app.rack() == ["K2"], "the run alone to be carried")
    app.key("ctrl+z")
    app.wait(lambda: len(app.rack()) == 5, "the run to come back")
    app.click(app.tile("B6"), count=2)
    app.wait(lambda: app.rack() == ["K2"], "the whole run to be laid")
    pass_lesson(app, "Draw a Tile")
    app.click("Draw")
    app.see("You drew red 7")
    assert "R7" in app.rack()
    app.click("Continue")
    app.find("Open with 30")
    lay_set(app, "B8 K8 O8")
    app.click("End Turn")
    app.see("only 24")
    lay_set(app, "R3 R4 R5", across=0.2, down=0.2)
    pass_lesson(app, "Extend a Set")
    add(app, "R6", "R5")
    app.click("End Turn")
    app.see("you can lay more")
    add(app, "R8", "K8")
    pass_lesson(app, "Split a Run")
    add(app, "B6", "B6")
    pass_lesson(app, "Use a Joker")
    lay_set(app, "K9 J K11")
    pass_lesson(app, "Free a Joker")
    add(app, "R5", "J=R5")
    lay_set(app, "K12 K13", down=0.8)
    app.drag(app.find(re.compile("^Joker"), within=app.find("Table")), app.tile("K12", "Table"))
    pass_lesson(app, "Go Out")
    add(app, "B4", "B3")
    lay_set(app, "O11 O12")
    app.drag(app.tile("O10", "Table"), app.tile("O11", "Table"))
    app.click("End Turn")
    app.see("You Are Ready to Play")
    app.screenshot("tutorial-end")
    app.stop()

    app.start()
    app.button("Play")
    assert not app.find_all("Start Tutorial")


def test_puzzles(app):
    app.start(size=(900, 640))
    app.activate("learn.puzzles")
    app.press("Puzzle 19")
    app.see("Play every tile")
    follow_hints(app)
    app.see("Solved with hints")
    app.screenshot("puzzle-solved")
    app.click("Continue")
    app.find("Puzzle 20")
    app.stop()

    app.start()
    app.activate("learn.puzzles")
    app.see("1 of 18 solved")
    app.screenshot("puzzles")
    assert app.button("Puzzle 19").description == "Solved with hints"
    for title in "Daily Puzzle", "Endless Puzzles":
        choose(app, title)
        app.see("Play every tile")
        follow_hints(app)
        app.see("Solved with hints")
        app.activate("win.back")
    app.find("1 solved")
    saved = json.loads((app.home / PROGRESS).read_text())
    assert any(name.startswith("daily-") for name in saved["solved-with-hints"])


def test_guides(app):
    app.start(size=(900, 640))
    app.key("F1")
    for title in "Controls", "Jokers", "Strategy", "Scoring", "Variants", "How to Play":
        choose(app, title)
        app.find("Rules: Standard")
        if title != "How to Play":
            app.activate("win.back")
            app.wait_gone("Rules: Standard")
    assert app.focused().name.startswith("Be the first")
    table = app.find("Table", "group")
    assert table.children == []
    app.press("Next Move")
    app.wait(lambda: len(table.children) == 3, "the first set")
    app.press("Try It")
    app.button("End Turn")
    assert sorted(app.rack()) == sorted("R4 R5 R6 B6 K6 O6 K13".split())


def test_guides_without_a_plugin(app):
    build = app.home / "build"
    program = build / PROGRAM.relative_to(BUILD)
    skipped = shutil.ignore_patterns("*.p", "*.a", "sabra")
    for folder in "src", "plugins", "data":
        shutil.copytree(BUILD / folder, build / folder, symlinks=True, ignore=skipped)
    app.start(program=program, env={"LD_LIBRARY_PATH": ""})
    app.key("F1")
    choose(app, "Variants")
    app.see("“sabra” is not installed")
    app.see("That play is legal.")


def test_position(app):
    app.start(size=(900, 800))
    app.activate("learn.position")
    app.wait(lambda: field(app, "Table").has("focused"), "the focus")
    app.type("r5 r6 x7")
    app.click("Try a Move")
    app.see("“x7” is not a tile")
    assert field(app, "Table").text == "r5 r6 x7"
    for key in "Erase", "Red 7", "Start Another Set", "Blue 1", "Black 1", "Joker":
        app.click(key)
    app.wait(lambda: field(app, "Table").text == "r5 r6 R7 | B1 K1 J", "the keys")
    field(app, "Rack").set_text("R8 R5 R5")
    app.see("3 copies of R5")
    field(app, "Rack").set_text("R8 O9")
    field(app, "Table After the Move").set_text("R5 R6 R7 R8 | B1 K1")
    app.see("must stay on the table")
    field(app, "Table After the Move").set_text("R5 R6 R7 R8 | B1 K1 J")
    app.see("That play is legal.")

    app.activate("position.copy")
    app.activate("position.clear")
    app.wait(lambda: field(app, "Rack").text == "", "an empty form")
    app.activate("position.paste")
    app.wait(lambda: field(app, "Rack").text == "R8 O9", "the pasted rack")
    app.activate("win.back")
    app.wait_gone("Set Up a Position")
    app.activate("learn.position")
    app.press("Best Play")
    app.press("Keep")
    app.wait(lambda: app.rack() == ["O9"], "the best play")


def enter_round(app, *racks):
    for seat, rack in enumerate(racks, 1):
        field(app, f"Player {seat}").set_text(rack)
    app.click("Save")


def test_score_pad(app):
    damaged = app.write(PAD, '{"format": "meldrack-score-pad", "vers')
    app.start(size=(900, 800))
    app.activate("learn.score-pad")
    app.see("cannot be read")
    app.click("Start Again")
    app.click("Save")
    app.click("Add Round")
    enter_round(app, "", "5", "7 Q", "3")
    app.see("“Q” is not a tile")
    assert field(app, "Player 3").text == "7 Q"
    field(app, "Player 3").set_text("7 9")
    app.click(field(app, "Player 3"))
    app.key("Return", "Return")
    app.button("Add Round")
    app.see("+24")
    app.stop()
    assert Path(f"{damaged}.unread-1").read_text().endswith('"vers')

    app.start(size=(900, 800))
    app.activate("learn.score-pad")
    choose(app, "Round 1")
    assert field(app, "Player 3").text == "7 9"
    enter_round(app, "R7 R8", "B8", "K9 K13", "O9 O10")
    app.button("Add Round")
    app.see("+32")
    app.screenshot("score-pad")

    pdf = app.home / "pad.pdf"
    app.activate("pad.sheet")
    app.click("Save as PDF…")
    app.save_as(pdf)
    app.see("Score sheet saved")
    assert pdf.read_bytes().startswith(b"%PDF")


main(globals())
