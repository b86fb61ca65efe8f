"""The spectators, in the grandstand's gallery and along the rail."""

from random import Random
from typing import NamedTuple

from racegame.artspec.stage import WIDTH
from racegame.artspec.theme import SHADE
from racegame.bake.course.landscape import wrapped
from racegame.bake.course.light import LAMP, bulbs, lit, wash
from racegame.bake.course.people import person, speck, umbrella
from racegame.bake.course.settings import Setting
from racegame.bake.course.trimmings import swag
from racegame.bake.ink import Canvas, box, cut, fill, inside, layer, linear, mix, oval, placed

LEFT, RIGHT, EAVES, PARAPET, BAY = 70, 1120, 296, 444, 105
PAINT, PAINT_SHADE = "#fbebcb", "#d3b4a4"


class Mood(NamedTuple):
    standing: float  # the share of the crowd that is on its feet
    arms: int  # how many each of those has in the air
    beat: int  # which of two alternating poses


SEATED = Mood(0, 0, 0)
MOODS = (Mood(1 / 3, 1, 0), Mood(1 / 3, 1, 1), Mood(1, 2, 0), Mood(1, 2, 1))


def tiers(c: Canvas, s: Setting, mood: Mood) -> None:
    rng = Random(3)
    with layer(c):
        for row, y in enumerate(range(348, PARAPET + 4, 16)):
            fill(c, box(LEFT, y + 2, RIGHT - LEFT, 40), mix(mix(*s.gallery, row / 6), SHADE, 0.2))
            for x in range(LEFT + 12, RIGHT - 8, 15):
                who, at = person(rng), complex(x + rng.uniform(-3, 3), y + rng.uniform(-2, 2))
                up, beat = who.zeal > 1 - mood.standing, (mood.beat + x) % 2
                with placed(c, at - up * (6j + 2j * beat), 1.02):
                    speck(c, who, up * mood.arms, beat)
        depths = mix(*s.gallery, 0.15)
        wash(c, linear(320j, PARAPET * 1j, depths + "98", depths + "10"))


def arcade(c: Canvas) -> None:
    for x in range(LEFT, RIGHT + 1, BAY):
        fill(c, cut(box(x, EAVES, BAY, 34), oval(x + BAY / 2 + 330j, 49, 27)), "#e8cfb2")
        fill(c, box(x - 4, EAVES, 8, PARAPET - EAVES), PAINT)
        fill(c, box(x - 4, EAVES, 3, PARAPET - EAVES), PAINT_SHADE)
        fill(c, box(x - 7, 327, 14, 4), PAINT)


def gallery(c: Canvas, s: Setting, mood: Mood) -> None:
    """Opaque from edge to edge, so that one mood hides another."""
    area = box(LEFT - 4, EAVES, RIGHT - LEFT + 8, PARAPET - EAVES)
    with inside(c, area):
        fill(c, area, linear(EAVES * 1j, PARAPET * 1j, *s.gallery))
        tiers(c, s, mood)
        with lit(c, mix(s.far_light, LAMP, 0.12 * s.floodlit)):
            arcade(c)
        if s.floodlit or s.raining:
            for x in range(LEFT, RIGHT, BAY):
                bulbs(c, swag(x + 318j, x + BAY + 318j, 7, 6)[1:-1], 0.9)


def railside(c: Canvas, s: Setting, mood: Mood) -> None:
    """These stand all day and only raise their arms, since nothing opaque is behind them to hide a change."""
    rng = Random(7)
    with lit(c, s.near_light):
        for y in (500, 511):
            for spot in range(0, WIDTH, 16):
                who, jitter = person(rng), complex(rng.uniform(-4, 4), y + rng.uniform(-2, 2))
                if rng.random() > (0.85 if spot < RIGHT else 0.55):
                    continue
                sheltered = s.raining and rng.random() < 0.42
                for x in wrapped(spot, 40):
                    with placed(c, x + jitter, 1.2):
                        speck(
                            c, who, (who.zeal > 1 - mood.standing) * mood.arms, (mood.beat + spot // 16) % 2
                        )
                        if sheltered:
                            umbrella(c, who.side * 3 - 6j, 1.05, who.umbrella, who.side * who.zeal * 14)
