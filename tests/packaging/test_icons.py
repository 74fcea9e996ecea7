"""Every icon that the source names is one that the program ships, or that GTK or Adwaita has."""

import re
import unittest
from pathlib import Path

from tree import SOURCE

THEME = Path("/usr/share/icons/Adwaita")
# Newer themes lack these, whatever the one on this machine has.
DROPPED = {"emblem-ok-symbolic", "emblem-default-symbolic", "emblem-favorite-symbolic"}


class Icons(unittest.TestCase):
    def test_every_named_icon_exists(self):
        if not THEME.exists():
            self.skipTest("the Adwaita icon theme is not installed")
        named = {name for ending in ("c", "ui", "css") for file in SOURCE.glob(f"src/**/*.{ending}")
                 for name in re.findall(r"[a-z][a-z0-9-]*-symbolic\b", file.read_text("utf-8"))}
        found = {file.name.partition(".")[0] for folder in (THEME, SOURCE / "data", SOURCE / "src")
                 for file in folder.rglob("*-symbolic.*")}
        self.assertGreater(len(named), 20)
        self.assertEqual(named - (found - DROPPED), set())


if __name__ == "__main__":
    unittest.main()
