"""Finds the parts of the window in which a frame differs from the last, since the rest need not be drawn.

Frames are compared by their blits and not by their pixels, so a surface must not change once it is drawn.
"""

from pygame import Rect

from racegame.ui.gfx.strips import Batch

MOST_AREAS = 12  # beyond which it is quicker to draw one that takes them all in
NEAR = 8  # pixels; changes that are no further apart are drawn as one area


def changed_areas(last: Batch, now: Batch, window: Rect) -> list[Rect]:
    """Return areas of the window outside which two frames have the same pixels.

    Under a layer of scenery that has moved, nearly all else has moved too. So that part is not compared.
    """
    horizon = _top_of_moving_layers(last, now, window)
    above = window.clip(window.x, window.y, window.width, horizon - window.y)
    below = window.clip(window.x, horizon, window.width, window.height)
    return [*_differences(last, now, above), below]


def _top_of_moving_layers(last: Batch, now: Batch, window: Rect) -> int:
    """Return the top of the highest new blit that is half as wide as the window, or else the bottom."""
    column = Rect(window.centerx, window.y, 1, window.height)
    before = last.touching(column)
    top = window.bottom
    for number in column.collidelistall(now.places):
        place = now.places[number]
        if place.top < top and 2 * place.width >= window.width and now.blits[number] not in before:
            top = place.top
    return max(top, window.top)


def _differences(last: Batch, now: Batch, part: Rect) -> list[Rect]:
    before = last.touching(part)
    after = now.touching(part)
    if before == after:
        return []
    kept = set(before).intersection(after)
    changed = [blit for blit in (*before, *after) if blit not in kept]
    if [blit for blit in before if blit in kept] != [blit for blit in after if blit in kept]:
        return [part]  # something has passed in front of something else
    return _gathered([place.clip(part) for place in Batch.of(changed).places])


def _gathered(places: list[Rect]) -> list[Rect]:
    """Return a few areas that take in all of these places."""
    areas: list[Rect] = []
    for place in places:
        while (neighbour := place.inflate(2 * NEAR, 2 * NEAR).collidelist(areas)) >= 0:
            place.union_ip(areas.pop(neighbour))
        areas.append(place)
    return areas if len(areas) <= MOST_AREAS else [areas[0].unionall(areas[1:])]
