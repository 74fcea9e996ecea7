"""What a release offered is still there, and nothing is offered by accident."""

import json
import os
import re
import struct
import subprocess
import unittest
from pathlib import Path

import api

HERE = Path(__file__).parent
API = api.this_build()
CLI = API.folder / "cli" / "meldrack-cli"


def released():
    return {line for record in HERE.glob("release-*.txt")
            for line in record.read_text().splitlines()}


class Library(unittest.TestCase):
    maxDiff = None

    def test_every_released_fact_still_holds(self):
        wanted = released()
        self.assertGreater(len(wanted), 1000)
        # The layouts were recorded with 64-bit pointers.
        if struct.calcsize("P") != 8:
            wanted = {line for line in wanted if not line.startswith("layout ")}
        self.assertEqual(sorted(wanted - set(API.facts())), [])

    def test_the_typelib_has_every_released_name(self):
        import gi
        gi.require_version("Meldrack", "1")
        from gi.repository import Meldrack

        for path in (line.split()[1] for line in released() if line.startswith("typelib ")):
            found = Meldrack
            for name in path.split("."):
                self.assertTrue(hasattr(found, name), path)
                found = getattr(found, name)

    def test_only_what_is_declared_is_public(self):
        public = {name for name, node in API.exported().items() if node != "MELDRACK_PRIVATE"}
        self.assertEqual(public, API.declared())

    def test_what_is_new_says_since_when(self):
        old = {line.split()[1] for line in released() if line.startswith("symbol ")}
        exported = API.exported()
        wrong = [name for name, function in API.functions().items()
                 if exported.get(name) != "MELDRACK_" + function.get("version", "1.0")
                 or (name not in old and function.get("version") is None)]
        self.assertEqual(wrong, [])

    def test_every_function_is_documented(self):
        def is_documented(function):
            return ((function.find("doc") is not None
                     or function.find("return-value/doc") is not None)
                    and all(one.find("doc") is not None for one in api.parameters(function)))

        self.assertEqual([name for name, function in API.functions().items()
                          if not is_documented(function)], [])

    def test_the_engine_needs_nothing_that_draws_or_connects(self):
        self.assertNotRegex(api.output_of("ldd", API.library), "cairo|pango|gtk|soup|microhttpd")

    def test_shipped_plugins_use_only_the_public_api(self):
        modules = list((API.folder.parent / "plugins").glob("*/*.so"))
        self.assertGreater(len(modules), 10)
        for module in modules:
            used = re.findall(r"\bmr_\w+", api.output_of("nm", "--dynamic", "-u", module))
            self.assertEqual(set(used) - API.declared(), set(), module.name)


class ReleasedPlugins(unittest.TestCase):
    """These were written against release 1.0, and are never edited."""

    def test_each_rules_as_it_did(self):
        files = list(HERE.glob("plugins/*/cases.jsonl"))
        self.assertEqual(len(files), 3)
        cases = [line for file in files for line in file.read_text().splitlines()]
        answers = subprocess.run(
            [CLI, "check", "--batch"], input="\n".join(cases), text=True, check=True,
            stdout=subprocess.PIPE, env=os.environ | {"MELDRACK_PLUGIN_PATH": HERE / "plugins"},
        ).stdout.splitlines()
        self.assertEqual(len(answers), len(cases))
        for case, answer in zip(map(json.loads, cases), map(json.loads, answers)):
            self.assertEqual({key: answer.get(key) for key in case["expect"]}, case["expect"])


if __name__ == "__main__":
    unittest.main()
