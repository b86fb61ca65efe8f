"""Surfaces that are ready to blit. All have premultiplied alpha, or scaling would darken their edges."""

from typing import NamedTuple, TypeAlias

import pygame
from pygame import Surface

TILE = (96, 24)  # pixels


class Piece(NamedTuple):
    surface: Surface
    left: int  # from the anchor, in pixels
    top: int


Picture: TypeAlias = tuple[Piece, ...]


def clear_surface(size: tuple[int, int]) -> Surface:
    return Surface(size, pygame.SRCALPHA)


def premultiplied(surface: Surface) -> Surface:
    return surface.convert_alpha().premul_alpha()


def scaled(piece: Piece, factor: float) -> Piece:
    """Edges are rounded rather than sizes, so that neighbours still meet."""
    if factor == 1:
        return piece
    width, height = piece.surface.get_size()
    left, top = round(piece.left * factor), round(piece.top * factor)
    right, bottom = round((piece.left + width) * factor), round((piece.top + height) * factor)
    return Piece(
        pygame.transform.smoothscale(piece.surface, (max(1, right - left), max(1, bottom - top))), left, top
    )


def tinted(surface: Surface, colour: str | pygame.Color) -> Surface:
    """Multiplied by a colour, whose alpha fades it."""
    # Blitting a filled surface is several times faster than `fill` with a blend flag.
    result = clear_surface(surface.get_size())
    result.fill(pygame.Color(colour).premul_alpha())
    result.blit(surface, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return result


def tiled(piece: Piece) -> Picture:
    """Only the parts that show. A galloping horse is mostly air, so this halves its memory."""
    tiles = []
    whole = piece.surface.get_rect()
    for y in range(0, whole.height, TILE[1]):
        for x in range(0, whole.width, TILE[0]):
            tile = piece.surface.subsurface(whole.clip((x, y), TILE))
            if ink := tile.get_bounding_rect():
                tiles.append(
                    Piece(tile.subsurface(ink).copy(), piece.left + x + ink.x, piece.top + y + ink.y)
                )
    return tuple(tiles)


def nine_slice(source: Surface, border: int, size: tuple[int, int]) -> Surface:
    """Stretch the middle, and keep `border` pixels at each edge as they are."""

    def spans(length: int) -> list[tuple[int, int]]:
        edge = min(border, length // 2)
        return [(0, edge), (edge, length - 2 * edge), (length - edge, edge)]

    result = clear_surface(size)
    for (from_x, from_w), (x, w) in zip(spans(source.get_width()), spans(size[0]), strict=True):
        for (from_y, from_h), (y, h) in zip(spans(source.get_height()), spans(size[1]), strict=True):
            if w and h:
                part = pygame.transform.scale(source.subsurface(from_x, from_y, from_w, from_h), (w, h))
                result.blit(part, (x, y), special_flags=pygame.BLEND_RGBA_ADD)
    return result


def rounded(size: tuple[int, int], colour: str, radius: int, line: int) -> Surface:
    """A smooth rounded rectangle: filled, or an outline `line` pixels thick."""
    border, zoom = max(radius, line) + 1, 4
    side = 2 * border + 1
    large = clear_surface((side * zoom, side * zoom))
    pygame.draw.rect(large, pygame.Color(colour).premul_alpha(), large.get_rect(), line * zoom, radius * zoom)
    return nine_slice(pygame.transform.smoothscale(large, (side, side)), border, size)
