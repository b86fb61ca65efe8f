"""The horse at a halt: waiting, leaving the gate, and in the winner's circle. Time runs from 0 to 1."""

from racegame.bake.horse.curves import blend, ramp, wave
from racegame.bake.horse.gallop import UNCHANGED, varied
from racegame.bake.horse.legs import FLAT, Step
from racegame.bake.horse.rig import Pose, Posture, assemble

HORSE = Posture(height=120, pitch=-0.5, tuck=-1, neck=44, stretch=-6, crest=3.5, head=-84, ears=1)
WAITING = HORSE._replace(seat_x=-16, seat_y=28, lean=62, gaze=-2, hands=26, haul=12)
PLANTED = {
    "far_hind": Step((25, -24, 4, 32, FLAT), -45, 1),
    "near_hind": Step((12, -31, -4, 28, FLAT), -69, 1),
    "far_fore": Step((32, -54, -5, -5, 28, FLAT), 42, 1),
    "near_fore": Step((35, -46, 2, 1, 32, FLAT), 61, 1),
}

COILED = Posture(
    height=-13, surge=-9, pitch=3, tuck=8, neck=-14, head=14, ears=-1, lean=-38, seat_y=7, wind=0.2
)
LEAP = {
    0.25: Posture(height=-2, pitch=13, neck=-6, ears=-1, lean=12, seat_y=-2, tail=-14, wind=-0.4),
    0.375: Posture(height=6, pitch=12, neck=-8, head=8, ears=-1, lean=8, reach=0.1, wind=-0.15),
    0.5: Posture(height=4, pitch=5, neck=-4, head=4, ears=-0.7, tail=12),
    0.7: Posture(ears=-0.4, tail=6),
    1: UNCHANGED,
}
REARING = {
    "far_fore": Step((58, -6, 84, 14, -50, -60)),
    "near_fore": Step((48, -26, 62, -44, -110, -120)),
    "far_hind": Step((22, -42, -14, 36, FLAT), -66, 1),
    "near_hind": Step((14, -46, -24, 20, FLAT), -91, 1),
}


def stand(time: float) -> Pose:
    toss, swish = wave(time, 0.35), wave(time, 0.6)
    fidget = Posture(
        neck=1.2 * toss, head=2.5 * wave(time, 0.45), ears=0.15 * swish - 0.15, tail=9 + 6 * swish
    )
    return assemble(WAITING.plus(fidget), PLANTED, time)


def start(time: float) -> Pose:
    if not time:
        return stand(0)
    if time < min(LEAP):
        return assemble(WAITING.plus(COILED), PLANTED, time)
    posture, steps = varied(LEAP, time)
    for leg, step in REARING.items():
        until = 0.52 if leg.endswith("fore") else 0.375
        steps[leg] = steps[leg].toward(step, ramp(time, until, min(LEAP)))
    return assemble(posture, steps, time)


def salute(time: float) -> Pose:
    nod, swing = wave(time, 0.2), wave(time, 0)
    proud = HORSE._replace(
        pitch=1, neck=50 + nod, stretch=-1, crest=7, head=-108 + 2 * nod, tail=26 + 3 * nod, wind=0.12
    )
    rider = Posture(seat_x=-7, seat_y=67 + nod, lean=82, gaze=8, hands=36, haul=26, cheer=84 + 16 * swing)
    pawing = blend((48, -24, 66, -30, -84, -96), (50, -20, 74, -20, -76, -88), 0.5 + 0.5 * nod)
    steps = {**PLANTED, "far_fore": Step(pawing), "near_fore": Step((35, -48, 0, -1, 30, FLAT), 54, 1)}
    return assemble(proud.plus(rider), steps, time)
