"""Seeded matches through a proxy that delays, drops, repeats and cuts, while either end is killed.

$MELDRACK_STORM is "MATCHES,KILLS". The seed settles the deal and the kills, but not the order in
which threads meet the faults.
"""

import json
import os
import random
import re
import socket
import socketserver
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

from serving import BOT, CLI, PATIENCE, Place, ending_of, main, wait_for

MATCHES, KILLS = map(int, os.environ.get("MELDRACK_STORM", "3,6").split(","))
AT_ONCE = 6
FAULT_RATE = 0.02
FAULTS = ["delay", "drop", "repeat", "repeat late", "lose the answer", "cut the answer"]


def read_message(stream):
    head = b""
    while not head.endswith(b"\r\n\r\n"):
        line = stream.readline()
        if not line:
            raise ConnectionError
        head += line
    length = re.search(rb"content-length: (\d+)", head, re.IGNORECASE)
    return head + stream.read(int(length[1]) if length else 0)


class Relay(socketserver.StreamRequestHandler):
    def forward(self, request):
        with socket.create_connection(self.server.upstream, PATIENCE) as host:
            host.sendall(request)
            with host.makefile("rb") as stream:
                answer = read_message(stream)
        if request.startswith(b"POST /v1/turn") and answer.startswith(b"HTTP/1.1 200"):
            self.server.accepted.append(json.loads(request.partition(b"\r\n\r\n")[2]))
        return answer

    def relay(self):
        chance = self.server.chance
        request = read_message(self.rfile)
        fault = chance.choice(FAULTS) if chance.random() < FAULT_RATE * len(FAULTS) else None
        if fault == "drop":
            return False
        if fault == "delay":
            time.sleep(chance.random() / 20)
        if fault == "repeat":
            self.forward(request)
        if fault == "repeat late":
            self.forward(chance.choice(self.server.posts or [request]))
        if re.match(rb"POST /v1/(turn|draft|ready|join)", request):
            self.server.posts.append(request)
        answer = self.forward(request)
        whole = fault not in ("lose the answer", "cut the answer")
        if fault != "lose the answer":
            self.wfile.write(answer if whole else answer[:chance.randrange(len(answer))])
        return whole

    def handle(self):
        try:
            while self.relay():
                pass
        except OSError:
            pass


class Proxy(socketserver.ThreadingTCPServer):
    daemon_threads = True
    block_on_close = False

    def __init__(self, place, upstream, seed):
        super().__init__(("127.0.0.1", 0), Relay)
        self.upstream = upstream
        self.chance = random.Random(seed)
        self.posts = []
        self.accepted = []
        threading.Thread(target=self.serve_forever, args=[0.1], daemon=True).start()
        place.callback(self.server_close)
        place.callback(self.shutdown)


def replays(path):
    result = subprocess.run([CLI, "replay", path], capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout + result.stderr


def check_endings(place, proxy, endings):
    for name in "phase", "round", "turn", "table", "pool", "racks", "results":
        assert endings[0][name] == endings[1][name], name
    ending = endings[0]
    assert ending["phase"] == "match-over"
    for each in endings:
        assert each["rack"] == ending["racks"][each["seat"]]
    guests_turns = {number for number, turn in enumerate(ending["log"], 1) if turn["seat"] < 2}
    for turn in proxy.accepted:
        if turn["round"] == ending["round"]:
            assert turn["turn"] in guests_turns
            assert ending["log"][turn["turn"] - 1]["action"] == turn["action"]
    replays(place.folder / "state" / "match-1")
    for seat in range(2):
        assert len(list((place.folder / f"guest-{seat}").rglob("*.meldrack"))) == 1


def play_match(seed):
    chance = random.Random(seed)
    arguments = ("--seats", "remote,remote,medium", "--seed", str(seed), "--with", "deal.tiles=7",
                 "--with", "opening-minimum.points=0", "--rounds", "2" if seed % 10 == 0 else "1")
    with Place() as place:
        server, invitation = place.serve(*arguments)
        address = urlsplit(invitation)
        proxy = Proxy(place, (address.hostname, address.port), seed)
        link = f"http://127.0.0.1:{proxy.server_address[1]}/#{address.fragment}"
        bots = [place.start(f"guest-{seat}", BOT, link) for seat in range(2)]
        wait_for(lambda: len(list(place.folder.glob("*/meldrack/seat.json"))) == 2, "both seats")
        for _ in range((seed + 1) * KILLS // MATCHES - seed * KILLS // MATCHES):
            due = len(proxy.posts) + chance.randrange(1, 6)
            wait_for(lambda: len(proxy.posts) >= due or bots[0].poll() is not None, "some turns")
            victim = chance.choice([None, None, 0, 1])
            if victim is None:
                server.kill()
                server.wait()
                server, again = place.serve(*arguments)
                assert again == invitation
            else:
                bots[victim].kill()
                bots[victim].wait()
                bots[victim] = place.start(f"guest-{victim}", BOT, link)
        check_endings(place, proxy, [ending_of(bot) for bot in bots])


def test_storm(_):
    with ThreadPoolExecutor(AT_ONCE) as pool:
        matches = [pool.submit(play_match, seed) for seed in range(MATCHES)]
        for seed, match in enumerate(matches):
            if match.exception() is not None or (seed + 1) % 50 == 0:
                print(f"# match {seed}: {match.exception()!r}", flush=True)
    for match in matches:
        match.result()


main(globals())
