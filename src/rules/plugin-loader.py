"""What libpeas loads in place of a Python plugin.

The two libpeas versions name the Python loader differently, and reject each other's name. So
libpeas reads a descriptor of ours, in a folder that lasts only as long as the loading, and this
module there loads the real one from where it lies. It also makes the API feel like Python, and
names the mistakes that PyGObject would pass over in silence.
"""

import difflib
import functools
import importlib.util
import os
import re
import sys
from typing import Any, Callable

import gi

HERE = os.path.dirname(__file__)
sys.path[:] = [entry for entry in sys.path if entry != HERE]
PATH = os.readlink(HERE + "/module")
# This tells the game that Python itself works.
os.unlink(HERE + "/module")
gi.require_version("Meldrack", "1")

from gi.repository import GLib, GObject, Meldrack  # noqa: E402

HOOKS = [hook.get_name() for hook in Meldrack.Rule.__info__.get_vfuncs()]
classes: list[Any] = []


def _(text: str) -> str:
    return str(GLib.dgettext("meldrack", text))


def explain_failures(name: str, hook: Callable[..., Any]) -> Callable[..., Any]:
    @functools.wraps(hook)
    def run(self: Any, *arguments: Any) -> Any:
        try:
            answer = hook(self, *arguments)
        except Exception as error:
            Meldrack.Rule.report_failure(self, f"{type(error).__name__}: {error}")
            raise
        if name == "describe" and not isinstance(answer, str):
            Meldrack.Rule.report_failure(self, _("That hook must return text."))
            return None
        if answer is None:
            # Translators: "return True" is Python, and stays as it is.
            Meldrack.Rule.report_failure(self, _("That hook must end with “return True”."))
        return answer

    return run


def adopt_class(cls: Any) -> None:
    classes.append(cls)
    for name in HOOKS:
        if callable(hook := vars(cls).get("do_" + name)):
            setattr(cls, "do_" + name, explain_failures(name, hook))


def read_source() -> str:
    folder = os.path.dirname(PATH)
    paths = [os.path.join(folder, name) for name in os.listdir(folder) if name.endswith(".py")]
    source = ""
    for path in filter(os.path.isfile, paths):
        with open(path, encoding="utf-8", errors="replace") as file:
            source += file.read()
    return source


def check_hook_names(cls: Any) -> None:
    """Refuses a method that looks like a hook, is none, and is never used."""
    for name, method in vars(cls).items():
        bare = name.removeprefix("do_")
        if (not callable(method) or name != bare and bare in HOOKS or hasattr(GObject.Object, name)
                or bare in ("get_property", "set_property")):
            continue
        guess = bare.replace("_play", "_turn")
        nearest = difflib.get_close_matches(guess, HOOKS, 1, 0.9 if name == bare else 0.5)
        if nearest and len(re.findall(rf"\b{name}\b", read_source())) < 2 \
                and "do_" + nearest[0] not in vars(cls):
            # Translators: both are the untranslated names of functions.
            raise NameError(_("“{name}” is not a hook. The nearest hook is “{hook}”.").format(
                name=name, hook="do_" + nearest[0]))


class Choice(GObject.Property):
    """A setting with a few named values: the keys of `choices`, the first being the default."""

    def __init__(self, choices: dict[str, str], **details: Any) -> None:
        super().__init__(type=str, **{"default": next(iter(choices)), **details})
        self.choices = choices


def declare_choices(cls: Any) -> None:
    for name, setting in vars(cls).items():
        if hasattr(setting, "choices") and isinstance(setting, GObject.Property):
            Meldrack.rule_type_set_choices(
                cls.__gtype__, name, list(setting.choices), list(setting.choices.values()))


def add_sequence(cls: Any, length: Callable[[Any], int], get: Callable[[Any, int], Any]) -> None:
    def items(self: Any) -> list[Any]:
        return [get(self, index) for index in range(length(self))]

    cls.__len__ = length
    cls.__iter__ = lambda self: iter(items(self))
    cls.__getitem__ = lambda self, index: items(self)[index]


def load() -> None:
    Meldrack.Choice = Choice
    Meldrack.Rule.__init_subclass__ = classmethod(adopt_class)
    add_sequence(Meldrack.Tiles, lambda tiles: int(tiles.len), Meldrack.Tiles.get)
    add_sequence(Meldrack.Table, lambda table: int(table.n_sets), Meldrack.Table.get_set)

    sys.path.append(os.path.dirname(PATH.removesuffix("/__init__.py")))
    spec = importlib.util.spec_from_file_location(__name__, PATH)
    assert spec is not None and spec.loader is not None
    module = sys.modules[__name__] = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except TypeError as error:
        if not re.search("typecode|Unsupported type|enum", str(error)):
            raise
        example = 'Meldrack.Choice({"low": "Low", "high": "High"}, nick="Level")'
        # Translators: {example} is a line of Python.
        advice = _("For a setting with a few named values, write {example}")
        raise TypeError(f"{error}. {advice.format(example=example)}") from error
    for cls in classes:
        check_hook_names(cls)
        declare_choices(cls)


load()
