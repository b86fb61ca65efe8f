"""Racegoers: specks for the grandstand, and portraits for those who stand near."""

from random import Random
from typing import NamedTuple

from racegame.artspec.theme import CREAM, GOLD, RED, SHADE
from racegame.bake.ink import (
    Canvas,
    box,
    cut,
    edge,
    fill,
    inside,
    line,
    mix,
    oval,
    placed,
    poly,
    ribbon,
    solid,
    spline,
    turn,
    unit,
)

CLOTHES = ("#d4553f", "#f5e6c8", "#f0b552", "#4c7f96", "#3d5561", "#e8947c", "#f5e6c8", "#5f9a80", "#7d4f66")
SKINS = ("#f0bf98", "#dda076", "#b5774f", "#8f5c3e")
HAIRS = ("#3a2a34", "#6e3c24", "#c88c44", "#3a2a34", "#d8d0cc")
UMBRELLAS = (RED, GOLD, "#2f6f9c", CREAM, "#27384c", "#e8947c", "#2f9a84")
FEATURES = "#3a2230"


class Person(NamedTuple):
    coat: str
    skin: str
    hair: str
    hat: str
    umbrella: str
    lady: bool
    side: int  # of the arm that waves first: -1 or 1
    zeal: float  # 0 to 1; the keenest are on their feet first


def person(rng: Random) -> Person:
    coat, skin, hair, hat, brolly = (rng.choice(k) for k in (CLOTHES, SKINS, HAIRS, CLOTHES, UMBRELLAS))
    return Person(coat, skin, hair, hat, brolly, rng.random() < 0.5, rng.choice((-1, 1)), rng.random())


def umbrella(c: Canvas, hand: complex, size: float, colour: str, degrees: float) -> None:
    with placed(c, hand, size, degrees):
        line(c, [0j, -25.5j], FEATURES, 0.7)
        dome = cut(
            oval(-14j, 14, 10),
            box(-15, -14, 30, 12),
            *(oval(x - 13.6j, 3.6, 1.7) for x in (-10.5, -3.5, 3.5, 10.5)),
        )
        fill(c, dome, colour)
        with inside(c, dome):
            fill(c, oval(-13j, 7, 11), mix(colour, CREAM, 0.22))
        edge(c, dome, 3 + 0j, SHADE, 0.18)
        edge(c, dome, -0.4 + 0.8j, "#ffffff", 0.5)


def little_hat(c: Canvas, at: complex, who: Person, degrees: float = 0) -> None:
    with placed(c, at, 1, degrees):
        fill(c, box(-3.2, -4.1, 6.4, 4.5, 2.6 if who.lady else 0.8), who.hat)
        fill(c, oval(0j, 6.6 if who.lady else 5, 1.1), who.hat)


def speck(c: Canvas, who: Person, arms: int, beat: int) -> None:
    """A spectator 30 tall with 0, 1 or 2 arms up. Every pose covers the one with none."""
    sides = (who.side, -who.side) if beat else (-who.side, who.side)
    hands = [complex(side * (5.5 if beat else 9.5), -23 if beat else -19.5) for side in sides[:arms]]
    for side, hand in zip(sides, hands, strict=False):
        line(c, [side * 4 - 7j, side * 7.4 - 13j, hand], who.coat, 2.8)
        fill(c, oval(hand, 1.8), who.skin)
    fill(c, box(-5.5, -10, 11, 28, 4.5), who.coat)
    fill(c, oval(-13.5j, 3.6), who.skin)
    fill(c, oval(-0.7 - 15.6j, 3.5, 2), who.hair)
    if who.zeal < 0.55:
        little_hat(c, -15.4j, who)
    elif arms == 2 and who.zeal > 0.75:
        little_hat(c, who.side * 5 - (33j if beat else 26j), who, who.side * (35 if beat else -20))


def face(c: Canvas, who: Person) -> None:
    if who.lady:
        fill(c, box(-17, -16, 34, 34, 14), who.hair)
    fill(c, box(-5, 8, 10, 15, 4), mix(who.skin, SHADE, 0.2))
    head = oval(0j, 13, 15)
    solid(c, head, who.skin, 2.6 - 1j, 0.16, 0.5)
    fill(c, cut(oval(-3j, 14, 13.5), oval(who.side * 2 + 5j, 14, 13)), who.hair)
    for side in (-1, 1):
        line(c, [side * 5 - 2.2 + 0j, side * 5 - 1.8j, side * 5 + 2.2 + 0j], FEATURES, 1.3)
        fill(c, oval(side * 8 + 4j, 2.6, 1.8), RED, 0.25)
    fill(c, cut(oval(5.5j, 4.4, 3.6 + who.zeal * 2), box(-6, -2, 12, 7.5)), "#7a2836")
    fill(c, box(-3.4, 5.5, 6.8, 1.5, 0.7), CREAM)


def hat(c: Canvas, who: Person) -> None:
    band = CREAM if who.hat == CLOTHES[0] else RED
    if who.lady:
        solid(c, box(-13, -14, 26, 16, 9), who.hat, 3 - 1j, 0.2)
        fill(c, box(-13, -6, 26, 5), band)
        solid(c, oval(1j, 29, 4.6), who.hat, -2j, 0.25)
        fill(c, ribbon([9 - 4j, 17 - 15j, 28 - 20j], (1, 4, 0)), CREAM)
        fill(c, oval(9 - 4j, 4), band)
    else:
        solid(c, poly([-11 + 0j, -13 - 21j, 13 - 21j, 11 + 0j]), who.hat, 4 + 0j, 0.2)
        fill(c, box(-11.6, -6, 23.2, 5), band)
        solid(c, oval(0j, 19, 3), who.hat, -1.4j, 0.25)


def portrait(c: Canvas, who: Person, hands: tuple[complex, complex]) -> None:
    """A figure down to the hips, about 150 tall, with the base of its neck at the origin."""
    for side, hand in zip((-1, 1), hands, strict=True):
        shoulder = side * 16 + 9j
        elbow = (shoulder + hand) / 2 + side * 9 + 5j
        fill(c, oval(hand + unit(hand - elbow) * 6, 5.6), who.skin)
        solid(
            c, ribbon([shoulder, elbow, hand - unit(hand - elbow) * 3], (7.5, 6.2, 5)), who.coat, 3 - 1j, 0.2
        )
    waist = 15 if who.lady else 21
    half = [7 - 1j, 21 + 7j, waist + 50j, 25 + 100j, 25 + 100j]
    solid(c, spline([*half, *(-p.conjugate() for p in reversed(half))]), who.coat, 6 - 1j, 0.2)
    if who.lady:
        fill(c, oval(2j, 8, 9), who.skin)
        for angle in range(10, 171, 20):
            fill(c, oval(3j + 10.5 * turn(angle), 1.7), CREAM)
        fill(c, box(-waist, 46, 2 * waist, 7), who.hat)
    else:
        fill(c, poly([-12 + 1j, 12 + 1j, 42j]), mix(who.coat, SHADE, 0.3))
        fill(c, poly([-7 - 1j, 7 - 1j, 34j]), CREAM)
        fill(c, poly([-2.4 + 4j, 2.4 + 4j, 3 + 20j, 30j, -3 + 20j]), who.umbrella)
        fill(c, oval(14 + 16j, 3), RED)
    with placed(c, -19j, 1, who.side * who.zeal * 9):
        face(c, who)
        with placed(c, -10j, 1, who.side * 7):
            hat(c, who)
