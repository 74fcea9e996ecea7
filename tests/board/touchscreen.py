"""A touch screen for a compositor that has none: a Wayland proxy that adds one to the seat."""

import select
import socket
import struct
import threading
import time

CAN_TOUCH = 4
DOWN, UP, MOTION, FRAME = range(4)
DISPLAY = 1


def words(body):
    return struct.unpack(f"{len(body) // 4}I", body)


class Touchscreen:
    """Serves one client at `path`, and passes everything between it and `compositor`."""

    def __init__(self, path, compositor):
        self.kinds = {DISPLAY: "wl_display"}
        self.touch = None
        self.surfaces = []  # the window's, and then each popup's
        self.serial = 1 << 20
        self.lock = threading.Lock()
        self.listener = socket.create_server(str(path), family=socket.AF_UNIX)
        threading.Thread(target=self.serve, args=[str(compositor)], daemon=True).start()

    def serve(self, compositor):
        self.client, _ = self.listener.accept()
        with self.listener, self.client, socket.socket(socket.AF_UNIX) as server:
            server.connect(compositor)
            routes = {self.client: (server, self.read_request, bytearray(), []),
                      server: (self.client, self.read_event, bytearray(), [])}
            try:
                while all(self.forward(source, *routes[source])
                          for source in select.select(routes, [], [])[0]):
                    pass
            except ConnectionError:
                pass

    def forward(self, source, target, read, pending, files):
        """Sends on whole messages only, so that ours never land inside one."""
        data, received, _, _ = socket.recv_fds(source, 4096, 28)
        pending += data
        files += received
        whole = b""
        while len(pending) >= 8 and len(pending) >= (size := words(pending[:8])[1] >> 16):
            sender, opcode = struct.unpack_from("IH", pending)
            whole += pending[:8] + read(self.kinds.get(sender), opcode, bytes(pending[8:size]))
            del pending[:size]
        if whole:
            with self.lock:
                socket.send_fds(target, [whole], files)
            while files:
                socket.close(files.pop())
        return bool(data)

    def read_request(self, kind, opcode, body):
        if (kind, opcode) == ("wl_display", 1):
            self.kinds[words(body)[0]] = "wl_registry"
        elif (kind, opcode) == ("wl_registry", 0):
            self.kinds[words(body)[-1]] = body[8:7 + words(body)[1]].decode()
        elif (kind, opcode) == ("wl_seat", 2):
            self.touch = words(body)[0]
        elif (kind, opcode) == ("xdg_wm_base", 2):
            self.kinds[words(body)[0]] = "xdg_surface"
            self.surfaces.append(words(body)[1])
        elif (kind, opcode) == ("xdg_surface", 2):
            self.kinds[words(body)[0]] = "xdg_popup"
        elif (kind, opcode) == ("xdg_popup", 1):
            # The compositor is to refuse a grab, as it does for a finger that has lifted.
            return struct.pack("II", words(body)[0], self.serial)
        return body

    def read_event(self, kind, opcode, body):
        if (kind, opcode) == ("wl_display", 1):
            self.kinds.pop(words(body)[0], None)
        elif (kind, opcode) == ("wl_seat", 0):
            return struct.pack("I", words(body)[0] | CAN_TOUCH)
        return body

    def send(self, opcode, *before_time, after=()):
        values = (*before_time, int(time.monotonic() * 1000) % 2**31, *after)
        size = 8 + 4 * len(values)
        message = struct.pack(f"IHH{len(values)}i", self.touch, opcode, size, *values)
        self.serial += 1
        with self.lock:
            self.client.sendall(message + struct.pack("IHH", self.touch, FRAME, 8))

    def down(self, point, surface=0):
        self.send(DOWN, self.serial,
                  after=(self.surfaces[surface], 0, *(int(256 * value) for value in point)))

    def move(self, point):
        self.send(MOTION, after=(0, *(int(256 * value) for value in point)))

    def up(self):
        self.send(UP, self.serial, after=(0,))
