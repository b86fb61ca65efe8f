"""What can befall a runner. Each event lasts two strides, and leaves and rejoins the gallop at phase 0."""

from racegame.bake.horse.curves import ramp, through, wave
from racegame.bake.horse.gallop import UNCHANGED, varied
from racegame.bake.horse.legs import Step
from racegame.bake.horse.rig import Pose, Posture, assemble

STRIDES = 2


def held(change: Posture) -> dict[float, Posture]:
    return {0: UNCHANGED, 0.36: change, 0.7: change, 1.2: change, 1.55: change, STRIDES: UNCHANGED}


def envelope(time: float) -> float:
    return ramp(time, 0, 0.36) * ramp(time, STRIDES, 1.55)


def breaks_stride(time: float) -> Pose:
    horse = Posture(
        height=4,
        pitch=5,
        tuck=4,
        neck=25,
        stretch=-6,
        crest=-2,
        head=-2,
        ears=-1,
        gape=1,
        tail=22,
        reach=-0.45,
    )
    rider = Posture(seat_x=1, seat_y=-5, lean=88, gaze=4, hands=-3, haul=29)
    posture, steps = varied(held(horse.plus(rider)), time)
    fight = Posture(neck=4, head=11, lean=7, hands=-3, tail=12)
    return assemble(posture.plus(fight, envelope(time) * wave(2 * time, 0.9)), steps, time)


def finds_stride(time: float) -> Pose:
    horse = Posture(neck=-3, stretch=11, crest=4, head=-5, ears=1.3, tail=26, reach=0.3)
    rider = Posture(seat_x=1, seat_y=-2, lean=-5, hands=8)
    posture, steps = varied(held(horse.plus(rider)), time)
    bound = Posture(height=11, neck=-5, tail=6)
    push = Posture(hands=7, seat_x=4, neck=-4)
    posture = posture.plus(bound, envelope(time) * max(0, wave(time, 0.83)))
    return assemble(posture.plus(push, envelope(time) * wave(time, 0.5)), steps, time)


def burst(time: float) -> Pose:
    horse = Posture(height=-7, pitch=-1, neck=-15, stretch=7, head=33, ears=-1, gape=0.4, wind=0.6, reach=0.2)
    rider = Posture(seat_x=2, seat_y=-6, lean=-9, gaze=4, hands=-2)
    posture, steps = varied(held(horse.plus(rider)), time)
    pump = wave(2 * time, 0.1)
    drive = Posture(hands=15 * pump, haul=1 + 3 * pump, seat_x=3 * pump)
    return assemble(posture.plus(drive, envelope(time)), steps, time + 2 * ramp(time, 0, STRIDES))


DIVE = Posture(height=-19, pitch=-18, tuck=4, neck=-17, head=14, ears=-0.8, gape=0.7, tail=30)
PITCHED = Posture(seat_x=24, seat_y=8, lean=-30, gaze=-24, hands=20)
HEAVE = Posture(height=1, pitch=6, neck=20, stretch=-5, head=-6, ears=-1, gape=0.6, tail=-8)
THROWN_BACK = Posture(seat_x=-7, seat_y=-7, lean=88, gaze=14, hands=-10, haul=30)
STUMBLE = {
    0: UNCHANGED,
    0.36: UNCHANGED,
    0.62: UNCHANGED.plus(DIVE, 0.7).plus(PITCHED, 0.45),
    0.82: DIVE._replace(height=-25).plus(PITCHED),
    1.04: DIVE._replace(height=-22, pitch=-21).plus(PITCHED, 0.9),
    1.42: HEAVE.plus(THROWN_BACK, 0.85),
    1.6: UNCHANGED.plus(HEAVE, 0.8).plus(THROWN_BACK, 0.85),
    STRIDES: UNCHANGED,
}
# The near fore knuckles over and folds, while the far fore is flung out to save the fall.
BUCKLED = {
    0.5: (40, -30, 26, -10, -40, -50),
    0.68: (26, -52, 24, -66, -120, -130),
    0.9: (20, -56, 28, -88, -130, -140),
    1.15: (40, -30, 66, -50, -110, -120),
}
FLUNG = {
    0.6: (24, -70, -30, -95, -150, -160),
    0.8: (36, -24, 72, 10, -50, -60),
    0.98: (42, -2, 74, 66, 60, 48),
    1.2: (52, -2, 58, 56, 58, 46),
}


def stumbles(time: float) -> Pose:
    posture, steps = varied(STUMBLE, time)
    for leg, keys, share in (
        ("near_fore", BUCKLED, ramp(time, 0.46, 0.58) * ramp(time, 1.3, 1.05)),
        ("far_fore", FLUNG, ramp(time, 0.54, 0.7) * ramp(time, 1.28, 1.1)),
    ):
        steps[leg] = steps[leg].toward(Step(through(keys, time)), share)
    return assemble(posture, steps, time)
