"""What the tortoise does, as key poses by frame number."""

from dataclasses import replace

from racegame.bake.meadow import anatomy as moods
from racegame.bake.meadow.effects import confetti, dust, raincloud, streaks
from racegame.bake.meadow.motion import Clip, loop, move, swing
from racegame.bake.meadow.tortoise import Tortoise

REST = Tortoise()
UPRIGHT = Tortoise(
    shell=20 - 164j,
    tilt=-68,
    head=112 - 330j,
    nod=-14,
    mood=moods.JOYFUL,
    scarf=20,
    tail=60,
    near_hind=8 + 0j,
    far_hind=66 - 5j,
    near_fore=172 - 196j,
    far_fore=176 - 140j,
)


def footfall(home: complex, phase: complex) -> complex:
    """A scurrying foot: back along the ground, then forward through the air."""
    return home + 44 * phase.real + 32j * min(0, phase.imag)


def idle() -> Clip[Tortoise]:
    keys = {
        0: REST,
        3: Tortoise(shell=-97j, head=177 - 184j, nod=-3, tail=12, scarf=48),
        5: Tortoise(shell=-97j, head=179 - 183j, nod=-1, tail=-8, scarf=54, cap_tilt=-2),
    }
    return Clip(loop(8, keys))


def fast_plod() -> Clip[Tortoise]:
    def scurrying(frame: int) -> Tortoise:
        stride, bob = swing(frame, 5), swing(frame, 2.5)
        return Tortoise(
            shell=10 - 98j + 4j * bob.real,
            tilt=6 + 2 * stride.imag,
            head=232 - 132j + 4j * bob.imag,
            nod=4,
            mood=moods.KEEN,
            cap=-3 - 4j + 3j * bob.real,
            cap_tilt=-6,
            scarf=150 + 18 * bob.imag,
            tail=20 * stride.real,
            near_hind=footfall(-84 + 0j, stride),
            near_fore=footfall(92 + 0j, -stride),
            far_hind=footfall(-54 - 5j, -stride),
            far_fore=footfall(66 - 5j, stride),
        )

    keys = {frame: scurrying(frame) for frame in range(2, 12)}
    puffs = [dust(-120 + 0j, -130 - 16j, 36, range(start, start + 5)) for start in (1, 3, 6, 8)]
    return Clip(move(REST, keys), [*puffs, streaks(-134 - 160j, 180, range(2, 12))])


def slow_plod() -> Clip[Tortoise]:
    heaving = Tortoise(shell=-6 - 100j, tilt=-8, head=166 - 192j, nod=-22, mood=moods.ASLEEP, cap_tilt=-6)
    sunk = Tortoise(shell=6 - 84j, tilt=5, head=190 - 122j, nod=16, mood=moods.DROWSY, cap=2 + 2j, cap_tilt=9)
    keys = {
        1: Tortoise(mood=moods.DROWSY, near_fore=86 - 8j, nod=-3),
        3: replace(heaving, near_fore=124 - 42j, near_hind=-96 + 0j, far_hind=-34 - 20j),
        6: replace(heaving, near_fore=150 - 52j, near_hind=-110 + 0j, far_fore=20 - 5j, nod=-28),
        8: replace(sunk, near_fore=122 + 0j, near_hind=-118 + 0j, far_fore=12 - 5j, squash=0.94, nod=4),
        10: replace(sunk, near_fore=104 + 0j, near_hind=-104 - 16j, far_fore=26 - 18j, head=192 - 114j),
        12: Tortoise(mood=moods.DROWSY, head=180 - 164j, nod=6, near_fore=86 + 0j),
    }
    return Clip(move(REST, keys), in_front=[dust(156 + 4j, 44 + 0j, 17, range(8, 12))])


