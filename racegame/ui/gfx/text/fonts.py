"""Chooses the font for a character: our face, then its companion, then one of the computer's own."""

import os
import sys
import time
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import pygame

from racegame.artspec.theme import FACES, Face
from racegame.names import EMOJI_SELECTOR, characters, visible
from racegame.ui.gfx.pictures import ANTIALIASED
from racegame.ui.gfx.text.coverage import Coverage, read_coverage

FIRST_EMOJI = "\U0001f000"  # but for older symbols, which are emoji only with EMOJI_SELECTOR
MOST_FILES = 5000
SEARCH_SECONDS = 0.5  # in a whole run of the game, for reading fonts that are not known to be likely

SERIF_THICKENING = 0.04
TRIAL_PIXELS = 20  # the size at which a font is tried, to see that it draws
CACHED_SEARCHES = 4096

# How file names begin, the best first: Linux, Windows, then macOS.
EMOJI_FONTS = ("notocoloremoji", "seguiemj", "applecoloremoji")
LIKELY_FONTS = (
    *("notosanscjk", "sourcehansans", "wqy", "droidsansfallback"),
    *("segoeui.", "segoeuib.", "msyh", "yugoth", "meiryo", "msjh", "malgun", "nirmala", "leelaw", "leelaui"),
    *("ebrima", "gadugi", "mmrtext", "seguisym"),
    *("pingfang", "hiraginosans", "stheiti", "applesdgothic", "geezapro", "arialhb", "thonburi", "kohinoor"),
    *("arialunicode", "applesymbols", "dejavusans.", "dejavusans-bold.", "notosanssymbols"),
)
# How they end, before the letters of the suffix.
BOLD_ENDINGS = ("-bold.", "bd.", "uib.", "thb.", "alab.")
REGULAR_ENDINGS = ("-regular.",)


class Source(NamedTuple):
    """A font file to take some characters from, and how to draw them."""

    path: Path
    thickening: float = 0  # of the size, added to each upright stroke
    is_bitmap: bool = False  # it comes in fixed sizes, as colour emoji do


coverage = cache(read_coverage)


@cache
def companions(face: Face) -> tuple[Source, ...]:
    """Return the fonts that have Greek, Cyrillic and the rarer Latin letters in type like the face."""
    import fontpkg_fira_sans_condensed
    import fontpkg_source_serif_4

    weight = {"number": "Bold", "body": "Medium"}.get(face, "SemiBold")
    sans = Source(fontpkg_fira_sans_condensed.ROOT / f"files/FiraSansCondensed-{weight}.ttf")
    if face not in ("title", "voice"):
        return (sans,)
    # DM Serif was drawn from Source Serif, but pygame opens a variable font only at its regular weight.
    slant = "-Italic" if face == "voice" else ""
    serif = fontpkg_source_serif_4.ROOT / f"files/SourceSerif4{slant}[opsz,wght].ttf"
    return Source(serif, SERIF_THICKENING), sans


def bundled_source(text: str, face: Face) -> Source | None:
    """Return the first of the fonts that come with the game to have all of the text."""
    if coverage(FACES[face]).has(text):
        return Source(FACES[face])
    return next((source for source in companions(face) if coverage(source.path).has(text)), None)


def source_for(character: str, face: Face) -> Source | None:
    """Return the font for one character as a reader sees it, or None if this computer cannot show it."""
    needed = visible(character)
    is_bold = face != "body"
    if needed and EMOJI_SELECTOR in character:
        emoji_font = _installed().find(needed, is_bold, is_emoji=True)
        if emoji_font:
            return emoji_font
    is_emoji = needed >= FIRST_EMOJI and unicodedata.category(needed[0]) in ("So", "Cn")
    return bundled_source(needed, face) or _installed().find(needed, is_bold, is_emoji=is_emoji)


def missing(text: str, face: Face) -> list[str]:
    """Return the code points that make a character of the text show as a box, each once."""
    boxes = [visible(character) for character in characters(text) if not source_for(character, face)]
    return list(dict.fromkeys(_point_to_blame(box, face) for box in boxes))


