"""Pictures that are made and not baked: stretched panels, rounded boxes and smooth lines."""

import itertools
from functools import lru_cache

import pygame
from pygame import Surface

from racegame.ui.gfx.pictures import Picture, Piece, clear_surface

CACHED_CORNERS = 64
LEAST_HOLLOW = 8000  # pixels inside an outline, below which one blit is quicker than four


def nine_slice(source: Surface, border: int, size: tuple[int, int]) -> Surface:
    """Stretch the middle, and keep `border` pixels at each edge as they are."""

    def spans(length: int) -> list[tuple[int, int]]:
        edge = min(border, length // 2)
        return [(0, edge), (edge, length - 2 * edge), (length - edge, edge)]

    result = Surface(size, pygame.SRCALPHA, source)
    for (from_x, from_w), (x, w) in zip(spans(source.get_width()), spans(size[0]), strict=True):
        for (from_y, from_h), (y, h) in zip(spans(source.get_height()), spans(size[1]), strict=True):
            if w and h:
                part = source.subsurface(from_x, from_y, from_w, from_h)
                pygame.transform.scale(part, (w, h), result.subsurface(x, y, w, h))
    return result


def plate(size: tuple[int, int], colour: str) -> Surface:
    """Return an opaque rectangle of one colour."""
    surface = Surface(size)
    surface.fill(colour)
    return surface


def rounded(size: tuple[int, int], colour: str, radius: int, line: int) -> Surface:
    """Return a smooth rounded rectangle: filled, or an outline `line` pixels thick."""
    corners = _corners(colour, radius, line)
    return nine_slice(corners, corners.get_width() // 2, size)


@lru_cache(CACHED_CORNERS)
def _corners(colour: str, radius: int, line: int) -> Surface:
    """Return a rounded square with one pixel between its corners, from which any size can be stretched."""
    zoom = 4  # it is drawn larger and then reduced, which smooths its edge
    side = 2 * (max(radius, line) + 1) + 1
    large = clear_surface((side * zoom, side * zoom))
    pygame.draw.rect(large, pygame.Color(colour).premul_alpha(), large.get_rect(), line * zoom, radius * zoom)
    return pygame.transform.smoothscale(large, (side, side))


def stroked(points: tuple[tuple[float, float], ...], colour: str, width: float, scale: float) -> Picture:
    """Return a smooth line through points in stage units, anchored at the stage's corner."""
    zoom = 2
    radius = width * scale * zoom / 2
    xs, ys = ([value * scale for value in axis] for axis in zip(*points, strict=True))
    padding = 4 * radius + 4
    area = pygame.Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inflate(padding, padding)
    large = clear_surface((area.width * zoom, area.height * zoom))
    spots = [pygame.Vector2(x - area.x, y - area.y) * zoom for x, y in zip(xs, ys, strict=True)]
    for start, end in itertools.pairwise(spots):
        side = (end - start).normalize().rotate(90) * radius
        pygame.draw.polygon(large, colour, (start + side, end + side, end - side, start - side))
        pygame.draw.circle(large, colour, end, radius)
    return (Piece(pygame.transform.smoothscale(large, area.size), area.x, area.y),)


def rounded_picture(size: tuple[int, int], colour: str, corner: int, line: int) -> Picture:
    """Return a rounded rectangle. A large outline is only its four sides, without the clear middle."""
    whole = rounded(size, colour, corner, line)
    width = whole.get_width()
    edge = max(corner, line) + 1
    middle = whole.get_rect().inflate(-2 * edge, -2 * edge)
    if not line or min(middle.size) <= 0 or middle.w * middle.h < LEAST_HOLLOW:
        return (Piece(whole, 0, 0),)
    sides = (
        (0, 0, width, edge),
        (0, middle.bottom, width, edge),
        (0, edge, edge, middle.h),
        (middle.right, edge, edge, middle.h),
    )
    return tuple(Piece(whole.subsurface(side).copy(), *side[:2]) for side in sides)
