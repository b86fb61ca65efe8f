"""Keeps art, sounds and lettering from one test's game for the next, as making them is most of its work.

All of it is made by the game's own code, the first time that it is asked for.
"""

from functools import cache, lru_cache
from unittest.mock import patch

import pygame

from racegame.ui import audio
from racegame.ui.gfx.sheets import BakedSheet
from racegame.ui.gfx.text.lettering import PLAIN, Typesetter

KEPT_ASSETS = 160
KEPT_LINES = 8000

_cut = BakedSheet.cut
_load_sound = audio._load_sound
_set_line = Typesetter._set

_horse_layers = {}


class LazyJob:
    """Stands in for the future that `Assets` keeps. Its art is loaded only if drawn, and with no thread."""

    def __init__(self, asset, view):
        self._asset = asset
        self._view = view

    def result(self):
        return _loaded(self._asset, self._view)

    def done(self):
        return True

    def cancel(self):
        return False


@lru_cache(KEPT_ASSETS)
def _loaded(asset, view):
    with patch.object(BakedSheet, "cut", _cut_horses_once):
        return asset.load(view)


def _cut_horses_once(sheet, cut):
    """Every field is painted from the same layers, at every size of window."""
    if sheet.path.parent.name != "horse":
        return _cut(sheet, cut)
    if (sheet.path, cut) not in _horse_layers:
        _horse_layers[sheet.path, cut] = _cut(sheet, cut)
    return _horse_layers[sheet.path, cut]


def load_sound(path):
    """A sound dies with its mixer, so only the decoded samples are kept."""
    return pygame.mixer.Sound(buffer=_samples(path, pygame.mixer.get_init()))


@cache
def _samples(path, mixer_format):
    return _load_sound(path).get_raw()


def set_line(typesetter, words, style, room):
    """Lines in other scripts are not kept, as they depend on the fonts that a test says the computer has."""
    if not PLAIN.issuperset(words):
        return _set_line(typesetter, words, style, room)
    kept = _place_for_line(typesetter._scale, words, style, room)
    if not kept:
        kept.append(_set_line(typesetter, words, style, room))
    return kept[0]


@lru_cache(KEPT_LINES)
def _place_for_line(scale, words, style, room):
    """Return a list to keep the line in. The typesetter is not kept, since its fonts die with pygame."""
    return []
