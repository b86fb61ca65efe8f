"""Names that players type."""

import unicodedata
from collections.abc import Iterable

from racegame.errors import BadInput

LONGEST_NAME = 18
CLASSIC_NAMES = (
    "Copper Kettle",
    "Midnight Mail",
    "Harbour Mist",
    "Bold Bramble",
    "Lucky Clover",
    "Old Thunder",
)

NON_JOINER, JOINER = JOINERS = ("\u200c", "\u200d")
MOST_ACCENTS, MOST_MARKS = 2, 5  # on one letter: of those that any script may use, and of all
LONGEST_CHARACTER = 16  # code points
VIRAMA = 9  # the combining class of a mark that may fuse two consonants

_BLANKS = frozenset("\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0\ufffe\uffff")
_FUSING = frozenset("\u094d\u09cd\u0acd\u0b4d\u0c4d\u0d4d\u1039\u17d2")
_BLACK_FLAG = "\U0001f3f4"


def characters(text: str) -> list[str]:
    """As a reader counts them: a letter with its marks, a conjunct, a flag or a joined emoji is one."""
    found: list[str] = []
    for point in text:
        if found and _continues(found[-1], point):
            found[-1] += point
        else:
            found.append(point)
    return found


def visible(text: str) -> str:
    """Without the joiners, selectors and tags that only say how their neighbours are drawn."""
    return "".join(
        point
        for point in text
        if unicodedata.category(point) != "Cf"
        and not ("\ufe00" <= point <= "\ufe0f" or "\U000e0100" <= point <= "\U000e01ef")
    )


def printable(text: str) -> str:
    """Composed, with plain spaces, and without controls, stray or piled-up marks and what has no width.

    A joiner stays only after a letter of a script that uses them, or after an emoji.
    """
    spaced = (" " if point.isspace() else point for point in text)
    kept = ""
    for point in unicodedata.normalize("NFC", "".join(filter(_may_print, spaced))):
        if point in JOINERS and not _takes_joiner(kept.rstrip("\ufe0f")[-1:], point):
            continue
        if not _is_tag(point) or (
            _BLACK_FLAG in kept[-6:] and (kept[-1] == _BLACK_FLAG or _is_tag(kept[-1]))
        ):
            kept += point
    return "".join(map(_thinned, characters(unicodedata.normalize("NFC", kept))))


def is_too_long(text: str, longest: int) -> bool:
    """Characters are counted as a reader counts them, though a script may spell each with several codes."""
    if len(text) <= longest:
        return False
    return len(text) > longest * LONGEST_CHARACTER or len(characters(text)) > longest


def is_storable(name: str, longest: int = LONGEST_NAME) -> bool:
    """Looser than `clean_name`, whose verdict may change as Unicode grows."""
    has_controls = any(unicodedata.category(letter) == "Cc" for letter in name)
    return not has_controls and 0 < len(name) <= longest * LONGEST_CHARACTER


def clean_name(text: str, taken: Iterable[str] = (), noun: str = "horse") -> str:
    """Raises BadInput for a name that is empty, too long or taken."""
    name = " ".join(map(_without_loose_joiner, printable(text).split()))
    if not any(unicodedata.category(letter)[0] in "LNPSC" for letter in name):
        raise BadInput(f"A {noun} needs a name.")
    if is_too_long(name, LONGEST_NAME):
        raise BadInput(f"A name has {LONGEST_NAME} characters at most.")
    if is_among(name, taken):
        raise BadInput(f"Another {noun} is called {name} already.")
    return name


def is_among(name: str, others: Iterable[str]) -> bool:
    """As a reader would judge it."""
    return _likeness(name) in map(_likeness, others)


def _continues(character: str, point: str) -> bool:
    if point < "\u0300":
        return False
    last, kind = character[-1], unicodedata.category(point)
    if kind[0] == "M" or point in JOINERS or _is_tag(point):
        return True
    return len(character) < LONGEST_CHARACTER and (
        point in "\u0e33\u0eb3\uff9e\uff9f"  # marks in all but name
        or ("\u1160" <= point <= "\u11ff" and unicodedata.name(last, "").startswith("HANGUL"))
        or ("\U0001f3fb" <= point <= "\U0001f3ff" and _is_picture(last))  # skin tones
        or (last == JOINER and _is_picture(point))
        or (last in _FUSING and kind == "Lo" and ord(last) >> 7 == ord(point) >> 7)
        or (len(character) == 1 and all("\U0001f1e6" <= half <= "\U0001f1ff" for half in (last, point)))
    )


def _may_print(point: str) -> bool:
    is_hidden = unicodedata.category(point) in ("Cc", "Cf", "Cs") or point in _BLANKS
    return not is_hidden or point in JOINERS or _is_tag(point)


def _is_tag(point: str) -> bool:
    """Tags spell out the flags of England, Scotland and Wales."""
    return "\U000e0020" <= point <= "\U000e007f"


def _is_picture(point: str) -> bool:
    return "\u2190" <= point <= "\u2bff" or "\U0001f000" <= point <= "\U0001faff"


def _takes_joiner(before: str, joiner: str) -> bool:
    is_cursive = "\u0600" <= before <= "\u0dff" and unicodedata.category(before)[0] in "LM"
    return is_cursive or (joiner == JOINER and _is_picture(before))


def _thinned(character: str) -> str:
    kept, accents, marks = "", 0, 0
    for point in character:
        if unicodedata.category(point)[0] == "M":
            marks += 1
            accents += unicodedata.name(point, "").startswith("COMBINING")
        if accents > MOST_ACCENTS or marks > MOST_MARKS:
            break
        kept += point
    if unicodedata.category(kept[0])[0] == "M":
        return ""
    return " " if kept[0] == " " else kept


def _without_loose_joiner(word: str) -> str:
    """At the end of a word, one means something only after a virama."""
    return word[:-1] if word[-1] in JOINERS and unicodedata.combining(word[-2:][0]) != VIRAMA else word


def _likeness(name: str) -> str:
    return unicodedata.normalize("NFKC", visible(name)).casefold()
