"""Whole rounds with no pointer: by the keyboard alone, and through AT-SPI alone."""

import re
from collections import Counter

from driver import main, tile_name, tile_notation
from play import TURN_OR_END, seat, start_match, wait_for_turn_to_end

# Player 1 can open, split a run, free a joker and go out within a few turns.
SHORT_ROUND_SEED = 116


def canonical(tiles):
    return tuple(sorted(tiles))


class Player:
    """Reads the board as a screen reader does, and makes the best play a set at a time."""

    def __init__(self, app):
        self.app = app
        self.table = app.find("Table")
        self.rack = app.find("Rack")

    def read(self, parent):
        return [(tile_notation(node.name), node) for node in parent.children]

    def sets(self):
        return self.app.wait(lambda: [[self.read(node) for node in self.table.children]])[0]

    def best_play(self, opened):
        table = " | ".join(" ".join(tile for tile, _ in found) for found in self.sets())
        rack = " ".join(tile for tile, _ in self.read(self.rack))
        after = self.app.cli("solve", "--table", table, "--rack", rack,
                             *([] if opened else ["--unopened"]))["after"]
        return after and Counter(canonical(text.split()) for text in after.split("|"))

    def survey(self, goal):
        """The sets still to be made, and the tiles that are free for them."""
        missing, free = goal.copy(), []
        for found in self.sets():
            tiles = canonical(tile for tile, _ in found)
            if missing[tiles] > 0:
                missing[tiles] -= 1
            else:
                free += found
        return list(missing.elements()), free + self.read(self.rack)

    def make_set(self, wanted, free):
        chosen = []
        for tile in wanted:
            copies = [entry for entry in free if entry[0] == tile or entry[0][0] == tile[0] == "J"]
            chosen.append(min(copies, key=lambda entry: entry[0] != tile))
            free.remove(chosen[-1])
        for _, node in chosen:
            self.select(node)
            self.app.wait(lambda: "selected" in node.name, "a tile to be selected")
        self.lay()
        self.app.wait(lambda: not any("selected" in node.name for node in self.table.walk())
                      and not any("selected" in node.name for node in self.rack.children),
                      "the set to be laid")

    def read_joker(self, wanted):
        """Changes one joker in the set that has the wanted tiles but reads them otherwise."""
        def numbered(tiles):
            return sorted("J" if tile[0] == "J" else tile for tile in tiles)
        for found in self.sets():
            tiles = [tile for tile, _ in found]
            if numbered(tiles) == numbered(wanted) and canonical(tiles) != wanted:
                joker = next(node for tile, node in found if tile not in wanted)
                self.change_joker(joker, next(tile for tile in wanted if tile not in tiles))
                return True
        return False

    def make_play(self, goal):
        for _ in range(4 * goal.total()):
            missing, free = self.survey(goal)
            if not missing:
                return
            if not self.read_joker(missing[0]):
                self.make_set(missing[0], free)
        raise AssertionError(f"could not lay {goal}")

    def play_round(self):
        n_plays = 0
        while self.app.find(TURN_OR_END).name == "Your Turn":
            before = seat(self.app, "Player 1")
            if goal := self.best_play(opened=n_plays > 0):
                self.make_play(goal)
                n_plays += 1
            self.finish_turn(played=bool(goal))
            wait_for_turn_to_end(self.app, before)
        self.app.button("Final Table")
        assert n_plays >= 2


class Typist(Player):
    def focus(self, node):
        on_table = [tile for found in self.sets() for _, tile in found]
        on_rack = self.rack.children
        focus_is_on_table = self.table.has("focused") or any(t.has("focused") for t in on_table)
        tiles, other_area = (on_table, "shift+Tab") if node in on_table else (on_rack, "Tab")
        switch = [other_area] * (focus_is_on_table != (node in on_table))
        index = tiles.index(node)
        from_end = len(tiles) - 1 - index
        self.app.key(*switch, *(["Home"] + ["Right"] * index if index <= from_end
                                else ["End"] + ["Left"] * from_end))
        self.app.wait(lambda: node.has("focused"), f"the focus to reach {node.name}")

    def select(self, node):
        self.focus(node)
        self.app.key("space")

    def lay(self):
        self.app.key("shift+Return")

    def change_joker(self, node, tile):
        self.focus(node)
        while tile_notation(name := node.name) != tile:
            self.app.key("j")
            self.app.wait(lambda: node.name != name, "the joker to change")

    def finish_turn(self, played):
        self.app.key("ctrl+Return" if played else "ctrl+d")


class Listener(Player):
    def select(self, node):
        node.do()

    def lay(self):
        self.table.do()

    def change_joker(self, node, tile):
        node.do()
        self.table.parent.parent.do("selection.menu")
        self.app.find(tile_name(tile), role="menu item").do()
        self.app.wait(lambda: tile_notation(node.name) == tile, "the joker to change")

    def finish_turn(self, played):
        self.app.press("End Turn" if played else re.compile("^(Draw|Pass)$"))


def play_round_as(player, app):
    start_match(app, SHORT_ROUND_SEED, "--rounds", 1)
    app.find("Your Turn")
    player(app).play_round()


def test_round_by_keyboard(app):
    play_round_as(Typist, app)


def test_round_through_atspi(app):
    play_round_as(Listener, app)


def test_extending_and_jokers_through_atspi(app):
    app.start("--table", "R4 R5 R6", "--rack", "R7 J B1")
    listener = Listener(app)
    app.tile("R7").do()
    app.find("Run, red 4 to 6").do()
    app.tile("J").do()
    app.find("Run, red 4 to 7").do()
    listener.change_joker(app.tile("J=R8", "Table"), "J=R3")
    app.find("Run, red 3 to 7")

    app.tile("R7", "Table").do()
    listener.rack.do()
    app.tile("B1").do()
    listener.lay()
    app.find("Loose tiles, not a valid set: Blue 1")
    assert app.rack() == ["R7"]


def test_buttons_have_plain_names(app):
    app.start("--table", "R3 R4 R5 R6 R7", "--rack", "R5 B1")
    app.find("Rack")
    app.key("h", "h", "h")
    assert app.button("Next Move").name == "Next Move"
    assert not any("Gtk" in node.name for node in app.find_all(role="button"))


main(globals())
