"""What the Flatpak manifest promises, checked without building it."""

import json
import re
import unittest

from tree import SOURCE

(FILE,) = (SOURCE / "flatpak").glob("*.json")
MANIFEST = json.loads(FILE.read_text())
OPTIONS = (SOURCE / "meson_options.txt").read_text()


class Manifest(unittest.TestCase):
    def test_permissions(self):
        self.assertCountEqual(MANIFEST["finish-args"], [
            "--socket=wayland", "--socket=fallback-x11", "--share=ipc", "--device=dri",
            "--socket=pulseaudio", "--share=network", "--system-talk-name=org.freedesktop.Avahi",
        ])

    def test_the_build_takes_the_manifests_id(self):
        self.assertEqual(FILE.stem, MANIFEST["id"])
        self.assertIn(f"-Dapp_id={MANIFEST['id']}", MANIFEST["modules"][-1]["config-opts"])

    def test_build_options_exist(self):
        used = re.findall(r"-D(\w+)=", " ".join(MANIFEST["modules"][-1]["config-opts"]))
        self.assertLessEqual(set(used), set(re.findall(r"option\('(\w+)'", OPTIONS)))


if __name__ == "__main__":
    unittest.main()
