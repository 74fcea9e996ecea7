"""A host on loopback, and a slow line to it."""

import socket
import threading
import time
from contextlib import contextmanager, suppress
from queue import SimpleQueue
from urllib.parse import urlsplit

from browser import DIRECT
from serving import Place

MOST_CONNECTIONS = 500


class Table:
    def __init__(self, place, arguments):
        self.place = place
        self.arguments = arguments
        self.start()
        self.port = urlsplit(self.invitation).port

    def start(self):
        self.process, self.invitation = self.place.serve(*self.arguments)

    def kill(self):
        assert self.process.poll() is None, "the host stopped: " + self.process.stderr.read()
        self.process.kill()
        self.process.wait()

    def get(self, path):
        return DIRECT.open(f"http://127.0.0.1:{self.port}/{path}")


@contextmanager
def table(*arguments):
    with Place() as place:
        served = Table(place, arguments)
        yield served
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