def _point_to_blame(character: str, face: Face) -> str:
    """It is the first that no font has, or the last if each is in some font but no font has all."""
    return next((point for point in character if not source_for(point, face)), character[-1])


def font_folders() -> list[Path]:
    """Return the folders where this system keeps fonts. Some may not exist."""
    home = os.path.expanduser("~")  # noqa: PTH111 (Path.home raises if there is none)
    if sys.platform == "win32":
        system = os.environ.get("WINDIR", "C:/Windows")
        own = os.environ.get("LOCALAPPDATA", home)
        folders = [f"{system}/Fonts", f"{own}/Microsoft/Windows/Fonts"]
    elif sys.platform == "darwin":
        folders = ["/System/Library/Fonts", "/Library/Fonts", f"{home}/Library/Fonts"]
    else:
        own = os.environ.get("XDG_DATA_HOME") or f"{home}/.local/share"
        shared = (os.environ.get("XDG_DATA_DIRS") or "/usr/local/share").split(":")
        folders = [f"{root}/fonts" for root in ("/usr/share", *shared, own, "/run/host")] + [f"{home}/.fonts"]
    return [Path(folder) for folder in dict.fromkeys(folders)]


class InstalledFonts:
    """The computer's fonts. They are read only as far as a search needs, and each only once."""

    def __init__(self, folders: list[Path]) -> None:
        files = islice(_font_files(folders), MOST_FILES)
        self._files = sorted((path.name.lower().replace(" ", ""), path) for path in files)
        self._read: dict[Path, Coverage] = {}
        self._seconds_left = SEARCH_SECONDS
        self._ranked = cache(self._rank)
        self.find = lru_cache(CACHED_SEARCHES)(self._find)

    def _find(self, text: str, is_bold: bool, is_emoji: bool) -> Source | None:
        """Return the likeliest font that can draw all of the text, if any is found in time."""
        name = unicodedata.name(text[0], "unknown").lower()
        script = "arabic" if "arabic" in name else name.split()[0]
        for is_likely, path in self._ranked("emoji" if is_emoji else script, is_bold):
            font = self._coverage(path, is_likely)
            if font.has(text) and _leaves_ink(path, text):
                return Source(path, is_bitmap=font.is_bitmap)
        return None

    def _coverage(self, path: Path, is_likely: bool) -> Coverage:
        """Once the time for searching is spent, an unlikely font that is still unread counts as empty."""
        if path not in self._read:
            if not is_likely and self._seconds_left <= 0:
                return Coverage()
            began = time.perf_counter()
            self._read[path] = read_coverage(path)
            if not is_likely:
                self._seconds_left -= time.perf_counter() - began
        return self._read[path]

    def _rank(self, script: str, is_bold: bool) -> list[tuple[bool, Path]]:
        """Return every file in the order to try them, each with whether its name is a likely one."""
        first = EMOJI_FONTS if script == "emoji" else (f"notosans{script}",)
        likely = (*first, *LIKELY_FONTS, *EMOJI_FONTS)
        endings = BOLD_ENDINGS if is_bold else REGULAR_ENDINGS

        def order(name: str) -> tuple[int, bool, int]:
            place = len(likely)
            if name.startswith(likely):
                place = next(number for number, start in enumerate(likely) if name.startswith(start))
            has_other_weight = not name[: -len("ttf")].endswith(endings)
            return place, has_other_weight, len(name)

        files = sorted(self._files, key=lambda file: order(file[0]))
        return [(name.startswith(likely), path) for name, path in files]


@cache
def _installed() -> InstalledFonts:
    return InstalledFonts(font_folders())


def _font_files(folders: list[Path]) -> Iterator[Path]:
    for folder in folders:
        for parent, _, names in os.walk(folder):
            yield from (Path(parent, n) for n in names if n.lower().endswith((".ttf", ".otf", ".ttc")))


def _leaves_ink(path: Path, text: str) -> bool:
    """A font may list a character in a form that this pygame cannot draw."""
    try:
        picture = pygame.font.Font(path, TRIAL_PIXELS).render(text, ANTIALIASED, "white")
        return bool(picture.get_bounding_rect())
    except (OSError, ValueError, pygame.error):
        return False
