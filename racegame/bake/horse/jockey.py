"""The rider. Hip, back and hands are posed; knees and elbows follow."""

from racegame.artspec.theme import CREAM, SHADE, SUN
from racegame.bake.horse.bones import Bone, hinge
from racegame.bake.horse.palette import Palette
from racegame.bake.horse.rig import STIRRUP, Pose, Posture
from racegame.bake.horse.silks import motif
from racegame.bake.horse.tack import STEEL, rein
from racegame.bake.ink import (
    Canvas,
    Shape,
    edge,
    fill,
    inside,
    line,
    mix,
    moved,
    oval,
    placed,
    poly,
    ribbon,
    solid,
    spline,
    turn,
    union,
    unit,
)

BREECHES, BOOT, BOOT_TOP, LENS = "#f8f2e4", "#231c26", "#c98a4a", "#a8d4dc"
THIGH, SHIN, UPPER_ARM, FOREARM = 41, 33, 26, 24

SHOULDER = 39 + 3j  # on the back
TORSO = (3 + 9j, 3 + 9j, 18 + 12.4j, 36 + 13j, 47 + 7j, 46 - 4j, 34 - 9j, 18 - 7j, 7 - 7.6j, 7 - 7.6j)
FOOT = (4.4 + 1.6j, 9 - 0.6j, 13.6 - 2.4j, 12 - 4.6j, -3.6 - 4.6j, -3.6 - 4.6j, -3.2 + 1j)
PROFILE = (-7, 6j, 7 + 2j, 7.4 - 2.6j, 9 - 5.4j, 7.2 - 6.2j, 6.9 - 8.4j, 5.6 - 11j, 1 - 10.2j, -6 - 6.6j)
CAP = (-9 - 2j, -9 - 2j, -8 + 6j, 10j, 7 + 7j, 9 + 2.6j, 9 + 2.6j, 16 + 1.4j, 16 + 1.4j, 7 + 0.2j)
CAP_FROM_THE_FRONT = (-10 + 0j, -10 + 0j, -7.6 + 7j, 10.4j, 7.6 + 7j, 10.6 + 0j, 10.6 + 0j, 1.2j)
FIST = (2j, 4 + 3.2j, 7.4 + 1.6j, 6.6 - 2.8j, 1 - 2.4j)


def back_of(p: Pose) -> Bone:
    return Bone(p.body(STIRRUP) + complex(p.posture.seat_x, p.posture.seat_y), turn(p.posture.lean))


def jockey(c: Canvas, palette: Palette, p: Pose) -> None:
    back = back_of(p)
    torso = spline(back.all(*TORSO))
    fill(c, torso, palette.silk)
    with inside(c, torso), placed(c, back(24 + 3j), 20, back.degrees + 92):
        motif(c, palette)
    light = 4 * turn(90 - back.degrees * 0.8)
    edge(c, torso, light, SHADE, 0.25)
    edge(c, torso, -light / 3, SUN, 0.6)
    leg(c, back, p.body(STIRRUP))
    head(c, palette, back, p.posture)
    grip = p.on_neck(complex(p.posture.hands, 16 + p.posture.haul))[0]
    elbow, hand = hinge(back(SHOULDER), grip, UPPER_ARM, FOREARM, -1)
    wrist, arm = Bone(hand, unit(hand - elbow)), arm_shape(back(SHOULDER), elbow, hand)
    rein(c, p, wrist(4))
    with inside(c, torso):
        fill(c, moved(arm, -1.4 - 0.6j), SHADE, 0.25)
    sleeve(c, palette, arm, wrist)
    solid(c, spline(wrist.all(*FIST)), palette["skin.hand"], 1.2j, 0.2, 0)


def arm_shape(shoulder: complex, elbow: complex, hand: complex) -> Shape:
    upper = ribbon([shoulder, (shoulder + elbow) / 2, elbow], (5, 4.6, 3.6))
    return union(upper, ribbon([elbow, (elbow + hand) / 2, hand], (3.5, 3.4, 2.4)))


