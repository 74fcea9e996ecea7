"""The real game, killed, opened twice, or on a disk that fails it. tests/store does far more."""

import os
import random
import re
import shutil
import signal
import subprocess
import time
from pathlib import Path

from desktop import BUS_CONFIG, running, xdotool
from driver import another_app, main

KILLS = int(os.environ.get("MELDRACK_KILLS", 4))
MATCHES = "data/meldrack/matches"
ONE_DRAW = Path(__file__).parent / "one-draw-ends-round.meldrack"
NOTICE = re.compile("^Your latest turns are not saved")


def start(app):
    app.configure(speed="'instant'")
    app.start("--seats", "human,beginner", "--seed", "3")


def held(app):
    """How many tiles the person has, once it is their turn."""
    app.button("Draw")
    return len(app.wait(app.rack, "the rack"))


def draw(app):
    """Returns how long the turn took to show."""
    before = held(app)
    began = time.monotonic()
    xdotool("key", "--delay", 0, "ctrl+d")
    app.wait(lambda: len(app.rack()) == before + 1, "the draw")
    return time.monotonic() - began


def test_kills(app):
    """Each kill follows a key press by moments, so it falls before, in or after the save."""
    chance = random.Random(6)
    outcomes = []
    start(app)
    for _ in range(KILLS):
        if held(app) > 22:
            app.stop()
            start(app)
        delay = draw(app)
        before = held(app)
        xdotool("key", "--delay", 0, "ctrl+d")
        time.sleep(chance.uniform(0, delay / 4))
        app.stop(signal.SIGKILL)
        app.start()
        outcomes.append(held(app) - before)
        assert outcomes[-1] in (0, 1), outcomes
    print(f"# {sum(outcomes)} of {KILLS} kills came late enough for the turn to be saved")


def test_damaged_autosave(app):
    start(app)
    draw(app)
    draw(app)
    app.stop()
    latest = max((app.home / MATCHES).glob("*/*.json"))
    cut = latest.read_bytes()[:200]
    latest.write_bytes(cut)

    app.start()
    app.see("A damaged autosave was set aside")
    app.key("Escape")
    assert held(app) in (15, 16)
    draw(app)
    app.stop()
    assert latest.read_bytes() == cut


def test_open_elsewhere(app):
    app.start(ONE_DRAW)
    folder = app.wait(lambda: next((app.home / MATCHES).glob("*/*.json"), None), "a save").parent
    config = app.write("bus/bus.conf", BUS_CONFIG.format(folder=app.home / "bus"))
    with (running("dbus-daemon", "--nofork", "--print-address", f"--config-file={config}",
                  stdout=subprocess.PIPE) as bus, another_app() as second):
        second.env["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
        second.env["XDG_DATA_HOME"] = app.env["XDG_DATA_HOME"]
        second.start()
        second.see("This match is open in another Meldrack.")
    app.stop()
    assert list((app.home / MATCHES).iterdir()) == [folder]
    assert app.cli("replay", folder) == app.cli("replay", ONE_DRAW)


def test_deleted_folder(app):
    start(app)
    draw(app)
    shutil.rmtree(app.home / "data/meldrack", ignore_errors=True)
    app.stop()
    app.start()
    assert held(app) == 15


def test_cannot_save(app):
    """The notice lasts until the turns are saved, comes again, and leaving offers a way out."""
    obstacle = app.write(MATCHES, "a file where the folder should be")
    start(app)
    draw(app)
    assert "A file is in the place of the folder." in app.find(NOTICE).name
    obstacle.unlink()
    draw(app)
    app.wait_gone(NOTICE)

    def obstruct():
        shutil.rmtree(obstacle, ignore_errors=True)
        return not obstacle.exists() and app.write(MATCHES, "the file again")
    held(app)
    app.wait(obstruct, "the folder to go")
    draw(app)
    app.find(NOTICE)
    held(app)
    app.key("ctrl+q")
    app.see("Save the Match Somewhere Else?")
    app.press("Save As…")
    app.wait_gone("Leave Anyway")
    app.save_as(app.home / "rescued.meldrack")
    app.stop(None)
    app.start(app.home / "rescued.meldrack")
    assert held(app) == 17


main(globals())
