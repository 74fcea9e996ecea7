#!/usr/bin/env python3
"""Synthesises the game's sounds. Each argument is a WAV file to write, named after its sound."""

import math
import struct
import sys
import wave
from pathlib import Path
from typing import NamedTuple

RATE = 22050
ATTACK = 0.002


class Note(NamedTuple):
    """A sine wave that dies away, to 1/e of its level in `decay` seconds."""

    start: float
    hertz: float
    level: float
    decay: float


def click(start: float, pitch: float = 1, level: float = 1) -> list[Note]:
    """One tile against another."""
    partials = [(310, 0.12, 0.016), (1180, 0.14, 0.009), (2650, 0.08, 0.004)]
    return [Note(start, hertz * pitch, loud * level, decay) for hertz, loud, decay in partials]


def tune(notes: list[tuple[float, int, float]], level: float) -> list[Note]:
    """Bars like a marimba's, each a start, its semitones above middle C, and a decay."""
    return [
        Note(start, 261.63 * 2 ** (semitones / 12) * partial, level / partial**1.5, decay / partial)
        for start, semitones, decay in notes
        for partial in (1, 2, 4)
    ]


SOUNDS = {
    "tile": click(0),
    "deal": [note for i in range(14) for note in click(0.045 * i, 0.9 + i * 5 % 7 / 20, 0.55)],
    "draw": click(0, 1.3, 0.45) + click(0.17, 0.8, 0.9),
    "count": [Note(0, 1568, 0.06, 0.008)],
    "win": tune([(0, 7, 0.1), (0.11, 12, 0.1), (0.22, 16, 0.1), (0.33, 19, 0.16), (0.55, 16, 0.08),
                 (0.66, 0, 0.24), (0.66, 16, 0.24), (0.66, 19, 0.24), (0.66, 24, 0.24)], 0.11),
    "loss": tune([(0, 7, 0.12), (0.2, 3, 0.12), (0.4, 0, 0.2), (0.4, -12, 0.2)], 0.1),
    "solved": tune([(0, 14, 0.08), (0.08, 19, 0.08), (0.16, 23, 0.1), (0.28, 26, 0.18)], 0.11),
    "your-turn": [
        Note(0, 523.25, 0.12, 0.09),
        Note(0, 1046.5, 0.025, 0.05),
        Note(0.11, 783.99, 0.12, 0.13),
        Note(0.11, 1567.98, 0.02, 0.06),
    ],
    "time-low": [Note(0, 880, 0.14, 0.025), Note(0.14, 880, 0.11, 0.025)],
}


def sound_at(note: Note, time: float) -> float:
    age = time - note.start
    if not 0 <= age < 7 * note.decay:
        return 0
    envelope = min(1, age / ATTACK) * math.exp(-age / note.decay)
    return note.level * envelope * math.sin(2 * math.pi * note.hertz * age)


def write(path: Path) -> None:
    notes = SOUNDS[path.stem]
    n_samples = int(RATE * max(note.start + 7 * note.decay for note in notes))
    samples = (sum(sound_at(note, i / RATE) for note in notes) for i in range(n_samples))
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(b"".join(struct.pack("<h", round(32767 * s)) for s in samples))


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        write(Path(argument))
