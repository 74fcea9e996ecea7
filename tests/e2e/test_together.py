"""Hosting and joining from the window, on loopback."""

import re
import signal
import socket
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

from driver import another_app, main
from play import OPENING_SEED, join_by_hand, read_link, start_match, wait_for_pool


def is_listening(app):
    """Whether the program holds a TCP socket in state 0A, which is LISTEN."""
    process = Path(f"/proc/{app.process.pid}")
    held = {file.resolve().name for file in (process / "fd").iterdir()}
    rows = map(str.split, (process / "net/tcp").read_text().splitlines())
    return any(row[3] == "0A" and f"socket:[{row[9]}]" in held for row in rows)


def test_both_ends_come_back_by_themselves(app):
    start_match(app, OPENING_SEED, seats="human,remote")
    with another_app() as guest:
        guest.start("--join", read_link(app), "--name", "<b>Bo")
        guest.see("This is you")
        app.find("<b>Bo")
        app.press("Start Game")
        app.press("Draw")
        guest.button("Draw")
        rack = guest.rack()
        assert len(rack) == 14

        guest.stop()
        app.stop(signal.SIGKILL)
        guest.start()
        guest.button("Leave")
        app.start()
        guest.button("Draw")
        assert guest.rack() == rack
        guest.press("Draw")
        wait_for_pool(app, 76)


def test_the_lobby_renews_its_link_and_removes_a_guest(app):
    app.start()
    app.activate("win.host")
    app.press("Invite Guests")
    old = read_link(app)
    app.press("New Link")
    app.wait(lambda: read_link(app) != old, "a new link")
    with another_app() as guest:
        guest.start("--join", old, "--name", "Bo")
        guest.find(re.compile("[Aa]sk the host"), "label")
        guest.find("Invitation", "text").set_text(read_link(app))
        guest.press("Join")
        guest.see("Waiting for the host")
        app.press("Remove Bo")
        app.press("Remove")
        guest.find("You Are No Longer at the Table")
    app.see("Waiting for 1 more guest")

    port = int(re.search(r":(\d+)/", old)[1])
    app.press("Cancel")
    app.button("New Game…")
    with socket.socket() as probe:
        assert probe.connect_ex(("127.0.0.1", port)) != 0


def test_a_lobby_outlasts_a_kill_but_not_cancelling(app):
    start_match(app, OPENING_SEED, seats="human,remote,remote")
    link = read_link(app)
    join_by_hand(link, "Bo")
    app.stop(signal.SIGKILL)
    app.start()
    assert read_link(app) == link
    app.find("Bo")
    app.find("Free Seat")
    app.press("Cancel")
    app.button("New Game…")
    app.stop()
    app.start()
    app.button("New Game…")
    assert not is_listening(app)


def test_a_host_with_no_seat_shows_only_the_table(app):
    start_match(app, OPENING_SEED, seats="remote,remote")
    for name in ("Ann", "Bo"):
        join_by_hand(read_link(app), name)
    app.press("Start Game")
    wait_for_pool(app, 78)
    assert app.find_all(re.compile(r"^(Red|Blue|Black|Orange) 8")) == []
    app.key("ctrl+n")
    app.press("Start Game")
    app.find("Leave This Table?")


def test_a_match_from_elsewhere_asks_before_it_listens(app):
    start_match(app, OPENING_SEED, seats="human,remote")
    join_by_hand(read_link(app), "Bo")
    app.press("Start Game")
    app.press("Draw")
    wait_for_pool(app, 77)
    app.stop()
    archive = app.home / "data/meldrack/matches"
    foreign = next(archive.iterdir()).rename(app.home / "foreign")

    app.start(foreign)
    app.find("Host This Match?")
    assert not is_listening(app)
    app.press("Cancel")
    app.wait_gone("Host This Match?")
    app.button("New Game…")
    assert not is_listening(app) and not any(archive.iterdir())

    app.run(foreign)
    app.press("Host")
    wait_for_pool(app, 77)
    assert is_listening(app)


def test_a_guest_has_their_language_though_the_game_lacks_the_hosts(app):
    app.speak("uk_UA")
    start_match(app, OPENING_SEED, seats="human,remote")
    # GTK has Ukrainian, but keeps to the game's English.
    app.button("Minimize")
    with closing(HTTPConnection(urlsplit(read_link(app)).netloc)) as phone:
        phone.request("GET", "/words?language=de")
        assert b'"Regeln"' in phone.getresponse().read()


def test_a_port_in_use_is_named(app):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        app.start("--seats", "human,remote", env={"MELDRACK_LISTEN": f"127.0.0.1:{port}"})
        app.find("Could Not Host the Table")
        app.see(str(port))


main(globals())
