"""The catalogues, and the translator's commands."""

import gettext
import shutil
import tempfile
import unittest
from pathlib import Path

from tree import CLI, SOURCE, TRANSLATE, attempt, run

PO = SOURCE / "po"
SAMPLE_SOURCES = {
    "src/say.c": """
        a = _ ("Draw <b>%1$s</b> from %2$-3u");
        b = C_ ("colour", "Red");
        c = g_dngettext (GETTEXT_PACKAGE, "%u tile", "%u tiles", n);
    """,
    "src/silent.c": "int silent;",
    "plugins/a/a.plugin.desktop.in": (
        "[Plugin]\nModule=a\nName=Sabra\nDescription=Open freely\nX-Meldrack-Group-Title=Jokers\n"
    ),
    "data/presets/b.desktop.in": "[Rules]\nName=Relaxed\n",
}


class ShippedCatalogues(unittest.TestCase):
    def test_every_translatable_file_is_listed(self):
        run(TRANSLATE, "list-files", "--check")

    def test_every_catalogue_is_listed(self):
        lines = (PO / "LINGUAS").read_text().splitlines()
        listed = [line for line in lines if not line.startswith("#")]
        self.assertCountEqual(listed, [catalogue.stem for catalogue in PO.glob("*.po")])

    def test_every_catalogue_is_sound(self):
        for catalogue in PO.glob("*.po"):
            with self.subTest(catalogue.name):
                run("msgfmt", "--check", "--output-file=/dev/null", catalogue)


class TranslatorCommands(unittest.TestCase):
    """Each runs in a small project of its own."""

    def setUp(self):
        self.root = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.root)
        for name, text in (SAMPLE_SOURCES | {"po/LINGUAS": "", "po/POTFILES": ""}).items():
            (self.root / name).parent.mkdir(parents=True, exist_ok=True)
            (self.root / name).write_text(text)
        shutil.copy(PO / "xgettext-options", self.root / "po")
        self.translate = shutil.copy(TRANSLATE, self.root / "po")

    def test_an_unlisted_file_is_named(self):
        result = attempt(self.translate, "list-files", "--check")
        self.assertEqual(result.returncode, 1)
        self.assertIn("src/say.c is missing", result.stderr)
        self.assertNotIn("silent.c", result.stderr)

    def test_updating_keeps_the_work_done(self):
        catalogue = self.root / "po" / "pl.po"
        run(self.translate, "update", "pl")
        self.assertEqual((self.root / "po" / "LINGUAS").read_text(), "pl\n")
        text = catalogue.read_text()
        for wanted in "nplurals=3", '"Sabra"', '"Open freely"', '"Jokers"', '"Relaxed"':
            self.assertIn(wanted, text)

        catalogue.write_text(text.replace('"Relaxed"\nmsgstr ""', '"Relaxed"\nmsgstr "Luźne"'))
        (self.root / "src" / "new.c").write_text('_ ("Pool");')
        run(self.translate, "update")
        self.assertIn('msgid "Pool"', catalogue.read_text())

        run(self.translate, "compile", "pl")
        spoken = run(self.translate, "run", "pl", "gettext", "meldrack", "Relaxed",
                     TEXTDOMAINDIR=str(self.root / "_build" / "po"))
        self.assertEqual(spoken, "Luźne")

    def test_a_catalogue_is_tried_without_building(self):
        (self.root / "po" / "eo.po").write_text(
            'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n'
            'msgid "The play is legal."\nmsgstr "La movo estas laŭregula."\n')
        spoken = run(self.translate, "try-installed", "eo", CLI, "check", "--rack", "R1 R2 R3",
                     "--after", "R1 R2 R3")
        self.assertEqual(spoken, "La movo estas laŭregula.\n")
        self.assertFalse((self.root / "_build").exists())

    def test_the_pseudo_language_keeps_what_programs_read(self):
        run(self.translate, "compile", "qps")
        pseudo = gettext.translation("meldrack", self.root / "_build" / "po", ["qps"])
        self.assertEqual(pseudo.gettext("Draw <b>%1$s</b> from %2$-3u"),
                         "Đŕáŵ <b>%1$s</b> ƒŕóɱ %2$-3u")
        self.assertEqual(pseudo.pgettext("colour", "Red"), "Ŕéđ")
        self.assertEqual(pseudo.ngettext("%u tile", "%u tiles", 2), "%u ţíĺéš")

    def test_a_language_is_never_a_path(self):
        self.assertEqual(attempt(self.translate, "update", "../de").returncode, 2)


if __name__ == "__main__":
    unittest.main()
