"""The canvas's short cuts draw the same pixels as the long way."""

import itertools
from random import Random

import pygame
import pytest

from racegame.ui.gfx.assets import Assets
from racegame.ui.gfx.belt import as_belt
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.pictures import OPAQUE, Piece
from racegame.ui.gfx.shapes import rounded
from racegame.ui.gfx.viewport import Viewport

SIZE = (1920, 1080)
BOX = Box(30, 40, 301, 203)
COLOUR = "#f0c04090"


def blank():
    surface = pygame.Surface(SIZE, depth=32)
    surface.fill("#205030")
    return Canvas(surface, Assets(Viewport(SIZE)))


def are_alike(one, other):
    return pygame.image.tobytes(one.surface, "RGB") == pygame.image.tobytes(other.surface, "RGB")


@pytest.mark.parametrize(("radius", "line"), [(0, 2), (19, 6), (4, 9), (100, 3)])
def test_an_outline_drawn_as_four_sides_is_the_whole_outline(radius, line):
    canvas, expected = blank(), blank()
    canvas.outline(BOX, COLOUR, radius, line)
    whole = rounded((BOX.w, BOX.h), COLOUR, radius, line)
    expected.surface.blit(whole, (BOX.x, BOX.y), special_flags=pygame.BLEND_PREMULTIPLIED)
    assert are_alike(canvas, expected)


@pytest.mark.parametrize("way", ["cached", "cached_with_ground"])
def test_a_cached_picture_is_painted_once_and_shown_in_place(way):
    canvas, expected = blank(), blank()
    expected.fill(BOX.inset(20), COLOUR, radius=12)
    getattr(canvas, way)(BOX, "same", lambda: canvas.fill(BOX.inset(20), COLOUR, radius=12))
    canvas.surface = blank().surface
    getattr(canvas, way)(BOX, "same", lambda: pytest.fail("it was painted again"))
    assert are_alike(canvas, expected)


def test_ground_that_was_kept_under_a_clip_is_painted_again_without_it():
    canvas, expected = blank(), blank()
    expected.fill(BOX, "#f0c040")
    with canvas.clipped(BOX.left_part(50)):
        canvas.cached_with_ground(BOX, "same", lambda: canvas.fill(BOX, "#f0c040"))
    canvas.cached_with_ground(BOX, "same", lambda: canvas.fill(BOX, "#f0c040"))
    assert are_alike(canvas, expected)


def test_a_sticker_is_painted_once_and_shown_wherever_it_has_moved_to():
    canvas, expected = blank(), blank()
    expected.fill(BOX.moved(500, 70), COLOUR, radius=12)
    canvas.sticker(BOX, "same", lambda: canvas.fill(BOX, COLOUR, radius=12), moved=(3, 4))
    canvas.surface = blank().surface
    canvas.sticker(BOX, "same", lambda: pytest.fail("it was painted again"), moved=(500, 70))
    assert are_alike(canvas, expected)


def striped_belt():
    """Return a layer whose rows grow redder downward and whose columns are all unlike, and it as a belt."""
    layer = pygame.Surface((1920, 9), depth=32)
    for x, y in itertools.product(range(1920), range(9)):
        layer.set_at((x, y), (27 * y, x // 256, x % 256))
    piece = Piece(layer, 0, 100, OPAQUE)
    return (piece,), (as_belt(piece),)


@pytest.mark.parametrize("travelled", [0, 1, 777, 1919, 1920 + 777, -5])
def test_a_belt_is_its_layer_to_within_two_rows_with_no_step_at_the_join(travelled):
    layer, belt = striped_belt()
    canvas, expected = blank(), blank()
    canvas.roll(belt, travelled)
    expected.scroll(layer, travelled)
    rolled, scrolled = (pygame.surfarray.array3d(each.surface).astype(int) for each in (canvas, expected))
    red_error, *other_errors = abs(rolled - scrolled).max(axis=(0, 1))
    assert red_error <= 2 * 27 and max(other_errors) <= 2
    assert abs(rolled[1:, :, 0] - rolled[:-1, :, 0]).max() <= 5


def test_a_frame_that_is_drawn_in_strips_has_the_same_pixels():
    def draw(canvas):
        random = Random(3)
        for _ in range(40):
            box = Box(random.uniform(-200, 1900), random.uniform(-200, 1060), 300, random.choice((9, 400)))
            canvas.fill(box, random.choice((COLOUR, "#4080f0")), radius=random.choice((0, 0, 12)))
            canvas.outline(box.moved(20, 4), COLOUR, radius=4, line=2)
            if random.random() < 0.2:
                canvas.polygon([box[:2], box.centre, (box.x, box.bottom)], "#ff0000")
                canvas.cached_with_ground(box, "same", lambda box=box: canvas.fill(box, COLOUR, radius=30))
            if random.random() < 0.2:
                with canvas.clipped(box):
                    canvas.wash("#00000040")

    canvas, expected = blank(), blank()
    with canvas.in_strips():
        draw(canvas)
    draw(expected)
    assert are_alike(canvas, expected) and not are_alike(canvas, blank())
