"""White icons, about 32 units across and centred, which the game tints."""

from collections.abc import Callable

from racegame.bake.hall.pieces import PIPS
from racegame.bake.ink import (
    Canvas,
    box,
    cut,
    fill,
    line,
    linear,
    oval,
    placed,
    poly,
    ribbon,
    stroke,
    turn,
    union,
)
from racegame.ui.theme import GOLD, NIGHT, PINE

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
    bend = [13 * turn(degrees) - 1j for degrees in range(-20, 201, 20)]
    shoe = ribbon([9 - 15j, *bend, -9 - 15j], [3.4, *[4.2] * len(bend), 3.4])
    fill(c, cut(shoe, *(oval(nail, 1.3) for nail in (*bend[1:5:2], *bend[8:11:2]))), colour)


def die(c: Canvas) -> None:
    with placed(c, 0j, 1, 12):
        fill(c, cut(box(-14, -14, 28, 28, 6), *(oval(pip * 7, 2.8) for pip in PIPS[5])), WHITE)


def carrot(c: Canvas) -> None:
    with placed(c, 0j, 1, -45):
        root = ribbon([-21 + 0j, -8 + 0j, 3 + 0j], (0, 4.6, 6.4))
        fill(c, cut(root, box(-8, -8, 1.4, 7), box(-1, 1, 1.4, 8)), WHITE)
        for lean in (-38, 0, 38):
            line(c, [11 + 0j, 11 + 10 * turn(lean)], WHITE, 3.2)


def emblem(c: Canvas) -> None:
    """The window's icon, 64 units square and in colour."""
    tile = box(-32, -32, 64, 64, 14)
    fill(c, tile, linear(-32j, 32j, PINE, NIGHT))
    with placed(c, 1j, 1.4):
        horseshoe(c, GOLD)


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
)
