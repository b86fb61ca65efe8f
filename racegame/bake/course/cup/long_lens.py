"""What the close lens sees behind the Gold Cup, out of focus. Above y = 0 it is the same all along."""

from racegame.artspec.stage import BLEED_Y, WIDTH
from racegame.artspec.theme import GOLD
from racegame.bake.course import long_lens
from racegame.bake.course.cup.gardens import yew
from racegame.bake.course.cup.palette import CRIMSON, MARBLE, ROOF, ROYAL, YEW
from racegame.bake.course.cup.regalia import balloon, banner, drape, gild
from racegame.bake.course.cup.skyline import peaks, tall_cloud
from racegame.bake.course.light import out_of_focus
from racegame.bake.course.long_lens import BAY, EAVES, PARAPET, band
from racegame.bake.course.settings import Setting
from racegame.bake.ink import Canvas, box, fill, linear, mix, paint, placed

CLOUDS = ((420 + 230j, 1.5), (1400 + 190j, 1.2))
BALLOONS = ((900 + 130j, 1.2, (GOLD, CRIMSON)), (1750 + 170j, 0.8, (CRIMSON, MARBLE)))
BANNER_SPACING = 480  # four to a tile


def park(c: Canvas, s: Setting) -> None:
    c.drawPaint(paint(linear(-BLEED_Y * 1j, 400j, *s.sky, stops=[0, 0.42, 0.73, 1])))
    with out_of_focus(c, 5):
        for seed, (at, size) in enumerate(CLOUDS):
            tall_cloud(c, s, at, size, seed)
        for at, size, colours in BALLOONS:
            balloon(c, at, size, colours)
        with placed(c, -190j, squash=1.4):
            peaks(c, s)
        fill(c, band(456, 200), mix(*s.turf, 0.2))
        for x in range(0, WIDTH + 1, 80):
            yew(c, x + 480j, 130, mix(YEW, s.woods[0], 0.6))
        for x in range(-120, WIDTH + 240, 240):
            yew(c, x + 560j, 280)
    fill(c, band(240, 400), linear(240j, 560j, s.haze + "00", s.haze + "70"))
    with out_of_focus(c, 4):
        for number, x in enumerate(range(BANNER_SPACING // 2, WIDTH, BANNER_SPACING)):
            banner(c, x + 600j, 3.1, is_gold=number % 2 == 0)


def colonnade(c: Canvas) -> None:
    fill(c, band(PARAPET, 220), MARBLE)
    for x in range(-BAY, WIDTH + BAY, BAY):
        for half in (0, BAY / 2):
            drape(c, complex(x + half, EAVES), BAY / 2, 84, CRIMSON)
        drape(c, complex(x, PARAPET + 4), BAY, 64, ROYAL)
    for x in range(-BAY, WIDTH + BAY, BAY):
        gild(c, box(x - 16, EAVES, 32, PARAPET - EAVES))


def crowd(c: Canvas, s: Setting) -> None:
    long_lens.crowd(c, s, roof=ROOF, front=colonnade)
