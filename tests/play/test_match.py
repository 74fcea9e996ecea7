"""A match, played in the real window."""

import re
import time

from driver import main
from play import (OPENING_SEED, keep_hinted_play, lay_set, play_round, seat, start_match,
                  wait_for_pool)

ANY_TILE = re.compile(r"(Red|Blue|Black|Orange) \d|Joker")


def test_enter_alone_starts_a_game(app):
    app.start()
    app.button("Start Game")
    app.key("Return")
    app.see("drew the highest tile and starts")
    assert len(app.rack()) == 14
    assert seat(app, "Computer").endswith("Medium")


def test_new_game_is_checked_and_remembered(app):
    app.start()
    app.press("Add Player")
    names = app.wait(lambda: (found := app.find_all("Name", "text"))[2:] and found)
    names[0].set_text("<b>Ann & %s")
    names[2].set_text("<b>Ann & %s")
    app.see("Two players are named")
    names[2].set_text("Bo")
    app.press("Start Game")
    assert "Not opened" in seat(app, "<b>Ann & %s")
    app.key("ctrl+n")
    assert [name.text for name in app.wait(lambda: app.find_all("Name", "text"))] == [
        "<b>Ann & %s", "", "Bo"]


def test_opening_by_dragging(app):
    start_match(app, OPENING_SEED)
    app.find("Your Turn")
    lay_set(app, "R8 R9 R10", across=0.2)
    app.see("27 of 30")
    app.click("End Turn")
    app.find(re.compile(r"needs 30 points.* 27"), "label")
    assert "Not opened" in seat(app, "Player 1")

    lay_set(app, "K1 K2 K3", across=0.7)
    app.see("33 of 30")
    app.click("Draw")
    app.find("Give Up This Play?")
    app.press("Cancel")
    app.wait_gone("Give Up This Play?")
    app.click("End Turn")
    app.find("Player 1, 8 tiles, Opened")

    app.click("Draw")
    app.see("You drew")
    assert len(app.rack()) == 9
    assert len(app.find_all(re.compile("just drawn"), "button")) == 1
    app.find("Your Turn")
    app.key("l")
    app.find(re.compile("^Player 1 opened with 6 tiles. .*Red 8"))


def test_time_runs_out_in_a_drag(app):
    start_match(app, OPENING_SEED, "--with", "timed-turns.seconds=8",
                "--with", "timed-turns.penalty-tiles=3", seats="human,human")
    app.press("Show My Rack")
    dealt = app.rack()
    app.drag(app.tile("R8"), app.find("Table"), release=False)
    app.see("Player 1 ran out of time and drew 3 tiles.")
    app.release()
    assert app.table() == []
    app.press("Show My Rack")
    app.press("Draw")
    app.see("Player 2 drew")
    app.press("Show My Rack")
    app.see("Time ran out. You drew")
    rack = app.rack()
    assert len(rack) == 17 and all(rack.count(tile) >= dealt.count(tile) for tile in dealt)


def clock(app):
    return app.find(re.compile(r"^\d+:\d\d$")).name


def assert_clock_stands(app):
    before = clock(app)
    time.sleep(1.2)  # only waiting can show that nothing happens
    assert clock(app) == before


def test_curtain_and_pause_hide_tiles_and_stop_the_clock(app):
    start_match(app, OPENING_SEED, "--with", "timed-turns.seconds=600", seats="human,human")
    app.button("Show My Rack")
    assert app.find_all("Red 13") == [] and clock(app) == "10:00"
    assert_clock_stands(app)
    app.key("Return")
    first_rack = app.wait(app.rack)
    app.wait(lambda: clock(app) != "10:00", "the clock to run")

    app.key("p")
    app.button("Resume")
    assert app.find_all("Red 13") == []
    assert_clock_stands(app)
    app.key("p")
    app.tile("R13")

    app.key("ctrl+d")
    app.button("Show My Rack")
    wait_for_pool(app, 77)
    assert app.find_all(ANY_TILE) == []
    assert not ANY_TILE.search(app.focused().description)
    app.key("Return")
    second_rack = app.wait(app.rack)
    assert len(second_rack) == 14 and sorted(second_rack) != sorted(first_rack)


def play_short_round(app, rounds):
    start_match(app, 9, "--rounds", rounds, "--with", "deal.tiles=4", "--with", "deal.jokers=4",
                "--with", "opening-minimum.points=0")
    play_round(app)


def test_round_to_its_arithmetic_and_the_next(app):
    play_short_round(app, rounds=2)
    app.see("wins the round")
    rack_sum = app.find(re.compile("^Rack: ")).name
    terms = [int(number) for number in re.findall(r"\d+", rack_sum)]
    assert len(terms) == 1 or sum(terms[:-1]) == terms[-1]
    app.find(re.compile(f", \u200e?\\+{terms[-1]}$"))
    app.key("Return")
    app.see(" · Round 2 of 2")
    assert re.search("Score: -?[1-9]", seat(app, "Player 1"))


def test_match_to_its_end_and_a_rematch(app):
    play_short_round(app, rounds=1)
    app.see("wins the match")
    for button, title in (("This Deal", "Seed"), ("Review", "Review"), ("Score Sheet", "PDF")):
        app.press(button)
        app.button("Back")
        app.see(title)
        app.key("Escape")
        app.wait_gone("Back")
    app.press("Rematch")
    app.see(" · Round 1 of 1")


def test_hints_come_in_steps_and_spare_the_draft(app):
    app.start("--table", "R3 R4 R5 R6 R7", "--rack", "R5 B1 K9")
    lay_set(app, "K9")
    app.press("Hint")
    app.press("Show Tiles")
    app.find(re.compile("^Red 5, .*hinted"))
    app.press("Show Moves")
    app.button("Keep")
    assert "K9" not in app.table()
    app.find(re.compile("^Red 6, .*hinted"), within=app.find("Table"))
    app.press("Next Move")
    app.find(re.compile("^Red 5, .*hinted"), within=app.find("Table"))
    app.press("Close Hint")
    app.wait(lambda: "K9" in app.table(), "the draft to come back")

    assert keep_hinted_play(app)
    assert sorted(app.rack()) == ["B1", "K9"]
    app.press("End Turn")
    app.see("That play is legal.")
    app.press("Undo")
    app.wait(lambda: sorted(app.rack()) == ["B1", "R5"], "the draft to come back")


def test_hints_can_be_forbidden(app):
    app.configure(hints_allowed="false", speed="'instant'")
    app.start()
    app.press("Start Game")
    app.button("Draw")
    assert app.find_all("Hint") == []


def test_a_refusal_offers_its_fix(app):
    app.start("--table", "", "--rack", "K9 K10 J B2", "--unopened")
    lay_set(app, "K9 K10")
    app.drag(app.tile("J"), app.point(app.tile("K9", "Table"), across=-0.1))
    app.tile("J=K8", "Table")
    app.press("End Turn")
    app.press("Change the Joker")
    app.tile("J=K11", "Table")
    app.press("End Turn")
    app.see("That play is legal.")


def test_typed_sets_are_put_in_order(app):
    app.start("--table", "O11 O12 O13 J | R5 R3 R4", "--rack", "B2")
    assert app.table() == "J=O10 O11 O12 O13 R3 R4 R5".split()


main(globals())
