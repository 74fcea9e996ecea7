"""The table with a guest at it, who is played here by plain requests on loopback."""

import json
import re
import urllib.request

from desktop import xdotool
from driver import main
from gi.repository import Gio, GLib
from play import OPENING_SEED, seat, start_match

NOTIFICATIONS = """<node><interface name="org.freedesktop.Notifications"><method name="Notify">
<arg type="s"/><arg type="u"/><arg type="s"/><arg type="s"/><arg type="s"/><arg type="as"/>
<arg type="a{sv}"/><arg type="i"/><arg type="u" direction="out"/></method></interface></node>"""


class Guest:
    def __init__(self, app):
        self.address, code = app.find(re.compile(r"^http://127\.0\.0\.1:"), "label").name.split("#")
        self.token = ""
        self.token = self.ask("join", code=code, name="<b>Bo")["token"]
        app.press("Start Game")
        app.find("Pool")

    def ask(self, route, **body):
        request = urllib.request.Request(
            f"{self.address}v1/{route}", None if route == "view" else json.dumps(body).encode(),
            {"Authorization": f"Bearer {self.token}"} if self.token else {})
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with opener.open(request, timeout=60) as answer:
            return json.load(answer)

    def move(self, route, **body):
        view = self.ask("view")
        return self.ask(route, round=view["round"], turn=view["turn"], **body)

    def wait_for_turn(self, app):
        return app.wait(lambda: (view := self.ask("view"))["to-move"] == 1 and view)


def test_a_guest_works_reacts_and_leaves(app):
    start_match(app, OPENING_SEED, seats="human,remote")
    guest = Guest(app)
    app.press("Draw")
    laid = guest.wait_for_turn(app)["rack"].split()[:2]
    guest.move("draft", table=" | ".join(laid))
    app.wait(lambda: sorted(app.table()) == sorted(laid), "the live tiles")
    assert "12 tiles" in seat(app, "<b>Bo")
    guest.ask("react", reaction="thanks")
    app.find(re.compile("^Thank"))
    guest.move("turn", action="draw")
    app.press("Draw")
    assert app.table() == []

    guest.wait_for_turn(app)
    guest.ask("leave")
    app.see("has left the table")
    app.press("Let the Computer Play")
    app.button("Draw")
    assert seat(app, "<b>Bo").endswith("Computer plays")


def test_the_desktop_calls_a_player_back(app):
    summaries = []

    def notify(_bus, _sender, _path, _interface, _method, arguments, call):
        summaries.append(arguments[3])
        call.return_value(GLib.Variant("(u)", (1,)))

    def was_called():
        while GLib.MainContext.default().iteration(False):
            pass
        return summaries

    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    bus.register_object("/org/freedesktop/Notifications",
                        Gio.DBusNodeInfo.new_for_xml(NOTIFICATIONS).interfaces[0], notify)
    Gio.bus_own_name_on_connection(bus, "org.freedesktop.Notifications", 0, None, None)
    start_match(app, OPENING_SEED, seats="human,remote")
    guest = Guest(app)
    app.press("Draw")
    guest.wait_for_turn(app)
    xdotool("windowminimize", "--sync", app.active_window())
    app.wait(lambda: not app.root.children[0].has("active"), "the window to lose the keyboard")
    guest.move("turn", action="draw")
    assert app.wait(was_called, "a notification") == ["It is your turn"]


def test_the_next_round_waits_for_everyone(app):
    start_match(app, 9, "--with", "deal.tiles=4", "--with", "deal.jokers=4",
                "--with", "opening-minimum.points=0", seats="remote,easy")
    guest = Guest(app)

    def play_until_over():
        view = guest.ask("view")
        if view["phase"] == "playing" and view["to-move"] == 0:
            hint = guest.move("hint")["hint"]
            guest.move("turn", action="play" if hint.get("played") else "draw",
                       table=hint.get("after") or view["table"])
        return view["phase"] == "round-over"
    app.wait(play_until_over, "the round to end")
    app.see("Waiting for")
    guest.ask("ready")
    app.see("Round 2 of")


main(globals())
