"""A host on loopback, and a slow line to it."""

import json
import socket
import subprocess
import threading
import time
import urllib.request
from contextlib import contextmanager, suppress
from queue import SimpleQueue

from browser import DIRECT, free_port
from driver import CLI

MOST_CONNECTIONS = 500


class Table:
    def __init__(self, app, *arguments):
        self.port = free_port()
        self.command = [CLI, "serve", "--json", "--listen", f"127.0.0.1:{self.port}",
                        "--state", app.home / "table", *arguments]
        self.env = app.env
        self.start()

    def start(self):
        self.process = subprocess.Popen(self.command, env=self.env, stdout=subprocess.PIPE)
        self.invitation = json.loads(self.process.stdout.readline())["invitation"]

    def kill(self):
        assert self.process.poll() is None, "the host stopped by itself"
        self.process.kill()
        self.process.communicate()

    def get(self, path, token=""):
        return DIRECT.open(urllib.request.Request(f"http://127.0.0.1:{self.port}/{path}",
                                                  headers={"Authorization": f"Bearer {token}"}))

    def post(self, route, body, token=""):
        request = urllib.request.Request(
            f"http://127.0.0.1:{self.port}/v1/{route}", json.dumps(body).encode(),
            {"Authorization": f"Bearer {token}", "Content-Type": "application/json"})
        with DIRECT.open(request) as response:
            return json.load(response)


@contextmanager
def table(app, *arguments):
    served = Table(app, *arguments)
    try:
        yield served
    finally:
        served.kill()


def in_background(function, *arguments):
    threading.Thread(target=function, args=arguments, daemon=True).start()


class SlowLine:
    """Holds everything back for a while in each direction, and for good while it is stalled."""

    def __init__(self, port, round_trip):
        self.delay = round_trip / 2
        self.flowing = threading.Event()
        self.flowing.set()
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.port = self.listener.getsockname()[1]
        in_background(self.accept, port)

    def accept(self, port):
        for _ in range(MOST_CONNECTIONS):
            near = self.listener.accept()[0]
            try:
                far = socket.create_connection(("127.0.0.1", port))
            except OSError:
                near.close()
                continue
            for source, sink in (near, far), (far, near):
                queue = SimpleQueue()
                in_background(self.read, source, queue)
                in_background(self.write, queue, sink)

    def read(self, source, queue):
        with suppress(OSError):
            while data := source.recv(1 << 16):
                queue.put((time.monotonic() + self.delay, data))
        queue.put(None)

    def write(self, queue, sink):
        with suppress(OSError):
            for due, data in iter(queue.get, None):
                time.sleep(max(0, due - time.monotonic()))
                self.flowing.wait()
                sink.sendall(data)
            sink.shutdown(socket.SHUT_WR)
