"""Drives the real window as a person would: it reads through AT-SPI, and acts through xdotool.

    from driver import main

    def test_draw(app):
        app.start("--seats", "human,medium", "--seed", "1")
        app.press("Draw")
        app.wait(lambda: len(app.rack()) == 15)

    main(globals())

Each test_ function gets an App with empty XDG folders, and is reported as one TAP case. It fails
if the program logs a warning or does not exit cleanly. Arguments name the cases to run.
MELDRACK_SCREENSHOTS names a folder for screenshots, those of failures included.
"""

import json
import os
import re
import signal
import subprocess
import sys
import tempfile
import time
import traceback
from contextlib import ExitStack, contextmanager
from pathlib import Path

from accessible import Gone, find_application
from desktop import TIMEOUT, desktop, start_session_bus, wait_for, xdotool

BUILD = Path(os.environ.get("MELDRACK_BUILD", Path(__file__).parents[2] / "_build"))
PROGRAM = BUILD / "src" / "app" / "meldrack"
CLI = BUILD / "src" / "cli" / "meldrack-cli"
COLORS = {"R": "Red", "B": "Blue", "K": "Black", "O": "Orange"}
TILE = re.compile(r"^(Joker as )?(Red|Blue|Black|Orange) (\d+)(,|$)|^Joker(,|$)")
COMPLAINT = re.compile(r"-(WARNING|CRITICAL|ERROR) \*\*|Sanitizer|runtime error:")
# GTK 4.24 says this of itself under X11.
EXCUSED = re.compile(r"gdk_frame_timings_submitted\(\) called on submitted frame")
# Given one by name, xdotool holds Alt too under recent keyboard maps.
FUNCTION_KEYS = {f"F{number}": 66 + number for number in range(1, 11)}
DRAG_STEPS = 4
BUTTON_DELAY = 0.25
REST_PATIENCE = 5


class Skip(Exception):
    """Raised by a case that cannot run on this machine."""


def tile_name(notation):
    """'R9' is 'Red 9', 'J' is 'Joker' and 'J=B8' is 'Joker as Blue 8'."""
    if notation.startswith("J"):
        return "Joker" if notation == "J" else "Joker as " + tile_name(notation[2:])
    return f"{COLORS[notation[0]]} {notation[1:]}"


def tile_notation(name):
    joker, color, number = TILE.match(name).groups()[:3]
    if color is None:
        return "J"
    letter = next(letter for letter, word in COLORS.items() if word == color)
    return f"{'J=' if joker else ''}{letter}{number}"


def check_log(text):
    complaints = [line for line in text.splitlines()
                  if COMPLAINT.search(line) and not EXCUSED.search(line)]
    assert not complaints, f"the program logged a warning: {complaints[0]}"


def app_id():
    return next((BUILD / "data" / "schemas").glob("*.gschema.xml")).name[:-len(".gschema.xml")]


