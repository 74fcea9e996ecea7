"""A private sound server, whose null sink is recorded."""

import array
import os
from contextlib import contextmanager

from desktop import running, wait_for

PROGRAMS = ("pulseaudio", "parec")


@contextmanager
def loudspeaker(folder):
    """Gives the environment that leads to it, and a function that says if it has made a sound."""
    server = folder / "sound-server"
    recording = folder / "recording"
    leads_here = {"CANBERRA_DRIVER": "pulse", "PULSE_SERVER": f"unix:{server}"}
    env = os.environ | leads_here | {"HOME": str(folder), "XDG_CONFIG_HOME": str(folder)}

    def count_loud():
        data = recording.read_bytes()
        return sum(abs(sample) > 500 for sample in array.array("h", data[:len(data) // 2 * 2]))

    with running("pulseaudio", "-n", "--use-pid-file=no", "--exit-idle-time=-1", "--disable-shm",
                 "-L", "module-null-sink norewinds=1",
                 "-L", f"module-native-protocol-unix socket={server} auth-cookie-enabled=0",
                 env=env):
        wait_for(server.exists, "the sound server")
        with recording.open("wb") as output, running(
                "parec", "-d", "null.monitor", "--format=s16ne", "--rate=8000", "--channels=1",
                "--latency-msec=50", stdout=output, env=env):
            wait_for(lambda: recording.stat().st_size > 0, "the recording")
            assert count_loud() == 0
            yield leads_here, lambda: count_loud() > 100
