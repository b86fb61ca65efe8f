"""Drawing kit. Points are complex numbers; a point given twice makes a corner."""

import cmath
import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache, reduce
from typing import TypeAlias

import numpy as np
import skia

from racegame.artspec.theme import FACES, SHADE, SUN, Face

Canvas: TypeAlias = skia.Canvas
Shape: TypeAlias = skia.Path
Ink: TypeAlias = str | skia.Shader


def rgb(colour: str) -> list[int]:
    return [int(colour[i : i + 2], 16) for i in (1, 3, 5)]


def mix(a: str, b: str, t: float) -> str:
    return "#" + "".join(f"{round(x + (y - x) * t):02x}" for x, y in zip(rgb(a), rgb(b), strict=True))


def argb(colour: str) -> int:
    return int(skia.Color(*rgb(colour), int(colour[7:] or "ff", 16)))


def turn(degrees: float) -> complex:
    return cmath.rect(1, math.radians(degrees))


def unit(z: complex) -> complex:
    return z / abs(z) if z else 0j


def xy(z: complex) -> tuple[float, float]:
    return z.real, z.imag


def linear(a: complex, b: complex, *colours: str, stops: list[float] | None = None) -> skia.Shader:
    return skia.GradientShader.MakeLinear([xy(a), xy(b)], [argb(k) for k in colours], stops)


def radial(at: complex, radius: float, *colours: str) -> skia.Shader:
    return skia.GradientShader.MakeRadial(xy(at), radius, [argb(k) for k in colours])


def paint(ink: Ink, alpha: float = 1, blur: float = 0) -> skia.Paint:
    p = skia.Paint(AntiAlias=True, Dither=True)
    if isinstance(ink, str):
        p.setColor(argb(ink))
    else:
        p.setShader(ink)
    p.setAlphaf(p.getAlphaf() * alpha)
    if blur:
        p.setMaskFilter(skia.MaskFilter.MakeBlur(skia.kNormal_BlurStyle, blur))
    return p


def spline(points: Sequence[complex], closed: bool = True) -> Shape:
    n = len(points)

    def at(i: int) -> complex:
        return points[i % n] if closed else points[min(max(i, 0), n - 1)]

    def tangent(i: int) -> complex:
        return unit(unit(at(i + 1) - at(i)) + unit(at(i) - at(i - 1)))

    path = Shape().moveTo(*xy(points[0]))
    for i in range(n if closed else n - 1):
        a, b = at(i), at(i + 1)
        reach = abs(b - a) * 0.35
        if reach:
            path.cubicTo(*xy(a + tangent(i) * reach), *xy(b - tangent(i + 1) * reach), *xy(b))
    return path.close() if closed else path


def poly(points: Sequence[complex], closed: bool = True) -> Shape:
    return Shape().addPoly([skia.Point(*xy(p)) for p in points], closed)


def oval(at: complex, rx: float, ry: float | None = None) -> Shape:
    ry = rx if ry is None else ry
    return Shape().addOval(skia.Rect.MakeXYWH(at.real - rx, at.imag - ry, 2 * rx, 2 * ry))


def box(x: float, y: float, w: float, h: float, r: float = 0) -> Shape:
    return Shape().addRoundRect(skia.Rect.MakeXYWH(x, y, w, h), r, r)


def ribbon(points: Sequence[complex], widths: Sequence[float]) -> Shape:
    """A brush stroke along points, with a half-width at each; 0 at an end gives a tip."""
    last = len(points) - 1
    ahead = [unit(points[min(i + 1, last)] - points[max(i - 1, 0)]) for i in range(last + 1)]
    left = [p + d * 1j * w for p, d, w in zip(points, ahead, widths, strict=True)]
    right = [p - d * 1j * w for p, d, w in zip(points, ahead, widths, strict=True)]
    tip = [points[-1] + ahead[-1] * widths[-1]] if widths[-1] else []
    butt = [points[0] - ahead[0] * widths[0]] if widths[0] else []
    return spline(left + tip + right[::-1] + butt)


def union(*shapes: Shape) -> Shape:
    return reduce(lambda a, b: skia.Op(a, b, skia.kUnion_PathOp), shapes)