class App:
    """The program, with a home of its own that lasts from one start to the next."""

    def __init__(self, home):
        self.home = Path(home)
        self.process = None
        self.root = None
        self.log = self.home / "log"
        self.log.touch()
        self.env = dict(
            os.environ, XDG_DATA_HOME=str(self.home / "data"),
            XDG_CONFIG_HOME=str(self.home / "config"), XDG_STATE_HOME=str(self.home / "state"),
            GSETTINGS_BACKEND="keyfile", GDK_BACKEND="x11", GSK_RENDERER="cairo",
            GDK_DEBUG="gl-disable", GIO_USE_VFS="local", G_DEBUG="fatal-criticals",
            LC_ALL="C.UTF-8", ADW_DISABLE_PORTAL="1", CANBERRA_DRIVER="null",
            # A hosted table stays on loopback, and the machine's own Avahi is out of reach.
            MELDRACK_LISTEN="127.0.0.1:0", DBUS_SYSTEM_BUS_ADDRESS=f"unix:path={home}/no-bus")

    # Starting and stopping

    def write(self, path, text):
        """Writes a file under the home folder, and returns its path."""
        path = self.home / path
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def configure(self, **settings):
        """Sets GSettings keys, given as GVariant text: configure(color_scheme="'dark'")."""
        path = self.home / "config/glib-2.0/settings/keyfile"
        text = path.read_text() if path.exists() else f"[{app_id().replace('.', '/')}]\n"
        self.write(path, text + "".join(f"{key.replace('_', '-')}={value}\n"
                                        for key, value in settings.items()))

    def speak(self, *languages):
        """Newer C libraries translate nothing under C.UTF-8, so that locale gets another name."""
        locale = self.home / "locales" / f"{languages[0]}.UTF-8"
        locale.parent.mkdir()
        locale.symlink_to("/usr/lib/locale/C.utf8")
        self.env.update(LOCPATH=str(locale.parent), LC_ALL=locale.name,
                        LANGUAGE=":".join(languages))

    def start(self, *arguments, size=None, animations=False, env=None, program=PROGRAM):
        self.write("config/gtk-4.0/settings.ini", "[Settings]\ngtk-font-name=Cantarell 11\n"
                   f"gtk-cursor-blink=0\ngtk-enable-animations={int(animations)}\n")
        if size:
            self.configure(window_size=tuple(size))
        with self.log.open("a") as log:
            self.process = subprocess.Popen([program, *map(str, arguments)], stdout=log, stderr=log,
                                            env=self.env | (env or {}), cwd=self.home)
        self.root = self.wait(lambda: find_application(self.process.pid), "the program")
        self.wait(lambda: self.root.children, "the window")
        if self.env["GDK_BACKEND"] == "x11":
            self.wait(self.active_window, "the keyboard")
        return self

    def run(self, *arguments, program=PROGRAM):
        """Runs a command to its end in the same home: a second launch, or program=CLI."""
        result = subprocess.run([program, *map(str, arguments)], env=self.env, cwd=self.home,
                                capture_output=True, text=True, timeout=TIMEOUT, check=False)
        check_log(result.stderr)
        return result

    def cli(self, *arguments):
        return json.loads(self.run(*arguments, "--json", program=CLI).stdout)

    def stop(self, how=signal.SIGTERM):
        """Ends the program with a signal or, with None, waits for it to end."""
        process, self.process = self.process, None
        if how is not None:
            process.send_signal(how)
        try:
            status = process.wait(TIMEOUT)
        finally:
            process.kill()
        assert status == 0 or how == signal.SIGKILL, f"the program exited with {status}"
        check_log(self.log.read_text())

    # Reading

    def wait(self, condition, what="a condition", timeout=TIMEOUT):
        def while_running():
            assert self.process.poll() is None, f"the program exited with {self.process.poll()}"
            return condition()
        return wait_for(while_running, what, timeout)

    def find_all(self, name=None, role=None, within=None):
        """What is there now. A name is text, which may be followed by a comma, or a pattern."""
        return self.wait(lambda: [list((within or self.root).matching(name, role))])[0]

    def find(self, name=None, role=None, within=None):
        """Waits for a widget."""
        return self.wait(lambda: next((within or self.root).matching(name, role), None),
                         f"{role or 'widget'} {name!r}")

    def see(self, text):
        """Waits for a widget whose name contains the text."""
        return self.find(re.compile(re.escape(text)))

    def wait_gone(self, name, role=None):
        self.wait(lambda: not self.find_all(name, role), f"{name!r} to go")

    def button(self, name):
        """Waits for a button that can be pressed. One in a dialog comes first."""
        def look():
            found = [node for window in reversed(self.root.children)
                     for node in window.matching(name)
                     if node.role in ("button", "toggle button") and node.has("sensitive")]
            return min(found, key=lambda node: not node.is_in_dialog(), default=None)
        return self.wait(look, f"button {name!r}")

    def tiles(self, container):
        """The tiles in 'Rack' or on the 'Table', in notation."""
        def read():
            names = (name for _, name in self.find(container).named())
            return [[tile_notation(name) for name in names if TILE.match(name)]]
        return self.wait(read)[0]

    def rack(self):
        return self.tiles("Rack")

    def table(self):
        return self.tiles("Table")

    def tile(self, notation, container="Rack"):
        return self.find(tile_name(notation), within=self.find(container))

    def focused(self):
        return self.wait(lambda: [node for node in self.root.walk() if node.has("focused")],
                         "the focus")[-1]

    def active_window(self):
        """The X id of the program's window that has the keyboard, or None."""
        window = xdotool("getactivewindow").strip()
        ours = window and xdotool("getwindowpid", window).strip() == str(self.process.pid)
        return window if ours else None

    def geometry(self):
        text = xdotool("getwindowgeometry", "--shell", self.wait(self.active_window, "a window"))
        values = dict(line.split("=") for line in text.split())
        return [int(values[key]) for key in ("X", "Y", "WIDTH", "HEIGHT")]

    def is_resting(self, thread=None):
        """GTK answers D-Bus before it lays out, so a busy program gives out-of-date places."""
        status = Path(f"/proc/{thread or self.process.pid}/stat").read_text()
        return status.rpartition(")")[2].split()[0] == "S"

    def point(self, node, across=0.5, down=0.5):
        """A place in a widget of the active window, on the screen, once it has stopped moving."""
        seen = [None]
        patience = time.monotonic() + REST_PATIENCE

        def settled():
            resting = self.is_resting() or time.monotonic() > patience
            seen.append(node.extents)
            return resting and seen[-1] == seen[-2] and seen[-1][2] > 0
        self.wait(settled, "a widget to settle")
        x, y, width, height = seen[-1]
        left, top, outer_width, _ = self.geometry()
        window_x, _, window_width, _ = self.root.children[-1].extents
        # GTK 4.8 leaves the window's border out of its size; 4.18 takes it off every place twice.
        border = max(0, outer_width - window_width) // 2 - 2 * window_x
        return round(left + border + x + width * across), round(top + border + y + height * down)

    # Acting

    def press(self, name):
        """Presses a button through AT-SPI. GTK clicks it a moment later, and the next step of a
        test must not overtake that."""
        self.button(name).do()
        time.sleep(BUTTON_DELAY)

    def activate(self, action):
        """Activates an action that a menu would, such as 'win.history'."""
        def holder():
            nodes = (self.root.children[0], *self.root.children[0].walk())
            for node in nodes:
                try:
                    if action in node.actions:
                        return node
                except Gone:
                    continue
            return None
        self.wait(holder, f"action {action}").do(action)

    def key(self, *keys):
        xdotool("key", "--delay", 20, *(FUNCTION_KEYS.get(key, key) for key in keys))

    def type(self, text):
        xdotool("type", "--delay", 10, "--", text)

    def place(self, target):
        if isinstance(target, str):
            target = self.button(target)
        return target if isinstance(target, tuple) else self.point(target)

    def click(self, target, button=1, count=1):
        """Clicks a widget, a point or the button of that name with the real pointer."""
        xdotool("mousemove", *self.place(target), "click", "--repeat", count, "--delay", 30, button)

    def drag(self, source, target, release=True):
        (x, y), (to_x, to_y) = self.place(source), self.place(target)
        commands = ["mousemove", x, y, "mousedown", 1]
        for step in range(1, DRAG_STEPS + 1):
            commands += ["sleep", 0.02, "mousemove", x + (to_x - x) * step // DRAG_STEPS,
                         y + (to_y - y) * step // DRAG_STEPS]
        xdotool(*commands, *(["sleep", 0.02, "mouseup", 1] if release else []))

    def release(self):
        xdotool("mouseup", 1)

    def save_as(self, path):
        """Answers GTK's file chooser, which ignores Save while it is still reading a folder."""
        self.button("Cancel")
        chooser = self.root.children[-1]
        self.find(role="text", within=chooser).set_text(str(path))

        def closed():
            if chooser not in self.root.children:
                return True
            if (save := next(chooser.matching("Save", "button"), None)) and save.has("sensitive"):
                save.do()
                time.sleep(BUTTON_DELAY * 2)
            return False
        self.wait(closed, "the file chooser to close")

    def resize(self, width, height):
        xdotool("windowsize", self.active_window(), width, height)

    def let_paint(self):
        """Gives the program a few frames' rest, though one that animates never has them."""
        patience = time.monotonic() + REST_PATIENCE
        rests = 0
        while rests < 3 and time.monotonic() < patience:
            rests = rests + 1 if self.is_resting() else 0
            time.sleep(0.04)

    def screenshot(self, name):
        """Saves the main window's part of the screen, if MELDRACK_SCREENSHOTS names a folder."""
        if folder := os.environ.get("MELDRACK_SCREENSHOTS"):
            Path(folder).mkdir(parents=True, exist_ok=True)
            self.let_paint()
            subprocess.run(["import", "-silent", "-window", "root", "-trim", "+repage",
                            Path(folder) / f"{name}.png"], check=True, timeout=TIMEOUT)


@contextmanager
def another_app():
    """A second player's program, with its own home. It has its own session bus too, or it would
    hand its command line to the first."""
    with tempfile.TemporaryDirectory(prefix="meldrack-home-") as home, ExitStack() as stack:
        app = App(home)
        app.env["DBUS_SESSION_BUS_ADDRESS"] = start_session_bus(stack, app.home)
        try:
            yield app
            if app.process:
                app.stop()
        except Exception:
            print(app.log.read_text(), file=sys.stderr)
            raise
        finally:
            if app.process:
                app.process.kill()
                app.process.wait()


def report_failure(app, name):
    details = traceback.format_exc() + app.log.read_text()
    # Of a failed TAP test, meson shows only the standard error.
    print(f"{name}: {details}", file=sys.stderr)
    if app.process and app.process.poll() is None:
        app.screenshot("failed-" + name)
        try:
            details += app.root.dump() if app.root else ""
        except Gone:
            pass
    print("".join(f"# {line}\n" for line in details.splitlines()), end="")


def run_case(name, case):
    with tempfile.TemporaryDirectory(prefix="meldrack-home-") as home:
        app = App(home)
        try:
            case(app)
            if app.process:
                app.stop()
            return "ok", ""
        except Skip as reason:
            return "ok", f" # SKIP {reason}"
        except Exception:
            report_failure(app, name)
            return "not ok", ""
        finally:
            app.release()
            if app.process:
                app.process.kill()
                app.process.wait()


def main(namespace, screen=(1400, 900)):
    cases = {name: case for name, case in namespace.items()
             if name.startswith("test_") and (len(sys.argv) == 1 or name in sys.argv)}
    signal.signal(signal.SIGTERM, lambda *_: sys.exit("terminated"))
    print(f"1..{len(cases)}", flush=True)
    failures = 0
    with desktop(screen):
        for number, (name, case) in enumerate(cases.items(), 1):
            verdict, directive = run_case(name, case)
            failures += verdict != "ok"
            print(f"{verdict} {number} {name}{directive}", flush=True)
    sys.exit(1 if failures else 0)
