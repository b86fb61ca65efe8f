"""The tack that is made of leather and rope."""

from racegame.artspec.theme import BLUE, CREAM, LOSS, NIGHT, RED
from racegame.bake.course.trimmings import star
from racegame.bake.hall.shapes import droplet, mirrored
from racegame.bake.ink import (
    Canvas,
    box,
    fill,
    inside,
    line,
    oval,
    placed,
    poly,
    solid,
    spline,
    stroke,
    union,
)
from racegame.bake.season.materials import IRON, leaf, raised
from racegame.bake.season.tack.medallion import BUCKSKIN, NAVY, OXBLOOD, TEAL, Piece
from racegame.bake.season.tack.saddlery import (
    BRASS,
    CHESTNUT,
    HIDE,
    SILVER,
    TAN,
    buckle,
    horse_head,
    outlined,
    ring,
    rope,
    strap,
    tube,
)


def long_reins(c: Canvas) -> None:
    loops = [-25 - 17j, -30 + 4j, -21 + 27j, -3 + 33j, 12 + 20j, 11 - 2j, -14j]
    strap(c, [*loops, -11 - 2j, -12 + 20j], "#96482a", 6.5)
    strap(c, [-12 + 20j, 3 + 33j, 21 + 27j, 30 + 4j, 25 - 17j], HIDE, 6.5)
    for side in (-1, 1):
        ring(c, side * 21 - 26j, 7, "#c8841e", 4)
        buckle(c, side * 29 - 5j, degrees=90)


def lead_rope(c: Canvas) -> None:
    """A coil that lies flat, with a brass clip on its raised end."""
    hemp = "#f0d49a"
    twist = "#b07c40"
    for y in (21, 14, 7):
        rope(c, oval(y * 1j, 29, 12), hemp, twist)
    rope(c, spline([-29 + 7j, -28 - 10j, -17 - 22j, -2 - 24j], closed=False), hemp, twist)
    with placed(c, 3 - 24j, 1.2, degrees=96):
        raised(c, outlined(box(-5.5, -21, 11, 16, 5.5), 3.6), BRASS, 1.2)
        raised(c, box(-4.5, -7, 9, 13, 2), BRASS, 1.2)


def loose_girth(c: Canvas) -> None:
    band = spline([-28 - 6j, -20 + 15j, 25j, 20 + 15j, 28 - 6j], closed=False)
    raised(c, outlined(band, 21), CREAM, 2.2)
    stroke(c, band, BLUE, 12)
    stroke(c, band, CREAM, 3.5)
    for side in (-1, 1):
        with placed(c, side * 27 - 7j, degrees=-side * 12):
            for x in (-6, 6):
                tube(c, [x + 0j, x - 13j], TAN, 5.5)
                with placed(c, x - 17j, 0.72):
                    buckle(c, 0j, degrees=-90, ink=SILVER)
            raised(c, box(-11.5, -6, 23, 13, 3), TAN, 1.6)


def breastplate(c: Canvas) -> None:
    """A fleece-lined collar with a brass shield, on the chest of a horse that faces us."""
    chest = [13 - 54j, 17 - 30j, 31 - 8j, 31 + 16j, 24 + 34j, 22 + 54j, 9 + 54j, 7 + 34j, 30j]
    raised(c, spline(mirrored(chest)), CHESTNUT, 4)
    for side in (-1, 1):
        for step in range(7):
            fleece = side * (25 - step**2 * 0.45) + (step * 4 - 17) * 1j
            solid(c, oval(fleece, 8.5), CREAM, 1 - 1j, shade=0.15)
        strap(c, [side * 26 - 19j, side * 20 - 2j, 12j], HIDE, 7)
    raised(c, spline(mirrored([-8j, -8j, 17 - 3j, 17 - 3j, 14 + 18j, 32j, 32j])), leaf(30), 2)
    fill(c, star(10j, 10), LOSS)


def blinkers(c: Canvas) -> None:
    with placed(c, 1 + 2j):
        tube(c, [-16 - 22j, -30 - 10j, -40 + 14j, -43 + 40j], "#3c2018", 11)
        raised(c, horse_head(), CHESTNUT, 2.5)
        with inside(c, horse_head()):
            hood = poly([-30 - 25j, 10 - 32j, 34 + 0j, 11 + 24j, -4 + 16j, -16 + 2j])
            raised(c, hood, "#ffd24a", 1.5)
            line(c, [29 + 2j, 11 + 21j], RED, 5)
            line(c, [-27 - 22j, -16 + 0j, -3 + 14j], RED, 4)
        fill(c, oval(30 + 17j, 2, 3), NIGHT)
        fill(c, oval(6 - 8j, 8.5), CREAM)
        fill(c, oval(8 - 8j, 4.4), NIGHT)
        cup = spline([6 - 21j, 6 - 21j, -6 - 19j, -11 - 8j, -6 + 3j, 6 + 5j, 6 + 5j, 4 - 8j])
        raised(c, cup, "#23202e", 2)


def mud_boots(c: Canvas) -> None:
    for at in (-19 - 4j, 13 + 1j):
        with placed(c, at):
            raised(c, poly([-7 - 50j, 7 - 50j, 7 + 12j, 13 + 22j, -7 + 22j]), CHESTNUT, 2)
            raised(c, poly([-8 + 19j, 12 + 17j, 21 + 32j, -9 + 32j]), IRON, 2)
            raised(c, union(box(-11, -27, 22, 36, 5), oval(7j, 12.5, 9)), "#2a8a62", 2.2)
            for y in (-20, -9, 2):
                raised(c, box(-12, y, 24, 5, 2), CREAM, 1)
    puddle = [-46 + 24j, -30 + 28j, -16 + 24j, 31j, 16 + 29j, 32 + 31j, 44 + 22j, 30 + 50j, -30 + 50j]
    solid(c, spline(puddle), "#6a3c20", 2 - 2j)
    for at, degrees in ((36 + 9j, 205), (-38 + 10j, 160), (35 - 6j, 195)):
        with placed(c, at, 0.34, degrees):
            fill(c, droplet(), "#6a3c20")


def second_string(c: Canvas) -> None:
    """A stable's second horse, beside its first."""
    for at, coat in ((12 - 5j, "#e8e4e0"), (-10 + 11j, "#d07c40")):
        with placed(c, at, 0.8):
            tube(c, [-16 - 22j, -30 - 10j, -40 + 14j, -44 + 44j], "#3c2830", 10)
            raised(c, union(horse_head(), poly([-42 + 44j, 44j, 10 + 80j, -42 + 80j])), coat, 2.5)
            with inside(c, horse_head()):
                line(c, [28 + 3j, 15 + 23j], NAVY, 4.5)
                line(c, [-12 - 25j, 2j, 20 + 14j], NAVY, 4)
            fill(c, oval(6 - 11j, 3), NIGHT)
            fill(c, oval(30 + 17j, 2, 2.6), NIGHT)


PIECES = {
    "long_reins": Piece(long_reins, BUCKSKIN),
    "lead_rope": Piece(lead_rope, NAVY),
    "loose_girth": Piece(loose_girth, OXBLOOD),
    "breastplate": Piece(breastplate, NAVY),
    "blinkers": Piece(blinkers, TEAL),
    "mud_boots": Piece(mud_boots, BUCKSKIN),
    "second_string": Piece(second_string, OXBLOOD),
}
