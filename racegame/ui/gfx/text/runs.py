"""Cuts a line into runs that have one font, script and direction, and puts them in order from the left."""

import unicodedata
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from racegame.artspec.theme import Face
from racegame.names import EMOJI_SELECTOR, NON_JOINER, characters, visible
from racegame.ui.gfx.text.fonts import FIRST_EMOJI, Source, bundled_source, source_for

MIRRORED = str.maketrans("()[]{}<>«»", ")(][}{><»«")
PARTING = ",;:!·"  # between two right-to-left names, which keep their places in the sentence

# Scripts whose letters join or change places: the first word of their names in Unicode, and their codes.
SHAPED = {
    "ARABIC": "Arab", "HEBREW": "Hebr", "SYRIAC": "Syrc", "THAANA": "Thaa", "NKO": "Nkoo",
    "DEVANAGARI": "Deva", "BENGALI": "Beng", "GURMUKHI": "Guru", "GUJARATI": "Gujr", "ORIYA": "Orya",
    "TAMIL": "Taml", "TELUGU": "Telu", "KANNADA": "Knda", "MALAYALAM": "Mlym", "SINHALA": "Sinh",
    "THAI": "Thai", "LAO": "Laoo", "TIBETAN": "Tibt", "MYANMAR": "Mymr", "KHMER": "Khmr", "HANGUL": "Hang",
}  # fmt: skip
UNSHAPED = "Latn"

# Unicode's bidirectional classes. "L" is a left-to-right letter.
STRETCH_KINDS = ("R", "AL", "AN")  # right-to-left letters, and Arabic digits
DIGIT_KINDS = ("EN", "AN")


class _Flow(Enum):
    """The part that a character has in the line's direction."""

    FORWARD = auto()  # in the English line
    BACKWARD = auto()  # in a right-to-left stretch of it
    NUMBER = auto()  # a digit in such a stretch, where numbers still read from the left
    BACKWARD_ALONE = auto()  # in such a stretch, but a run of its own, since no shaper will turn it round


class TextRun(NamedTuple):
    """A stretch of a line that has one font, script and direction, and so can be rendered in one go."""

    start: int  # in the line, in code points
    text: str  # as it was typed
    source: Source | None  # None for a box
    script: str
    is_backward: bool

    def glyphs(self) -> str:
        """Return the text in order from the left.

        Given that and the script, SDL joins Arabic with no need to be told a direction.
        """
        if self.source and self.script == UNSHAPED and not self.is_emoji:
            return visible(self.text).translate(MIRRORED if self.is_backward else {})
        if not self.is_backward:
            return self.text
        parts = (piece for character in characters(self.text) for piece in character.partition(NON_JOINER))
        return "".join(reversed(list(parts)))

    @property
    def is_emoji(self) -> bool:
        return any(point >= FIRST_EMOJI or point == EMOJI_SELECTOR for point in self.text)


def runs_of(words: str, face: Face, is_spaced: bool) -> list[TextRun]:
    """Return the runs of a line, from the left.

    With `is_spaced`, each character that does not join its neighbours is a run of its own.
    """
    letters = characters(words)
    runs: list[TextRun] = []
    flows: list[_Flow] = []
    start = 0
    for letter, source, flow in zip(letters, _sources(letters, face), _flows(letters), strict=True):
        script = _script(letter)
        if flow is _Flow.BACKWARD and script == UNSHAPED and not (letter.isspace() or letter[0].isdecimal()):
            flow = _Flow.BACKWARD_ALONE
        stands_alone = source is None or flow is _Flow.BACKWARD_ALONE or (is_spaced and script == UNSHAPED)
        is_like_last = bool(runs) and (runs[-1].source, runs[-1].script, flows[-1]) == (source, script, flow)
        if is_like_last and not stands_alone:
            runs[-1] = runs[-1]._replace(text=runs[-1].text + letter)
        else:
            is_backward = flow in (_Flow.BACKWARD, _Flow.BACKWARD_ALONE)
            runs.append(TextRun(start, letter, source, script, is_backward))
            flows.append(flow)
        start += len(letter)
    return _from_the_left(runs, flows)


def _script(letter: str) -> str:
    if letter[0].isdecimal():
        return UNSHAPED
    return SHAPED.get(unicodedata.name(letter[0], "?").split()[0], UNSHAPED)


def _sources(letters: list[str], face: Face) -> list[Source | None]:
    """A word stays in one font if a font of ours has all of it."""
    sources: list[Source | None] = []
    for is_word, group in groupby(letters, lambda letter: letter[0].isalpha()):
        word = list(group)
        whole = bundled_source(visible("".join(word)), face) if is_word else None
        sources += [whole or source_for(letter, face) for letter in word]
    return sources


def _flows(letters: list[str]) -> list[_Flow]:
    """Find the right-to-left stretches of a line, and the numbers in them.

    Unlike in Unicode's algorithm, a Western number after a stretch stays outside it: it is a price.
    """
    kinds = [unicodedata.bidirectional(letter[0]) for letter in letters]
    flows = [_Flow.FORWARD] * len(letters)
    stretch_end = None  # so far, of a stretch that spaces and signs may yet turn out to be inside
    for index, (letter, kind) in enumerate(zip(letters, kinds, strict=True)):
        is_eastern_digit = kind == "EN" and not letter.isascii()
        if kind == "L" or letter in PARTING:
            stretch_end = None
        elif kind in STRETCH_KINDS or (is_eastern_digit and stretch_end is not None):
            for inside in range(index if stretch_end is None else stretch_end, index + 1):
                flows[inside] = _Flow.NUMBER if kinds[inside] in DIGIT_KINDS else _Flow.BACKWARD
            stretch_end = index + 1
    return flows


def _from_the_left(runs: list[TextRun], flows: list[_Flow]) -> list[TextRun]:
    """Turn each right-to-left stretch round, but not the numbers in it."""
    ordered: list[TextRun] = []
    pairs = zip(runs, flows, strict=True)
    for is_forward, stretch in groupby(pairs, lambda pair: pair[1] is _Flow.FORWARD):
        if is_forward:
            ordered += [run for run, _ in stretch]
            continue
        turned: list[TextRun] = []
        for is_number, group in groupby(stretch, lambda pair: pair[1] is _Flow.NUMBER):
            part = [run for run, _ in group]
            turned[:0] = part if is_number else reversed(part)
        ordered += turned
    return ordered
