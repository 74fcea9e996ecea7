"""`meldrack-cli serve` as a process: kills, crowds and HTTPS."""

import socket

from serving import BOT, CLI, PATIENCE, Caller, ending_of, main

ONE_GUEST = ("--seats", "remote,medium", "--rounds", "1", "--seed", "3")


def test_bad_options_name_the_cause(place):
    for arguments, cause in [
        ("", "--seats"),
        ("--seats remote", "2"),
        ("--seats remote,wizard", "wizard"),
        ("--seats easy,easy", "remote"),
        ("--seats remote,easy --listen 127.0.0.1:99999", "99999"),
        ("--seats remote,easy --public-url ftp://x", "ftp://x"),
        ("--seats remote,easy --key k", "--certificate"),
        (f"--seats remote,easy --listen 127.0.0.1:0 --key {__file__} --certificate {__file__}",
         "PEM"),
    ]:
        server = place.start("host", CLI, "serve", *arguments.split())
        out, errors = server.communicate(timeout=PATIENCE)
        assert (server.returncode, out) == (2, "") and cause in errors, (arguments, errors)


def test_a_killed_host_goes_on(place):
    arguments = ("--seats", "remote,remote", "--seed", "1")
    server, invitation = place.serve(*arguments)
    guests = [Caller(invitation).join("Ann")]
    serial = 0
    last = None
    for turn in range(1, 5):
        server.kill()
        server.wait()
        server, again = place.serve(*arguments)
        assert again == invitation
        if len(guests) == 1:
            guests.append(Caller(invitation).join("Bob"))
        if last is not None:
            last[0].draw(last[1])
        view = guests[0].call("view")[1]
        assert view["turn"] == turn and view["serial"] > serial
        assert [seat["name"] for seat in view["seats"]] == ["Ann", "Bob"]
        last = guests[view["to-move"]], view
        last[0].draw(last[1])
        serial = guests[0].call("view")[1]["serial"]
    for path in [place.folder / "state", *(place.folder / "state").rglob("*")]:
        assert path.stat().st_mode & 0o077 == 0, path

    second = place.start("host", CLI, "serve", *arguments, "--listen", "127.0.0.1:0",
                         "--state", place.folder / "state")
    assert second.wait(PATIENCE) == 2
    server.terminate()
    assert server.wait(PATIENCE) == 0


def test_a_table_plays_on_in_a_crowd(place):
    _, invitation = place.serve(*ONE_GUEST)
    ann = Caller(invitation).join("Ann")
    address = ann.address.hostname, ann.address.port
    crowd = [place.enter_context(socket.create_connection(address)) for _ in range(900)]
    for stranger in crowd[-50:]:
        stranger.sendall(b"POST /v1/join HTTP/1.1\r\nHost: x\r\nContent-Length: 60000\r\n\r\n"
                         + b" " * 59999)
    for _ in range(3):
        ann.draw(ann.await_turn())
    crowd[0].settimeout(PATIENCE)
    assert crowd[0].recv(1) == b""

    with socket.create_connection(address, PATIENCE) as greedy:
        greedy.sendall(b"POST /v1/turn HTTP/1.1\r\nHost: x\r\nContent-Length: 999999999\r\n\r\n")
        assert b" 413 " in greedy.recv(100)


def test_hanging_up_is_noticed(place):
    _, invitation = place.serve("--seats", "remote,remote")
    ann, bob = Caller(invitation).join("Ann"), Caller(invitation).join("Bob")
    with socket.create_connection((bob.address.hostname, bob.address.port)) as poll:
        poll.sendall(f"GET /v1/view?after=99999999 HTTP/1.1\r\nHost: x\r\n"
                     f"Authorization: {bob.headers['Authorization']}\r\n\r\n".encode())
        view = ann.call("view")[1]
    view = ann.call(f"view?after={view['serial']}")[1]
    assert view["seats"][1]["presence"] == "dropped"


def test_https(place):
    certificate, key = place.make_certificate()
    _, invitation = place.serve(*ONE_GUEST, "--certificate", certificate, "--key", key)
    assert invitation.startswith("https://")
    doubter = place.start("doubter", BOT, invitation)
    assert "certificate cannot be trusted" in doubter.communicate(timeout=PATIENCE)[1]
    bot = place.start("guest", BOT, invitation, MELDRACK_CA_FILE=str(certificate))
    assert ending_of(bot)["phase"] == "match-over"


main(globals())
