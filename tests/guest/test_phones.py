"""Guests play in real browsers, with real touch events in Chromium."""

import re

from browser import HOST_NAME, KIND
from desktop import wait_for
from driver import Skip, main
from phone import phone
from play import keep_hinted_play, seat, start_match, wait_for_turn_to_end
from serving import Caller
from table import SlowLine, table

# The guest starts, with B2 B3 B4, B9 B10 B11, B13 and a joker among the tiles.
OPENING = "--seats", "remote,medium", "--seed", "16"
MARKUP = "<img src=x><b>&lt;%s"
MOST_TURNS = 300
SIZES = (360, 640), (640, 360), (820, 1180), (1280, 720)
TAB, ENTER, SHIFT, CONTROL, RIGHT = "\ue004", "\ue007", "\ue008", "\ue009", "\ue014"

OUT_OF_SIGHT = """return [...document.querySelectorAll("#game button, #game .tile, #seats li")]
  .filter((element) => {
    const box = element.getBoundingClientRect();
    const scrolls = element.closest(".scrolls, #scores");
    return box.width > 0 && (box.left < 0 || box.right > innerWidth + 1
      || (!scrolls && (box.top < 0 || box.bottom > innerHeight + 1)));
  }).map((element) => element.getAttribute("aria-label") ?? element.textContent);"""
SCORES = """return [...document.querySelectorAll("#scores b")]
  .map((score) => Number(score.textContent.slice(1).replace("−", "-")));"""


def only_in_chromium():
    if KIND != "chromium":
        raise Skip("it needs Chromium's device emulation")


def look_at_every_size(guest, name):
    for size in (*SIZES[1:], SIZES[0]):
        guest.browser.resize(*size)
        guest.place("#menu")
        wait_for(lambda: guest.browser.run(OUT_OF_SIGHT) == [], f"everything to fit {size}")
        guest.browser.screenshot(f"{name}-{size[0]}x{size[1]}")


def lay(guest, tiles):
    for tile in tiles.split():
        guest.tap(guest.tile(tile))
    guest.press("New Set")


def test_every_move_by_touch(app):
    with table(*OPENING) as served, phone() as guest:
        guest.join(served.invitation, "Ann")
        guest.see("Your Turn")
        assert guest.browser.run("return location.hash") == ""
        assert KIND != "chromium" or not guest.browser.run("return isSecureContext")
        look_at_every_size(guest, "dealt")

        guest.press("Sort")
        wait_for(lambda: guest.rack()[:2] == ["B2", "B3"], "a rack sorted by groups")
        guest.press("Sort")
        wait_for(lambda: "B2 B3 B4 B9 B10 B11 B13" in " ".join(guest.rack()), "a sorted rack")
        first, (x, y) = guest.rack()[0], guest.tile(guest.rack()[0])
        guest.drag(guest.tile("K12"), (x - 8, y))
        wait_for(lambda: guest.rack()[:2] == ["K12", first], "the rack's new order")

        lay(guest, "B10 B11")
        guest.see_sets("B10 B11")
        guest.place(".set.invalid")
        guest.drag(guest.tile("J"), guest.tile("B11", "table"))
        guest.see_sets("B10 B11 J=B12")
        guest.see("33 of 30")
        guest.tap(guest.tile("J=B12", "table"))
        guest.browser.screenshot("selected")
        guest.press("Joker Means…")
        guest.tap(guest.place('[data-tile="B9"]'))
        guest.see_sets("J=B9 B10 B11")
        guest.press("Undo")
        guest.see_sets("B10 B11 J=B12")
        for tile in "B9", "B13":
            guest.tap(guest.tile(tile))
        guest.tap(guest.tile("B10", "table"))
        guest.see_sets("B9 B10 B11 J=B12 B13")

        guest.tap(guest.tile("B11", "table"))
        guest.press("Split Here")
        guest.see_sets("B9 B10", "B11 J=B12 B13")
        guest.press("End Turn")
        guest.see("at least three")
        guest.browser.screenshot("refused")
        assert guest.count('[data-mark="faulty"]') == 2
        guest.tap(guest.tile("B9", "table"))
        guest.press("Whole Set")
        guest.drag(guest.tile("B9", "table"), guest.tile("B11", "table"))
        guest.see_sets("B9 B10 B11 J=B12 B13")

        # A reload keeps the seat, the rack's order and the unfinished turn.
        rack = guest.rack()
        guest.browser.reload()
        guest.see_sets("B9 B10 B11 J=B12 B13")
        assert guest.rack() == rack
        guest.press("Menu")
        guest.browser.screenshot("menu")
        guest.press("Take Back All Tiles")
        guest.see_sets()
        guest.press("Undo")
        guest.see_sets("B9 B10 B11 J=B12 B13")
        guest.press("End Turn")
        wait_for(lambda: guest.is_to_move() and not guest.offers("Undo"), "the next turn")
        assert guest.rack() == rack
        for sheet, words in ("Last Plays", "Ann opened with 5 tiles"), ("Rules", "30"):
            guest.press("Menu")
            guest.press(sheet)
            guest.see(words)
            guest.press("Close")


