"""A finger and other keyboard layouts under Wayland, and sounds through a sound server."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from desktop import running, wait_for, xdotool
from driver import Skip, main
from loudspeaker import PROGRAMS, loudspeaker
from play import OPENING_SEED, start_match
from touchscreen import Touchscreen

# Where the keys are, whatever is printed on them.
SHIFT, SPACE, ENTER, KEYPAD_DELETE, UP, DIGIT_8, DIGIT_9, X = 50, 65, 36, 91, 111, 17, 18, 53
CONTROL, C, D, H, L, N, P, S, Y, Z = 37, 54, 40, 43, 46, 57, 33, 39, 29, 52
# The middle of a menu's first item, past the shadow and the arrow.
FIRST_ITEM = (120, 56)


def need(*programs):
    for program in programs:
        if shutil.which(program) is None:
            raise Skip(f"{program} is not installed")


@contextmanager
def weston(app, name, layout="us"):
    """In a window of the test's X server, from which it takes its keyboard."""
    need("weston", "setxkbmap")
    subprocess.run(["setxkbmap", "-layout", layout], check=True)
    path = Path(os.environ["XDG_RUNTIME_DIR"]) / name
    with running("weston", "--no-config", "--backend=x11-backend.so", "--use-pixman",
                 "--shell=kiosk-shell.so", f"--socket={name}", env=app.env):
        wait_for(path.exists, "Weston")
        app.env.update(GDK_BACKEND="wayland", WAYLAND_DISPLAY=name)
        yield path
        app.stop()


def start(app):
    app.start("--table", "", "--rack", "B1 R8 R9 R10 K5")
    app.tile("R8")


def middle(app, node, across=0.5, down=0.5):
    seen = [None]

    def settled():
        resting = app.is_resting()
        seen.append(node.extents)
        return resting and seen[-1] == seen[-2] and seen[-1][2] > 0
    app.wait(settled, "a widget to settle")
    x, y, width, height = seen[-1]
    return x + width * across, y + height * down


def drag(app, finger, tile, target):
    laid = len(app.table())
    x, y = middle(app, app.tile(tile))
    finger.down((x, y))
    finger.move((x, y - 30))
    finger.move(target)
    finger.up()
    app.wait(lambda: len(app.table()) == laid + 1, f"{tile} to land")


def hold(app, finger, tile):
    node = app.tile(tile, "Table")
    finger.down(middle(app, node))
    app.wait(lambda: "selected" in node.name, "the long press")
    finger.up()


def test_a_finger(app):
    with weston(app, "touch") as compositor:
        finger = Touchscreen(compositor.with_name("touched"), compositor)
        app.env["WAYLAND_DISPLAY"] = "touched"
        start(app)

        # This menu asks for a grab, and is refused.
        app.tile("R8").do()
        board = app.find("Table").parent.parent
        board.do("selection.menu")
        app.wait(lambda: len(finger.surfaces) > 1, "the menu to be asked for")
        app.wait_gone("Put Where It Fits")
        drag(app, finger, "R8", middle(app, app.find("Table")))

        hold(app, finger, "R8")
        app.find("Return to Rack")
        finger.down(middle(app, app.find("Table"), 0.1, 0.1))
        finger.up()
        app.wait_gone("Return to Rack")
        board.do("selection.clear")
        drag(app, finger, "R9", middle(app, app.tile("R8", "Table"), 0.9))

        hold(app, finger, "R9")
        # GTK gives an item's place in neither the window nor the menu, so go by the first item.
        top = middle(app, app.find("Put Where It Fits"))[1] - FIRST_ITEM[1]
        item = (FIRST_ITEM[0], middle(app, app.find("Return to Rack"))[1] - top)
        finger.down(item, surface=-1)
        finger.up()
        app.wait(lambda: app.table() == ["R8"], "the menu's item to act")


def play_by_keyboard(app, layout):
    def press(*keys):
        xdotool("key", *keys)

    with weston(app, "keys-" + layout[:2], layout):
        start(app)
        app.wait(lambda: any(node.has("focused") for node in app.find("Rack").children), "focus")
        press(DIGIT_8, f"{SHIFT}+{SPACE}")
        app.wait(lambda: "selected" in app.tile("R10").name, "the run to be selected")
        press(ENTER)
        app.wait(lambda: app.table() == ["R8", "R9", "R10"], "the run to be laid")
        press(UP, DIGIT_9, X)
        app.wait(lambda: len(app.find("Table").children) == 2, "the run to split")
        press(KEYPAD_DELETE)
        app.wait(lambda: app.table() == ["R8", "R10"], "the tile to come back")


def test_polish_keys(app):
    play_by_keyboard(app, "pl")


def test_french_keys(app):
    play_by_keyboard(app, "fr(oss)")


def test_hebrew_keys(app):
    play_by_keyboard(app, "il")


def test_hebrew_shortcuts(app):
    """This layout has Latin letters only as capitals, with Shift."""
    def press(*keys):
        xdotool("key", "+".join(map(str, keys)))

    with weston(app, "shortcuts", "il"):
        start_match(app, OPENING_SEED)
        app.wait(lambda: any(node.has("focused") for node in app.find("Rack").children), "focus")
        for key in (N, S, C):
            before = app.rack()
            press(key)
            app.wait(lambda: app.rack() != before, "the rack to be sorted")
        for shown in ("Show Tiles", "Show Moves", "Keep"):
            press(H)
            app.button(shown)
        press(H)
        app.button("Previous Move")
        press(SHIFT, H)
        app.see("1 of ")
        press(CONTROL, ENTER)
        app.button("End Turn")
        for redo in ((CONTROL, Y), (CONTROL, SHIFT, Z), None):
            press(CONTROL, Z)
            app.wait(lambda: not app.table(), "the play to be undone")
            if redo:
                press(*redo)
                app.wait(app.table, "the play to be redone")
        press(CONTROL, D)
        app.see("You drew")
        press(P)
        app.button("Resume")
        press(P)
        app.wait_gone("Resume")
        press(L)
        app.see("Player 1 drew")


def test_sounds_are_heard(app):
    need(*PROGRAMS)
    with loudspeaker(app.home) as (env, has_sounded):
        start_match(app, OPENING_SEED, env=env)
        app.press("Draw")
        app.wait(has_sounded, "a sound")
        app.stop()


def test_no_sound_card_is_quiet(app):
    app.env.update(CANBERRA_DRIVER="alsa", ALSA_CONFIG_PATH=str(app.write("no-cards.conf", "")),
                   PULSE_SERVER=f"unix:{app.home}/nowhere", G_MESSAGES_DEBUG="Meldrack")
    start_match(app, OPENING_SEED)
    for size in (15, 16):
        app.press("Draw")
        app.wait(lambda: len(app.rack()) == size, "the drawn tile")
    app.wait(lambda: "No sound" in app.log.read_text(), "the device to be tried")
    app.stop()
    assert app.log.read_text().count("No sound") == 1
    assert "ALSA" not in app.log.read_text()


main(globals())
