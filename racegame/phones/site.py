"""The files that a phone's browser asks for. None of them holds anything about a party's bets or seats."""

import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeAlias

from racegame.artspec import theme

# Takes the name in a portrait's address, and returns its PNG file if there is one.
Portraits: TypeAlias = Callable[[str], bytes | None]

PAGE = Path(__file__).with_name("page")
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}
THEME_COLOURS = (
    "night",
    "pine",
    "slate",
    "cream",
    "paper",
    "sage",
    "gold",
    "mint",
    "coral",
    "faded",
    "profit",
    "loss",
)

_WITH_A_CODE = re.compile(r"/[A-Za-z0-9]{0,12}/?")  # the page is the same whether or not the code is right
_PORTRAIT = re.compile(r"/portraits/([a-z0-9-]+)\.png")


class File(NamedTuple):
    """The bytes that are served at an address."""

    content: bytes
    content_type: str
    may_be_kept: bool = False  # by the browser, since it never changes


def file_at(path: str, portraits: Portraits) -> File | None:
    """Return what is served at a path. It is looked up in a fixed list, and never on the disk."""
    path = path.partition("?")[0]
    if _WITH_A_CODE.fullmatch(path):
        return _files()["/index.html"]
    if found := _PORTRAIT.fullmatch(path):
        picture = portraits(found[1])
        return File(picture, "image/png", may_be_kept=True) if picture else None
    return _files().get(path)


@cache
def _files() -> dict[str, File]:
    page = {
        f"/{path.name}": File(path.read_bytes(), TYPES[path.suffix])
        for path in PAGE.iterdir()
        if path.suffix in TYPES
    }
    fonts = {
        f"/fonts/{face}.ttf": File(path.read_bytes(), "font/ttf", may_be_kept=True)
        for face, path in theme.FACES.items()
    }
    return {**page, **fonts, "/theme.css": File(_theme_css().encode(), TYPES[".css"])}


def _theme_css() -> str:
    """Return the game's own colours and typefaces, so that the page cannot drift from them."""
    colours = "".join(f"--{name}: {getattr(theme, name.upper())};" for name in THEME_COLOURS)
    faces = (
        f"@font-face {{font-family: {face}; src: url(/fonts/{face}.ttf); font-display: swap}}"
        for face in theme.FACES
    )
    return "\n".join([f":root {{{colours}}}", *faces])
