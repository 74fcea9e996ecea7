"""A match, played in the real window."""

import re
import time

from driver import main
from play import (OPENING_SEED, keep_hinted_play, lay_set, play_round, seat, start_match,
                  wait_for_pool)

ANY_TILE = re.compile(r"(Red|Blue|Black|Orange) \d|Joker")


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
    app.find("Player 1, 8 tiles, Not opened")
    app.click("Draw")
    app.find("Give Up This Play?")
    app.press("Cancel")
    app.wait_gone("Give Up This Play?")
    app.click("End Turn")
    app.find("Player 1, 8 tiles, Opened")

    app.click("Pool")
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
    app.see("Time ran out. You drew")
    app.release()
    assert app.table() == []
    rack = app.rack()
    assert len(rack) == 17 and all(rack.count(tile) >= dealt.count(tile) for tile in dealt)
    app.button("Show My Rack")
    app.see("Player 1 ran out of time and drew 3 tiles.")


def test_a_narrow_seat_shows_its_reserve(app):
    start_match(app, OPENING_SEED, "--with", "timed-turns.seconds=5",
                "--with", "timed-turns.bank-seconds=600", seats="human,easy,easy,easy",
                size=(360, 700))
    app.wait(lambda: app.find("Using reserve", "label").extents[2] > 0, "the tag to be shown")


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
    app.wait(lambda: len(app.rack()) == 15, "the drawn tile, before the curtain")
    app.see("You drew")
    app.key("Escape")
    app.button("Show My Rack")
    wait_for_pool(app, 77)
    assert app.find_all(ANY_TILE) == [] and app.find_all(re.compile("You drew")) == []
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
    app.find(re.compile("wins? the round"))
    rack_sum = app.find(re.compile("^Rack: ")).name
    terms = [int(number) for number in re.findall(r"\d+", rack_sum)]
    assert len(terms) == 1 or sum(terms[:-1]) == terms[-1]
    app.find(re.compile(f", \u200e?\\+{terms[-1]}$"))
    app.press("Final Table")
    app.wait_gone("Replay")
    assert app.table()
    app.press("Next Round")
    app.see("Round 2 of 2 · ")
    assert re.search("Score: -?[1-9]", seat(app, "Player 1"))


def test_match_to_its_end_and_a_rematch(app):
    play_short_round(app, rounds=1)
    app.find(re.compile("wins? the match"))
    for action in ("win.deal", "win.review", "win.replay", "win.score-sheet"):
        app.activate(action)
        app.button("Back")
        app.key("Escape")
        app.wait_gone("Back")
    app.press("Rematch")
    app.see("Round 1 of 1 · ")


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


def test_hint_leaves_the_rack_as_it_was(app):
    app.start("--table", "R3 R4 R5 R6 R7", "--rack",
              "R5 R9 R11 R13 B1 B3 B5 B7 B9 B11 B13 K2 K4 K6 K8 K10 K12 O2 O4 O8 O12",
              size=(410, 710))
    app.click("Sort by Runs")

    def places():
        return {tile: app.point(app.tile(tile)) for tile in ("R5", "B7", "K2", "K12", "O12")}
    before = places()
    for button in ("Hint", "Show Tiles", "Show Moves", "Next Move", "Close Hint"):
        app.press(button)
    app.button("End Turn")
    assert places() == before


def test_everything_since_my_last_turn_is_told(app):
    start_match(app, OPENING_SEED, seats="human,medium,hard")
    app.press("Draw")
    app.find(re.compile(r"^You drew [^.]+\.( [^.]+ (drew|opened|laid) [^.]+\.){2}$"))


def test_a_move_that_cannot_stand_is_flagged_at_once(app):
    app.start("--table", "R3 R4 R5", "--rack", "R6 K1", "--unopened")
    app.drag(app.tile("R6"), app.tile("R5", "Table"))
    app.find(re.compile("^Red 6, "), within=app.find("Table"))
    app.find(re.compile("open.*table|table.*open"), "label")
    app.press("Take Back Turn")
    app.wait(lambda: "R6" in app.rack(), "the tile to come back")


def test_drawing_and_then_playing(app):
    start_match(app, OPENING_SEED, "--with", "drawing.then-play=true")
    app.press("Draw")
    app.see("You may still make a play")
    assert len(app.rack()) == 15
    app.press("End Turn")
    app.wait_gone(re.compile("You may still"))
    app.button("Draw")
    assert len(app.rack()) == 15


def test_a_full_rack_plays_or_passes(app):
    start_match(app, OPENING_SEED, "--with", "drawing.rack-limit=14")
    app.see("Play if you can")
    app.press("Pass")
    app.wait_gone(re.compile("Play if you can"))
    assert len(app.rack()) == 14 and keep_hinted_play(app)
    app.press("End Turn")
    app.button("Draw")


def test_a_timed_match_opens_paused(app):
    start_match(app, OPENING_SEED, "--with", "timed-turns.seconds=600")
    app.button("Draw")
    app.stop()
    app.start()
    app.button("Resume")
    assert app.find_all(ANY_TILE) == []
    app.key("Return")
    app.tile("R13")


def test_unsaved_turns_keep_a_notice(app):
    start_match(app, OPENING_SEED)
    app.press("Draw")
    app.see("You drew")
    folder = app.home / "data" / "meldrack"
    app.wait(folder.exists, "the first save")
    folder.rename(app.home / "elsewhere")
    folder.write_text("A file in the way")
    app.press("Draw")
    app.button("Save Elsewhere…")
    folder.unlink()
    app.wait_gone("Save Elsewhere…")


def test_hints_can_be_forbidden(app):
    app.configure(hints_allowed="false", speed="'instant'")
    app.start()
    app.press("Play")
    app.button("Draw")
    assert app.find_all("Hint") == []


def test_a_joker_refusal_names_the_rule_that_allows_it(app):
    app.start("--table", "R5 R6 R7 J=R8", "--rack", "K1 K2 B9")
    lay_set(app, "K1 K2")
    app.drag(app.tile("J=R8", "Table"), app.point(app.tile("K2", "Table"), across=1.1))
    app.tile("J=K3", "Table")
    app.press("End Turn")
    app.find(re.compile("“.+”"), "label")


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
