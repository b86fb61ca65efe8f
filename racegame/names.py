"""Cleans, measures and compares the names that players type, in any script."""

import re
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
EIGHT_CLASSIC_NAMES = (*CLASSIC_NAMES, "Flint Arrow", "Rosy Morning")

NON_JOINER = "\u200c"
JOINER = "\u200d"
JOINERS = (NON_JOINER, JOINER)
EMOJI_SELECTOR = "\ufe0f"  # asks for the character before it to be drawn as an emoji
MOST_MARKS = 5  # on one letter
MOST_ACCENTS = 2  # on one letter, of the marks that any script may use
LONGEST_CHARACTER = 16  # code points
VIRAMA = 9  # the combining class of a mark that may fuse two consonants

_BLANKS = frozenset("\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0\ufffe\uffff")
_BLACK_FLAG = "\U0001f3f4"
_MOST_TAGS = 6  # after a black flag

# Latin letters and common punctuation, in which each code point is a character.
_PLAIN_LATIN = re.compile("[\x00-\u02ff\u1e00-\u1eff\u2010-\u2027‹›€−]*")
# One of Unicode's grapheme clusters, and any that begin with a mark after it, as some Burmese vowels do.
_CHARACTER = r"\X(?:(?=\p{Mark})\X)*"


def characters(text: str) -> list[str]:
    """Split text as a reader would: a letter with its marks, a conjunct, a flag or a joined emoji is one."""
    if _PLAIN_LATIN.fullmatch(text):
        return list(text)
    import regex  # slow to import, and seldom needed

    return regex.findall(_CHARACTER, text)


def visible(text: str) -> str:
    """Leave out the joiners, selectors and tags that only say how their neighbours are drawn."""
    return "".join(point for point in text if unicodedata.category(point) != "Cf" and not _is_selector(point))


def printable(text: str) -> str:
    """Return the text composed and with plain spaces, less whatever cannot be seen or could mislead.

    That is controls, stray or piled-up marks, and what has no width. A joiner stays only after an emoji,
    or after a letter of a script that uses joiners.
    """
    spaced = (" " if point.isspace() else point for point in text)
    kept = ""
    for point in unicodedata.normalize("NFC", "".join(filter(_may_print, spaced))):
        if _may_follow(kept, point):
            kept += point
    return "".join(map(_thinned, characters(unicodedata.normalize("NFC", kept))))


def is_too_long(text: str, longest: int) -> bool:
    """Characters are counted as a reader counts them, though a script may spell each with several codes."""
    if len(text) <= longest:
        return False
    return len(text) > longest * LONGEST_CHARACTER or len(characters(text)) > longest


def is_storable(name: str, longest: int = LONGEST_NAME) -> bool:
    """Whether a save may hold the name.

    It is looser than `clean_name`, whose verdict may change as Unicode grows.
    """
    has_controls = any(unicodedata.category(letter) == "Cc" for letter in name)
    return not has_controls and 0 < len(name) <= longest * LONGEST_CHARACTER


def clean_name(text: str, taken: Iterable[str] = (), noun: str = "horse") -> str:
    """Tidy what was typed into a name. Raises BadInput for one that is empty, too long or taken."""
    name = " ".join(map(_without_loose_joiner, printable(text).split()))
    if all(point == " " or _is_mark(point) for point in name):
        raise BadInput(f"A {noun} needs a name.")
    if is_too_long(name, LONGEST_NAME):
        raise BadInput(f"A name has {LONGEST_NAME} characters at most.")
    if is_among(name, taken):
        raise BadInput(f"Another {noun} is called {name} already.")
    return name


def is_among(name: str, others: Iterable[str]) -> bool:
    """Whether a reader would take it for one of the others, whatever its capitals and hidden codes."""
    return _likeness(name) in map(_likeness, others)


def _may_print(point: str) -> bool:
    is_hidden = unicodedata.category(point) in ("Cc", "Cf", "Cs") or point in _BLANKS
    return not is_hidden or point in JOINERS or _is_tag(point)


def _may_follow(before: str, point: str) -> bool:
    """Joiners and tags mean something only after certain characters."""
    if point in JOINERS:
        return _takes_joiner(before.rstrip(EMOJI_SELECTOR)[-1:], point)
    if _is_tag(point):
        return _BLACK_FLAG in before[-_MOST_TAGS:] and (before[-1] == _BLACK_FLAG or _is_tag(before[-1]))
    return True


def _is_mark(point: str) -> bool:
    return unicodedata.category(point).startswith("M")


def _is_selector(point: str) -> bool:
    return "\ufe00" <= point <= "\ufe0f" or "\U000e0100" <= point <= "\U000e01ef"


def _is_tag(point: str) -> bool:
    """Tags spell out the flags of England, Scotland and Wales."""
    return "\U000e0020" <= point <= "\U000e007f"


def _is_picture(point: str) -> bool:
    return "\u2190" <= point <= "\u2bff" or "\U0001f000" <= point <= "\U0001faff"


def _takes_joiner(before: str, joiner: str) -> bool:
    """The scripts from Arabic to Sinhala use both joiners, and emoji use one."""
    is_cursive = "\u0600" <= before <= "\u0dff" and unicodedata.category(before)[0] in "LM"
    return is_cursive or (joiner == JOINER and _is_picture(before))


def _thinned(character: str) -> str:
    """Cut off a pile of marks or an endless chain of emoji, and drop marks that have no letter."""
    if _is_mark(character[0]):
        return ""
    if character[0] == " ":
        return " "
    accents = marks = 0
    for length, point in enumerate(character):
        if _is_mark(point):
            marks += 1
            if unicodedata.name(point, "").startswith("COMBINING"):
                accents += 1
        if accents > MOST_ACCENTS or marks > MOST_MARKS:
            return character[:length]
        if length == LONGEST_CHARACTER:
            return character[:length].rstrip(JOINER)
    return character


def _without_loose_joiner(word: str) -> str:
    """At the end of a word, a joiner means something only after a virama."""
    follows_virama = len(word) > 1 and unicodedata.combining(word[-2]) == VIRAMA
    return word[:-1] if word.endswith(JOINERS) and not follows_virama else word


def _likeness(name: str) -> str:
    return unicodedata.normalize("NFKC", visible(name)).casefold()
