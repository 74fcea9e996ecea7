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


SOUNDS = {
    "tile": [Note(0, 310, 0.12, 0.016), Note(0, 1180, 0.14, 0.009), Note(0, 2650, 0.08, 0.004)],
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
    if age < 0:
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
