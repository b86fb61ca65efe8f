"""Fits the notes to the books into the room that is left on the statement.

They are set smaller if need be. If they still do not fit, as many as do are given in full, those that moved
money first, and the rest are listed by their kind and their races. The workbook always has them all.
"""

from collections.abc import Sequence
from typing import NamedTuple

from racegame.modes.host.notes import Note
from racegame.printing.measure import MM_PER_POINT, PAGE_WIDTH_MM, lines_needed
from racegame.words import plural

LEADING = 1.25  # the height of a line, in ems
_SIZES = (8.5, 7.5, 6.5)  # in points
_MOST_IMPORTANT_FIRST = ("Corrected", "Declared again", "Void", "Not run", "Queried")


class FittedNotes(NamedTuple):
    """Paragraphs, and the size at which to set them."""

    paragraphs: list[str]
    points: float

    @property
    def height_mm(self) -> float:
        lines = sum(lines_needed(paragraph, PAGE_WIDTH_MM, self.points) for paragraph in self.paragraphs)
        return lines * self.points * LEADING * MM_PER_POINT


def fitted_notes(notes: Sequence[Note], room_mm: float) -> FittedNotes:
    for points in _SIZES:
        in_full = FittedNotes([_in_full(note) for note in notes], points)
        if in_full.height_mm <= room_mm:
            return in_full
    fitted = _shortened(notes, kept=0)
    for kept in range(1, len(notes)):
        longer = _shortened(notes, kept)
        if longer.height_mm > room_mm:
            break
        fitted = longer
    return fitted


def _shortened(notes: Sequence[Note], kept: int) -> FittedNotes:
    ranked = sorted(range(len(notes)), key=lambda index: _MOST_IMPORTANT_FIRST.index(notes[index].kind))
    paragraphs = [_in_full(notes[index]) for index in sorted(ranked[:kept])]
    left_out = [notes[index] for index in ranked[kept:]]
    return FittedNotes([*paragraphs, _listed(left_out)], min(_SIZES))


def _in_full(note: Note) -> str:
    return f"Race {note.number}, {note.kind.lower()}: {note.sentence}"


def _listed(notes: Sequence[Note]) -> str:
    sentences = [
        f"There is no room here for {len(notes):,} {plural('note', len(notes))} in full: "
        "see the Notes sheet of the exported books."
    ]
    for kind in _MOST_IMPORTANT_FIRST:
        if races := sorted({note.number for note in notes if note.kind == kind}):
            sentences.append(f"{kind}: {plural('race', len(races))} {', '.join(map(str, races))}.")
    return " ".join(sentences)
