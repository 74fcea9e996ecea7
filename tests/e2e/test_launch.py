"""The command line, resuming, files and plugins that fail."""

import os
import re
import signal
from contextlib import suppress
from pathlib import Path

from driver import BUILD, CLI, another_app, main
from play import OPENING_SEED, keep_hinted_play, lay_set, seat, start_match, wait_for_pool

FAULTY_PLUGIN = {"MELDRACK_PLUGIN_PATH": str(BUILD / "tests" / "rules" / "plugins")}


def test_bad_input_exits_with_2_and_names_the_cause(app):
    del app.env["DISPLAY"]
    for arguments, cause in [
        ("--seats human,wizard", "wizard"),
        ("--seats human", "--seats"),
        ("--seats human,easy,easy,easy,easy", "4"),
        ("--seats human,easy --seed x7", "x7"),
        ("--seats human,easy --rounds 0", "--rounds"),
        ("--seats human,easy --rack R1", "--rack"),
        ("--seed 3", "--seats"),
        ("--table R1,R2,R3", "--rack"),
        ("--table R1,R2,R3 --rack Z9", "Z9"),
        ("--rules nonesuch", "nonesuch"),
        ("--with opening-minimum.points=101", "101"),
        ("--join nonsense", "link"),
        ("--name Ann", "--join"),
        ("--join http://127.0.0.1:1/#a --seats human,easy", "--seats"),
        ("--colour", "--colour"),
        ("one.meldrack two.meldrack", "one file"),
    ]:
        result = app.run(*arguments.split())
        assert (result.returncode, result.stdout) == (2, ""), arguments
        assert cause in result.stderr, result.stderr


def test_a_clean_quit_keeps_the_draft_and_the_clock(app):
    start_match(app, OPENING_SEED, "--with", "timed-turns.seconds=600")
    app.button("Draw")
    app.key("n")
    lay_set(app, "R8 R9")
    app.find(re.compile(r"^9:[0-5]\d$"))
    rack, place = app.rack(), app.point(app.tile("R8", "Table"))
    app.stop()

    app.start()
    app.press("Resume")
    app.button("Draw")
    assert app.find_all("10:00") == []
    assert (app.rack(), app.table()) == (rack, ["R8", "R9"])
    assert app.point(app.tile("R8", "Table")) == place


def test_a_kill_resumes_behind_the_curtain(app):
    start_match(app, OPENING_SEED, seats="human,human")
    app.press("Show My Rack")
    app.button("Draw")
    assert keep_hinted_play(app)
    app.press("End Turn")
    app.press("Show My Rack")
    app.press("Draw")
    wait_for_pool(app, 77)
    table = app.table()
    app.wait(lambda: any(app.run("replay", folder, "--json", program=CLI).stdout.count('"turns":2')
                         for folder in app.home.glob("data/meldrack/matches/*")), "the autosave")
    app.stop(signal.SIGKILL)

    app.start()
    app.button("Show My Rack")
    wait_for_pool(app, 77)
    assert app.table() == table and app.find_all("Red 13") == []
    assert "8 tiles, Opened" in seat(app, "Player 1")


def test_a_second_launch_goes_to_the_first_window(app):
    start_match(app, OPENING_SEED)
    app.button("Draw")
    rack = app.rack()
    assert app.run().returncode == 0
    assert len(app.root.children) == 1 and app.rack() == rack

    assert app.run("--seats", "human,human,easy", "--seed", 2).returncode == 0
    seat(app, "Player 2")
    app.wait(lambda: len(list(app.home.glob("data/meldrack/matches/*"))) == 2, "both matches")


def test_files_open_or_say_why_not(app):
    app.write("broken.meldrack", '{"format": ')
    app.start("broken.meldrack")
    app.find("Could Not Open the Match")
    app.see("broken.meldrack")
    app.press("Close")

    app.run("simulate", "--seats", "easy,hard", "--rounds", 2, "--seed", 1,
            "--save", "done.meldrack", program=CLI)
    app.run("done.meldrack")
    app.see("wins the match")
    app.write("table.meldrules", "[Rules]\nName=Sunday table\n[sabra]\n")
    app.run("table.meldrules")
    app.see("Sunday table")


def test_save_as_writes_a_match_that_replays(app):
    start_match(app, OPENING_SEED, seats="human,human")
    app.press("Show My Rack")
    app.press("Draw")
    wait_for_pool(app, 77)
    app.key("ctrl+shift+s")
    app.save_as(app.home / "kept.meldrack")
    app.see("Match saved")
    assert app.cli("replay", "kept.meldrack")["turns"] == 1


def test_a_mistake_in_a_rules_file_is_told_in_front(app):
    app.write("wrong.meldrules", "[Rules]\nVersion=1\n[nonesuch]\n")
    app.start("wrong.meldrules")
    app.see("nonesuch")
    app.click("Close")
    app.wait_gone(re.compile("nonesuch"))


def test_the_file_asked_for_last_is_the_one_that_opens(app):
    for name, rounds in (("slow", 2), ("quick", 1)):
        app.run("simulate", "--seats", "easy,easy", "--rounds", rounds, "--seed", 1,
                "--save", f"{name}.meldrack", program=CLI)
    os.mkfifo(app.home / "pipe.meldrack")
    app.start("pipe.meldrack")
    app.run("quick.meldrack")
    app.see("Round 1 of 1")
    with suppress(BrokenPipeError):
        (app.home / "pipe.meldrack").write_bytes((app.home / "slow.meldrack").read_bytes())
    threads = Path(f"/proc/{app.process.pid}/task")
    app.wait(lambda: all(app.is_resting(thread.name) for thread in threads.iterdir()), "rest")
    assert app.find_all(re.compile("Round 1 of 1"))


def test_a_match_that_is_open_elsewhere_is_left_alone(app):
    start_match(app, OPENING_SEED)
    app.button("Draw")
    app.wait(lambda: list(app.home.glob("data/meldrack/matches/*/*.json")), "the autosave")
    with another_app() as second:
        second.start(env={"XDG_DATA_HOME": app.env["XDG_DATA_HOME"]})
        second.find("Could Not Open the Match")
        second.press("Close")
        second.button("New Game…")


def test_unsaved_turns_can_be_saved_elsewhere_before_quitting(app):
    app.write("data/meldrack", "A file stands where the folder should be.")
    start_match(app, OPENING_SEED, seats="human,human")
    app.press("Show My Rack")
    app.press("Draw")
    wait_for_pool(app, 77)
    app.key("ctrl+q")
    app.find("Save the Match Somewhere Else?")
    app.press("Cancel")
    app.wait_gone("Leave Anyway")

    app.run("--seats", "human,easy")
    app.find("Save the Match Somewhere Else?")
    app.press("Save As…")
    app.wait_gone("Leave Anyway")
    app.save_as(app.home / "kept.meldrack")
    seat(app, "Gigi")
    assert app.cli("replay", "kept.meldrack")["turns"] == 1
    app.key("ctrl+q")
    app.press("Leave Anyway")
    app.stop(None)


def test_a_failing_plugin_is_named_and_the_match_kept(app):
    start_match(app, OPENING_SEED, "--with", "faulty.fault=negative-time", "--with", "sabra",
                env=FAULTY_PLUGIN)
    app.press("Load")
    app.button("Try Again")
    app.find(re.compile("[Ff]aulty"), "label")
    rack = app.rack()
    app.stop()

    app.start(env=FAULTY_PLUGIN)
    app.button("Try Again")
    assert app.rack() == rack and len(rack) == 14


main(globals())
