"""A guest with a browser: reads what the page shows, and uses a finger."""

from contextlib import contextmanager

from browser import HOST_NAME, browser
from desktop import wait_for

FIND = """
const [selector, name] = arguments;
const root = document.querySelector("dialog[open]") ?? document;
const found = [...root.querySelectorAll(selector)].find((element) =>
  element.getClientRects().length > 0 && element.getAttribute("aria-disabled") !== "true"
  && (!name || [element.getAttribute("aria-label"), element.textContent].includes(name)));
if (!found || document.getAnimations().length > 0) return null;
found.scrollIntoView({ block: "nearest" });
const box = found.getBoundingClientRect();
return [box.x + box.width / 2, box.y + box.height / 2];
"""
TILES = """return [...document.querySelectorAll(arguments[0])].map((row) =>
  [...row.querySelectorAll(".tile")].map((tile) => tile.dataset.tile).join(" "));"""


class Phone:
    def __init__(self, opened):
        self.browser = opened

    def place(self, selector, name=None):
        return wait_for(lambda: self.browser.run(FIND, selector, name), name or selector)

    def tile(self, tile, zone="rack"):
        return self.place(f'#{zone} [data-tile="{tile}"]')

    def tap(self, point):
        self.browser.touch("down", point)
        self.browser.touch("up")

    def press(self, name):
        self.tap(self.place("button", name))

    def offers(self, name):
        return self.browser.run(FIND, "button", name) is not None

    def drag(self, start, end, release=True):
        self.browser.touch("down", start)
        for share in 0.3, 0.7, 1:
            self.browser.touch("move", [a + (b - a) * share for a, b in zip(start, end)])
        if release:
            self.browser.touch("up")

    def text(self, selector="body"):
        return self.browser.run("return document.querySelector(arguments[0])?.innerText", selector)

    def see(self, words):
        wait_for(lambda: words in self.text(), repr(words))

    def count(self, selector):
        return self.browser.run("return document.querySelectorAll(arguments[0]).length", selector)

    def rack(self):
        return self.browser.run(TILES, "#rack")[0].split()

    def sets(self):
        return self.browser.run(TILES, ".set")

    def see_sets(self, *sets):
        wait_for(lambda: sorted(self.sets()) == sorted(sets), f"the table to be {sets}")

    def join(self, invitation, name):
        self.browser.open(invitation.replace("127.0.0.1", HOST_NAME))
        self.tap(self.place("#name"))
        self.browser.keys(*name)
        self.tap(self.place("#join-button"))
        wait_for(lambda: self.count("#join[hidden]"), "a seat")

    def is_to_move(self):
        return self.count('#game.mine #draw[aria-disabled="false"]') > 0

    def round_is_over(self):
        return self.count("#scores:not([hidden])") > 0

    def take_turn(self):
        """Makes the hinted play, or draws. It works in any language."""
        before = self.text("#message")
        self.tap(self.place("#hint"))
        wait_for(lambda: self.is_to_move() and self.text("#message") != before, "a hint")
        has_play = self.count("#offers button") > 0
        while self.count("#offers button"):
            before = self.text("#notice"), self.sets()
            self.tap(self.place("#offers button"))
            wait_for(lambda: (self.text("#notice"), self.sets()) != before, "the hint to go on")
        before = self.text("#message")
        self.tap(self.place("#end" if has_play else "#draw"))
        wait_for(lambda: self.round_is_over() or self.text("#message") != before, "the turn to end")
        assert not self.count("#notice.refused"), self.text("#message")


@contextmanager
def phone(language="en", size=(360, 640)):
    with browser(language) as opened:
        opened.resize(*size)
        yield Phone(opened)
