"""Marks a result with sound and, for a win, a display as large as the win."""

from random import Random
from typing import NamedTuple

from racegame.artspec.theme import CONFETTI
from racegame.rounds.receipt import Receipt
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.sheets import KIT
from racegame.ui.scene import Env
from racegame.ui.widgets.particles import EFFECTS, Particle, Particles

# The kit has the frames of each colour of confetti one after another, and likewise of each lying chip.
CONFETTI_FRAMES = 8
CHIP_FRAMES = 2
CHIP_DESIGNS_THROWN = 6
SPARKLE_FRAMES = 6

SPARKLE_OVERHANG = 30  # beyond each side of the paper
SPARKLE_ABOVE = 40  # its top edge
SPARKLE_BELOW = 10
CONFETTI_OVERSHOOT = 30  # it starts this far above the window, and ends as far below
FOUNTAIN_XS = (300, 900)  # the chips are thrown up from between these
FOUNTAIN_DEPTH = 40  # below the window


class Display(NamedTuple):
    """How a win is celebrated: the sound that is played, and how many of each thing fly."""

    sound: str
    sparkles: int
    confetti: int
    chips: int


# The key is the size of the win, as `Receipt.acclaim` gives it.
DISPLAYS = {
    1: Display("win_small", sparkles=10, confetti=0, chips=0),
    2: Display("win_big", sparkles=18, confetti=80, chips=0),
    3: Display("win_huge", sparkles=28, confetti=150, chips=36),
}


def celebrate(env: Env, receipt: Receipt, paper: Box) -> Particles:
    """Play the sound for a result, and return its display, which is empty unless the player won."""
    env.audio.play(_sound_for(receipt))
    if not receipt.acclaim:
        return Particles()
    return shower(env, receipt.acclaim, paper)


def shower(env: Env, acclaim: int, paper: Box) -> Particles:
    """Return the display for a win, without its sound. It sparkles along the top of `paper`.

    It is empty if the player has asked for reduced motion.
    """
    display = DISPLAYS[acclaim]
    particles = Particles()
    if not env.is_lively:
        return particles
    window = env.view.bounds
    for _ in range(display.sparkles):
        particles.add(_sparkle(env.random, paper))
    for _ in range(display.confetti):
        particles.add(_scrap_of_confetti(env.random, window, longest_wait=0.5 * acclaim))
    for _ in range(display.chips):
        particles.add(_thrown_chip(env.random, window))
    return particles


def _sound_for(receipt: Receipt) -> str:
    if receipt.acclaim:
        return DISPLAYS[receipt.acclaim].sound
    if receipt.net_cents < 0:
        return "lose"
    return "push" if receipt.lines else "paper"


def _sparkle(random: Random, paper: Box) -> Particle:
    return Particle(
        EFFECTS,
        "sparkle",
        frames=range(SPARKLE_FRAMES),
        x=random.uniform(paper.x - SPARKLE_OVERHANG, paper.right + SPARKLE_OVERHANG),
        y=random.uniform(paper.y - SPARKLE_ABOVE, paper.y + SPARKLE_BELOW),
        life=0.55,
        size=1.4,
        age=-random.uniform(0, 1.4),
    )


def _scrap_of_confetti(random: Random, window: Box, longest_wait: float) -> Particle:
    first_frame = CONFETTI_FRAMES * random.randrange(len(CONFETTI))
    falling_speed = random.uniform(380, 560)
    return Particle(
        KIT,
        "confetti",
        frames=range(first_frame, first_frame + CONFETTI_FRAMES),
        x=random.uniform(window.x, window.right),
        y=window.y - CONFETTI_OVERSHOOT,
        life=(window.h + 2 * CONFETTI_OVERSHOOT) / falling_speed,
        vx=random.uniform(-70, 70),
        vy=falling_speed,
        cycles=5,
        age=-random.uniform(0, longest_wait),
    )


def _thrown_chip(random: Random, window: Box) -> Particle:
    first_frame = CHIP_FRAMES * random.randrange(CHIP_DESIGNS_THROWN)
    return Particle(
        KIT,
        "lying_chip",
        frames=range(first_frame, first_frame + CHIP_FRAMES),
        x=random.uniform(*FOUNTAIN_XS),
        y=window.bottom + FOUNTAIN_DEPTH,
        life=2,
        vx=random.uniform(-330, 330),
        vy=random.uniform(-1750, -1150),
        gravity=1900,
        size=0.85,
        cycles=9,
        age=-random.uniform(0, 1.3),
    )
