"""Opens every screen under the pseudo-language, in which plain letters are untranslated text.

With MELDRACK_TOUR_LANGUAGE it tours a real language instead, in a narrow window, and checks that
no screen forces the window wider. MELDRACK_SCREENSHOTS keeps a picture of each. The case
test_main_screens shows those that matter most.
"""

import gettext
import os
import re
import subprocess
import sys
from pathlib import Path

from gi.repository import GLib

from accessible import ACCESSIBLE, PROPERTIES, call_all
from desktop import TIMEOUT
from driver import BUILD, main
from play import OPENING_SEED, join_by_hand, read_link

TRANSLATE = Path(__file__).resolve().parents[2] / "po" / "translate"
PSEUDO = "qps"
LANGUAGE = os.environ.get("MELDRACK_TOUR_LANGUAGE", PSEUDO)
# GTK's own words must come from a language with no Latin letters, or they would be reported too.
TOOLKIT_LANGUAGE = "uk"
WIDTH = 900 if LANGUAGE == PSEUDO else 360
# So that every row can be clicked without scrolling.
TALL = 1500
NOT_MISTAKES = ("These are chances, not mistakes: holding tiles back can be right. "
                "Choose a turn to try it again.")

PLAIN_WORD = re.compile(r"[A-Za-z]{2,}")
SAME_IN_EVERY_LANGUAGE = re.compile(
    r"\b(Gtk|Adw|Mr)[A-Z]\w+"  # GTK 4.8 names a nameless widget after its class
    r"|\b(Ctrl|Control|Shift|Alt)\b(\+\w+)*|^(Enter|Return|Esc|Escape|Tab|Home|End|Delete|Menu)$"
    r"|^BackSpace$"
    r"|\b(GNU|GPL)\b"
    r"|\b\d+ [A-Z][a-z]{2} \d{4}"  # months are the C library's
    r"|\S*/\S+"  # paths
)
DIALOGS = ("win.preferences", "win.shortcuts", "win.about")
# libadwaita 1.7 leaves a dialog's close button in English.
TOOLKIT_ENGLISH = dict.fromkeys(DIALOGS, {"Close", "Close the window"})


class Tour:
    def __init__(self, app, *arguments, height=TALL):
        self.app = app
        self.texts = set()
        self.faults = {}
        self.catalogue = gettext.translation("meldrack", BUILD / "po", [LANGUAGE])
        app.speak(LANGUAGE, TOOLKIT_LANGUAGE)
        app.configure(speed="'instant'")
        app.start(*arguments, size=(WIDTH, height))

    def __enter__(self):
        return self

    def __exit__(self, kind, *details):
        report = "".join(f"\n{screen}: {text}" for text, screen in self.faults.items())
        assert not report, report

    def say(self, message, context=None):
        text = (self.catalogue.pgettext(context, message) if context
                else self.catalogue.gettext(message))
        return text.replace("_", "")

    def read(self):
        return set(call_all([
            (node.owner, node.path, PROPERTIES, "Get", GLib.Variant("(ss)", (ACCESSIBLE, fact)))
            for node in self.app.root.walk() for fact in ("Name", "Description")
        ]))

    def check(self, screen, message=None, context=None):
        """Waits for a new screen, with the message on it if one is given, and reads it."""
        wanted = self.say(message, context) if message else ""

        def arrived():
            now = self.read()
            return now - self.texts and any(wanted in text for text in now) and now

        self.texts = self.app.wait(arrived, screen)
        self.app.screenshot(f"{LANGUAGE}-{screen}")
        if LANGUAGE != PSEUDO:
            if (width := self.app.root.children[0].extents[2]) > WIDTH:
                self.faults.setdefault(f"{width} pixels wide", screen)
            return
        for text in self.texts - TOOLKIT_ENGLISH.get(screen, set()):
            if PLAIN_WORD.search(SAME_IN_EVERY_LANGUAGE.sub("", text)):
                self.faults.setdefault(repr(text), screen)

    def open(self, action, message=None, context=None, screen=None):
        self.app.activate(action)
        self.check(screen or action, message, context)

    def press_key(self, screen, key, message=None):
        self.app.key(key)
        self.check(screen, message)

    def launch(self, *arguments):
        """Hands a command line to the running program."""
        result = self.app.run(*arguments)
        assert result.returncode == 0, result.stderr

    def finish_a_match(self):
        """Nearly every tile is dealt, so the computers soon finish while the person passes."""
        self.launch("--seats", "human,medium,medium,medium", "--seed", 1, "--rounds", 1,
                    "--with", "deal.tiles=26")
        self.app.wait(lambda: self.app.key("ctrl+d") or self.app.find_all(self.say("Rematch")),
                      "the last turn")
        self.check("scores")

    def back(self):
        self.app.activate("win.back")
        self.texts = self.app.wait(lambda: self.texts - (now := self.read()) and now, "going back")

    def visit(self, action, message=None, context=None):
        self.open(action, message, context)
        self.back()

    def visit_dialog(self, action, message=None):
        before = self.texts
        self.open(action, message)
        self.app.wait(lambda: self.app.key("Escape") or self.read() <= before, "the dialog to go")
        self.texts = before

    def click(self, screen, target, message=None, context=None):
        self.app.click(target)
        self.check(screen, message, context)

    def switch_tab(self, tab, message):
        """GTK 4.8 lists hidden tabs too, so this one may bring no new text."""
        self.texts = set()
        self.click(f"tab-{tab}", self.find(tab, "rule set tab"), message)

    def find(self, message, context=None, role=None):
        return self.app.find(self.say(message, context), role)

    def rows(self):
        return self.app.wait(lambda: self.app.find_all(role="list item"), "rows")


