"""Cuts a line into runs that have one font, script and direction, and puts them in order from the left."""

import unicodedata
from itertools import groupby
from typing import NamedTuple

from racegame.artspec.theme import Face
from racegame.names import characters, visible
from racegame.ui.gfx.text.fonts import Source, bundled_source, source_for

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


class TextRun(NamedTuple):
    start: int  # in the line, in code points
    text: str  # as it was typed
    source: Source | None  # None for a box
    script: str
    is_backward: bool

    def glyphs(self) -> str:
        """From the left. Given that and the script, SDL joins Arabic with no need to be told a direction."""
        if self.source and self.script == UNSHAPED and not self.is_emoji:
            return visible(self.text).translate(MIRRORED if self.is_backward else {})
        if not self.is_backward:
            return self.text
        parts = (piece for character in characters(self.text) for piece in character.partition("\u200c"))
        return "".join(reversed(list(parts)))

    @property
    def is_emoji(self) -> bool:
        return any(point >= "\U0001f000" or point == "\ufe0f" for point in self.text)


def runs_of(words: str, face: Face, is_spaced: bool) -> list[TextRun]:
    """With `is_spaced`, each character that does not join its neighbours is a run of its own."""
    letters = characters(words)
    runs: list[TextRun] = []
    levels: list[int] = []
    start = 0
    for letter, source, level in zip(letters, _sources(letters, face), _levels(letters), strict=True):
        script = SHAPED.get(unicodedata.name(letter[0], "?").split()[0], UNSHAPED)
        if letter[0].isdecimal():
            script = UNSHAPED
        elif level == 1 and script == UNSHAPED and not letter.isspace():
            level = 3  # alone, since no shaper will turn it round
        run = TextRun(start, letter, source, script, level % 2 == 1)
        can_join = source and level != 3 and (script != UNSHAPED or not is_spaced)
        if runs and can_join and levels[-1] == level and runs[-1][2:] == run[2:]:
            runs[-1] = runs[-1]._replace(text=runs[-1].text + letter)
        else:
            runs.append(run)
            levels.append(level)
        start += len(letter)
    return _from_the_left(runs, levels)


def _sources(letters: list[str], face: Face) -> list[Source | None]:
    """A word stays in one font if a font of ours has all of it."""
    sources: list[Source | None] = []
    for is_word, group in groupby(letters, lambda letter: letter[0].isalpha()):
        word = list(group)
        whole = bundled_source(visible("".join(word)), face) if is_word else None
        sources += [whole or source_for(letter, face) for letter in word]
    return sources


def _levels(letters: list[str]) -> list[int]:
    """0 in the English line, 1 in a right-to-left stretch of it, and 2 for a number in such a stretch.

    Unlike in Unicode's algorithm, a Western number after the stretch stays outside it: it is a price.
    """
    kinds = [unicodedata.bidirectional(letter[0]) for letter in letters]
    levels, since = [0] * len(letters), None
    for index, (letter, kind) in enumerate(zip(letters, kinds, strict=True)):
        if kind == "L" or letter in PARTING:
            since = None
        elif kind in ("R", "AL", "AN") or (since is not None and kind == "EN" and not letter.isascii()):
            for inside in range(index if since is None else since, index + 1):
                levels[inside] = 2 if kinds[inside] in ("EN", "AN") else 1
            since = index + 1
    return levels


def _from_the_left(runs: list[TextRun], levels: list[int]) -> list[TextRun]:
    ordered: list[TextRun] = []
    for is_inside, stretch in groupby(zip(runs, levels, strict=True), lambda pair: pair[1] > 0):
        parts = [[run for run, _ in part] for _, part in groupby(stretch, lambda pair: pair[1] == 2)]
        for part in reversed(parts) if is_inside else parts:
            ordered += reversed(part) if part[0].is_backward else part
    return ordered
