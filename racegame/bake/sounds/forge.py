"""The farrier at work."""

import numpy as np

from racegame.bake.sounds.dsp import Rng, Signal, clock, fade, layer, mix, reverb, ring
from racegame.bake.sounds.foley import crackle, knock, puff, swish, thud, vary

# A free bar's modes and a few from the horn and heel: ratio, gain and decay.
ANVIL_MODES = ((1, 1, 0.2), (1.51, 0.45, 0.13), (2.76, 0.7, 0.14), (3.9, 0.35, 0.08), (5.4, 0.3, 0.05))
ANVIL_PITCH = 932  # B flat, to agree with the music


def anvil(rng: Rng) -> Signal:
    """A blow, and the hammer's small bounce. Each mode has a near twin, which makes it shimmer."""
    modes = [
        (vary(rng, ANVIL_PITCH * ratio, 0.004 * ratio) + beat, vary(rng, gain, 0.3) * share, decay)
        for ratio, gain, decay in ANVIL_MODES
        for beat, share in ((0, 0.6), (6, 0.25))
    ]
    blow = layer(ring(1.1, modes), 0.8 * knock(rng, 1900, 0.012, 0.8), 0.7 * thud(vary(rng, 130), 0.03))
    return reverb(rng, mix([(0, blow), (vary(rng, 0.12, 0.15), 0.16 * blow)]), 0.2, 0.6)


def quench(rng: Rng) -> Signal:
    """Hot iron in a pail: a spit, a hiss that sinks, and a few bubbles."""
    seconds = 1.2
    hiss = swish(rng, seconds, 6000, 5000, 3600, octaves=0.9) + 0.7 * crackle(rng, seconds, 3000, 500)
    bubbles = [
        (rng.uniform(0.05, 0.7), ring(0.08, [(rng.uniform(450, 1100), 0.12, 0.012)])) for _ in range(12)
    ]
    dying = fade(hiss * np.exp(-clock(seconds) / 0.45), 0.015, 0.4)
    return mix([(0, 0.5 * puff(rng, 2200, 0.02)), (0, dying), *bubbles])
