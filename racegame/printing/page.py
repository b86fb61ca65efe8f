"""Fills a template, to make a page that carries its own styles, typefaces and pictures."""

from base64 import b64encode
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from racegame.artspec import theme
from racegame.printing import measure
from racegame.printing.night import Night

if TYPE_CHECKING:
    from jinja2 import Environment

_TEMPLATES = Path(__file__).with_name("templates")
_FACES: tuple[theme.Face, ...] = ("title", "number", "body")


def render(template: str, night: Night, **values: object) -> bytes:
    """Return a paper as HTML. Every template has `terms`, `crest` and `money`, besides those values."""
    page = _environment().get_template(template)
    crest = _data_url("image/png", night.crest_png) if night.crest_png else None
    return page.render(terms=night.terms, crest=crest, money=night.terms.money, **values).encode()


@cache
def _environment() -> "Environment":
    from jinja2 import Environment, FileSystemLoader, StrictUndefined  # slow to import, and seldom needed

    environment = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(
        fonts={face: _data_url("font/ttf", theme.FACES[face].read_bytes()) for face in _FACES},
        theme=theme,
        measure=measure,
    )
    return environment


def _data_url(media_type: str, data: bytes) -> str:
    return f"data:{media_type};base64,{b64encode(data).decode()}"