def test_a_slow_line_a_killed_host_and_a_second_tab(app):
    with table(*OPENING) as served, phone() as guest:
        line = SlowLine(served.port, round_trip=0.3)
        invitation = served.invitation.replace(f":{served.port}/", f":{line.port}/")
        guest.join(invitation, MARKUP)
        guest.see("Your Turn")
        assert guest.text("#seats .name") == MARKUP and guest.count("img:not(.portrait)") == 0

        # With nothing getting through, tiles still follow the finger and stay where they are put.
        line.flowing.clear()
        x, y = guest.place(".new-set")
        guest.drag(guest.tile("B11"), (x, y), release=False)
        wait_for(lambda: guest.count(".ghost"), "the tile to be lifted")
        held = guest.place(".ghost")
        assert abs(held[0] - x) < 10 and abs(held[1] - y) < 10
        assert guest.browser.run("return scrollY + document.body.scrollTop") == 0
        guest.browser.touch("up")
        for tile in "B9", "B10":
            guest.drag(guest.tile(tile), guest.tile("B11", "table"))
        wait_for(lambda: len(guest.rack()) == 11 and len(guest.sets()) == 1, "three tiles to lie")
        line.flowing.set()
        guest.see_sets("B9 B10 B11")
        guest.see("30 of 30")
        guest.press("End Turn")
        wait_for(lambda: guest.is_to_move() and not guest.offers("Undo"), "the next turn")

        guest.press("Sort")
        wait_for(lambda: guest.rack()[0] == "B2", "a rack sorted by groups")
        rack, sets = guest.rack(), guest.sets()
        wait_for(lambda: "groups" in (served.place.folder / "state" / "table.json").read_text(),
                 "the rack's order to be saved")
        served.kill()
        guest.see("cannot be reached")
        guest.browser.screenshot("cut-off")
        served.start()
        wait_for(lambda: "cannot be reached" not in guest.text(), "the line to mend")
        assert (guest.rack(), guest.sets()) == (rack, sets)
        guest.press("Draw")
        wait_for(lambda: len(guest.rack()) == 12, "a tile to be drawn")

        tab = guest.browser.call("/window/new", {"type": "tab"})["handle"]
        rack = guest.rack()
        guest.browser.call("/window", {"handle": tab})
        guest.browser.open(invitation.replace("127.0.0.1", HOST_NAME))
        wait_for(lambda: guest.rack() == rack, "the same seat in a second tab")


