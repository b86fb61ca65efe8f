import pygame
import pytest

from racegame.artspec.lenses import CLOSE, wide
from racegame.modes.season.diary import Colours
from racegame.modes.season.mode import Season
from racegame.ui.common.context import RoundPreview
from racegame.ui.games.horse_race.course import Course, CourseView
from racegame.ui.games.horse_race.setting import CUP, SETTINGS, setting_for
from racegame.ui.gfx.assets import Assets
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.sheets import BakedSheet
from racegame.ui.gfx.viewport import Viewport
from racegame.ui.modes.season.colours import preview_for

LANES = 6
SHEETS = ("", "_turf_6", "_gate", "_close", "_close_ground", "_circle")
UNPAINTED = (255, 0, 255)


def pixels_in(setting):
    indexes = (BakedSheet(f"course/{setting.name}{sheet}").index for sheet in SHEETS)
    sprites = (sprite for index in indexes for sprite in index.sprites.values())
    return sum(cut.width * cut.height for sprite in sprites for cut in sprite.cuts)


def test_the_cup_s_course_is_never_next_in_turn():
    in_turn = {setting_for(RoundPreview(number, ())).name for number in range(1, 13)}
    assert in_turn == {"golden", "night", "wet"}


def test_only_the_cup_is_run_on_its_course_and_soft_going_brings_rain():
    cup_goings = set()
    for seed in range(8):
        season = Season(None, seed=seed)
        season.begin("Biscuit", Colours(coat=0, silks=0, trim=1, pattern=0))
        season.choose_trainer("burst")
        view = season.view
        cup_goings.add(view.cup.going)
        for race in (*view.races, view.cup):
            setting = setting_for(preview_for(view, race))
            assert (setting.name == "cup") == (race.grade == "cup")
            assert setting.is_wet == (race.going == "soft")
    assert len(cup_goings) == 2


def test_the_cup_s_course_is_no_larger_than_the_others():
    assert pixels_in(CUP) <= max(pixels_in(setting) for setting in SETTINGS)


@pytest.fixture
def canvas():
    size = (420, 180)
    pygame.display.set_mode((8, 8))
    assets = Assets(Viewport(size))
    assets.keep([*CUP.art(LANES), *CUP.close_art])
    yield Canvas(pygame.Surface(size), assets)
    assets.close(wait=True)
    pygame.display.quit()


def test_the_cup_s_course_covers_the_window_all_the_way(canvas):
    course = Course(CUP, LANES)
    for lens in (wide(LANES), CLOSE):
        for step in range(11):
            view = CourseView(
                lens, travelled=step * 777, speed=0, progress=step / 10, excitement=0, clock=0, is_lively=True
            )
            canvas.surface.fill(UNPAINTED)
            course.draw_behind(canvas, view)
            course.draw_in_front(canvas, view)
            assert pygame.mask.from_threshold(canvas.surface, UNPAINTED, (60, 60, 60)).count() == 0
