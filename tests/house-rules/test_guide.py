"""The examples of docs/writing-a-plugin.md print what it says, and mistakes are named."""

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CLI = sys.argv.pop()
GUIDE = (Path(__file__).resolve().parents[2] / "docs" / "writing-a-plugin.md").read_text()
IMPORTS = "from gi.repository import GObject, Meldrack\n"
EXAMPLES = re.findall(r"```python\n# (\S+)\.py\n(.*?)```\n\n```console\n(.*?)```", GUIDE, re.DOTALL)


class Plugins(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def install(self, name, code, descriptor=""):
        (self.folder / name).mkdir(exist_ok=True)
        (self.folder / name / f"{name}.py").write_text(IMPORTS + code)
        (self.folder / name / f"{name}.plugin").write_text(
            f"[Plugin]\nModule={name}\nName=Ours\nLoader=python3\nX-Meldrack-ABI=1\n{descriptor}")

    def run_cli(self, line, **variables):
        environment = {**os.environ, "MELDRACK_PLUGIN_PATH": str(self.folder),
                       "PYTHONDONTWRITEBYTECODE": "1", **variables}
        done = subprocess.run([CLI, *shlex.split(line)], env=environment, capture_output=True,
                              encoding="utf-8", check=False)
        return (done.stdout + done.stderr).strip()

    def run_class(self, body, line="check --rack 'R1 R2 R3' --after 'R1 R2 R3'", descriptor=""):
        self.install("ours", "class Ours(GObject.Object, Meldrack.Rule):\n" + body, descriptor)
        return self.run_cli(line + " --with ours")

    def test_examples(self):
        self.assertEqual(len(EXAMPLES), GUIDE.count("```console"))
        for name, code, session in EXAMPLES:
            self.install(name, code)
            for line, output in re.findall(r"\$ meldrack-cli (.*)\n(.*)", session):
                with self.subTest(line):
                    pattern = ".*".join(map(re.escape, output.split("…")))
                    self.assertRegex(self.run_cli(line), re.compile(f"^{pattern}$", re.DOTALL))

    def test_a_draw_and_the_openings_reach_a_plugin(self):
        self.install(*next(example[:2] for example in EXAMPLES if example[0] == "eager"))
        *turns, summary = map(json.loads, self.run_cli(
            "simulate --with eager --seats medium,medium --rounds 2 --seed 1 --trace --json"
        ).splitlines())
        draws = {(turn["opened"], turn["pool"] - later["pool"])
                 for turn, later in zip(turns, turns[1:])
                 if turn["after"] is None and turn["round"] == later["round"] and later["pool"]}
        self.assertEqual(draws, {(False, 2), (True, 1)})
        self.assertEqual(sum(seat["score"] for seat in summary["seats"]), 20)

    def test_a_misnamed_hook(self):
        for name in "check_turn", "do_check_play", "do_chek_turn":
            self.assertIn(f"“{name}” is not a hook. The nearest hook is “do_check_turn”.",
                          self.run_class(f"  def {name}(self, turn, ruling): return True\n"))

    def test_a_helper_may_have_any_name(self):
        self.assertIn("is legal", self.run_class(
            "  def check_set(self): return True\n"
            "  def do_check_turn(self, turn, ruling): return self.check_set()\n"))

    def test_the_cause_of_a_failure(self):
        self.assertIn("must end with “return True”",
                      self.run_class("  def do_check_turn(self, turn, ruling): pass\n"))
        self.assertIn("no ruling. ZeroDivisionError",
                      self.run_class("  def do_check_turn(self, turn, ruling): 1 / 0\n"))
        self.assertIn("must return text",
                      self.run_class("  def do_describe(self, setup): pass\n", "rules"))

    def test_a_python_enum_points_to_choice(self):
        self.assertIn("Meldrack.Choice(", self.run_class(
            "  import enum\n  level = GObject.Property(type=enum.Enum('Level', 'low high'))\n"))

    def test_impossible_answers(self):
        for hook in ("list_sets(self, setup, sets): sets.add(Meldrack.Tiles())",
                     "hold_sets(self, turn, holds): holds.set(9, Meldrack.Hold.WHOLE)"):
            self.assertIn("impossible answer", self.run_class(f"  def do_{hook}; return True\n"))

    def test_exactness_is_declared(self):
        hook = "  def do_check_turn(self, turn, ruling): return True\n"
        solve = "solve --unopened --rack 'R1 R2 R3 K9' --json"
        self.assertFalse(json.loads(self.run_class(hook, solve))["exact"])
        self.assertTrue(json.loads(self.run_class(hook, solve, "X-Meldrack-Exact=true"))["exact"])

    def test_a_needed_plugin_is_named_by_its_title(self):
        self.assertIn("“Ours” only works together with “Runs wrap around”",
                      self.run_class("  pass\n", "rules", "Depends=wrap-around"))

    def test_python_leaves_the_character_set_alone(self):
        self.run_class("  pass\n")
        self.assertIn("“Ü9”", self.run_cli("solve --with ours --rack 'R1 Ü9'",
                                           LC_ALL="", LC_CTYPE="", LANG=""))


if __name__ == "__main__":
    unittest.main()
