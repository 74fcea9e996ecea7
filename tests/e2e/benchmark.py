"""The game beside an empty libadwaita window: first frame, memory, growth and rest.

Arguments choose among start, rest and rounds. GSK_RENDERER chooses the renderer for both.
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from desktop import desktop
from driver import BUILD, App

EMPTY = [BUILD / "tests/e2e/bench-empty"]
FRONT_DOOR = [BUILD / "tests/e2e/bench-game"]
GAME = [*FRONT_DOOR, "--seats", "human,medium", "--seed", "85"]
STARTS = 15
SETTLE_SECONDS = 6
REST_SECONDS = 10
ROUNDS = 60
WARM_ROUNDS = 10


@contextmanager
def started(command, **env):
    with tempfile.TemporaryDirectory(prefix="meldrack-home-") as home:
        app = App(home)
        app.configure(window_size=(1280, 720), speed="'instant'")
        renderer = os.environ.get("GSK_RENDERER", "cairo")
        if renderer != "cairo":
            del app.env["GDK_DEBUG"]
        env = app.env | env | {"GSK_RENDERER": renderer, "GTK_A11Y": "none"}
        with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as process:
            try:
                yield process
            finally:
                process.kill()


def read_status(path, field):
    return int(re.search(rf"^{field}:\s+(\d+)", (path / "status").read_text(), re.M)[1])


def megabytes(process, field="VmRSS"):
    return read_status(Path(f"/proc/{process.pid}"), field) / 1024


def count_wakeups(process):
    return read_status(Path(f"/proc/{process.pid}/task/{process.pid}"), "voluntary_ctxt_switches")


def time_first_frame(command):
    """Milliseconds from the launch, by the clock and of processor time."""
    with started(command) as process:
        launched = time.monotonic()
        _, painted, processor = process.stdout.readline().split()
        return int(painted) / 1000 - launched * 1000, int(processor) / 1000


def compare(what, empty, game, unit, verdict):
    print(f"{what:28} empty {empty:6.1f} {unit}   game {game:6.1f} {unit}   {verdict}", flush=True)


def measure_start():
    runs = [[time_first_frame(command) for command in (EMPTY, GAME, FRONT_DOOR)]
            for _ in range(STARTS)]
    for side, screen in ((1, "table"), (2, "front door")):
        for index, what in enumerate(("first frame", "processor time")):
            empty, game = (median(run[which][index] for run in runs) for which in (0, side))
            compare(f"{screen}, {what}", empty, game, "ms",
                    f"{game / empty:.2f} times (target 1.5)")


def rest(command):
    """Resident megabytes, and the frames and wake-ups while nothing is done."""
    with started(command) as process:
        process.stdout.readline()
        time.sleep(SETTLE_SECONDS)
        since, wakeups = time.monotonic(), count_wakeups(process)
        time.sleep(REST_SECONDS)
        memory, wakeups = megabytes(process), count_wakeups(process) - wakeups
        process.kill()
        return memory, sum(int(line.split()[1]) / 1e6 > since for line in process.stdout), wakeups


def measure_rest():
    empty = rest(EMPTY)
    for screen, command in (("table", GAME), ("front door", FRONT_DOOR)):
        game = rest(command)
        compare(f"{screen}, resident memory", empty[0], game[0], "MB",
                f"{game[0] - empty[0]:+.1f} MB (target 35)")
        print(f"{screen}, waiting {REST_SECONDS} s: {game[1]} frames (target 0), {game[2]} "
              f"wake-ups (empty: {empty[1]} and {empty[2]})", flush=True)


def measure_growth(rounds_a_match):
    memory = []
    with started([*GAME, "--rounds", str(rounds_a_match)], BENCH_AUTOPLAY="1") as process:
        for line in process.stdout:
            if line == "round\n":
                memory.append((megabytes(process), megabytes(process, "RssAnon")))
            if len(memory) == ROUNDS:
                break
    for count in range(WARM_ROUNDS, ROUNDS + 1, 10):
        resident, private = memory[count - 1]
        print(f"matches of {rounds_a_match}, after round {count}: {resident:.1f} MB resident, "
              f"{private:.1f} MB of it private", flush=True)


def measure_rounds():
    """Short matches show leaks. A long one also grows by its record and its score table."""
    measure_growth(1)
    measure_growth(ROUNDS)


with desktop():
    for name, measure in {"start": measure_start, "rest": measure_rest,
                          "rounds": measure_rounds}.items():
        if len(sys.argv) == 1 or name in sys.argv:
            measure()