def test_keyboard_in_hebrew_with_a_clock(app):
    only_in_chromium()
    with table(*OPENING, "--with", "timed-turns.seconds=3600") as served, \
            phone("he") as guest:
        guest.browser.prefer(color_scheme="dark", reduced_motion="reduce")
        guest.join(served.invitation, "נועה")
        wait_for(guest.is_to_move, "the turn")
        assert guest.browser.run("return document.dir + document.documentElement.lang") == "rtlhe"
        assert guest.tile(guest.rack()[0])[0] < guest.tile(guest.rack()[1])[0]
        wait_for(lambda: guest.text("#clock").startswith("59:"), "the clock to run")

        for _ in range(10):
            if guest.count("#rack :focus"):
                break
            guest.browser.keys(TAB)
        for tile in guest.rack():
            guest.browser.keys(*([" "] if tile in ("B9", "B10", "B11") else []), RIGHT)
        assert guest.count('[aria-pressed="true"]') == 3
        guest.browser.keys(SHIFT + ENTER)
        assert guest.browser.run("return document.getAnimations().length") == 0
        guest.see_sets("B9 B10 B11")
        guest.browser.screenshot("hebrew-dark")
        assert guest.count(".tile:focus") == 1
        assert "9" in guest.browser.run("return document.querySelector('.set .tile').ariaLabel")
        guest.browser.keys(CONTROL + ENTER)
        wait_for(lambda: guest.count("#seats li:first-child.opened"), "the opening to stand")


def test_a_hundred_tiles_on_a_phone(app):
    seats = "remote" + ",beginner" * 5
    with table("--seats", seats, "--with", "six-players", "--seed", "1") as served, \
            phone() as guest:
        guest.join(served.invitation, "Grandmother Wilhelmina")
        token = guest.browser.run("return localStorage.getItem('meldrack-1 / token')")
        by_hand = Caller(served.invitation, token)
        for _ in range(MOST_TURNS):
            view = by_hand.await_turn()
            if len(view["table"].replace("|", "").split()) >= 100:
                break
            by_hand.draw(view)
        wait_for(lambda: guest.count("#game.mine #table .tile") >= 100, "a hundred tiles")
        look_at_every_size(guest, "late")
        assert guest.browser.run("return document.querySelector('.tile').offsetWidth") >= 24

        # The last set is out of sight, and holding a tile at the table's edge brings it in.
        guest.browser.run("document.querySelector('#table').scrollTop = 0")
        tile, n_sets = guest.rack()[0], len(guest.sets())
        bottom = guest.browser.run(
            "return document.querySelector('#table').getBoundingClientRect().bottom")
        guest.drag(guest.tile(tile), (180, bottom - 10), release=False)
        wait_for(lambda: guest.browser.run(
            "const table = document.querySelector('#table');"
            "return table.scrollTop + table.clientHeight >= table.scrollHeight - 1"), "the end")
        guest.browser.touch("move", guest.place(".new-set"))
        guest.browser.touch("up")
        wait_for(lambda: guest.sets()[n_sets:] == [tile], "a new set")


def play_on_the_desktop(app):
    before = seat(app, "Player 1")
    app.key("ctrl+Return" if keep_hinted_play(app) else "ctrl+d")
    wait_for_turn_to_end(app, before)


def test_two_phones_a_window_and_a_computer_finish_a_round(app):
    start_match(app, 3, "--rounds", "2", "--with", "deal.tiles=7", "--with",
                "opening-minimum.points=0", seats="human,remote,remote,hard")
    invitation = app.find(re.compile(r"^http://127\.0\.0\.1:\d+/#"), "label").name
    with phone() as ann, phone("de", SIZES[1]) as ben:
        ann.join(invitation, "Ann")
        ben.join(invitation, "Ben")
        ann.see("Ben")
        ann.browser.screenshot("lobby")
        app.press("Start Game")

        def next_move():
            if ann.round_is_over():
                return "over"
            return next((guest.take_turn for guest in (ann, ben) if guest.is_to_move()),
                        app.find_all("Your Turn") and (lambda: play_on_the_desktop(app)))

        for _ in range(MOST_TURNS):
            move = app.wait(next_move, "someone's turn")
            if move == "over":
                break
            move()
        wait_for(ben.round_is_over, "the scores")
        look_at_every_size(ann, "scores")
        scores = ann.browser.run(SCORES)
        assert scores == ben.browser.run(SCORES) and sum(scores) == 0 and max(scores) > 0
        assert sorted(ann.sets()) == sorted(ben.sets())
        assert sorted(" ".join(ann.sets()).split()) == sorted(app.table())

        for guest in ann, ben:
            guest.tap(guest.place("#scores button"))
        ann.see("Waiting for the others")
        app.press("Next Round")
        ann.see("Round 2 of 2")
        ben.see("Runde 2 von 2")


main(globals())
