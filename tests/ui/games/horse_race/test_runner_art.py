"""Each runner's frame is found for either lens, in whatever art has loaded."""

import weakref

import pygame
import pytest

from racegame.artspec import lenses
from racegame.ui.common.context import RoundPreview
from racegame.ui.games.horse_race.runner_art import EVENTS, RunnerArt
from racegame.ui.gfx.assets import Assets
from racegame.ui.gfx.viewport import Viewport

LANES = 8
WIDE = lenses.wide(LANES)
PREVIEW = RoundPreview(number=1, names=tuple("ABCDEFGH"))


@pytest.fixture(scope="module")
def assets():
    """The art that a race needs, and that of one event."""
    pygame.display.set_mode((8, 8))
    assets = Assets(Viewport((640, 360)))
    assets.keep([*RunnerArt(PREVIEW).needs, EVENTS["burst"]])
    assets.wait()
    yield assets
    assets.close(wait=True)
    pygame.display.quit()


def pixels(picture):
    return b"".join(pygame.image.tobytes(piece.surface, "RGBA") for piece in picture)


def horse(art, assets, lens=WIDE, lane=1, animation="gallop", phase=0.5):
    return art.frame(assets, lens, lane, animation, phase, gallop_phase=0.25)[0]


@pytest.mark.parametrize("animation", ["gallop", "burst"])
def test_every_lane_has_its_own_horse_at_the_size_of_the_lens(assets, animation):
    art = RunnerArt(PREVIEW)
    seen = set()
    for lane in range(1, LANES + 1):
        wide = horse(art, assets, WIDE, lane, animation)
        close = horse(art, assets, lenses.CLOSE, lane, animation)
        wide_tail, close_tail = (min(piece.left for piece in picture) for picture in (wide, close))
        assert close_tail / wide_tail == pytest.approx(lenses.CLOSE.scale / WIDE.scale, rel=0.05)
        seen |= {pixels(wide), pixels(close)}
    assert len(seen) == 2 * LANES


def test_the_gallop_stands_in_for_an_event_that_has_not_loaded(assets):
    art = RunnerArt(PREVIEW)
    gallop = pixels(horse(art, assets))
    assert pixels(horse(art, assets, animation="stumbles")) == gallop
    assert pixels(horse(art, assets, animation="burst")) != gallop
    assert pixels(horse(art, assets, animation="stand")) != gallop


def test_a_race_does_not_hold_on_to_art_that_is_no_longer_kept(assets):
    art = RunnerArt(PREVIEW)
    kept = [*art.needs, EVENTS["burst"]]
    assets.keep([*kept, EVENTS["stumbles"]])
    assets.wait()
    horse(art, assets, animation="stumbles")
    stumbles = weakref.ref(assets[EVENTS["stumbles"]])
    assets.keep(kept)
    assert stumbles() is None


def test_a_frame_of_an_event_is_painted_once_for_as_long_as_it_shows(assets):
    art = RunnerArt(PREVIEW)
    first = horse(art, assets, animation="burst", phase=0.51)
    horse(art, assets, lane=2, animation="burst")
    assert horse(art, assets, animation="burst", phase=0.52) is first
    assert pixels(horse(art, assets, animation="burst", phase=0.7)) != pixels(first)


def test_another_field_shares_the_events_but_must_wait_for_its_paces(assets):
    art = RunnerArt(PREVIEW)
    six = RunnerArt(RoundPreview(number=2, names=tuple("ABCDEF")))
    assert six.wants == art.wants
    assert art.is_ready(assets, lenses.CLOSE)
    assert not six.is_ready(assets, lenses.CLOSE)


def test_horses_take_turns_to_be_painted_but_none_falls_two_frames_behind(assets):
    art = RunnerArt(PREVIEW)
    step = 1 / len(assets[EVENTS["burst"]])

    def bursts(frame_number):
        art.begin_frame()
        return [
            horse(art, assets, lane=lane, animation="burst", phase=(frame_number + 0.5) * step)
            for lane in (1, 2)
        ]

    first = bursts(3)
    second = bursts(4)
    assert second[0] is not first[0] and second[1] is first[1]
    assert bursts(5)[1] is not first[1]
