"""The source keeps its three rules, and the script that says so notices each being broken."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(sys.argv.pop(1))
HEADERS = ["core/tile.h", "core/tile-private.h", "store/file.h", "app/shell/window.h",
           "app/pages/play/game.h"]


def check(folder):
    result = subprocess.run([sys.executable, ROOT / "build-aux" / "check-structure", folder],
                            stdout=subprocess.PIPE, text=True, check=False)
    assert result.returncode == (1 if result.stdout else 0)
    return result.stdout


def check_file(path, text):
    with tempfile.TemporaryDirectory() as folder:
        for name, content in (dict.fromkeys(HEADERS, "") | {path: text}).items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_text(content)
        return check(folder)


class Structure(unittest.TestCase):
    def test_the_source_keeps_the_rules(self):
        self.assertEqual(check(ROOT / "src"), "")

    def test_numbers_are_parsed_in_one_way(self):
        """mr-number.h says why."""
        self.assertEqual([file.name for file in (ROOT / "src").rglob("*.c")
                          if "g_ascii_string_to_" in file.read_text("utf-8")], [])

    def test_each_broken_rule_is_named(self):
        for path, text, words in [
            ("core/a.c", '#include "file.h"', "core/a.c:1: core may not include file.h"),
            ("store/a.c", '#include "../core/tile-private.h"', "private to core"),
            ("app/pages/learn/a.c", '#include "game.h"', "by an action"),
            ("app/pages/learn/a.c", '#include "window.h"', "by an action"),
            ("app/pages/play/a.c", "MrRound *round;", "hidden tile through MrRound"),
            ("app/board/play-area/a.h", "const MrState *state;", "hidden tile through MrState"),
            ("app/pages/new/a.c", "", "no place in the order"),
        ]:
            with self.subTest(path=path, text=text):
                self.assertIn(words, check_file(path, text))

    def test_what_is_allowed_passes(self):
        self.assertEqual(check_file("app/shell/a.c", '#include "game.h"\nMrMatch *match;'), "")


if __name__ == "__main__":
    unittest.main()
