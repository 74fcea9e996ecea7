"""`meldrack-cli serve` as a process: kills, crowds, HTTPS and a reverse proxy."""

import socket
import subprocess

from serving import BOT, CLI, PATIENCE, Caller, ending_of, free_port, main, need, wait_for

ONE_GUEST = ("--seats", "remote,medium", "--rounds", "1", "--seed", "3")

NGINX = """
daemon off; master_process off; pid {folder}/nginx.pid; error_log stderr;
events {{}}
http {{
  access_log off;
  client_body_temp_path {folder}; proxy_temp_path {folder}; fastcgi_temp_path {folder};
  uwsgi_temp_path {folder}; scgi_temp_path {folder};
  server {{
    listen 127.0.0.1:{outer} ssl;
    ssl_certificate {folder}/certificate; ssl_certificate_key {folder}/key;
    location /tiles/ {{
      proxy_pass http://127.0.0.1:{inner}/;
      proxy_http_version 1.1;
      proxy_set_header Connection "";
      proxy_buffering off;
      proxy_read_timeout 60s;
    }}
  }}
}}
"""


def draw(view):
    return {"round": view["round"], "turn": view["turn"], "action": "draw"}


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
            assert last[0].call("turn", last[1])[0] == 200
        view = guests[0].call("view")[1]
        assert view["turn"] == turn and view["serial"] > serial
        assert [seat["name"] for seat in view["seats"]] == ["Ann", "Bob"]
        last = guests[view["to-move"]], draw(view)
        assert last[0].call("turn", last[1])[0] == 200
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
        assert ann.call("turn", draw(ann.await_turn()))[0] == 200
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


def make_certificate(place):
    subprocess.run([need("openssl"), "req", "-x509", "-newkey", "ec", "-pkeyopt",
                    "ec_paramgen_curve:prime256v1", "-nodes", "-subj", "/CN=test",
                    "-addext", "subjectAltName=IP:127.0.0.1", "-keyout", place.folder / "key",
                    "-out", place.folder / "certificate"], check=True, capture_output=True)


def play_only_if_trusted(place, invitation):
    assert invitation.startswith("https://")
    doubter = place.start("doubter", BOT, invitation)
    assert "certificate cannot be trusted" in doubter.communicate(timeout=PATIENCE)[1]
    bot = place.start("guest", BOT, invitation, MELDRACK_CA_FILE=str(place.folder / "certificate"))
    assert ending_of(bot)["phase"] == "match-over"


def test_https(place):
    make_certificate(place)
    _, invitation = place.serve(*ONE_GUEST, "--certificate", place.folder / "certificate",
                                "--key", place.folder / "key")
    play_only_if_trusted(place, invitation)


def test_behind_nginx(place):
    nginx = need("nginx")
    make_certificate(place)
    inner, outer = free_port(), free_port()
    (place.folder / "nginx.conf").write_text(
        NGINX.format(folder=place.folder, inner=inner, outer=outer))
    place.start("nginx", nginx, "-e", "stderr", "-c", place.folder / "nginx.conf")
    _, invitation = place.serve(*ONE_GUEST, "--public-url", f"https://127.0.0.1:{outer}/tiles",
                                listen=f"127.0.0.1:{inner}")
    wait_for((place.folder / "nginx.pid").exists, "nginx")
    play_only_if_trusted(place, invitation)


main(globals())
