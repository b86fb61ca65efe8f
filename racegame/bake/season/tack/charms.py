"""The tack that is carried for show, for noise or for mischief."""

from itertools import pairwise, product

from racegame.artspec.theme import BLUE, CREAM, LOSS, NIGHT, RED, SHADE
from racegame.bake.course.trimmings import star
from racegame.bake.hall.shapes import mirrored
from racegame.bake.ink import (
    Canvas,
    box,
    fill,
    inside,
    line,
    linear,
    oval,
    placed,
    poly,
    ribbon,
    solid,
    spline,
    turn,
)
from racegame.bake.season.materials import BRONZE, GLEAM, IRON, gilt, leaf, raised, rivet
from racegame.bake.season.tack.medallion import BUCKSKIN, GREEN, NAVY, OXBLOOD, PLUM, TEAL, Piece
from racegame.bake.season.tack.saddlery import BRASS, HIDE, SILVER, TAN, ring, tube


def twin_bells(c: Canvas) -> None:
    bell = spline(mirrored([8j, 9 + 12j, 12 + 26j, 18 + 40j, 18 + 40j]))
    for degrees in (26, -26):
        with placed(c, -25j - degrees * 0.1, 1.05, degrees):
            rivet(c, 44j, 5, "#e8a434")
            raised(c, bell, gilt(17), 2)
            raised(c, box(-19, 37, 38, 5, 2.5), gilt(19), 1)
    for side in (-1, 1):
        loop = spline([-23j, -23j, side * 13 - 35j, side * 21 - 29j, side * 16 - 19j])
        raised(c, loop, "#ee5038", 2)
    rivet(c, -24j, 5, RED)


def filed_dice(c: Canvas) -> None:
    for at, degrees in ((-16 - 9j, -14), (17 - 13j, 12)):
        with placed(c, at, degrees=degrees):
            raised(c, box(-15, -15, 30, 30, 7), "#fffaf0", 2.6)
            for pip in (-8 + 8j, 0j, 8 - 8j):
                fill(c, oval(pip, 3.3), LOSS)
    with placed(c, 19j, degrees=-12):
        blade = box(-12, -6, 50, 12, 2)
        raised(c, blade, "#b8c0d2", 2)
        with inside(c, blade):
            for x in range(-10, 42, 4):
                line(c, [x - 6j, x - 5 + 6j], IRON, 1.1, 0.7)
        raised(c, box(-37, -6, 24, 12, 6), TAN, 2)
        raised(c, box(-16, -5, 6, 10, 1), BRASS, 1)


def burr(c: Canvas) -> None:
    tube(c, [0j, -8 + 24j, -20 + 42j], "#3c6a30", 5)
    raised(c, ribbon([-10 + 30j, 8 + 34j, 28 + 26j], (0, 6.5, 0)), "#4c8a3c", 1.5)
    with placed(c, 1 - 7j):
        for degrees in range(0, 360, 18):
            hook = [14 * turn(degrees), 29 * turn(degrees), 32 * turn(degrees + 5), 29 * turn(degrees + 9)]
            line(c, hook, "#6a2c58", 1.7)
        raised(c, star(0j, 28, points=20, waist=0.68), "#4c7a30", 1.5)
        solid(c, star(1 - 1j, 20, points=13, waist=0.62), "#84ac40", 1 - 1j)
        solid(c, star(2 - 2j, 11, points=9, waist=0.5), "#b8489c", 1 - 1j)


def early_call(c: Canvas) -> None:
    """A cock crows against the rising sun."""
    fill(c, star(6 + 14j, 52, points=14, waist=0.62), "#ffb040", 0.45)
    fill(c, oval(6 + 14j, 31), "#f8a038")
    for at, radius in ((-17 - 21j, 7), (-11 - 29j, 7.5), (-1 - 31j, 7), (6 - 26j, 5.5)):
        raised(c, oval(at, radius), "#ee4430", 1.5)
    raised(c, poly([8 - 19j, 30 - 22j, 15 - 11j, 28 - 5j, 8 - 4j]), "#ffd868", 1.2)
    neck = [-4 - 24j, 9 - 19j, 11 - 2j, 18 + 22j, 16 + 50j, -40 + 44j, -26 + 16j, -18 - 12j]
    raised(c, spline(neck), "#fffaf0", 3)
    for x in (-19, -8, 3):
        line(c, [x + 15j, x - 1 + 25j, x - 5 + 33j], "#cdbfa8", 1.8)
    raised(c, oval(11 + 4j, 5.5, 9), "#ee4430", 1.5)
    fill(c, oval(1 - 13j, 2.8), NIGHT)


def plume(c: Canvas) -> None:
    feathers = (
        ([22j, -8 + 2j, -21 - 10j, -33 - 6j, -36 + 6j], "#fffaf0"),
        ([22j, 8 + 2j, 21 - 10j, 33 - 6j, 36 + 6j], "#fffaf0"),
        ([22j, -2 - 4j, -2 - 24j, 7 - 35j, 20 - 31j], "#f0503c"),
    )
    for quill, colour in feathers:
        vane = ribbon(quill, (2, 9, 12, 8.5, 0))
        raised(c, vane, colour, 2.2)
        with inside(c, vane):
            line(c, quill, SHADE, 1.2, 0.35)
            for root, tip in pairwise(quill):
                for start, lean in product((root, (root + tip) / 2), (-50, 50)):
                    line(c, [start, start + (tip - root) * turn(lean)], SHADE, 0.9, 0.2)
    raised(c, poly(mirrored([9 + 17j, 4 + 32j, 12 + 39j])), gilt(10), 1.6)
    rivet(c, 22j, 3.4, BLUE)


def horn(c: Canvas) -> None:
    with placed(c, -1 + 0j, degrees=-18):
        ring(c, -5 + 9j, 18, leaf(30), 5.5)
        tube(c, [-38 - 9j, -9j], leaf(36), 5)
        raised(c, poly([-42 - 14j, -34 - 9j, -42 - 4j]), SILVER, 1)
        flare = [
            -6 - 12j,
            -6 - 12j,
            18 - 15j,
            33 - 26j,
            33 - 26j,
            33 + 8j,
            33 + 8j,
            18 - 3j,
            -6 - 6j,
            -6 - 6j,
        ]
        raised(c, spline(flare), linear(-24j, 8j, BRASS, GLEAM, BRASS, BRONZE), 1.6)
        solid(c, oval(33 - 9j, 5.5, 17.5), BRASS, 1 - 1j)
        fill(c, oval(33.5 - 9j, 3, 14), HIDE)
        for x in (-10, -5, 0):
            tube(c, [x + 23j, x + 30j], CREAM, 3.6)


PIECES = {
    "twin_bells": Piece(twin_bells, NAVY),
    "filed_dice": Piece(filed_dice, GREEN),
    "burr": Piece(burr, BUCKSKIN),
    "early_call": Piece(early_call, PLUM),
    "plume": Piece(plume, TEAL),
    "horn": Piece(horn, OXBLOOD),
}
