import itertools

import numpy as np
import pygame
import pytest

from racegame.artspec.lenses import CLOSE, wide
from racegame.ui.games.horse_race.course import Course, CourseView, crowd_in_sight
from racegame.ui.games.horse_race.setting import SETTINGS
from racegame.ui.gfx.assets import Assets
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.sheets import SheetFile
from racegame.ui.gfx.viewport import Viewport

GOLDEN = SETTINGS[0]
LANES = 8
UNPAINTED = (255, 0, 255)
AT_THE_GATE = CourseView(wide(LANES), travelled=0, speed=0, progress=0, excitement=0, clock=0, is_lively=True)
TURF = Box(0, 660, 1920, 250)
SCENERY = Box(0, 0, 1920, 470)


@pytest.fixture(scope="module", params=[(840, 360), (640, 480)], ids=["21:9", "4:3"])
def canvas(request):
    pygame.display.set_mode((8, 8))
    assets = Assets(Viewport(request.param))
    assets.keep([*GOLDEN.art(LANES), *GOLDEN.close_art])
    yield Canvas(pygame.Surface(request.param), assets)
    assets.close(wait=True)
    pygame.display.quit()


def drawn(canvas, part=None, **changes):
    """Return the pixels of the empty course, or of a part of the stage."""
    view = AT_THE_GATE._replace(**changes)
    course = Course(GOLDEN, LANES)
    canvas.surface.fill(UNPAINTED)
    course.draw_behind(canvas, view)
    course.draw_in_front(canvas, view)
    shown = canvas.surface.subsurface(canvas.view.to_rect(part)) if part else canvas.surface
    return pygame.surfarray.array3d(shown).astype(int)


def test_the_crowd_is_seen_only_in_the_last_stretch(canvas):
    has_crowd = []
    for step in range(21):
        place = {"progress": step / 20, "travelled": step * 9000}
        cheers = (drawn(canvas, excitement=1, **place) != drawn(canvas, excitement=0, **place)).any()
        flashes = crowd_in_sight(AT_THE_GATE._replace(**place), canvas.view.bounds) is not None
        assert cheers == flashes
        has_crowd.append(cheers)
    assert [seen for seen, _ in itertools.groupby(has_crowd)] == [False, True]
    assert has_crowd.index(True) > 12


@pytest.mark.parametrize("lens", [wide(LANES), CLOSE], ids=["wide", "close"])
def test_turf_is_streaked_only_at_speed_and_changes_gradually(canvas, lens):
    def streakiness(turf):
        return np.abs(np.diff(turf, axis=1)).mean() / np.abs(np.diff(turf, axis=0)).mean()

    turfs = [drawn(canvas, TURF, lens=lens, speed=step / 10) for step in range(11)]
    assert streakiness(turfs[0]) < 1.5 < 3 < streakiness(turfs[-1])
    whole_change = np.abs(turfs[-1] - turfs[0]).mean()
    for slower, faster in itertools.pairwise(turfs):
        assert np.abs(faster - slower).mean() < whole_change / 2


@pytest.mark.parametrize("lens", [wide(LANES), CLOSE], ids=["wide", "close"])
def test_the_course_covers_the_window_all_the_way(canvas, lens):
    for step in range(12):
        pixels = drawn(canvas, lens=lens, progress=step / 10, travelled=step * 777, speed=step / 11)
        assert np.abs(pixels - UNPAINTED).sum(axis=2).min() > 100


@pytest.mark.parametrize("lens", [wide(LANES), CLOSE], ids=["wide", "close"])
def test_only_the_turf_passes_with_reduced_motion(canvas, lens):
    early = {"lens": lens, "is_lively": False}
    late = {**early, "progress": 0.9, "travelled": 5000, "excitement": 1, "clock": 20}
    assert (drawn(canvas, SCENERY, **early) == drawn(canvas, SCENERY, **late)).all()
    assert (drawn(canvas, TURF, **early) != drawn(canvas, TURF, **late)).any()


@pytest.mark.parametrize("size", [(1920, 1080), (1024, 768)], ids=str)
def test_a_backdrop_that_is_loaded_in_bands_is_the_whole_backdrop(canvas, size):
    view = Viewport(size)
    banded = GOLDEN.circle.load(view)["backdrop"][0]
    whole = SheetFile(GOLDEN.circle.name).load(view)["backdrop"][0]
    pixels = []
    for picture in (banded, whole):
        window = Canvas(pygame.Surface(size), Assets(view))
        window.surface.fill(UNPAINTED)
        window.picture(picture)
        pixels.append(pygame.surfarray.array3d(window.surface).astype(int))
    assert len(banded) > len(whole) == 1
    assert np.abs(pixels[0] - pixels[1]).max() <= 4  # 24 and 32 bits are scaled by different code
