"""Reads note names and melodies. Pitches are MIDI note numbers."""

from typing import NamedTuple

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "b": -1, "#": 1}


class Note(NamedTuple):
    pitch: int
    step: int
    length: int


def pitches(names: str) -> list[int]:
    """The pitches of names such as "Bb3 D4 F#4"."""
    return [12 * (int(name[-1]) + 1) + SEMITONES[name[0]] + ACCIDENTALS[name[1:-1]] for name in names.split()]


def hertz(pitch: int) -> float:
    return 440 * 2 ** ((pitch - 69) / 12)


def melody(text: str) -> list[Note]:
    """Read one word per step: a name starts a note, "-" holds it and "." rests.

    Names joined by "+" sound together, and bar lines ("|") are only for the reader.
    """
    words = text.replace("|", " ").split()
    notes: list[Note] = []
    for step, word in enumerate(words):
        if word not in ("-", "."):
            length = next(i for i, later in enumerate([*words[step + 1 :], "."], 1) if later != "-")
            notes += [Note(pitch, step, length) for pitch in pitches(word.replace("+", " "))]
    return notes
