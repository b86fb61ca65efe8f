"""What the hare does, as key poses by frame number. The game slides it during frames 2 to 11."""

from dataclasses import replace

from racegame.artspec.theme import CREAM
from racegame.bake.ink import Canvas, fill, ribbon
from racegame.bake.meadow import anatomy as moods
from racegame.bake.meadow.effects import banana_skin, confetti, dust, raincloud, snores, stars, streaks
from racegame.bake.meadow.hare import Hare
from racegame.bake.meadow.motion import Clip, loop, move, swing

REST = Hare()
CROUCH = Hare(hip=-116 - 70j, lean=68, nod=2, ears=-30, curl=24, near_paw=-10 + 50j, far_paw=30 + 56j)
LANDING = Hare(lean=58, squash=0.86, nod=8, ears=4, curl=50, flop=70, scarf=235, near_paw=50 + 56j)
UPRIGHT = Hare(hip=-66 - 112j, lean=6, back=128, near_heel=-90 - 14j, far_heel=-52 - 17j, scarf=205)
SPRING = Hare(
    hip=-104 - 120j,
    lean=48,
    back=156,
    nod=-16,
    ears=-48,
    curl=-34,
    flop=10,
    scarf=160,
    near_heel=-176 - 52j,
    near_toe=108,
    far_heel=-146 - 40j,
    far_toe=92,
    near_paw=84 + 4j,
    far_paw=98 - 24j,
)


def idle() -> Clip[Hare]:
    raised = Hare(far_toe=-30, hip=-108 - 91j, lean=46, nod=-7, curl=4, flop=94, scarf=198)
    tapped = Hare(hip=-108 - 86j, nod=-3, ears=-5, curl=14, flop=116, near_paw=45 + 47j, scarf=184)
    return Clip(loop(8, {0: REST, 2: raised, 4: tapped, 6: replace(raised, nod=-9, ears=-11)}))


def big_hop() -> Clip[Hare]:
    spring = replace(SPRING, mood=moods.EAGER)
    soaring = replace(
        spring,
        lift=230,
        lean=80,
        back=168,
        nod=-4,
        ears=-66,
        curl=-10,
        scarf=196,
        mood=moods.JOYFUL,
        near_heel=-216 - 104j,
        near_toe=172,
        far_heel=-196 - 78j,
        far_toe=150,
        near_paw=88 + 22j,
        far_paw=112 + 4j,
    )
    diving = replace(soaring, lift=178, spin=20, ears=-52, curl=22, scarf=176, near_paw=76 + 42j)
    reaching = Hare(lift=44, ears=-24, curl=-30, flop=10, scarf=250, mood=moods.EAGER, near_toe=-26)
    keys = {
        1: replace(CROUCH, squash=0.92, mood=moods.KEEN),
        2: replace(CROUCH, squash=0.8, mood=moods.KEEN, ears=-44),
        3: replace(spring, lift=84),
        5: replace(soaring, lift=206, spin=-12, curl=-26, scarf=172),
        6: soaring,
        8: diving,
        10: replace(reaching, near_heel=-70 - 6j, far_heel=-40 - 14j, far_toe=-30, lean=54),
        11: replace(LANDING, squash=0.8, mood=moods.CONTENT),
        12: Hare(squash=0.97, ears=4, curl=34, scarf=170),
    }
    puffs = [dust(-150 + 0j, -130 - 10j, 44, range(2, 8)), dust(-150 + 0j, -60 + 0j, 28, range(11, 13))]
    return Clip(move(REST, keys), [*puffs, streaks(-250 - 400j, 176, range(5, 10))])


