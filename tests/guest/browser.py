"""A browser under WebDriver, as a phone or a desktop. MELDRACK_BROWSER chooses which browser."""

import base64
import json
import os
import shutil
import socket
import subprocess
import urllib.error
import urllib.request
from contextlib import contextmanager
from pathlib import Path

from desktop import TIMEOUT, running, wait_for
from driver import Skip
from serving import free_port

KIND = os.environ.get("MELDRACK_BROWSER", "chromium")
DRIVERS = {"chromium": "chromedriver", "firefox": "geckodriver", "webkit": "WebKitWebDriver"}
# Under a name of its own, loopback is no secure context, just as a home network's address is none.
HOST_NAME = "table.test" if KIND == "chromium" else "127.0.0.1"
CHROMIUM_FLAGS = [
    "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--no-proxy-server",
    "--disable-background-networking", "--disable-component-update", "--disable-sync",
    "--disable-dev-shm-usage",
    "--host-resolver-rules=MAP table.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
] + (["--no-sandbox"] if os.geteuid() == 0 else [])
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def capabilities(language):
    if KIND == "firefox":
        return {"moz:firefoxOptions": {"args": ["-headless"],
                                       "prefs": {"intl.accept_languages": language}}}
    if KIND == "webkit":
        return {}
    return {"goog:loggingPrefs": {"browser": "ALL"},
            "goog:chromeOptions": {"binary": shutil.which("chromium"),
                                   "args": [*CHROMIUM_FLAGS, f"--accept-lang={language}"]}}


class Browser:
    def __init__(self, port, language):
        self.address = f"http://127.0.0.1:{port}/session"
        opened = self.call("", {"capabilities": {"alwaysMatch": capabilities(language)}})
        self.address += "/" + opened["sessionId"]
        self.pointer = "touch" if KIND == "chromium" else "mouse"

    def call(self, path, body=None, method=None):
        request = urllib.request.Request(
            self.address + path, None if body is None else json.dumps(body).encode(),
            {"Content-Type": "application/json"}, method=method)
        try:
            with DIRECT.open(request, timeout=TIMEOUT) as response:
                return json.load(response)["value"]
        except urllib.error.HTTPError as failure:
            raise AssertionError(failure.read().decode()[:500]) from None

    def devtools(self, command, **parameters):
        return self.call("/goog/cdp/execute", {"cmd": command, "params": parameters})

    def run(self, script, *arguments):
        return self.call("/execute/sync", {"script": script, "args": arguments})

    def open(self, url):
        self.call("/url", {"url": url})

    def reload(self):
        self.call("/refresh", {})

    def resize(self, width, height):
        if KIND != "chromium":
            self.call("/window/rect", {"width": width, "height": height + 90})
            return
        self.devtools("Emulation.setDeviceMetricsOverride", width=width, height=height,
                      deviceScaleFactor=2 if "MELDRACK_SCREENSHOTS" in os.environ else 1,
                      mobile=True)
        self.devtools("Emulation.setTouchEmulationEnabled", enabled=True)

    def prefer(self, **features):
        self.devtools("Emulation.setEmulatedMedia", features=[
            {"name": "prefers-" + name.replace("_", "-"), "value": value}
            for name, value in features.items()])

    def touch(self, phase, point=None):
        """One step of a finger, or of the mouse: "down", "move" or "up"."""
        if self.pointer == "touch":
            kind = {"down": "touchStart", "move": "touchMove", "up": "touchEnd"}[phase]
            self.devtools("Input.dispatchTouchEvent", type=kind,
                          touchPoints=[{"x": point[0], "y": point[1]}] if point else [])
            return
        steps = [{"type": "pointerMove", "x": int(point[0]), "y": int(point[1])}] if point else []
        if phase != "move":
            steps.append({"type": "pointer" + phase.title(), "button": 0})
        self.call("/actions", {"actions": [{"type": "pointer", "id": "mouse", "actions": steps}]})

    def keys(self, *chords):
        """Each chord is a string of keys that are held together."""
        steps = [{"type": kind, "value": key} for chord in chords
                 for kind, keys in (("keyDown", chord), ("keyUp", chord[::-1])) for key in keys]
        self.call("/actions", {"actions": [{"type": "key", "id": "keys", "actions": steps}]})

    def complaints(self):
        """Uncaught errors, and whatever the content security policy stopped."""
        entries = self.call("/se/log", {"type": "browser"}) if KIND == "chromium" else []
        return [entry["message"] for entry in entries
                if entry["level"] == "SEVERE" and entry["source"] != "network"]

    def screenshot(self, name):
        if folder := os.environ.get("MELDRACK_SCREENSHOTS"):
            Path(folder).mkdir(parents=True, exist_ok=True)
            file = Path(folder, f"{KIND}-{name}.png")
            # WebKitGTK's own screenshot can hang after a resize.
            if KIND == "webkit":
                subprocess.run(["import", "-window", "root", file], check=True)
            else:
                file.write_bytes(base64.b64decode(self.call("/screenshot")))


@contextmanager
def browser(language="en"):
    if shutil.which(DRIVERS[KIND]) is None:
        raise Skip(f"{DRIVERS[KIND]} is not installed")
    port = free_port()
    with running(DRIVERS[KIND], f"--port={port}"):
        wait_for(lambda: is_listening(port), "the browser's driver")
        opened = Browser(port, language)
        try:
            yield opened
            assert opened.complaints() == []
        except Exception:
            print(*(f"# {line}\n" for line in opened.complaints()))
            opened.screenshot("failed")
            raise
        finally:
            opened.call("", method="DELETE")
