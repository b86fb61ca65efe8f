"""Boxes that stretch: panels, buttons, cards and paper. Each is drawn SIZE units square."""

from racegame.artspec.theme import CREAM, GOLD, NIGHT, SUN
from racegame.bake.ink import (
    Canvas,
    Ink,
    Shape,
    box,
    cut,
    edge,
    fill,
    inside,
    linear,
    moved,
    oval,
    poly,
    stroke,
)

SIZE, CORNER, MARGIN = 64, 20, 16
LIP = 6  # a button's thickness, which a press takes away

# A button's top, bottom and lip.
BUTTONS = {
    "gold": ("#fbd06a", "#eda532", "#a8661c"),
    "gold_hover": ("#ffe394", "#f9b944", "#b8741f"),
    "teal": ("#35585d", "#2a484e", "#0e1c22"),
    "teal_hover": ("#467177", "#365c63", "#12242b"),
    "dim": ("#2b3539", "#283134", "#1a2124"),
}


def shading(top: str, bottom: str) -> Ink:
    """Confined to the part that stretches, so that it stays even at any height."""
    return linear(CORNER * 1j, (SIZE - CORNER) * 1j, top, bottom)


def card(c: Canvas, shape: Shape, ink: Ink, lift: float = 6) -> None:
    fill(c, moved(shape, lift * 0.7j), "#0a1016", 0.35, lift)
    fill(c, shape, ink)


def panel(c: Canvas) -> None:
    card(c, box(0, 0, SIZE, SIZE, 14), shading("#1d363d", NIGHT))
    stroke(c, box(0.5, 0.5, SIZE - 1, SIZE - 1, 14), CREAM, 1, 0.16)


def button(c: Canvas, kind: str, pressed: bool) -> None:
    top, bottom, lip = BUTTONS[kind]
    sink = LIP - 2 if pressed else 0
    card(c, box(0, 5, SIZE, SIZE - 5, 12), lip, 2 if pressed else 5)
    face = box(0, sink, SIZE, SIZE - LIP, 12)
    fill(c, face, shading(top, bottom))
    edge(c, face, 2j, "#ffffff", 0.5 if kind.startswith("gold") else 0.06 if kind == "dim" else 0.14)


def entry(c: Canvas, hover: bool) -> None:
    colours = ("#fffdf6", "#fdf3da") if hover else (CREAM, "#f3e5c4")
    card(c, box(0, 0, SIZE, SIZE, 12), shading(*colours), 5)


def paper(c: Canvas) -> None:
    card(c, box(0, 0, SIZE, SIZE, 3), shading("#fff8e6", "#f3e6c6"))


def teeth(c: Canvas, width: int) -> None:
    """The torn foot of a slip, which overlaps the paper above it."""
    count = round(width / 23) * 2
    points = [complex(width * i / count, 4 + i % 2 * 10) for i in range(count + 1)]
    shape = poly([-6j, *points, width - 6j])
    fill(c, cut(moved(shape, 4j), box(-20, -20, width + 40, 22)), "#0a1016", 0.3, 3)
    fill(c, shape, "#f3e6c6")


def well(c: Canvas) -> None:
    """A hollow in the rail, for chips or a typed stake."""
    shape = box(0, 0, SIZE, SIZE, 18)
    fill(c, moved(shape, 2j), SUN, 0.3)
    fill(c, shape, "#24161a")
    edge(c, shape, 6j, "#000000", 0.35)


def glow(c: Canvas) -> None:
    shape = box(0, 0, SIZE, SIZE, 13)
    fill(c, shape, GOLD, 0.9, 6)
    fill(c, box(-4, -4, SIZE + 8, SIZE + 8, 16), GOLD)


def ticket(c: Canvas, width: int, height: int, stub: int) -> None:
    notch = width - stub
    fill(c, cut(box(0, 0, width, height, 7), oval(notch, 6), oval(complex(notch, height), 6)), CREAM)
    stroke(c, poly([notch + 9j, complex(notch, height - 9)], False), "#b9a67e", 1.5, 1, (4, 4))


def window(c: Canvas, width: int, height: int) -> None:
    """The slanted patch of sky behind a horse's portrait."""
    with inside(c, box(0, 0, width + 20, height, 7)):
        fill(
            c,
            poly([0j, width + 0j, complex(width - 24, height), height * 1j]),
            linear(0j, height * 1j, "#8fb5ae", "#f8d29a"),
        )
