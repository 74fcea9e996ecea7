"""docs/house-rules.md agrees with the plugins' own declarations."""

import json
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CLI = sys.argv.pop()
MANUAL = (Path(__file__).resolve().parents[2] / "docs" / "house-rules.md").read_text()


def ask(*arguments):
    return json.loads(subprocess.check_output([CLI, *arguments, "--json"]))


def quote(value):
    return f"`{json.dumps(value).strip(chr(34))}`"


def list_values(setting):
    if "lowest-positive" in setting:
        return f"0, or {setting['lowest-positive']} to {setting['maximum']}"
    if "minimum" in setting:
        return f"{setting['minimum']} to {setting['maximum']}"
    return ", ".join(map(quote, setting.get("choices", (True, False))))


class Manual(unittest.TestCase):
    def test_every_plugin_and_setting(self):
        expected = []
        for plugin in ask("plugins"):
            self.assertRegex(MANUAL, rf"\n\| `{plugin['id']}` \| [A-Z]")
            expected += [(quote(plugin["id"]), quote(key), list_values(setting),
                          quote(setting["default"])) for key, setting in plugin["settings"].items()]
        rows = re.findall(r"^\| (`.*?) \| (.*?) \| (.*?) \| (.*?) \| .* \|$", MANUAL, re.MULTILINE)
        self.assertCountEqual(rows, expected)

    def test_the_example_file(self):
        with tempfile.NamedTemporaryFile("w", suffix=".meldrules") as file:
            print(re.search(r"```ini\n(.*?)```", MANUAL, re.DOTALL)[1], file=file, flush=True)
            rules = ask("rules", "--rules", file.name)
        self.assertEqual((rules["sabra"], rules["opening-minimum"]["points"]), ({}, 25))


if __name__ == "__main__":
    unittest.main()
