"""Plays and hosts with an installed Meldrack, under a shipped plugin and a user's Python one.

Usage: play_installed.py APP_ID HOME COMMAND…
The programs keep their files in HOME/data and HOME/config. {} in COMMAND is a program's name.
"""

import json
import os
import shutil
import subprocess
import sys
import urllib.request
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(SOURCE / "tests" / "e2e"))

from desktop import desktop, wait_for, xdotool  # noqa: E402
from loudspeaker import loudspeaker  # noqa: E402

PLUGIN = "no-joker-opening"
RULES = ("--with", "sabra", "--with", PLUGIN)


class Install:
    def __init__(self, app_id, home, *command):
        self.app_id = app_id
        self.home = Path(home)
        self.template = command

    def command(self, program, *arguments):
        return [*(word.replace("{}", program) for word in self.template), *arguments]

    def environment(self):
        if self.template[0] == "flatpak":
            return os.environ
        return os.environ | {"XDG_DATA_HOME": str(self.home / "data"),
                             "XDG_CONFIG_HOME": str(self.home / "config"),
                             "GSETTINGS_BACKEND": "keyfile"}

    def ask(self, *arguments, prefix=()):
        return subprocess.run([*prefix, *self.command("meldrack-cli", *arguments)],
                              env=self.environment(), stdout=subprocess.PIPE, text=True,
                              check=False).stdout

    def add_plugin(self):
        """Puts it where a user would, and answers the game's question in advance."""
        folder = self.home / "data" / "meldrack" / "plugins" / PLUGIN
        shutil.copytree(SOURCE / "docs" / "templates" / PLUGIN, folder)
        settings = self.home / "config" / "glib-2.0" / "settings" / "keyfile"
        settings.parent.mkdir(parents=True)
        settings.write_text(f"[{self.app_id.replace('.', '/')}]\ntrusted-plugins=['{folder}']\n")

    def count_saved_turns(self):
        matches = (self.home / "data" / "meldrack" / "matches").glob("*")
        answers = [self.ask("replay", match, "--json") for match in matches]
        return sum(json.loads(answer)["turns"] for answer in answers if answer)


def check_python_plugin(install):
    answer = install.ask("check", *RULES, "--json", "--unopened", "--table", "",
                         "--rack", "R10 R11 J", "--after", "R10 R11 J")
    assert json.loads(answer)["reason"] == "joker-in-opening", answer


def check_translations(install):
    # The stand-in locale is a temporary folder, which a sandbox must be able to see.
    speak_german = ("env", f"TMPDIR={install.home}", SOURCE / "po" / "translate", "run", "de")
    english, german = install.ask("rules"), install.ask("rules", prefix=speak_german)
    assert "joker" in english and "Joker" in german and german != english, german


def play_a_turn(install):
    command = install.command("meldrack", "--seats", "human,medium", "--seed", "1", *RULES)
    with loudspeaker(Path(os.environ["XDG_RUNTIME_DIR"])) as (sound_env, has_sounded), \
            subprocess.Popen(command, env=install.environment() | sound_env) as game:
        def both_have_moved():
            assert game.poll() is None, f"the game exited with {game.returncode}"
            xdotool("key", "ctrl+d")
            return install.count_saved_turns() >= 2

        try:
            wait_for(both_have_moved, "a turn each to be saved")
            wait_for(has_sounded, "a sound")
            if folder := os.environ.get("MELDRACK_SCREENSHOTS"):
                subprocess.run(["import", "-window", "root", f"{folder}/installed.png"], check=True)
            xdotool("key", "ctrl+q")
            assert game.wait(60) == 0
        finally:
            game.kill()
    saved = (install.home / "data" / "meldrack" / "matches").rglob("*")
    assert any(PLUGIN in file.read_text() for file in saved if file.is_file())


def host_a_table(install):
    """A guest outside the sandbox gets the page, takes a seat and draws."""
    command = install.command("meldrack-cli", "serve", "--seats", "remote,medium", "--seed", "1",
                              "--listen", "127.0.0.1:0", "--json")
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with subprocess.Popen(command, env=install.environment(), stdout=subprocess.PIPE) as host:
        def ask(route, body=None, token=""):
            request = urllib.request.Request(
                f"{address}v1/{route}", body and json.dumps(body).encode(),
                {"Authorization": f"Bearer {token}"})
            return json.load(direct.open(request, timeout=60))

        try:
            address, code = json.loads(host.stdout.readline())["invitation"].split("#")
            assert b"main.js" in direct.open(address, timeout=60).read()
            token = ask("join", {"code": code, "name": "Guest", "language": "en"})["token"]
            wait_for(lambda: ask("view", token=token)["to-move"] == 0, "the guest's turn")
            view = ask("view", token=token)
            ask("turn", {"round": 1, "turn": view["turn"], "action": "draw"}, token)
            assert len(ask("view", token=token)["rack"].split()) == 15
        finally:
            host.kill()


def main():
    install = Install(*sys.argv[1:])
    install.add_plugin()
    with desktop():
        for check in check_python_plugin, play_a_turn, host_a_table, check_translations:
            check(install)
            print("ok:", check.__name__.replace("_", " "), flush=True)


if __name__ == "__main__":
    main()
