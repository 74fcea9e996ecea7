"""Two windows on two machines find each other. Each machine is a network namespace with an Avahi
of its own, and the only wire runs between the two."""

import gettext
import os
import re
import shutil
import subprocess
from contextlib import ExitStack
from pathlib import Path

from desktop import BUS_CONFIG, running, wait_for
from driver import BUILD, PROGRAM, Skip, another_app, main
from play import lay_set

PLUGINS = Path(__file__).parent.parent / "api" / "plugins"
PATH = os.environ["PATH"] + ":/usr/sbin:/sbin"
# Under a rack limit of 14 the host starts, the guest lays three 12s and draws three tiles, and
# nobody can do anything else.
SEED = 9

AVAHI_CONFIG = """[server]
host-name={name}
use-ipv6=no
[publish]
publish-hinfo=no
publish-workstation=no
"""


class Machine:
    def __init__(self, stack, app):
        holder = stack.enter_context(running(
            "unshare", "--net", "--mount", "sh", "-c",
            "mount -t tmpfs none /run && echo made && exec sleep 3600", stdout=subprocess.PIPE))
        if holder.stdout.readline() != "made\n":
            raise Skip("namespaces cannot be made here")
        self.stack = stack
        self.app = app
        self.pid = holder.pid
        self.enter = ["nsenter", f"--target={self.pid}", "--net", "--mount"]
        app.env["PATH"] = PATH
        del app.env["MELDRACK_LISTEN"]

    def ip(self, command):
        subprocess.run([*self.enter, "ip", *command.split()], env=self.app.env, check=True)

    def boot(self, name, address):
        home = self.app.home
        self.ip(f"address add {address}/24 dev wire")
        self.ip("link set wire up")
        self.ip("link set lo up")
        bus = self.stack.enter_context(running(
            *self.enter, "dbus-daemon", "--nofork", "--print-address",
            f"--config-file={self.app.write('bus.conf', BUS_CONFIG.format(folder=home))}",
            stdout=subprocess.PIPE))
        self.app.env["DBUS_SYSTEM_BUS_ADDRESS"] = bus.stdout.readline().strip()
        self.stack.enter_context(running(
            *self.enter, "avahi-daemon", "--no-drop-root", "--no-chroot", "--no-rlimits",
            "--file", self.app.write("avahi.conf", AVAHI_CONFIG.format(name=name)),
            env=self.app.env))

    def start(self, *arguments, **env):
        self.app.configure(speed="'instant'")
        self.app.start(*self.enter[1:], PROGRAM, *arguments, program="nsenter", env=env)


def play_match(host, guest, german):
    host.press(german("Let In"))
    guest.see("A run needs at least four tiles")
    host.press(german("Start Game"))

    host.activate("turn.draw")
    guest.button("Pass")
    lay_set(guest, "B12 K12 O12")
    guest.press("End Turn")
    for tiles in range(11, 15):
        guest.find(re.compile("’s Turn$"))
        assert len(guest.rack()) == tiles
        host.activate("turn.draw")
        if tiles < 14:
            guest.press("Draw")
    guest.press("Pass")
    guest.find("Match Over")
    host.find(german("Match Over"))
    wait_for(lambda: list(guest.home.rglob("*.meldrack")), "the guest's own record")


def test_two_windows_find_each_other_and_finish_a_match(app):
    for tool in ("unshare", "nsenter", "ip", "avahi-daemon"):
        if shutil.which(tool, path=PATH) is None:
            raise Skip(f"{tool} is not installed")
    german = gettext.translation("meldrack", BUILD / "po", ["de"]).gettext
    with ExitStack() as stack:
        guest = stack.enter_context(another_app())
        here, there = Machine(stack, app), Machine(stack, guest)
        here.ip(f"link add wire type veth peer name wire netns {there.pid}")
        here.boot("here", "10.77.0.1")
        there.boot("there", "10.77.0.2")

        app.speak("de")
        here.start("--seats", "remote,human", "--seed", SEED, "--rounds", 1, "--with", "long-runs",
                   "--with", "drawing.rack-limit=14", MELDRACK_PLUGIN_PATH=str(PLUGINS))
        app.press(german("_Load").replace("_", ""))
        app.find(re.compile(r"^http://10\.77\.0\.1:\d+/#"), "label")
        there.start()
        guest.press("Play Together")
        guest.click(guest.find("1 free seat", "label"))
        play_match(app, guest, german)
        guest.stop()
        app.stop()


main(globals())
