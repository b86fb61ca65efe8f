"""White icons, about 32 units across and centred, which the game tints."""

from collections.abc import Callable

from racegame.bake.course.trimmings import star
from racegame.bake.hall.pieces import PIPS
from racegame.bake.hall.shapes import mirrored, shoe
from racegame.bake.ink import (
    Canvas,
    Shape,
    box,
    cut,
    fill,
    line,
    oval,
    placed,
    poly,
    ribbon,
    spline,
    stroke,
    turn,
    union,
)

WHITE = "#ffffff"


def pencil(c: Canvas) -> None:
    with placed(c, 0j, 1, -45):
        fill(
            c,
            union(poly([-17 + 0j, -9 - 4.5j, -9 + 4.5j]), box(-7.5, -4.5, 17, 9), box(11, -4.5, 5.5, 9, 2)),
            WHITE,
        )


def pause(c: Canvas) -> None:
    fill(c, union(box(-10, -12, 7, 24, 2), box(3, -12, 7, 24, 2)), WHITE)


def skip(c: Canvas) -> None:
    arrows = [poly([x - 10j, x + 12 + 0j, x + 10j]) for x in (-14, -2)]
    fill(c, union(*arrows, box(10, -10, 4, 20, 1)), WHITE)


def crown(c: Canvas) -> None:
    fill(c, poly([-12 + 9j, -15 - 8j, -6 - 1j, -12j, 6 - 1j, 15 - 8j, 12 + 9j]), WHITE)


def back(c: Canvas) -> None:
    stroke(c, poly([5 - 11j, -6 + 0j, 5 + 11j], False), WHITE, 5)


def forward(c: Canvas) -> None:
    stroke(c, poly([-5 - 11j, 6 + 0j, -5 + 11j], False), WHITE, 5)


def play(c: Canvas) -> None:
    fill(c, poly([-8 - 13j, 13 + 0j, -8 + 13j]), WHITE)


def pointer(c: Canvas) -> None:
    """The tip of a call-out, pointing down from the anchor."""
    fill(c, poly([-13 - 2j, 13 - 2j, 14j]), WHITE)


def pointer_up(c: Canvas) -> None:
    with placed(c, 0j, 1, 180):
        pointer(c)


