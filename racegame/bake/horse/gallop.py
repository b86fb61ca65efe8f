"""The gallop, and the means to lay a change of posture over it."""

from collections.abc import Mapping

from racegame.artspec.stage import TOUCHDOWNS
from racegame.bake.horse.curves import through, wave
from racegame.bake.horse.legs import Step, limb_of, stride
from racegame.bake.horse.outline import nose
from racegame.bake.horse.rig import Pose, Posture, assemble

NOSE_X = 177  # how far the nose is ahead of the body's mean centre
BODY_HEIGHT = 117
UNCHANGED = Posture()


def galloping(time: float) -> Posture:
    bob, rock, nod = wave(time, 0.86), wave(time, 0.1), wave(time, 0.02)
    posture = Posture(
        height=BODY_HEIGHT + 4 * bob,
        pitch=4.5 * rock - 0.5,
        tuck=7 * wave(time, 0.92),
        neck=20 + 4 * nod,
        head=-55 - 4 * nod,
        wind=1,
        reach=1,
        # The jockey's legs take up the horse's rise and fall, so that he floats almost level.
        seat_x=-16 + 3 * wave(time, 0.6),
        seat_y=44 - 2.8 * bob - 1.5 * rock,
        lean=4 + 2 * rock,
        gaze=-2,
        hands=38 + 2 * wave(time, 0.55),
    )
    # Noses decide the finish, so the body sways behind a nose that holds still.
    return posture._replace(surge=NOSE_X - nose(assemble(posture, {}, time)))


def varied(changes: Mapping[float, Posture], time: float) -> tuple[Posture, dict[str, Step]]:
    """The gallop, with keyed changes added to its posture."""

    def posture_at(moment: float) -> Posture:
        return galloping(moment).plus(Posture(*through(changes, moment)))

    posture, steps = posture_at(time), {}
    for leg, touchdown in TOUCHDOWNS.items():
        phase = (time - touchdown) % 1
        steps[leg] = stride(limb_of(leg), phase, posture.reach, posture_at(time - phase).reach)
    return posture, steps


def gallop(time: float) -> Pose:
    return assemble(*varied({0: UNCHANGED, 1: UNCHANGED}, time), time)


def portrait() -> Pose:
    """Forelegs reaching, head carried high and ears pricked."""
    proud = Posture(neck=7, head=-7, crest=2.5, ears=1, tail=8, seat_y=1, lean=5, hands=-3)
    return assemble(*varied({0: proud, 1: proud}, 0.27), 0.27)
