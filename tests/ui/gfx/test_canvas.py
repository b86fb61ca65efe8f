"""The canvas's short cuts draw the same pixels as the long way."""

from random import Random

import pygame
import pytest

from racegame.ui.gfx.assets import Assets
from racegame.ui.gfx.belt import SPARE_ROWS, Belt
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


@pytest.mark.parametrize("steps", [(0, 900), (-900, 0), (-3, 3), (-5000, 5000)])
@pytest.mark.parametrize("blend", [OPAQUE, pygame.BLEND_PREMULTIPLIED])
def test_a_belt_is_exactly_its_layer_however_it_is_turned(steps, blend):
    random = Random(1)
    noise = pygame.image.frombytes(random.randbytes(1920 * 9 * 4), (1920, 9), "RGBA")
    if blend == OPAQUE:
        noise.fill("black", None, pygame.BLEND_RGBA_MAX)
    layer = Piece(noise.premul_alpha(), 0, 100, blend)
    belt = Belt(layer)
    canvas, expected = blank(), blank()
    band = (0, 95, 1920, 20)
    travelled = 0
    for _ in range(20 * SPARE_ROWS):  # which is far enough to use up the spare rows several times
        travelled += random.randint(*steps)
        canvas.roll(belt, travelled)
        expected.scroll((layer,), travelled)
        rolled, scrolled = (each.surface.subsurface(band) for each in (canvas, expected))
        assert pygame.image.tobytes(rolled, "RGB") == pygame.image.tobytes(scrolled, "RGB")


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


def draw_boxes(canvas, boxes):
    canvas.fill(canvas.view.bounds, "#205030")
    for box, colour, clip in boxes:
        with canvas.clipped(clip):
            if colour == "polygon":
                canvas.polygon([box[:2], box.centre, (box.x, box.bottom)], "#ff0000")
            else:
                canvas.fill(box, colour, radius=8)


def test_drawing_only_what_has_changed_gives_the_same_pixels():
    random = Random(4)

    def any_box():
        box = Box(random.uniform(-99, 1900), random.uniform(-99, 1060), random.choice((90, 500, 1400)), 300)
        clip = random.choice((Box(0, 0, *SIZE), box.moved(30, 50)))
        return box, random.choice((COLOUR, "#4080f0c0")), clip

    canvas, expected = blank(), blank()
    boxes = [any_box() for _ in range(12)]
    for number in range(60):
        place = random.randrange(len(boxes))
        change = ("replace", "add", "bring forward", "remove", "double", "nothing")[number % 6]
        if change in ("replace", "remove", "bring forward"):
            taken = boxes.pop(place)
            boxes += {"replace": [any_box()], "remove": [], "bring forward": [taken]}[change]
        elif change != "nothing":
            boxes.insert(place, any_box() if change == "add" else boxes[place])
        passing = [(BOX, "polygon", BOX)] if number % 11 == 5 else []
        with canvas.in_strips():
            draw_boxes(canvas, boxes + passing)
        draw_boxes(expected, boxes + passing)
        assert are_alike(canvas, expected), f"frame {number}: {change}"


def test_what_has_not_changed_is_left_alone_until_it_is_to_be_drawn_afresh():
    canvas = blank()

    def pixel_after(moved):
        with canvas.in_strips():
            draw_boxes(canvas, [(BOX.moved(moved, 0), COLOUR, canvas.view.bounds)])
        return canvas.surface.get_at((1500, 900))

    ground = pixel_after(0)
    canvas.surface.set_at((1500, 900), "red")
    assert pixel_after(5) == pygame.Color("red")
    canvas.draw_afresh()
    assert pixel_after(5) == ground
