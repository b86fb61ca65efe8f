"""The jockey obeys an order. Like an event, each lasts two strides and rejoins the gallop at phase 0."""

from racegame.bake.horse.curves import ramp, wave
from racegame.bake.horse.events import STRIDES, envelope, held
from racegame.bake.horse.gallop import UNCHANGED, varied
from racegame.bake.horse.rig import Pose, Posture, assemble

FLAT_OUT = Posture(height=-4, neck=-7, stretch=6, head=15, ears=-1, gape=0.5, tail=10, wind=0.4, reach=0.15)
CROUCHED = Posture(seat_x=-2, seat_y=-7, lean=-2, gaze=4)

ALERT = Posture(neck=2, crest=4, head=-9, ears=1.3, tail=18)
IN_THE_IRONS = Posture(seat_x=9, seat_y=25, lean=50, hands=-10, haul=24)
LOOKING = ALERT.plus(IN_THE_IRONS).plus(Posture(glance=1))
SWITCHING = ALERT.plus(IN_THE_IRONS).plus(Posture(lean=-8, point=1, swerve=20))
GAP = {
    0: UNCHANGED,
    0.3: LOOKING,
    0.55: LOOKING._replace(point=0.9, swerve=3),
    0.9: SWITCHING,
    1.2: SWITCHING,
    1.55: SWITCHING._replace(swerve=14),
    STRIDES: UNCHANGED,
}


def push(time: float) -> Pose:
    """The rider gets low, pumps along the neck with one arm, and waves the whip overhead with the other."""
    posture, steps = varied(held(FLAT_OUT.plus(CROUCHED)), time)
    pump = wave(time, 0.5)
    drive = Posture(hands=17 * pump, seat_x=7 * pump, lean=-5 * pump, neck=-3 * pump)
    whip = Posture(whip=1, flourish=-42 * wave(1.5 * time, 0.1))
    posture = posture.plus(drive.plus(whip), envelope(time))
    return assemble(posture, steps, time + ramp(time, 0, STRIDES))


def gap(time: float) -> Pose:
    """The rider stands in the irons, looks across, points at the gap, and swerves the horse for it."""
    return assemble(*varied(GAP, time), time)