def test_main_screens(app):
    with Tour(app, height=1000) as tour:
        tour.check("front-door", "Play Together")
        tour.open("win.new-game", "Start Game")
        tour.launch("--seats", "human,medium", "--seed", OPENING_SEED)
        tour.check("turn", "Rack")
        tour.press_key("hint", "h", "Show Tiles")
        app.key("h", "h")
        tour.check("hint-step", "Close Hint")
        tour.finish_a_match()
        tour.open("win.review", NOT_MISTAKES)
        tour.open("history.statistics", "Export as CSV")
        tour.launch("--seats", "human,remote")
        tour.check("lobby", "Copy Link")
        tour.launch(app.write("some.meldrules", "Name=№1\n[opening-minimum]\n[timed-turns]\n"))
        tour.check("rules-editor", "Rule Set Menu")


def test_setting_up(app):
    with Tour(app, "--rules", "tournament", "--with", "deal", "--with", "wrap-around") as tour:
        tour.check("new-game", "Start Game")
        tour.click("cards", tour.find("Person", role="button"), "Computer Opponents")
        tour.back()
        for action in DIALOGS:
            tour.visit_dialog(action)
        tour.back()
        tour.press_key("main-menu", "F10")
        app.key("Escape")
        tour.open("history.matches", "Past Matches", screen="no-matches")
        tour.open("history.statistics", "Statistics", screen="no-statistics")


def test_playing_together(app):
    with Tour(app) as tour:
        tour.open("win.together", "Nearby Tables")
        tour.find("Invitation", role="text").set_text("?")
        app.press(tour.say("Join"))
        tour.check("bad-invitation")
        tour.open("win.host", "Invite Guests")
        app.press(tour.say("Invite Guests"))
        tour.check("empty-lobby", "Copy Link")
        join_by_hand(read_link(app), "№2")
        app.see("№2")
        tour.check("full-lobby")
        app.press(tour.say("Start Game"))
        tour.check("hosted-table", "Rack")
        tour.visit("win.guests", "Copy Link")
        tour.open("win.leave", "Leave This Table?")


def test_house_rules(app):
    plugins = "[sabra]\n[opening-minimum]\n[timed-turns]\n[scoring]\n[deal]\n[six-players]\n"
    rules = app.write("all.meldrules", f"Name=№1\n{plugins}[wrap-around]\n[must-play]\n")
    with Tour(app, rules) as tour:
        tour.check("rule-set", "Rule Set Menu")
        tour.switch_tab("Read", "Not in the standard game")
        tour.visit_dialog("rule-set.rename", "Rename Rule Set")
        tour.open("rule-set.delete", "Presets")
        tour.click("preset", tour.find("Relaxed"), "Edit", "rule set tab")
        tour.switch_tab("Edit", "To change a preset, make a copy.")
        tour.switch_tab("Try", "_Try These Rules")
        players = tour.find("Players", role="spin button")
        players.set_value(2)
        app.click(tour.find("_Try These Rules"))
        # Reading the whole window again and again would slow the trial down.
        app.wait(lambda: players.has("sensitive") and app.find_all(tour.say("Blocked rounds")),
                 "the trial", timeout=4 * TIMEOUT)
        tour.check("trial")


def test_a_match(app):
    with Tour(app, "--seats", "human,human", "--seed", 1, "--with", "timed-turns") as tour:
        tour.check("curtain", "Show My Rack")
        tour.press_key("timed-turn", "Return", "Rack")
        tour.press_key("first-hint", "h")
        tour.open("game.pause", "Resume")
        tour.open("game.pause", "Rack", screen="resumed")
        tour.open("turn.draw", "Show My Rack")
        tour.visit("win.match-rules")
        tour.visit("win.match-scores", "Score Sheet")
        tour.visit("win.home", "Play Together")
        tour.open("game.turn-log")
        # GTK 4.8 logs a critical if a popover's tooltip falls due while the program is quitting.
        app.key("Escape")


def test_a_position(app):
    with Tour(app, "--table", "R3 R4 R5 R6 R7 | B1 K1 J", "--rack", "R5 O1 K9 J") as tour:
        tour.check("position", "Rack")
        for stage in range(3):
            tour.press_key(f"hint-{stage}", "h")
        tour.open("hint.keep", "End Turn")
        tour.open("turn.end")


def test_looking_back(app):
    with Tour(app) as tour:
        tour.finish_a_match()
        tour.open("win.review", NOT_MISTAKES, screen="chances")
        tour.click("second-try", tour.find("_Try It Again"), "Best Play")
        tour.back()
        tour.back()
        tour.visit("win.deal", "Racks as Dealt")
        tour.visit("win.score-sheet", "Paper")
        tour.visit("win.scores", "Export as CSV")
        tour.visit("win.replay", "Next Turn")
        tour.open("history.matches", "Move to Trash")


def test_learning(app):
    with Tour(app) as tour:
        tour.visit("learn.tutorial", "Skip Lesson")
        tour.open("learn.guides")
        for index in range(len(tour.rows())):
            tour.click(f"guide-{index}", tour.rows()[index])
            tour.back()
        tour.visit("learn.puzzles", "Endless Puzzles")
        tour.visit("learn.daily-puzzle", "Rack")
        tour.visit("learn.position", "Try a Move")
        tour.visit("learn.score-sheet", "Paper")
        tour.open("learn.score-pad", "New Score Pad")
        tour.open("pad.new", "Target Score")
        tour.open("setup.save", "Add Round")
        tour.open("pad.add", "Never opened")


if not gettext.find("gtk40", "/usr/share/locale", [TOOLKIT_LANGUAGE]):
    print("1..0 # SKIP GTK's own translations are not installed")
    sys.exit()
subprocess.run([TRANSLATE, "--build", BUILD, "compile", LANGUAGE], check=True)
main(globals(), screen=(1000, 1600))
