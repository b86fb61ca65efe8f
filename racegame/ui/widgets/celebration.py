"""Marks a result with sound and, for a win, a display as large as the win."""

from racegame.artspec.theme import CONFETTI
from racegame.rounds.receipt import Receipt
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.sheets import KIT
from racegame.ui.scene import Env
from racegame.ui.widgets.particles import EFFECTS, Particle, Particles

# By acclaim: the sting, and how many sparkles, scraps of confetti and chips.
DISPLAYS = {1: ("win_small", 10, 0, 0), 2: ("win_big", 18, 80, 0), 3: ("win_huge", 28, 150, 36)}


def celebrate(env: Env, receipt: Receipt, paper: Box) -> Particles:
    if not receipt.acclaim:
        env.audio.play("lose" if receipt.net_cents else "push" if receipt.lines else "paper")
        return Particles()
    env.audio.play(DISPLAYS[receipt.acclaim][0])
    return shower(env, receipt.acclaim, paper)


def shower(env: Env, acclaim: int, paper: Box) -> Particles:
    """The display alone. It sparkles along the top of `paper`."""
    particles, between = Particles(), env.random.uniform
    _, sparkles, confetti, chips = DISPLAYS[acclaim]
    if not env.is_lively:
        return particles
    sky = env.view.bounds
    for _ in range(sparkles):
        x, y = between(paper.x - 30, paper.right + 30), between(paper.y - 40, paper.y + 10)
        particles.add(Particle(EFFECTS, "sparkle", range(6), x, y, 0.55, size=1.4, age=-between(0, 1.4)))
    for _ in range(confetti):
        first, speed = 8 * env.random.randrange(len(CONFETTI)), between(380, 560)
        x, life = between(sky.x, sky.right), (sky.h + 60) / speed
        drift, wait = between(-70, 70), between(0, 0.5 * acclaim)
        particles.add(
            Particle(
                KIT,
                "confetti",
                range(first, first + 8),
                x,
                sky.y - 30,
                life,
                drift,
                speed,
                cycles=5,
                age=-wait,
            )
        )
    for _ in range(chips):
        first = 2 * env.random.randrange(6)
        x, across, up = between(300, 900), between(-330, 330), between(-1750, -1150)
        frames, wait = range(first, first + 2), between(0, 1.3)
        particles.add(
            Particle(KIT, "lying_chip", frames, x, sky.bottom + 40, 2, across, up, 1900, 0.85, 9, -wait)
        )
    return particles
