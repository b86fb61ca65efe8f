"""Ways to light things that are drawn in their daylight colours, and lamps that shine by themselves."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import skia

from racegame.bake.ink import Canvas, Ink, argb, fill, layer, linear, oval, paint, radial

LAMP = "#ffd27a"


@contextmanager
def lit(c: Canvas, light: str) -> Iterator[None]:
    """Multiply what is drawn inside by the colour of the light."""
    c.saveLayer(None, skia.Paint(ColorFilter=skia.ColorFilters.Blend(argb(light), skia.BlendMode.kModulate)))
    yield
    c.restore()


@contextmanager
def out_of_focus(c: Canvas, blur: float) -> Iterator[None]:
    """Blur what is drawn inside."""
    c.saveLayer(None, skia.Paint(ImageFilter=skia.ImageFilters.Blur(blur, blur)))
    yield
    c.restore()


def wash(c: Canvas, ink: Ink) -> None:
    """Paint over what the layer already holds, so that its clear parts stay clear."""
    over = paint(ink)
    over.setBlendMode(skia.BlendMode.kSrcATop)
    c.drawPaint(over)


@contextmanager
def hazed(c: Canvas, haze: str) -> Iterator[None]:
    """Fade what is drawn inside toward the ground, where the far horses have to stand out from it."""
    with layer(c):
        yield
        wash(c, linear(330j, 505j, haze + "00", haze + "28", haze + "80", stops=[0, 0.55, 1]))


def glow(c: Canvas, at: complex, radius: float, colour: str = LAMP, alpha: float = 1) -> None:
    fill(
        c,
        oval(at, radius),
        radial(at, radius, colour + "d0", colour + "50", colour + "14", colour + "00"),
        alpha,
    )


def bulbs(c: Canvas, spots: Sequence[complex], size: float = 1) -> None:
    for at in spots:
        glow(c, at, 11 * size)
        fill(c, oval(at, 2.3 * size), "#fffbe6")
