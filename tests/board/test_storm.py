"""Random clicks, drags, keys and resizes in the real window leave every tile accounted for."""

import os
import random
from collections import Counter

from desktop import xdotool
from driver import TILE, main, tile_notation

TABLE = "R3 R4 R5 R6 R7 R8 | B5 K5 O5 | K9 K10 J=K11 K12 K13 | R7 B7 K7 O7 | B1 B2 B3 | O9 O10 O11"
RACK = "R5 R6 R9 J K11 K1 B7 O7 B4 B5 O5 K8 R2 O13 O12 B13"
KEYS = ("Left Right Up Down Home End space space shift+space shift+Right ctrl+Right ctrl+a Return "
        "Return shift+Return Delete ctrl+shift+Left ctrl+shift+Down x j f 0 1 5 7 c n s t ctrl+z "
        "ctrl+z ctrl+shift+z").split()
SIZES = [(360, 600), (640, 480), (900, 700), (1280, 720)]
N_GUSTS = int(os.environ.get("MELDRACK_STORM_GUSTS", 6))
GUST_LENGTH = 30


def count(tiles):
    return Counter(tile.split("=")[0] for tile in tiles if tile != "|")


def list_points(app, table, rack, dice):
    """Places on the board, most of them on a tile."""
    left, top = app.point(table, 0, 0)
    x, y, width, _ = table.extents
    _, rack_y, _, rack_height = rack.extents
    height = rack_y + rack_height - y
    boxes = [node.extents for area in (table, rack) for node in area.walk()]
    points = [(bx - x + dice.randrange(w), by - y + dice.randrange(h)) for bx, by, w, h in boxes]
    points += [(dice.randrange(width), dice.randrange(height)) for _ in range(len(points) // 3)]
    return [(left + px, top + py) for px, py in points if 8 < px < width - 8 and 0 < py < height]


def make_move(dice, points):
    here, there = dice.choice(points), dice.choice(points)
    carry = ["mousemove", *here, "mousedown", 1, "mousemove_relative", 9, 9, "mousemove", *there]
    modifier = dice.choice(["shift", "ctrl"])
    key = ["key", dice.choice(KEYS)]
    return dice.choice([
        key, key, key,
        carry + ["mouseup", 1],
        carry + ["mouseup", 1],
        carry + key + ["mouseup", 1],
        carry + ["mousemove", 1390, 890, "mouseup", 1],
        ["keydown", modifier] + carry + ["mouseup", 1, "keyup", modifier],
        ["keydown", modifier, "mousemove", *here, "click", "--delay", 1, 1, "keyup", modifier],
        ["mousemove", *here, "click", "--delay", 1, 1],
        ["mousemove", *here, "click", "--repeat", 2, "--delay", 10, 1],
        ["mousemove", *here, "click", "--delay", 1, dice.choice([4, 5])],
    ])


def read_tiles(app, areas):
    """Table and rack, once two readings agree."""
    seen = [None]

    def settled():
        seen.append([[tile_notation(name) for node in area.walk() if TILE.match(name := node.name)]
                     for area in areas])
        return seen[-1] == seen[-2]
    app.wait(settled, "the tiles to settle")
    return seen[-1]


def test_storm(app):
    dice = random.Random(int(os.environ.get("MELDRACK_STORM_SEED", 1)))
    app.start("--table", TABLE, "--rack", RACK, animations=True)
    areas = app.find("Table"), app.find("Rack")
    tables = set()
    for _ in range(N_GUSTS):
        points = list_points(app, *areas, dice)
        for _ in range(GUST_LENGTH):
            xdotool(*make_move(dice, points))
        table, rack = read_tiles(app, areas)
        assert count(table + rack) == count(f"{TABLE} {RACK}".split())
        assert not count(TABLE.split()) - count(table)
        tables.add(tuple(table))

        # The window changes size with a tile in hand.
        app.key("Escape")
        app.drag(dice.choice(points), dice.choice(points), release=False)
        app.resize(*dice.choice(SIZES))
        app.release()
    assert len(tables) > N_GUSTS // 2, "the storm hardly moved a tile"


def test_menu_waits_for_the_button(app):
    app.start("--table", "R3 R4 R5", "--rack", "R6 B1")
    app.drag(app.tile("B1"), app.point(app.find("Table")), release=False)
    app.key("Menu", "Escape", "Menu")
    app.release()
    app.key("Escape")
    app.click(app.tile("R6"))
    app.find("Red 6, selected")
    app.key("Menu")
    app.find("Put Where It Fits")


main(globals())