def sleeve(c: Canvas, palette: Palette, arm: Shape, wrist: Bone) -> None:
    solid(c, arm, palette.silk, 1 + 2.4j)
    with inside(c, arm):
        fill(c, poly(wrist.all(-4 + 4j, 4 + 4j, 4 - 4j, -4 - 4j)), palette.cuff)


def leg(c: Canvas, back: Bone, stirrup: complex) -> None:
    hip = back.origin
    knee, ankle = hinge(hip, stirrup, THIGH, SHIN, 1)
    shin = Bone(knee, unit(ankle - knee))
    thigh = ribbon([hip, (hip + knee) / 2, knee], (9.5, 8, 5.1))
    solid(c, union(thigh, ribbon(shin.all(0, 7), (5, 4.7))), BREECHES, -1 + 3.5j)
    front, calf = shin.all(7 + 5j, 7 + 5j, 16 + 4.4j), shin.all(16 - 5j, 7 - 5.2j, 7 - 5.2j)
    boot = spline([*front, *(ankle + point for point in FOOT), *calf])
    solid(c, boot, BOOT, 2j, rim=0.3)
    with inside(c, boot):
        fill(c, poly(shin.all(6 + 7j, 11 + 7j, 11 - 7j, 6 - 7j)), BOOT_TOP)
    line(c, [ankle + 6.4 + 1.2j, ankle + 7.4 - 5j], STEEL, 1.4)


def head(c: Canvas, palette: Palette, back: Bone, posture: Posture) -> None:
    nape, upright = back(45 + 3j), max(back.degrees, 0) / 90
    skull = Bone(nape + (10.5 + 4 * upright) * turn(30 + back.degrees * 0.55), turn(posture.gaze))
    line(c, [nape, skull(-2 - 5j)], CREAM, 7.6)
    if posture.glance > 0.5:
        full_face(c, palette, skull)
    else:
        profile(c, palette, skull)


def full_face(c: Canvas, palette: Palette, skull: Bone) -> None:
    """Draw the head as it looks across the track."""
    solid(c, oval(skull(-3j), 7.8, 9), palette["skin.face"], 2 + 1j, 0.2, 0)
    line(c, skull.all(-2 - 7.6j, 0.6 - 8.4j, 3.2 - 7.6j), mix(palette["skin.face"], "#4a1418", 0.7), 0.8)
    solid(c, spline(skull.all(*CAP_FROM_THE_FRONT)), palette.silk, 1 + 3j)
    line(c, skull.all(-7.4 - 1.8j, 7.4 - 1.8j), BOOT, 1.2)
    for eye in (-2.8 - 2j, 4 - 2j):
        fill(c, oval(skull(eye), 3.4, 2.6), BOOT)
        fill(c, oval(skull(eye), 2.4, 1.6), LENS)


def profile(c: Canvas, palette: Palette, skull: Bone) -> None:
    """Draw the head as it looks down the track."""
    solid(c, spline(skull.all(*PROFILE)), palette["skin.face"], 2 + 1j, 0.2, 0)
    line(c, skull.all(-3.4 - 1j, -1.6 - 6.6j, 2.6 - 10.4j), BOOT, 0.9)
    line(c, skull.all(3.8 - 7j, 5 - 7.8j, 6.6 - 7.8j), mix(palette["skin.face"], "#4a1418", 0.7), 0.6)
    solid(c, spline(skull.all(*CAP)), palette.silk, 1 + 3j)
    line(c, skull.all(-6 - 1.6j, 3 - 1.6j), BOOT, 1.2)
    line(c, skull.all(3.6 - 1.9j, 6.6 - 1.7j), BOOT, 3.8)
    line(c, skull.all(4 - 1.8j, 6.6 - 1.6j), LENS, 2)
