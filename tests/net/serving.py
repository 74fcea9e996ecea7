"""A real `meldrack-cli serve`, and guests for it, all on loopback."""

import http.client
import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import traceback
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urlsplit

BUILD = Path(os.environ["MELDRACK_BUILD"])
CLI = BUILD / "src" / "cli" / "meldrack-cli"
BOT = BUILD / "tests" / "net" / "bot"
PATIENCE = 120


class Skip(Exception):
    pass


def need(tool):
    path = shutil.which(tool, path=os.environ["PATH"] + ":/usr/sbin:/sbin")
    if path is None:
        raise Skip(f"{tool} is not installed")
    return path


def wait_for(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return result


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Place(ExitStack):
    """A folder, and the programs that run in it."""

    def __init__(self):
        super().__init__()
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory()))

    def start(self, user, *command, **env):
        home = self.folder / user
        env = {**os.environ, "XDG_DATA_HOME": str(home), "XDG_STATE_HOME": str(home), **env}
        process = self.enter_context(subprocess.Popen(
            command, env=env, text=True, stdout=subprocess.PIPE, stderr=subprocess.PIPE))
        self.callback(process.kill)
        return process

    def serve(self, *arguments, listen="127.0.0.1:0"):
        server = self.start("host", CLI, "serve", "--json", "--listen", listen,
                            "--state", self.folder / "state", *arguments)
        line = server.stdout.readline()
        assert line, server.stderr.read()
        return server, json.loads(line)["invitation"]

    def make_certificate(self):
        """One for loopback that nobody vouches for, and its key."""
        certificate, key = self.folder / "certificate", self.folder / "key"
        subprocess.run([need("openssl"), "req", "-x509", "-newkey", "ec", "-pkeyopt",
                        "ec_paramgen_curve:prime256v1", "-nodes", "-subj", "/CN=test",
                        "-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key,
                        "-out", certificate], check=True, capture_output=True)
        return certificate, key


def ending_of(bot):
    out, errors = bot.communicate(timeout=PATIENCE)
    assert bot.returncode == 0, f"the guest exited with {bot.returncode}: {errors}"
    return json.loads(out)


class Caller:
    """Speaks the protocol by hand."""

    def __init__(self, invitation, token=""):
        self.address = urlsplit(invitation)
        self.headers = {"Authorization": "Bearer " + token} if token else {}

    def call(self, route, body=None):
        connection = http.client.HTTPConnection(self.address.netloc, timeout=PATIENCE)
        connection.request("GET" if body is None else "POST", "/v1/" + route,
                           None if body is None else json.dumps(body), self.headers)
        response = connection.getresponse()
        answer = response.status, json.load(response)
        connection.close()
        return answer

    def join(self, name):
        status, welcome = self.call("join", {"code": self.address.fragment, "name": name})
        assert status == 200, welcome
        self.headers = {"Authorization": "Bearer " + welcome["token"]}
        return self

    def draw(self, view):
        """Draws or passes in the turn that the view shows."""
        status, answer = self.call(
            "turn", {"round": view["round"], "turn": view["turn"], "action": "draw"})
        assert status == 200, answer

    def await_turn(self):
        view = self.call("view")[1]
        while view["phase"] != "playing" or view["to-move"] != view["seat"]:
            assert "racks" not in view, "the round is over"
            view = self.call(f"view?after={view['serial']}")[1]
        return view


def main(namespace):
    cases = {name: case for name, case in namespace.items() if name.startswith("test_")
             and (len(sys.argv) == 1 or name in sys.argv)}
    print(f"1..{len(cases)}")
    for number, (name, case) in enumerate(cases.items(), 1):
        try:
            with Place() as place:
                case(place)
            print(f"ok {number} {name}", flush=True)
        except Skip as reason:
            print(f"ok {number} {name} # SKIP {reason}")
        except Exception:
            traceback.print_exc()
            print(f"not ok {number} {name}")