def slip() -> Clip[Tortoise]:
    def flailing(frame: int, tilt: float, cap: complex) -> Tortoise:
        kick = swing(frame, 3)
        body = Tortoise(shell=complex(-10, -104 + tilt * 0.7), tilt=tilt)
        return replace(
            body,
            head=body.on_shell(196 - 70j),
            nod=tilt * 0.5,
            mood=moods.STARTLED,
            cap=cap,
            cap_tilt=(frame - 1) * -40,
            scarf=20 * kick.real,
            tail=-tilt,
            near_hind=body.on_shell(-50 + 104j + 30 * kick.real),
            far_hind=body.on_shell(-16 + 106j - 30 * kick.real),
            near_fore=body.on_shell(104 + 106j + 36 * kick.imag),
            far_fore=body.on_shell(92 + 106j - 50 * kick.imag),
        )

    flight = (
        (-14, -20j),
        (-34, 14 - 58j),
        (-50, 34 - 78j),
        (-58, 56 - 92j),
        (-54, 56 - 106j),
        (-40, 36 - 132j),
    )
    keys = {frame: flailing(frame, *key) for frame, key in enumerate(flight, 1)}
    flat = Tortoise(
        shell=-66j,
        head=150 - 84j,
        mood=moods.WINCING,
        cap_tilt=-360,
        near_hind=-150 - 8j,
        near_fore=146 - 6j,
        far_hind=-120 - 10j,
        far_fore=110 - 10j,
    )
    keys |= {
        8: replace(flat, tilt=5, squash=0.88, cap=-190j, cap_tilt=-290),
        9: replace(flat, tilt=-7, cap=-104j, cap_tilt=-330, mood=moods.DIZZY, head=160 - 104j),
        11: replace(flat, tilt=3, cap=6j, cap_tilt=-348, mood=moods.DIZZY, head=172 - 116j, nod=8),
        13: Tortoise(cap_tilt=-360),
    }
    puffs = [dust(40 + 0j, 170 - 10j, 36, range(start, start + 5)) for start in (1, 3, 5)]
    return Clip(move(REST, keys), [*puffs, dust(-160 + 0j, -60 + 0j, 32, range(8, 13))])


def win() -> Clip[Tortoise]:
    low = replace(UPRIGHT, shell=20 - 152j, tilt=-62, head=122 - 306j, nod=-2, squash=0.95)
    high = replace(UPRIGHT, shell=16 - 198j, tilt=-76, head=92 - 372j, nod=-24, scarf=60)
    high = replace(high, near_hind=4 - 26j, far_hind=104 - 62j, near_fore=186 - 300j, far_fore=176 - 210j)
    keys = {
        0: replace(low, near_fore=168 - 170j, far_fore=160 - 110j),
        3: replace(high, cap=-62j, cap_tilt=-24),
        5: replace(high, cap=-84j, cap_tilt=8, near_fore=192 - 280j),
        8: replace(UPRIGHT, cap=-50j, cap_tilt=20, scarf=-10),
        10: replace(low, cap_tilt=6, squash=0.98),
    }
    return Clip(loop(12, keys), [confetti(50 - 420j, 12)])


def lose() -> Clip[Tortoise]:
    glum = Tortoise(shell=-70j, head=146 - 74j, nod=12, mood=moods.GLUM, cap_tilt=4, tail=-24, scarf=80)
    glum = replace(glum, near_hind=-104 + 0j, near_fore=74 + 0j)
    sighing = replace(glum, shell=-67j, head=138 - 66j, nod=17, squash=0.97)
    return Clip(loop(8, {0: glum, 4: sighing}), [raincloud(140 - 270j, 8)])


def tie() -> Clip[Tortoise]:
    waving = Tortoise(shell=-108j, tilt=-18, head=140 - 236j, nod=-12, mood=moods.JOYFUL, far_fore=62 - 5j)
    keys = {
        0: replace(waving, near_fore=204 - 78j),
        5: replace(waving, near_fore=212 - 146j, nod=-20, head=134 - 240j, tail=24, cap=-8j, cap_tilt=-8),
    }
    return Clip(loop(10, keys))


CLIPS = (idle, fast_plod, slow_plod, slip, win, lose, tie)