def small_hop() -> Clip[Hare]:
    tucked = Hare(lift=82, lean=40, nod=-12, ears=-22, curl=-16, flop=60, mood=moods.CONTENT, scarf=172)
    tucked = replace(tucked, near_toe=38, far_toe=28, near_paw=52 + 14j, far_paw=76 + 0j)
    keys = {
        2: replace(LANDING, ears=-8, curl=24, flop=105, scarf=200),
        4: replace(tucked, lift=54, squash=1.06, curl=-36, near_heel=-140 - 8j, near_toe=52, scarf=150),
        6: tucked,
        9: replace(tucked, lift=46, near_toe=-12, far_toe=-18, ears=-4, curl=-10, flop=30, scarf=232),
        11: replace(LANDING, squash=0.9, lean=50),
    }
    return Clip(move(REST, keys), [dust(-140 + 0j, -56 + 0j, 22, range(3, 8))])


def big_slip() -> Clip[Hare]:
    flung = Hare(
        hip=-70 - 86j,
        lean=4,
        nod=-12,
        mood=moods.STARTLED,
        ears=14,
        curl=44,
        flop=10,
        near_heel=20 - 46j,
        near_toe=-58,
        far_heel=30 - 110j,
        far_toe=-96,
        near_paw=-78 - 18j,
        far_paw=92 - 22j,
    )
    seated = replace(
        flung,
        spin=-360,
        hip=-108 - 46j,
        lean=-6,
        mood=moods.DIZZY,
        ears=-34,
        curl=-80,
        flop=210,
        near_heel=-4 - 16j,
        near_toe=-74,
        far_heel=36 - 18j,
        far_toe=-62,
        near_paw=-58 + 66j,
        far_paw=72 + 44j,
    )
    keys = {
        1: replace(flung, spin=-10, lift=4, far_heel=0 - 14j, far_toe=-20, near_heel=-20 - 20j),
        2: replace(flung, spin=-52, lift=62),
        4: replace(flung, spin=-160, lift=216),
        6: replace(flung, spin=-276, lift=150),
        7: replace(flung, spin=-330, lift=52),
        8: replace(seated, squash=0.74, mood=moods.WINCING, ears=-6, curl=-20, flop=60),
        9: replace(seated, squash=1.04, nod=-18),
        11: replace(seated, nod=8, lean=6, curl=-56),
        12: Hare(spin=-360, lean=26, mood=moods.DROWSY, near_heel=-84 - 14j, near_toe=-18, curl=-20),
        13: Hare(spin=-360),
    }
    skin = banana_skin([70 - 20j, 130 - 90j, 180 - 170j, 216 - 220j, 244 - 236j, 266 - 220j, 284 - 176j])
    puffs = [dust(-170 + 0j, -80 + 0j, 42, range(8, 13)), dust(70 + 0j, 80 + 0j, 34, range(8, 13))]
    return Clip(move(REST, keys), [*puffs, skin], [stars(-104 - 340j, range(8, 13))])


def small_slip() -> Clip[Hare]:
    def skidding(frame: int) -> Hare:
        arms, wobble = swing(-frame, 5), swing(frame, 6)
        return Hare(
            hip=-84 - 92j,
            lean=-20 + 7 * wobble.real,
            nod=-20 + 6 * wobble.imag,
            mood=moods.STARTLED,
            ears=26,
            curl=34 + 22 * wobble.imag,
            flop=16,
            scarf=230 + 24 * wobble.real,
            near_heel=-26 - 14j,
            near_toe=-38,
            far_heel=18 - 62j + 26j * wobble.real,
            far_toe=-62 + 16 * wobble.real,
            near_paw=90 * arms - 8,
            far_paw=-92 * arms + 14,
        )

    def whirl(c: Canvas, frame: int) -> None:
        if 2 <= frame <= 10:
            shoulder = skidding(frame).on_trunk(0, 0.72)
            for half in (0, 2.5):
                arc = [shoulder + 122 * swing(half + lag - frame, 5) for lag in (0.1, 0.5, 0.9, 1.3, 1.7)]
                fill(c, ribbon(arc, (0, 5, 4, 2.5, 0)), CREAM, 0.9)

    keys = {frame: skidding(frame) for frame in range(2, 11)}
    keys[12] = replace(LANDING, squash=0.94, lean=48, mood=moods.WINCING)
    puffs = [dust(20 + 0j, 120 - 10j, 30, range(start, start + 5)) for start in (2, 4, 6, 8)]
    return Clip(move(REST, keys), [*puffs, whirl])


