"""The first screen and New Game."""

import re

from driver import main
from play import OPENING_SEED, seat, start_match


def names(app):
    return app.wait(lambda: app.find_all("Name", "text"))


def test_enter_alone_plays_and_home_continues(app):
    app.start()
    app.see("Solve it to start a streak")
    app.button("Play")
    app.key("Return")
    app.see("drew the highest tile and starts")
    rack = app.rack()
    assert len(rack) == 14 and "Medium" in seat(app, "Hazel")

    app.key("alt+Home")
    app.find("Round 1, with Player 1 and Hazel")
    app.press("Continue")
    assert app.rack() == rack


def test_new_game_is_checked_and_remembered(app):
    app.start()
    app.press("New Game…")
    app.press("Add Player")
    app.press("Casual")
    app.click(app.find("Plays at this computer", "label"))
    app.button("Start Game")
    first, _, third = names(app)
    first.set_text("<b>Ann & %s")
    third.set_text("<b>Ann & %s")
    app.see("Two players are named")
    third.set_text("Bo")
    app.press("Start Game")
    assert "Not opened" in seat(app, "<b>Ann & %s")
    app.key("ctrl+n")
    assert [name.text for name in names(app)] == ["<b>Ann & %s", "", "Bo"]


def test_an_even_match_gives_way_to_a_card(app):
    # These keys are as the first release wrote them.
    app.configure(seats="[('Ann', ''), ('', 'expert')]", rounds="uint32 5")
    app.start()
    app.key("ctrl+n")
    app.button("Expert")
    app.click(app.find("An even match", "label"))
    app.wait_gone("Expert")

    app.click(app.find_all("Name", "text")[1])
    app.key("Tab", "Return")
    app.press(re.compile("^Hazel the"))
    app.see("Picks opponents who are")
    app.press("Start Game")
    assert "Medium" in seat(app, "Hazel")
    app.see("Round 1 of 5")


def test_the_menu_has_the_rules_and_scores_of_the_match(app):
    start_match(app, OPENING_SEED, "--with", "sabra")
    app.button("Draw")
    app.activate("win.match-rules")
    app.see("Sabra")
    app.key("alt+Left")
    app.activate("win.match-scores")
    app.see("Score Sheet")


def test_the_score_pad_and_the_puzzle_are_one_press_away(app):
    start_match(app, OPENING_SEED)
    app.press("Home")
    app.press("Score Pad")
    app.wait_gone("Continue")
    app.key("alt+Left")
    app.press("Today’s Puzzle")
    app.see("Daily Puzzle")


def test_preferences_show_and_change_the_settings(app):
    app.configure(table_color="'blue'")
    app.start()
    app.activate("win.preferences")
    app.find("Blue", "label")
    app.click(app.find("Show Where Tiles Fit", "label"))
    keys = app.home / "config/glib-2.0/settings/keyfile"
    app.wait(lambda: "assist-fits=false" in keys.read_text(), "the setting")


main(globals())
