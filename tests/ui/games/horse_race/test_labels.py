"""Labels on the track, judged on drawn frames against the baked layers of the very pose that was drawn."""

import math
from collections import Counter
from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np
import pygame
import pytest

from racegame.names import EIGHT_CLASSIC_NAMES
from racegame.ui.common.context import RoundPreview
from racegame.ui.games.horse_race import track_picture
from racegame.ui.games.horse_race.art import race_art
from racegame.ui.games.horse_race.label_art import draw_label
from racegame.ui.games.horse_race.runner_art import RunnerArt
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.sheets import KIT, BakedSheet
from tests.ui.games.horse_race.watching import broadcast_of, whole_race

STEP = 0.23  # seconds, which is out of step with the stride
SIZE = (640, 360)
LAYERS = {"head": ("blaze", "points.muzzle"), "number": ("cloth_1",), "tail": ("hair.tail",)}


@cache
def layers_of(animation):
    return BakedSheet(f"horse/{animation}").index.sprites


def part_of(animation, phase, part, anchor, pixels_to_a_cm):
    """Return where a part of a horse was drawn, in pixels."""
    rects = []
    for layer in LAYERS[part]:
        sprite = layers_of(animation)[layer]
        cut = sprite.cuts[min(len(sprite.cuts) - 1, int(phase * len(sprite.cuts)))]
        sides = (cut.left, cut.top, cut.width, cut.height)
        rects.append(pygame.Rect([round(side * pixels_to_a_cm / sprite.density) for side in sides]))
    return rects[0].unionall(rects[1:]).move(anchor)


def solid_part(surface):
    """Return what `get_bounding_rect(min_alpha=128)` would, in a fraction of the time."""
    is_solid = pygame.surfarray.pixels_alpha(surface) >= 128
    columns = np.flatnonzero(is_solid.any(axis=1)).tolist()
    rows = np.flatnonzero(is_solid.any(axis=0)).tolist()
    return pygame.Rect(columns[0], rows[0], columns[-1] - columns[0] + 1, rows[-1] - rows[0] + 1)


class Painted(NamedTuple):
    """A label as it came out in pixels."""

    lane: int
    words: str
    rect: pygame.Rect
    points_left: bool

    @property
    def tip(self):
        return self.rect.midleft if self.points_left else self.rect.midright


class Witness:
    """Notes each horse and each label as a frame is drawn."""

    def __init__(self, canvas, monkeypatch):
        self.horses = {}
        self.labels = []
        self._canvas = canvas
        self._scrap = Canvas(pygame.Surface(SIZE, pygame.SRCALPHA), canvas.assets)
        self._chosen = {}
        self._frame = RunnerArt.frame
        self._picture = canvas.picture
        monkeypatch.setattr(RunnerArt, "frame", lambda *args, **named: self._choose(*args, **named))
        monkeypatch.setattr(canvas, "picture", self._draw_picture)
        monkeypatch.setattr(track_picture, "draw_label", self._draw_label)

    def clear(self):
        self.horses.clear()
        self.labels.clear()
        self._chosen.clear()

    def _choose(self, art, assets, lens, lane, animation, phase, gallop_phase):
        horse, shadow = self._frame(art, assets, lens, lane, animation, phase, gallop_phase)
        self._chosen[lane] = (horse, animation, phase, lens.scale * self._canvas.view.scale)
        return horse, shadow

    def _draw_picture(self, picture, x=0, y=0, alpha=1):
        self._picture(picture, x, y, alpha)
        for lane, (horse, animation, phase, scale) in self._chosen.items():
            if picture is horse:
                anchor = self._canvas.view.to_pixels(x, y)
                self.horses[lane] = {part: part_of(animation, phase, part, anchor, scale) for part in LAYERS}

    def _draw_label(self, canvas, label):
        draw_label(canvas, label)
        scrap = self._scrap.surface
        scrap.fill((0, 0, 0, 0))
        draw_label(self._scrap, label)
        rect = solid_part(scrap)
        left, right = (scrap.subsurface(x, rect.y, 1, rect.h) for x in (rect.left + 1, rect.right - 2))
        points_left = left.get_bounding_rect(128).h < right.get_bounding_rect(128).h
        self.labels.append(Painted(label.wording.lane, label.wording.words, rect, points_left))


def distance(point, rect):
    x, y = point
    return math.hypot(max(rect.left - x, 0, x - rect.right), max(rect.top - y, 0, y - rect.bottom))


def faults_at_edge(label, witness):
    """The label of a horse that is behind the picture must point out of it, and at no head that is in it."""
    if not label.points_left or label.rect.left > label.rect.h:
        yield f"{label} does not point out of the picture"
    for lane, parts in witness.horses.items():
        if parts["head"].right > 0 and lane == label.lane:
            yield f"{label} is of a horse that can be seen"
        if parts["head"].right > 0 and distance(label.tip, parts["head"]) < label.rect.h:
            yield f"{label} seems to point at the head of {lane}"


def faults(witness):
    for label in witness.labels:
        for lane, parts in witness.horses.items():
            for part in ("head", "number"):
                if lane != label.lane and label.rect.colliderect(parts[part]):
                    yield f"{label} covers the {part} of {lane}"
        if label.words == "FURTHER BACK":
            yield from faults_at_edge(label, witness)
            continue
        end = "head" if label.points_left else "tail"
        nearest = min(witness.horses, key=lambda lane: distance(label.tip, witness.horses[lane][end]))
        if nearest != label.lane:
            yield f"{label} points at the {end} of {nearest}"
    for one, other in combinations(witness.labels, 2):
        if one.rect.colliderect(other.rect):
            yield f"{one} overlaps {other}"


def batches(first, *others):
    return [first, *(pytest.param(*batch, marks=pytest.mark.slow) for batch in others)]


@pytest.mark.parametrize(
    ("runners", "seeds"),
    batches((6, range(4)), (6, range(4, 70)), (6, range(70, 136)), (8, range(136, 200))),
)
def test_a_label_hides_nothing_and_points_at_its_own_horse(launch, monkeypatch, runners, seeds):
    player = launch(size=SIZE)
    canvas = player.app.screen.canvas
    preview = RoundPreview(1, EIGHT_CLASSIC_NAMES[:runners])
    canvas.assets.keep([KIT, *race_art(preview)])
    witness = Witness(canvas, monkeypatch)
    seen = Counter()
    for seed in seeds:
        broadcast = broadcast_of(seed, runners)
        picture = track_picture.TrackPicture(player.app.env, preview, broadcast, shows_closing_line=False)
        for _ in whole_race(broadcast, STEP):
            if broadcast.is_home:
                break
            witness.clear()
            if broadcast.is_in_gate:
                canvas.forget()  # or the names would come from its memory
            picture.draw(canvas, broadcast.standings(), is_stopped=False)
            assert list(faults(witness)) == [], (seed, broadcast.clock, broadcast.shot)
            seen.update(label.words for label in witness.labels)
            seen["frames"] += 1
            if broadcast.is_in_gate:
                assert len(witness.labels) == runners
    # Leaving every label out would also hide nothing.
    assert seen["YOURS"] > 0.3 * seen["frames"], seen
    assert seen["FURTHER BACK"] > len(seeds), seen
    assert min(seen["BURST"], seen["STUMBLES"]) > 5 * len(seeds), seen
