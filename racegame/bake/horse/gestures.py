"""What the jockey does with his far arm. It is drawn only when raised, since the near one hides it."""

from racegame.artspec.theme import CREAM
from racegame.bake.horse.bones import Bone
from racegame.bake.horse.jockey import BOOT, FIST, FOREARM, SHOULDER, UPPER_ARM, arm_shape, back_of, sleeve
from racegame.bake.horse.palette import Palette
from racegame.bake.horse.rig import Pose
from racegame.bake.ink import Canvas, fill, line, oval, ribbon, solid, spline, turn

FAR_SHOULDER = SHOULDER - 4j  # on the back
LEAST_RAISED = 0.15  # an arm that is raised less than this is still hidden
ON_THE_REINS = -45  # the angle of an arm that is not raised
FINGERS = ((-20, 9.4), (-6, 11.2), (8, 11.8), (22, 11), (62, 7.6))  # the angle and length of each
WHIP_LENGTH = 52
BLURS = ((15, 0.9), (30, 0.6))  # the streaks behind a moving whip: how many degrees behind, and how opaque


def raised_arm(c: Canvas, palette: Palette, p: Pose, upper_degrees: float, fore_degrees: float) -> Bone:
    """Draw the far sleeve with its two bones at these angles, and return its wrist."""
    shoulder = back_of(p)(FAR_SHOULDER)
    elbow = shoulder + UPPER_ARM * turn(upper_degrees)
    wrist = Bone(elbow, 1).child(FOREARM * turn(fore_degrees), fore_degrees)
    sleeve(c, palette, arm_shape(shoulder, elbow, wrist.origin), wrist)
    return wrist


def lifted(degrees: float, share: float) -> float:
    """Return the angle of a bone that is a share of the way from the reins to `degrees`."""
    return ON_THE_REINS + (degrees - ON_THE_REINS) * share


def waving(c: Canvas, palette: Palette, p: Pose) -> None:
    wrist = raised_arm(c, palette, p, p.posture.cheer * 0.25, p.posture.cheer)
    skin = palette["skin.hand"]
    for spread, length in FINGERS:
        line(c, wrist.all(2.5, length * turn(spread)), skin, 2)
    fill(c, oval(wrist(4), 3.3), skin)


def pointing(c: Canvas, palette: Palette, p: Pose) -> None:
    """Draw a finger that points down the track. The arm is bent and low, so that it is never a salute."""
    share = p.posture.point
    wrist = raised_arm(c, palette, p, lifted(-32, share), lifted(-4, share))
    line(c, wrist.all(4 + 2.4j, 16 + 2.4j), palette["skin.hand"], 2.4)
    fill(c, oval(wrist(4.4 - 0.6j), 4.4), palette["skin.hand"])


def flourishing(c: Canvas, palette: Palette, p: Pose) -> None:
    """Draw the whip overhead. It is dark with a pale flap and streaks, so that it shows against anything."""
    share = p.posture.whip
    flourish = p.posture.flourish
    upper_degrees = lifted(88 + flourish * 0.25, share)
    wrist = raised_arm(c, palette, p, upper_degrees, lifted(90 + flourish * 0.6, share))
    whip = Bone(wrist(4), turn(lifted(95 + flourish, share)))
    length = WHIP_LENGTH * min(share, 1)
    if share > 0.8:
        for degrees, opacity in BLURS:
            blur = whip.child(0j, -degrees if flourish > 0 else degrees)
            fill(c, ribbon(blur.all(length * 0.4, length * 0.8, length), (0, 1.5, 0)), CREAM, opacity)
    fill(c, ribbon(whip.all(-5, length / 2, length), (2, 1.6, 1.1)), BOOT)
    line(c, whip.all(length - 8, length), CREAM, 3.6)
    solid(c, spline(wrist.all(*FIST)), palette["skin.hand"], 1.2j, 0.2, 0)


def far_arm(c: Canvas, palette: Palette, p: Pose) -> None:
    """Draw whichever gesture the pose has, if any."""
    if p.posture.cheer:
        waving(c, palette, p)
    elif p.posture.whip > LEAST_RAISED:
        flourishing(c, palette, p)
    elif p.posture.point > LEAST_RAISED:
        pointing(c, palette, p)
