"""The small badges, about 44 across, that are pinned to a piece of tack or to a rival."""

from racegame.artspec.theme import CREAM, NIGHT
from racegame.bake.course.trimmings import star
from racegame.bake.hall.shapes import mirrored
from racegame.bake.ink import (
    Canvas,
    fill,
    inside,
    line,
    oval,
    placed,
    poly,
    radial,
    solid,
    stroke,
    turn,
    union,
)
from racegame.bake.season.materials import leaf, raised
from racegame.bake.season.tack.saddlery import HIDE, horse_head


def rosette(c: Canvas) -> None:
    for side in (-1, 1):
        with placed(c, -5j, degrees=side * 20):
            tail = poly(mirrored([5.5 + 0j, 5.5 + 27j, 22j]))
            stroke(c, tail, CREAM, 1.6)
            solid(c, tail, "#2668c4", 1 - 1j)
    with placed(c, -6j):
        pleats = union(oval(0j, 13), *(oval(12.5 * turn(degrees), 3.8) for degrees in range(0, 360, 30)))
        stroke(c, pleats, CREAM, 1.6)
        solid(c, pleats, "#3a80dc", 1 - 1j)
        for degrees in range(15, 360, 30):
            line(c, [8 * turn(degrees), 14 * turn(degrees)], NIGHT, 0.7, 0.45)
        raised(c, oval(0j, 9), leaf(9), 1)
        fill(c, star(0j, 6.4), HIDE)


def nemesis(c: Canvas) -> None:
    spikes = star(0j, 23, points=12, waist=0.8)
    field = oval(0j, 16.5)
    raised(c, spikes, "#e03c30", 1.2)
    fill(c, field, radial(4 - 4j, 22, "#ffe8b0", "#ffa050"))
    with inside(c, field), placed(c, 0.5 + 1.5j, 0.39):
        fill(c, horse_head(), "#1c1622")
        fill(c, poly([-2 - 17j, 13 - 7j, 2 - 6j]), "#ff5a40")
    stroke(c, field, "#5a1018", 1.4)
