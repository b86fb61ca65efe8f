"""The program's icon: a horse's head against the sunset, on a betting chip. It is 256 units across."""

from functools import partial
from pathlib import Path

from PIL import Image

from racegame.artspec.theme import CREAM, GOLD, NIGHT, RED, SHADE, SUN
from racegame.bake import ink
from racegame.bake.ink import Canvas, fill, inside, line, linear, oval, placed, ribbon, spline
from racegame.bake.sheet import Bounds, render

WINDOWS_SIZES, MAC_SIZES = (16, 20, 24, 32, 40, 48, 64, 256), (32, 64, 128, 256, 512, 1024)
MAC_SHARE = 0.84  # of the square, which is as much as the icons beside it in the Dock fill
FINE_FROM = 40  # pixels; below this, detail only blurs the outline
COAT, MUZZLE, HAIR = "#ac4f27", "#4a2218", "#2c1620"

# fmt: off
HEAD = [
    -84 + 110j, -84 + 110j, -70 + 30j, -50 - 20j, -24 - 48j, -2 - 57j, -2 - 57j, -1 - 72j, 8 - 88j, 8 - 88j,
    17 - 72j, 18 - 56j, 18 - 56j, 36 - 40j, 55 - 13j, 76 + 15j, 80 + 28j, 72 + 39j, 60 + 44j, 48 + 38j,
    36 + 26j, 18 + 21j, 7 + 14j, 7 + 14j, 9 + 40j, 24 + 74j, 30 + 110j, 30 + 110j,
]
MANE = [
    2 - 58j, 2 - 58j, -20 - 67j, -52 - 62j, -52 - 62j, -40 - 55j, -40 - 55j, -58 - 48j, -78 - 32j, -78 - 32j,
    -63 - 32j, -63 - 32j, -78 - 18j, -94 + 6j, -94 + 6j, -79 - 1j, -79 - 1j, -90 + 22j, -100 + 60j,
    -100 + 60j, -72 + 62j, -72 + 62j, -58 + 22j, -42 - 14j, -20 - 41j,
]
# fmt: on


def horse(c: Canvas, is_fine: bool) -> None:
    head = spline(HEAD)
    if not is_fine:
        fill(c, head, HAIR)
        return
    fill(c, ribbon([14 - 50j, 22 - 67j, 25 - 84j], (7, 6.5, 0)), MUZZLE)
    fill(c, head, COAT)
    with inside(c, head):
        fill(c, ribbon([-12 - 32j, -24 + 10j, -22 + 70j], (0, 9, 0)), "#e8904c", 0.3)
        fill(c, ribbon([-6 - 24j, -4 + 6j, 3 + 40j, 14 + 96j], (0, 8, 10, 14)), SHADE, 0.3)
        fill(c, oval(14 - 5j, 22, 24), COAT)
        fill(c, head, ink.radial(76 + 36j, 40, MUZZLE, MUZZLE + "d0", MUZZLE + "00"))
        fill(c, ribbon([31 - 39j, 40 - 28j, 52 - 11j, 66 + 8j], (0, 2.8, 2, 0)), CREAM)
        ink.edge(c, head, 3 - 4j, SHADE, 0.3)
        for strap in ([-2 - 52j, 10 - 22j, 30 + 5j, 50 + 26j], [60 - 8j, 46 + 6j, 35 + 27j]):
            line(c, strap, HAIR, 4.2)
        line(c, [52 + 29j, 16 + 50j, -30 + 56j, -80 + 46j], HAIR, 3.4)
    ink.stroke(c, oval(52 + 28j, 4.6), GOLD, 2.6)
    line(c, [59 + 33j, 68 + 39j], HAIR, 1.8)
    fill(c, ribbon([66 + 14j, 70 + 19j, 73 + 26j], (0, 3.4, 0)), HAIR)
    fill(c, ribbon([21 - 30j, 28 - 27j, 35 - 21j], (0, 4.2, 0)), HAIR)
    fill(c, oval(29.5 - 28j, 1.3), CREAM)
    fill(c, ribbon([8 - 58j, 7 - 68j, 8 - 80j], (0, 3.2, 0)), MUZZLE)
    fill(c, spline(MANE), HAIR)
    for lock in (
        [-10 - 57j, -26 - 58j, -40 - 59j],
        [-30 - 42j, -48 - 42j, -65 - 37j],
        [-52 - 18j, -68 - 13j, -84 - 3j],
    ):
        fill(c, ribbon(lock, (0, 1.6, 0)), "#6e2c18")
    fill(c, ribbon([12 - 57j, 26 - 52j, 36 - 38j], (3, 5, 0)), HAIR)


def chip(c: Canvas, is_fine: bool) -> None:
    rim, face = oval(0j, 127), oval(0j, 102 if is_fine else 108)
    fill(c, rim, RED)
    if is_fine:
        with inside(c, rim):
            for spot in range(8):
                with placed(c, 0j, 1, 22.5 + spot * 45):
                    fill(c, ink.box(100, -16, 30, 32), CREAM)
        ink.edge(c, rim, 2 - 4j, SHADE, 0.35)
        ink.edge(c, rim, -1 + 2j, "#ffffff", 0.35)
    with inside(c, face):
        fill(c, rim, linear(-100j, 60j, "#7fb5ac" if is_fine else SUN, SUN, GOLD))
        if is_fine:
            fill(c, oval(48 - 30j, 44), "#fff6dc", 0.8)
            fill(c, oval(70 + 110j, 120, 56), "#2f8a5e")
            fill(c, oval(10 + 124j, 130, 52), "#1d6248")
        with placed(c, 4 + 2j if is_fine else -2 + 4j, 1.06 if is_fine else 1.12):
            horse(c, is_fine)
    if is_fine:
        ink.stroke(c, face, NIGHT, 7)
        ink.stroke(c, oval(0j, 100), GOLD, 3)


def picture(side: int, share: float = 1) -> Image.Image:
    reach = 128 / share
    scale = side / 2 / reach

    def draw(c: Canvas) -> None:
        with placed(c, side / 2 * (1 + 1j), scale):
            chip(c, side * share >= FINE_FROM)

    pixels = render(draw, Bounds(0, 0, side, side))
    return Image.frombytes("RGBa", (side, side), pixels.tobytes()).convert("RGBA")


def bake(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    picture(256).save(folder / "racegame.png", optimize=True)
    *smaller, largest = map(picture, WINDOWS_SIZES)
    largest.save(
        folder / "racegame.ico", sizes=[(side, side) for side in WINDOWS_SIZES], append_images=smaller
    )
    *smaller, largest = map(partial(picture, share=MAC_SHARE), MAC_SIZES)
    largest.save(folder / "racegame.icns", append_images=smaller)