def sleep() -> Clip[Hare]:
    slumped = Hare(
        hip=-134 - 56j,
        lean=90,
        back=128,
        nod=8,
        mood=moods.ASLEEP,
        ears=-62,
        curl=-46,
        flop=24,
        scarf=215,
        near_heel=-152 - 14j,
        far_heel=-124 - 17j,
        near_paw=78 + 44j,
        far_paw=130 + 40j,
    )
    keys = {
        1: Hare(hip=-118 - 62j, lean=62, nod=12, mood=moods.ASLEEP, ears=-14, curl=-20, flop=60),
        2: replace(slumped, ears=-36, curl=10),
        3: replace(slumped, squash=0.94),
        7: replace(slumped, squash=1.05, nod=2, curl=-34),
        11: replace(slumped, squash=0.98),
        12: Hare(hip=-118 - 62j, lean=60, nod=4, mood=moods.DROWSY, ears=-34, curl=-30, flop=70),
    }
    return Clip(move(REST, keys), in_front=[snores(50 - 176j, range(1, 12))])


def win() -> Clip[Hare]:
    cheering = replace(
        UPRIGHT,
        mood=moods.JOYFUL,
        nod=-18,
        carrot=True,
        carrot_tilt=24,
        near_paw=-78 - 40j,
        near_elbow=-1,
        far_paw=112 - 52j,
    )
    low = replace(cheering, hip=-76 - 72j, lean=18, nod=-2, squash=0.9, near_paw=-56 + 30j, far_paw=98 + 0j)
    flying = replace(cheering, lift=104, near_heel=-150 - 56j, near_toe=120, far_heel=6 - 52j, far_toe=-34)
    keys = {
        0: replace(low, curl=46, flop=80, carrot_tilt=42),
        2: replace(cheering, lift=44, squash=1.08, near_toe=58, far_toe=48, ears=-16, curl=-44, flop=20),
        5: replace(flying, ears=-6, curl=-12, flop=60, carrot_tilt=10, scarf=190),
        7: replace(flying, lift=96, ears=6, curl=8, flop=40, scarf=220),
        10: replace(cheering, lift=14, ears=8, curl=-10, flop=20, near_toe=10, far_toe=10, scarf=240),
    }
    return Clip(loop(12, keys), [confetti(-50 - 440j, 12)])


def lose() -> Clip[Hare]:
    aghast = Hare(hip=-100 - 74j, lean=28, nod=6, mood=moods.AGHAST, ears=-66, curl=-92, flop=14, scarf=130)
    aghast = replace(aghast, near_paw=18 - 52j, far_paw=62 + 62j)
    sagging = replace(aghast, lean=30, nod=12, squash=0.96, ears=-74, curl=-100, near_paw=24 - 48j)
    return Clip(loop(8, {0: aghast, 4: sagging}), [raincloud(-20 - 396j, 8)])


def tie() -> Clip[Hare]:
    easy = replace(UPRIGHT, mood=moods.SMUG, near_paw=-72 + 26j, near_elbow=-1, far_paw=88 + 26j, nod=2)
    shrug = replace(easy, mood=moods.JOYFUL, back=118, nod=-14, near_paw=-78 - 22j, far_paw=96 - 26j)
    keys = {0: easy, 3: replace(shrug, ears=-16, curl=-22, flop=150), 6: replace(shrug, nod=-10, flop=120)}
    return Clip(loop(10, keys))


CLIPS = (idle, big_hop, small_hop, big_slip, small_slip, sleep, win, lose, tie)
