"""A keeper of house rules, in the real window."""

import re
import shutil
from pathlib import Path

from driver import BUILD, main

MANNERS = BUILD / "tests" / "house-rules" / "plugins" / "manners"
SUNDAY = "[Rules]\nName=Sunday & <table>\n\n[sabra]\n\n[opening-minimum]\npoints=25\n"


def saved_files(app):
    return sorted((app.home / "data" / "meldrack" / "rules").glob("*.meldrules"))


def find_control(app, name, *roles):
    def look():
        return next((node for node in app.root.matching(name) if node.role in roles), None)
    return app.wait(look, f"control {name!r}")


def answer_with(app, text):
    """Fills in the dialog that is opening, and accepts it."""
    entry = app.wait(lambda: (node := app.focused()).role == "text" and node, "an entry")
    entry.set_text(text)
    app.press("Save")


def test_make_a_rule_set_and_play_by_it(app):
    app.start()
    app.activate("win.house-rules")
    app.press("New…")
    answer_with(app, "Pub night")
    find_control(app, "Opening minimum", "check box", "switch").do()
    find_control(app, "Points to open", "spin button").set_value(40)
    app.wait(lambda: "points=40" in saved_files(app)[0].read_text(), "the change to be saved")
    app.screenshot("editor")
    app.stop()

    app.start("--rules", saved_files(app)[0], "--seats", "human,human", "--seed", "1")
    app.activate("win.rules")
    app.see("Pub night")
    app.see("Open with sets from your own rack worth at least 40 points.")
    app.see("Not in the standard game")
    app.screenshot("rules-of-a-match")


def test_import_rename_export_delete_and_undo(app):
    app.start(app.write("from a friend.meldrules", SUNDAY))
    app.see("Sunday & <table>")
    (saved,) = saved_files(app)

    app.activate("rule-set.rename")
    answer_with(app, "../Monday")
    app.wait(lambda: "Name=../Monday" in saved.read_text(), "the new name")

    exported = app.home / "exported.meldrules"
    app.activate("rule-set.export")
    answer_with(app, str(exported))
    app.wait(lambda: exported.exists() and exported.read_text(), "the export")
    assert app.cli("rules", "--rules", exported)["opening-minimum"]["points"] == 25

    app.activate("rule-set.delete")
    app.see("“../Monday” deleted")
    assert not saved_files(app)
    app.press("Undo")
    app.wait(lambda: saved_files(app), "the rule set to come back")


def test_a_bad_file_is_explained(app):
    app.start(app.write("typo.meldrules", "[sabra]\n[timed-turns]\nsecnds=60\n"))
    app.find(re.compile(r"typo\.meldrules, line 3: .*“seconds”"))
    assert not saved_files(app)


def test_asks_once_before_loading_a_users_plugin(app):
    def has_run():
        return "libmanners" in Path(f"/proc/{app.process.pid}/maps").read_text()

    shutil.copytree(MANNERS, app.home / "data" / "meldrack" / "plugins" / "manners")
    rules = app.write("tea.meldrules", "[sabra]\n[manners]\nsips=5\n")

    app.start(rules)
    app.see("Load This Plugin?")
    app.screenshot("trust")
    app.press("Cancel")
    app.wait_gone("Load This Plugin?")
    assert not has_run() and not saved_files(app)

    app.run(rules)
    app.press("Load")
    app.wait(lambda: saved_files(app), "the import")
    assert has_run()
    app.stop()

    app.start("--rules", rules, "--seats", "human,human")
    app.activate("win.rules")
    app.see("Sips <a turn: 5")


main(globals())
