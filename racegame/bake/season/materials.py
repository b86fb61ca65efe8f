"""Metal and timber, for everything in the stable."""

from random import Random

from racegame.artspec.theme import SHADE, SUN
from racegame.bake.ink import Canvas, Ink, Shape, edge, fill, inside, linear, moved, oval, solid

IRON, STEEL, BRONZE, GLEAM = "#34323f", "#8d93a6", "#a8641e", "#fff4c0"
GILT = (BRONZE, "#e8a434", "#ffd868", GLEAM, "#eeb040", "#c88428")


def gilt(reach: float) -> Ink:
    """Gold on something round that extends `reach` either side of x = 0."""
    return linear(-reach + 0j, reach + 0j, *GILT, stops=[0, 0.28, 0.55, 0.7, 0.86, 1])


def leaf(reach: float) -> Ink:
    """Gold on something flat, with a gleam across two corners."""
    corner = reach * (1 - 1j)
    return linear(corner, -corner, "#ffd868", GLEAM, "#f0b040", "#ffdc78", "#d08c2c", BRONZE)


def raised(c: Canvas, shape: Shape, ink: Ink, height: float = 3) -> None:
    fill(c, moved(shape, height * (1j - 0.4)), SHADE, 0.45, height * 0.6)
    solid(c, shape, ink, height * (0.5 - 0.7j))


def rivet(c: Canvas, at: complex, radius: float, colour: str = STEEL) -> None:
    raised(c, oval(at, radius), colour, radius * 0.5)


def timber(c: Canvas, shape: Shape, ink: Ink, rng: Random) -> None:
    """The grain runs along the longer side."""
    area = shape.getBounds()
    fill(c, shape, ink)
    with inside(c, shape):
        for _ in range(round(area.width() * area.height() / 700) + 4):
            at = complex(rng.uniform(area.left(), area.right()), rng.uniform(area.top(), area.bottom()))
            long, thin = rng.uniform(40, 150), rng.uniform(0.5, 1.6)
            streak = oval(at, long, thin) if area.width() > area.height() else oval(at, thin, long)
            fill(c, streak, rng.choice(("#2e1618", "#e0a868")), 0.13)
    edge(c, shape, 3 - 3j, SHADE, 0.3)
    edge(c, shape, -1.5 + 1.5j, SUN, 0.3)