def flag(c: Canvas) -> None:
    for i in range(12):
        fill(c, box(-10.5 + i % 3 * 7, -14 + i // 3 * 7, 7, 7), WHITE, 1 if i % 2 else 0.25)


def horseshoe(c: Canvas, colour: str = WHITE) -> None:
    fill(c, shoe(), colour)


def die(c: Canvas) -> None:
    with placed(c, 0j, 1, 12):
        fill(c, cut(box(-14, -14, 28, 28, 6), *(oval(pip * 7, 2.8) for pip in PIPS[5])), WHITE)


def carrot(c: Canvas) -> None:
    with placed(c, 0j, 1, -45):
        root = ribbon([-21 + 0j, -8 + 0j, 3 + 0j], (0, 4.6, 6.4))
        fill(c, cut(root, box(-8, -8, 1.4, 7), box(-1, 1, 1.4, 8)), WHITE)
        for lean in (-38, 0, 38):
            line(c, [11 + 0j, 11 + 10 * turn(lean)], WHITE, 3.2)


def cup(c: Canvas) -> None:
    bowl = spline(mirrored([10 - 15j, 10 - 15j, 9 - 4j, 2.2 + 4j, 2.2 + 4j, 3 + 11j, 3 + 11j]))
    fill(c, union(bowl, box(-8.5, 10.5, 17, 5, 1.5)), WHITE)
    for side in (-1, 1):
        line(c, [side * 9 - 11j, side * 15 - 10j, side * 13.5 - 3.5j, side * 7 + 0j], WHITE, 2.6)


def people(c: Canvas) -> None:
    def bust(at: complex, size: float, gap: float = 0) -> Shape:
        shoulders = cut(oval(at, 9.5 * size + gap, 12 * size + gap), box(-30, at.imag + gap, 60, 30))
        return union(shoulders, oval(at - 19.5j * size, 6 * size + gap))

    behind = union(bust(-10.5 + 9j, 0.76), bust(10.5 + 9j, 0.76))
    fill(c, union(cut(behind, bust(14j, 1, 1.6)), bust(14j, 1)), WHITE)


def stub(c: Canvas) -> None:
    holes = [box(5, y, 2, 3) for y in (-7, -1.5, 4)]
    with placed(c, 0j, 1, -20):
        paper = cut(box(-16, -10, 32, 20, 2.5), oval(-16 + 0j, 3.6), oval(16 + 0j, 3.6), *holes)
        fill(c, cut(paper, star(-4 + 0.4j, 6)), WHITE)


def minus(c: Canvas) -> None:
    line(c, [-11 + 0j, 11 + 0j], WHITE, 5)


def plus(c: Canvas) -> None:
    minus(c)
    line(c, [-11j, 11j], WHITE, 5)


def cross(c: Canvas) -> None:
    for lean in (1 + 1j, 1 - 1j):
        line(c, [-9 * lean, 9 * lean], WHITE, 5)


def tick(c: Canvas) -> None:
    stroke(c, poly([-12 + 1j, -4 + 9j, 12 - 9j], False), WHITE, 5)


def robot(c: Canvas) -> None:
    head = cut(box(-12, -7, 24, 21, 5), oval(-5 + 1j, 3), oval(5 + 1j, 3), box(-5, 7.4, 10, 2.4, 1.2))
    ears = (box(x, -1, 3, 9, 1.5) for x in (-16.5, 13.5))
    fill(c, union(head, *ears, box(-1.2, -12, 2.4, 6), oval(-13j, 3)), WHITE)


def ear(c: Canvas) -> None:
    line(c, [-4 - 5j, 5 - 14j, 14 - 5j, 9 + 5j, 5 + 13j, -2 + 12j], WHITE, 3.6)
    line(c, [8 - 5j, 4.5 - 7.6j, 2 - 4j, 4 + 0j, 1 + 4j], WHITE, 2.6)
    for x, reach in ((-9, 4), (-14.5, 7)):
        line(c, [complex(x, 2 - reach), x + reach * 0.36 + 2j, complex(x, 2 + reach)], WHITE, 2.4)


def anvil(c: Canvas) -> None:
    horn = [-17 - 8j, -17 - 8j, -6 - 8j, -6 - 8j, -6 - 11j, -6 - 11j, 16 - 11j, 16 - 11j, 16 - 5j, 16 - 5j]
    waist = [8 + 1j, 13 + 8j, 13 + 8j, 13 + 12j, 13 + 12j, -9 + 12j, -9 + 12j, -9 + 8j, -9 + 8j, -3 + 2j]
    fill(c, spline([*horn, *waist, -10 - 2j]), WHITE)


def sun(c: Canvas) -> None:
    fill(c, oval(0j, 7.6), WHITE)
    for degrees in range(0, 360, 45):
        line(c, [11.6 * turn(degrees), 15 * turn(degrees)], WHITE, 3)


def rain(c: Canvas) -> None:
    fill(c, union(box(-15, -7, 30, 11, 5.5), oval(-3 - 7j, 8), oval(6 - 5.5j, 6)), WHITE)
    for x in (-7, 1, 9):
        line(c, [x + 8.5j, x - 2.6 + 14.5j], WHITE, 3)


def lock(c: Canvas) -> None:
    fill(c, cut(box(-9, -16, 18, 30, 9), box(-5.4, -12.4, 10.8, 30, 5.4), box(-10, 0, 20, 20)), WHITE)
    fill(c, cut(box(-12, -3, 24, 18, 3), oval(4j, 2.8), box(-1.2, 4, 2.4, 7, 1)), WHITE)


def tent(c: Canvas) -> None:
    roof = spline(mirrored([-10j, -10j, 7 - 3.5j, 16 + 1j, 16 + 1j]))
    walls = cut(poly(mirrored([12.5 + 2.6j, 14 + 15j])), poly([3j, 5.5 + 16j, -5.5 + 16j]))
    fill(c, union(roof, walls, box(-0.9, -17, 1.8, 9), poly([-17j, 8 - 14.4j, -11.8j])), WHITE)


ICONS: tuple[Callable[[Canvas], None], ...] = (
    pencil,
    pause,
    skip,
    crown,
    back,
    forward,
    play,
    pointer,
    pointer_up,
    flag,
    horseshoe,
    die,
    carrot,
    cup,
    people,
    stub,
    cross,
    plus,
    minus,
    tick,
    robot,
    ear,
    anvil,
    sun,
    rain,
    lock,
    tent,
)
