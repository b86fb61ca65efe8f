"""The dice table."""

import numpy as np

from racegame.bake.sounds.drums import snare
from racegame.bake.sounds.dsp import Event, Rng, Signal, fade, layer, lowpass, mix, reverb, samples
from racegame.bake.sounds.foley import knock, puff, swell, swish, thud, vary


def cup_shake(rng: Rng) -> Signal:
    """At each turn of the wrist, two dice hit the leather and then each other."""
    cup = vary(rng, 430)
    events: list[Event] = [(0, 0.08 * swell(swish(rng, 0.42, 500, 700, 500)))]
    for turn, force in enumerate((0.75, 0.9, 1, 0.7)):
        for i in range(4):
            start = 0.108 * turn + 0.016 * i + rng.uniform(0, 0.012)
            wall = knock(rng, vary(rng, cup * (1 + 0.15 * (turn % 2))), 0.011, 0.6)
            clack = knock(rng, rng.uniform(1500, 2600), 0.003, 0.7)
            events.append(
                (start, force * 0.75**i * layer(rng.uniform(0.3, 0.8) * wall, vary(rng, 0.8, 0.4) * clack))
            )
    return fade(reverb(rng, lowpass(mix(events), 5500), 0.12, 0.15)[: samples(0.44)], 0, 0.03)


def die_bounce(rng: Rng) -> Signal:
    """Felt takes the edge off the die's click and lets the board beneath speak."""
    board = layer(0.45 * thud(vary(rng, 165), 0.013), knock(rng, vary(rng, 410, 0.15), 0.011, 0.55))
    die = layer(0.5 * knock(rng, vary(rng, 1350, 0.2), 0.003), 0.3 * puff(rng, 900, 0.006))
    return reverb(rng, layer(board, die), 0.1, 0.16)


def die_settle(rng: Rng) -> Signal:
    """The die rocks from edge to edge, faster and more faintly each time."""
    seconds = vary(rng, 0.16, 0.2)
    return mix((seconds * (1 - 0.68**i), 0.62**i * die_bounce(rng)) for i in range(5))


def drumroll(rng: Rng) -> Signal:
    strokes = [
        (start + rng.uniform(0, 0.004), (0.15 + (start / 0.47) ** 1.6) * (1 - 0.2 * (i % 2)) * snare(rng))
        for i, start in enumerate(np.linspace(0, 0.47, 15))
    ]
    return fade(reverb(rng, mix(strokes), 0.2, 0.3)[: samples(0.54)], 0, 0.05)
