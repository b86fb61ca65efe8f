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
from racegame.names import characters, visible
from racegame.ui.gfx.text.coverage import Coverage, read_coverage

MOST_FILES = 5000
SEARCH_SECONDS = 0.5  # in a whole sitting, for reading fonts that are not known to be likely

# How file names begin, the best first: Linux, Windows, then macOS.
EMOJI_FONTS = ("notocoloremoji", "seguiemj", "applecoloremoji")
LIKELY_FONTS = (
    *("notosanscjk", "sourcehansans", "wqy", "droidsansfallback"),
    *("segoeui.", "segoeuib.", "msyh", "yugoth", "meiryo", "msjh", "malgun", "nirmala", "leelaw", "leelaui"),
    *("ebrima", "gadugi", "mmrtext", "seguisym"),
    *("pingfang", "hiraginosans", "stheiti", "applesdgothic", "geezapro", "arialhb", "thonburi", "kohinoor"),
    *("arialunicode", "applesymbols", "dejavusans.", "dejavusans-bold.", "notosanssymbols"),
)


class Source(NamedTuple):
    path: Path
    thickening: float = 0  # of the size, added to each upright stroke
    is_bitmap: bool = False  # it comes in fixed sizes, as colour emoji do


coverage = cache(read_coverage)


@cache
def companions(face: Face) -> tuple[Source, ...]:
    """Greek, Cyrillic and the rarer Latin letters, in type that is like the face."""
    import fontpkg_fira_sans_condensed
    import fontpkg_source_serif_4

    weight = {"number": "Bold", "body": "Medium"}.get(face, "SemiBold")
    sans = Source(fontpkg_fira_sans_condensed.ROOT / f"files/FiraSansCondensed-{weight}.ttf")
    if face not in ("title", "voice"):
        return (sans,)
    # DM Serif was drawn from Source Serif, but pygame opens a variable font only at its regular weight.
    slant = "-Italic" if face == "voice" else ""
    return Source(fontpkg_source_serif_4.ROOT / f"files/SourceSerif4{slant}[opsz,wght].ttf", 0.04), sans


def bundled_source(text: str, face: Face) -> Source | None:
    """The first of the fonts that come with the game to have all of the text."""
    if coverage(FACES[face]).has(text):
        return Source(FACES[face])
    return next((source for source in companions(face) if coverage(source.path).has(text)), None)


def source_for(character: str, face: Face) -> Source | None:
    """For one character as the player sees it. None if this computer cannot show it."""
    needed, is_bold = visible(character), face != "body"
    if needed and "\ufe0f" in character and (emoji := _installed().find(needed, is_bold, True)):
        return emoji
    is_emoji = needed >= "\U0001f000" and unicodedata.category(needed[0]) in ("So", "Cn")
    return bundled_source(needed, face) or _installed().find(needed, is_bold, is_emoji)


def missing(text: str, face: Face) -> list[str]:
    """The code points that make a character of the text show as a box, each once."""
    boxes = [visible(character) for character in characters(text) if not source_for(character, face)]
    lacking = (next((point for point in box if not source_for(point, face)), box[-1]) for box in boxes)
    return list(dict.fromkeys(lacking))


def font_folders() -> list[Path]:
    home = os.path.expanduser("~")  # noqa: PTH111 (Path.home raises if there is none)
    if sys.platform == "win32":
        system, own = os.environ.get("WINDIR", "C:/Windows"), os.environ.get("LOCALAPPDATA", home)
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
        self.find = lru_cache(4096)(self._find)

    def _find(self, text: str, is_bold: bool, is_emoji: bool) -> Source | None:
        name = unicodedata.name(text[0], "unknown").lower()
        script = "arabic" if "arabic" in name else name.split()[0]
        for is_likely, path in self._ranked("emoji" if is_emoji else script, is_bold):
            if path not in self._read and (is_likely or self._seconds_left > 0):
                began = time.perf_counter()
                self._read[path] = read_coverage(path)
                self._seconds_left -= 0 if is_likely else time.perf_counter() - began
            if path in self._read and self._read[path].has(text) and _leaves_ink(path, text):
                return Source(path, 0, self._read[path].is_bitmap)
        return None

    def _rank(self, script: str, is_bold: bool) -> list[tuple[bool, Path]]:
        first = EMOJI_FONTS if script == "emoji" else (f"notosans{script}",)
        likely = (*first, *LIKELY_FONTS, *EMOJI_FONTS)
        weight = ("-bold.", "bd.", "uib.", "thb.", "alab.") if is_bold else ("-regular.",)

        def order(name: str) -> tuple[int, bool, int]:
            place = len(likely)
            if name.startswith(likely):
                place = next(number for number, start in enumerate(likely) if name.startswith(start))
            return place, not name[:-3].endswith(weight), len(name)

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
        return bool(pygame.font.Font(path, 20).render(text, True, "white").get_bounding_rect())
    except (OSError, ValueError, pygame.error):
        return False
