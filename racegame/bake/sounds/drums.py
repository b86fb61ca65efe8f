"""Unpitched percussion for the band and the fanfares."""

import numpy as np

from racegame.bake.sounds.dsp import Rng, Signal, fade, layer, noise, ring
from racegame.bake.sounds.foley import puff, swell, vary


def snare(rng: Rng) -> Signal:
    head = ring(
        0.15, [(vary(rng, f, 0.02), gain, 0.025) for f, gain in ((190, 0.5), (325, 0.35), (440, 0.2))]
    )
    return layer(0.6 * head, 0.6 * puff(rng, 900, 0.012), 0.6 * puff(rng, 3500, 0.035, 1.8))


def timpani(rng: Rng, frequency: float) -> Signal:
    modes = ((1, 1, 0.35), (1.5, 0.55, 0.28), (1.98, 0.35, 0.22), (2.44, 0.2, 0.14), (2.9, 0.1, 0.1))
    head = ring(1.4, [(frequency * ratio, gain, decay) for ratio, gain, decay in modes])
    return 0.5 * layer(fade(head, 0.003, 0.6), puff(rng, 220, 0.025))


def cymbal(rng: Rng, decay: float) -> Signal:
    """Hundreds of unrelated modes, kept above the range where the ear tires."""
    partials = rng.triangular(3000, 7500, 14000, 200)
    modes = [(f, 0.025 * rng.normal(), vary(rng, decay, 0.5) * np.sqrt(6000 / f)) for f in partials]
    return layer(fade(ring(5 * decay, modes), 0.003, 2 * decay), 0.5 * puff(rng, 7000, 0.6 * decay))


def brush_tap(rng: Rng) -> Signal:
    wires = fade(puff(rng, vary(rng, 4200), 0.035, 1.7), 0.005, 0.02)
    return layer(wires, 0.3 * puff(rng, 260, 0.025, 0.6))


def brush_stir(rng: Rng, seconds: float) -> Signal:
    """One circle of a wire brush on the snare's head."""
    return 0.3 * swell(noise(rng, seconds, vary(rng, 3800, 0.15), 1.7), 0.45)
