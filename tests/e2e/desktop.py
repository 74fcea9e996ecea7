"""A private desktop: X server, window manager, session bus and accessibility registry."""

import os
import shutil
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

from accessible import Gone, ask_bus

TIMEOUT = float(os.environ.get("MELDRACK_TEST_PATIENCE", 90))

# With no service folders, nothing of the machine's own desktop can be started by accident.
BUS_CONFIG = """<busconfig>
  <type>session</type>
  <listen>unix:dir={folder}</listen>
  <limit name="max_replies_per_connection">100000</limit>
  <policy context="default">
    <allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>
  </policy>
</busconfig>"""

OPENBOX_CONFIG = """<openbox_config xmlns="http://openbox.org/3.4/rc">
  <applications><application class="*"><focus>yes</focus></application></applications>
  <theme><animateIconify>no</animateIconify></theme>
</openbox_config>"""


def wait_for(condition, what="a condition", timeout=TIMEOUT):
    """Polls until the condition gives something true, and returns that."""
    deadline = time.monotonic() + timeout
    pause = 0.02
    while True:
        try:
            if result := condition():
                return result
        except Gone:
            pass
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(pause)
        pause = min(pause * 1.5, 0.3)


def xdotool(*arguments):
    return subprocess.run(["xdotool", *map(str, arguments)], capture_output=True, text=True,
                          timeout=TIMEOUT, check=False).stdout


@contextmanager
def running(*command, **options):
    options.setdefault("stdout", subprocess.DEVNULL)
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def start_x(stack, folder, screen):
    server = stack.enter_context(running(
        "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0",
        f"{screen[0]}x{screen[1]}x24", stdout=subprocess.PIPE))
    os.environ["DISPLAY"] = ":" + server.stdout.readline().strip()
    (folder / "openbox.xml").write_text(OPENBOX_CONFIG)
    stack.enter_context(running("openbox", "--sm-disable", "--config-file", folder / "openbox.xml",
                                "--startup", f"touch {folder / 'managed'}"))
    wait_for((folder / "managed").exists, "the window manager")


def start_session_bus(stack, folder):
    """Returns its address."""
    (folder / "bus.conf").write_text(BUS_CONFIG.format(folder=folder))
    daemon = stack.enter_context(running(
        "dbus-daemon", "--nofork", "--print-address", f"--config-file={folder / 'bus.conf'}",
        stdout=subprocess.PIPE))
    return daemon.stdout.readline().strip()


def start_bus(stack, folder):
    address = start_session_bus(stack, folder)
    os.environ.update(DBUS_SESSION_BUS_ADDRESS=address, AT_SPI_BUS_ADDRESS=address)
    registry = shutil.which("at-spi2-registryd",
                            path="/usr/libexec:/usr/lib:/usr/lib/at-spi2-core")
    stack.enter_context(running(registry or "at-spi2-registryd"))
    wait_for(lambda: ask_bus("NameHasOwner", "s", "org.a11y.atspi.Registry"), "the registry")


@contextmanager
def desktop(screen=(1400, 900)):
    """Points this process's environment at a new desktop. Once a process, since D-Bus is kept."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="meldrack-")))
        for name in ("WAYLAND_DISPLAY", "XAUTHORITY", "NO_AT_BRIDGE", "GTK_A11Y", "GTK_THEME"):
            os.environ.pop(name, None)
        os.environ.update(XDG_RUNTIME_DIR=str(folder), XDG_CACHE_HOME=str(folder / "cache"))
        start_x(stack, folder, screen)
        start_bus(stack, folder)
        yield folder
