"""What the host serves to a browser, asked for without one."""

import json
import re
import subprocess
import urllib.error
from pathlib import Path

from driver import main
from table import table

ROOT = Path(__file__).resolve().parents[2]
PAGE = ROOT / "data" / "guest"


def words(served, languages):
    given = json.load(served.get(f"words?language={languages}"))
    return given | {kind: {entry["id"]: entry for entry in given[kind]}
                    for kind in ("messages", "plurals")}


def test_the_page_is_small_and_needs_no_other_host(app):
    files = [file for file in PAGE.iterdir() if file.suffix in (".html", ".css", ".js")]
    portraits = list((ROOT / "data" / "portraits").glob("*.svg"))
    assert sum(file.stat().st_size for file in files + portraits) < 200_000
    with table("--seats", "remote,medium") as served:
        for file in files:
            assert re.findall(r"https?://[^\"]*", file.read_text()) in (
                [], ["http://www.w3.org/2000/svg"]), file
            if file.name != "types.js":
                response = served.get(file.name)
                assert response.read() == file.read_bytes(), file
                assert response.headers["X-Content-Type-Options"] == "nosniff"
        policy = served.get("").headers["Content-Security-Policy"]
        assert policy.startswith("default-src 'none';") and "unsafe" not in policy
        assert b"<svg" in served.get("portrait/no-such-picture").read()
        for path in "nothing.js", "../presets/index", "%2e%2e/portraits/cat.svg", "%ff.css":
            try:
                served.get(path)
                raise AssertionError(f"{path} was served")
            except urllib.error.HTTPError as refusal:
                assert refusal.code == 404


def test_the_host_gives_every_message_that_translators_see(app):
    template = subprocess.run(
        ["xgettext", *(ROOT / "po" / "xgettext-options").read_text().split(), "--no-wrap",
         "--output=-", *PAGE.glob("*.js")], check=True, stdout=subprocess.PIPE, text=True).stdout
    extracted = {"\4".join(filter(None, parts)) for parts in re.findall(
        r'^(?:msgctxt "(.*)"\n)?msgid "(.+)"', template, re.MULTILINE)}
    with table("--seats", "remote,medium") as served:
        english = words(served, "en")
    assert len(extracted) > 50
    assert {*english["messages"], *english["plurals"]} == extracted


def test_the_browsers_first_known_language_is_spoken(app):
    with table("--seats", "remote,medium") as served:
        for asked, spoken in ("xx,de-AT,fr", "de"), ("en-GB,de", "en"), ("pt", "pt-BR"), ("", "en"):
            assert words(served, asked)["language"] == spoken
        assert words(served, "he")["direction"] == "rtl"
        assert words(served, "de")["messages"]["Rules"]["text"] == "Regeln"
        plural = words(served, "pl")["plurals"]["%u tile"]
        one, few, many, also_few = (plural["choice"][count] for count in (1, 3, 12, 122))
        assert len({one, few, many}) == 3 and few == also_few


main(globals())