def cut(shape: Shape, *holes: Shape) -> Shape:
    return reduce(lambda a, b: skia.Op(a, b, skia.kDifference_PathOp), holes, shape)


def moved(shape: Shape, by: complex) -> Shape:
    copy = Shape(shape)
    copy.transform(skia.Matrix.Translate(*xy(by)))
    return copy


def fill(c: Canvas, shape: Shape, ink: Ink, alpha: float = 1, blur: float = 0) -> None:
    c.drawPath(shape, paint(ink, alpha, blur))


def stroke(
    c: Canvas, shape: Shape, ink: Ink, width: float, alpha: float = 1, dash: Sequence[float] = ()
) -> None:
    p = paint(ink, alpha)
    p.setStyle(skia.Paint.kStroke_Style)
    p.setStrokeWidth(width)
    p.setStrokeCap(skia.Paint.kButt_Cap if dash else skia.Paint.kRound_Cap)
    p.setStrokeJoin(skia.Paint.kRound_Join)
    if dash:
        p.setPathEffect(skia.DashPathEffect.Make(list(dash), 0))
    c.drawPath(shape, p)


def line(c: Canvas, points: Sequence[complex], ink: Ink, width: float, alpha: float = 1) -> None:
    stroke(c, spline(points, False), ink, width, alpha)


@contextmanager
def inside(c: Canvas, shape: Shape) -> Iterator[None]:
    c.save()
    c.clipPath(shape, True)
    yield
    c.restore()


@contextmanager
def placed(c: Canvas, at: complex, scale: float = 1, degrees: float = 0, squash: float = 1) -> Iterator[None]:
    c.save()
    c.translate(*xy(at))
    c.rotate(degrees)
    c.scale(scale, scale * squash)
    yield
    c.restore()


def edge(c: Canvas, shape: Shape, shift: complex, ink: Ink, alpha: float = 1) -> None:
    """Paint the crescent a shifted copy leaves uncovered: form shadow or rim light."""
    with inside(c, shape):
        c.clipPath(moved(shape, shift), skia.ClipOp.kDifference, True)
        c.drawPaint(paint(ink, alpha))


def solid(c: Canvas, shape: Shape, ink: Ink, light: complex, shade: float = 0.28, rim: float = 0.6) -> None:
    fill(c, shape, ink)
    edge(c, shape, light, SHADE, shade)
    edge(c, shape, -light * 0.3, SUN, rim)


@cache
def font(face: Face, size: float) -> skia.Font:
    f = skia.Font(skia.Typeface.MakeFromFile(str(FACES[face])), size)
    f.setSubpixel(True)
    f.setHinting(skia.FontHinting.kNone)
    return f


def text(
    c: Canvas,
    words: str,
    x: float,
    y: float,
    size: float,
    ink: Ink,
    face: Face = "label",
    align: float = 0,
    track: float = 0,
) -> float:
    """Draw on baseline y; align is 0 left, 0.5 centred, 1 right. Returns the width."""
    f = font(face, size)
    starts = np.cumsum([0, *(w + track for w in f.getWidths(f.textToGlyphs(words)))])
    width = float(starts[-1]) - track
    blob = skia.TextBlob.MakeFromPosTextH(words, starts[:-1].tolist(), 0, f)
    c.drawTextBlob(blob, x - width * align, y, paint(ink))
    return width


@cache
def noise() -> skia.Shader:
    pixels = np.full((256, 256, 4), 255, np.uint8)
    pixels[..., :3] = np.random.default_rng(1).normal(128, 40, (256, 256, 1)).clip(0, 255)
    return skia.Image.fromarray(pixels).makeShader(skia.TileMode.kRepeat, skia.TileMode.kRepeat)


def grain(c: Canvas, amount: float = 0.1) -> None:
    """Print texture, for opaque areas only."""
    p = paint(noise(), amount)
    p.setBlendMode(skia.BlendMode.kOverlay)
    c.drawPaint(p)


@contextmanager
def layer(c: Canvas) -> Iterator[None]:
    """Draw on a clear sheet, so that blend modes see only what is drawn inside."""
    c.saveLayer()
    yield
    c.restore()
