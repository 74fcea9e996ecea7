"""Real windows at a table whose other end is a server, or guests who speak the protocol by hand."""

import re
import threading
from contextlib import suppress
from http.client import HTTPException

import serving
from driver import BUILD, Skip, another_app, main
from play import OPENING_SEED, read_link, start_match, wait_for_pool
from serving import Caller, Place, free_port, need, wait_for

# Nobody may draw and nobody can open, so a round ends as soon as everyone has passed.
SHORT_ROUNDS = "--with", "drawing.rack-limit=14", "--with", "opening-minimum.points=100"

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


def join_and_stay(invitation, name):
    """A guest who keeps a request waiting, and so is never taken to have dropped."""
    guest = Caller(invitation).join(name)

    def stay():
        with suppress(OSError, HTTPException):
            while guest.call("view?after=999999999")[0] == 200:
                continue
    threading.Thread(target=stay, daemon=True).start()
    return guest


def test_a_table_with_no_seat_decides_about_the_absent(app):
    moods = app.home / "cache"
    app.configure(allow_watchers="true")
    start_match(app, OPENING_SEED, "--with", "moody", seats="remote,remote",
                env={"MELDRACK_PLUGIN_PATH": str(BUILD / "tests/session/plugins"),
                     "XDG_CACHE_HOME": str(moods)})
    app.press("Load")
    link = read_link(app)
    ann, bo = join_and_stay(link, "Ann"), Caller(link).join("Bo")
    bo.call("leave", {})
    with another_app() as watcher:
        watcher.configure(speed="'instant'")
        watcher.start()
        watcher.press("Play Together")
        watcher.find("Invitation", "text").set_text(link)
        watcher.click(watcher.find("Only Watch", "label"))
        watcher.press("Join")
        watcher.see("You are only watching")
        app.see("1 person is watching")
        app.see("Waiting for 1 more guest")
        app.press("Start Game")

        failure = app.write("cache/time_turn", "")
        ann.draw(ann.await_turn())
        watcher.see("A house rule failed")
        app.button("Try Again")
        failure.unlink()
        watcher.press("Try Again")
        watcher.see("Bo has left the table")
        app.press("Wait for Them")
        app.wait_gone("Wait for Them")
        for screen in app, watcher:
            wait_for_pool(screen, 77)
            assert screen.find_all("Rack") == []

        bo.call("view")
        watcher.wait_gone(re.compile("Bo has left the table"))
        bo.call("leave", {})
        app.press("Let the Computer Play")
        view = ann.await_turn()
        assert view["turn"] == 3
        watcher.see("Computer plays")

    bo.call("view")
    bo.call("leave", {})
    ann.draw(view)
    app.press("Give the Seat Away")
    app.see("Free Seat")
    app.wait_gone("1 person is watching")
    cy = join_and_stay(read_link(app), "Cy")
    assert cy.await_turn()["turn"] == 4 and bo.call("view")[0] == 401
    app.find("Cy’s Turn")


def test_a_finished_match_invites_its_guests_to_a_rematch(app):
    start_match(app, OPENING_SEED, *SHORT_ROUNDS, "--rounds", 2, seats="remote,remote")
    guests = [join_and_stay(read_link(app), name) for name in ("Ann", "Bo")]
    for button in "Start Game", "Next Round":
        app.press(button)
        wait_for(lambda: guests[0].call("view")[1]["phase"] == "playing", "the deal")
        while (view := guests[0].call("view")[1])["phase"] == "playing":
            guests[view["to-move"]].draw(view)
        app.button("Final Table")
    app.button("Rematch")
    app.stop()

    app.start(next(app.home.rglob("*.meldrack")))
    app.button("Rematch")
    assert app.find_all(re.compile("Free seat")) == []
    app.press("Rematch")
    app.press("Host")
    guests = [join_and_stay(read_link(app), name) for name in ("Bo", "Ann")]
    app.press("Start Game")
    wait_for_pool(app, 78)
    view = guests[0].call("view")[1]
    assert [seat["name"] for seat in view["seats"]] == ["Bo", "Ann"] and view["rounds"] == 2


def serve_behind_nginx(place):
    nginx = need("nginx")
    certificate, _ = place.make_certificate()
    inner, outer = free_port(), free_port()
    (place.folder / "nginx.conf").write_text(
        NGINX.format(folder=place.folder, inner=inner, outer=outer))
    place.start("nginx", nginx, "-e", "stderr", "-c", place.folder / "nginx.conf")
    _, invitation = place.serve("--seats", "remote,remote", "--rounds", "1", "--seed", "1",
                                *SHORT_ROUNDS,
                                "--public-url", f"https://127.0.0.1:{outer}/tiles",
                                listen=f"127.0.0.1:{inner}")
    wait_for((place.folder / "nginx.pid").exists, "nginx")
    return invitation, certificate, f"http://127.0.0.1:{inner}/#{invitation.partition('#')[2]}"


def test_a_match_through_nginx_with_a_certificate_that_verifies(app):
    with Place() as place:
        try:
            invitation, certificate, direct = serve_behind_nginx(place)
        except serving.Skip as reason:
            raise Skip(reason) from None
        app.configure(speed="'instant'")
        app.start("--join", invitation, "--name", "Ann")
        app.find(re.compile("certificate cannot be trusted.* Ask the host to check it"), "label")
        app.stop()

        bo = join_and_stay(direct, "Bo")
        app.start("--join", invitation, "--name", "Ann", env={"MELDRACK_CA_FILE": str(certificate)})
        app.find("Table")
        while (view := bo.call("view")[1])["phase"] == "playing":
            if view["to-move"] == view["seat"]:
                bo.draw(view)
            else:
                app.press("Pass")
                bo.call(f"view?after={view['serial']}")
        app.find("Match Over")
        app.stop()


main(globals())
