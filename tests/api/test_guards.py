"""Calls every public function with each bad argument in turn, each time in a process of its own.

No call may crash or hang. A missing or malformed argument must also be reported as a critical.
"""

import ctypes
import os
import resource
import signal
import unittest

import api

API = api.this_build()
LIB = ctypes.CDLL(str(API.library))
GLIB = ctypes.CDLL("libglib-2.0.so.0")
ROOM = 1 << 16
COMPLAINED = 3
LOG_LEVEL_CRITICAL = 8
PLAIN_VALUES = {name for name, _ in API.structs() if not name.endswith(("Class", "Interface"))}
HOLDS_TILES = {"MrTiles", "MrTable", "MrPosition", "MrDeal", "MrState", "MrMove"}
# They neither read the tiles as tiles, nor index anything by them.
TAKES_ANY_BYTES = ("_copy", "_is_valid", "_free")
NOT_A_TILE = 0x0E


def call(name, *arguments):
    function = getattr(LIB, name)
    function.restype = ctypes.c_void_p
    return ctypes.c_void_p(function(*arguments))


def room(fill=0):
    return ctypes.create_string_buffer(bytes([fill]) * ROOM)


def filled(name, *arguments, place):
    value = room()
    call(name, *arguments[:place], value, *arguments[place:])
    return value


def sound_values():
    """A good argument for each C type that a program can come by."""
    rules = call("mr_rules_new")
    referee = call("mr_referee_new", rules, None)
    match = call("mr_match_new", referee, ctypes.c_uint64(1))
    for name in b"A", b"B":
        call("mr_match_add_seat", match, name, None, None)
    round_ = call("mr_match_start_round", match, None, None)
    state = call("mr_round_get_state", round_)
    host = call("mr_plugin_host_get_default")
    return {
        "char": b"R1",
        "MrTiles": filled("mr_parse_tiles", b"R1 R2 R3", None, place=1),
        "MrTable": filled("mr_parse_table", b"R1 R2 R3", None, place=1),
        "MrPosition": filled("mr_state_get_position", state, 0, place=2),
        "MrMove": filled("mr_state_make_draw", state, 1, place=2),
        "MrDeal": call("mr_round_get_deal", round_),
        "MrState": state,
        "MrRules": rules,
        "MrReferee": referee,
        "MrSetup": call("mr_setup_new"),
        "MrMatch": match,
        "MrRound": round_,
        "MrClock": call("mr_clock_new"),
        "MrRuling": call("mr_referee_judge_set", referee, room(), None),
        "MrStandings": call("mr_match_get_standings", match),
        "MrTiming": call("mr_referee_time_turn", referee,
                         filled("mr_state_get_position", state, 0, place=2), None, None),
        "MrPluginHost": host,
    }


def base_type(parameter):
    return api.c_type(parameter).replace("const", "").strip(" *")


def is_pointer(parameter):
    return api.c_type(parameter).endswith(("*", "Func", "Filter", "Callback", "pointer", "Strv"))


def is_input(parameter):
    return parameter.get("direction", "in") == "in"


def may_be_null(name, parameter):
    return bool(parameter.get("nullable") or parameter.get("optional")
                or name.endswith(("_free", "_is_valid")))


def sound(parameter, values):
    """None if no program can make one."""
    if not is_pointer(parameter):
        return ctypes.c_uint64(1)
    if api.c_type(parameter).count("*") > 1 or not is_input(parameter):
        return room()
    if base_type(parameter) in values:
        return values[base_type(parameter)]
    if base_type(parameter) in PLAIN_VALUES | {"gboolean", "guint", "int"}:
        return room()
    return None


def spoiled(name, parameter):
    """Bad arguments, and whether each must be complained of."""
    if not is_pointer(parameter):
        yield "huge", ctypes.c_uint64(0x7FFFFF00 + NOT_A_TILE), False
        yield "-1", ctypes.c_int64(-1), False
        yield "0", ctypes.c_uint64(0), False
        return
    yield "NULL", None, not may_be_null(name, parameter)
    if is_input(parameter) and base_type(parameter) in HOLDS_TILES:
        if not name.endswith(TAKES_ANY_BYTES):
            yield "no tiles", room(NOT_A_TILE), False
            yield "all ones", room(0xFF), False


def run_apart(name, arguments):
    """0, COMPLAINED, or minus the signal that ended the call."""
    child = os.fork()
    if child == 0:
        complaints = []
        handler = ctypes.CFUNCTYPE(None, ctypes.c_char_p, ctypes.c_int, ctypes.c_char_p)(
            lambda _domain, level, _text: complaints.append(level & LOG_LEVEL_CRITICAL))
        GLIB.g_log_set_default_handler(handler, None)
        signal.setitimer(signal.ITIMER_PROF, 3)
        signal.alarm(60)
        call(name, *arguments)
        os._exit(COMPLAINED if any(complaints) else 0)
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])


class Guards(unittest.TestCase):
    def test_no_bad_argument_gets_through(self):
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        values = sound_values()
        faults, calls = [], 0
        for name, function in API.functions().items():
            wanted = api.parameters(function)
            good = [sound(parameter, values) for parameter in wanted] + [None]
            for index, parameter in enumerate(wanted):
                for label, bad, must_complain in spoiled(name, parameter):
                    outcome = run_apart(name, good[:index] + [bad] + good[index + 1:])
                    calls += 1
                    if outcome < 0 or (must_complain and outcome != COMPLAINED):
                        faults.append(f"{name}: {parameter.get('name')} = {label} "
                                      + ("crashes or hangs" if outcome < 0 else "is let through"))
        self.assertGreater(calls, 900)
        self.assertFalse(faults, "\n" + "\n".join(faults))

    def test_a_tile_that_does_not_exist_is_never_another(self):
        for color, number in (0, 0), (0, 14), (0, 17), (4, 1):
            self.assertEqual(run_apart("mr_tile_new", [color, number]), COMPLAINED)
        self.assertEqual(run_apart("mr_tile_new", [3, 13]), 0)


if __name__ == "__main__":
    unittest.main()
