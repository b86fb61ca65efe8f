"""The tortoise and the hare.

Moves are heard sixty times a race and two at once, so they are soft and keep to one pentatonic
scale, with the tortoise below the hare. Gains rise in pitch and losses fall.
"""

import numpy as np

from racegame.bake.sounds.dsp import (
    TAU,
    Rng,
    Signal,
    clock,
    contour,
    drift,
    fade,
    layer,
    mix,
    noise,
    phase,
    reverb,
    samples,
    tone,
)
from racegame.bake.sounds.foley import crackle, knock, puff, scuff, swell, swish, thud, vary
from racegame.bake.sounds.instruments import marimba
from racegame.bake.sounds.notation import hertz, pitches

SCALE = [hertz(pitch) for pitch in pitches("Bb3 C4 D4 F4 G4 Bb4 C5 D5 F5 G5 Bb5 C6 D6")]
MOVE_SECONDS = 0.43


def _move(rng: Rng, dry: Signal) -> Signal:
    return fade(reverb(rng, dry, 0.1, 0.25)[: samples(MOVE_SECONDS)], 0, 0.05)


def _footfall(rng: Rng) -> Signal:
    return layer(
        0.5 * thud(vary(rng, 130), 0.015), 0.4 * puff(rng, 450, 0.012), 0.15 * scuff(rng, 0.07, 1300)
    )


def _plod(rng: Rng, steps: int, gap: float) -> Signal:
    first = rng.integers(1, 4)
    notes = enumerate(SCALE[first : first + steps])
    return mix(
        (i * vary(rng, gap, 0.08), layer(marimba(rng, f, vary(rng, 0.09, 0.2), 0.9), 0.6 * _footfall(rng)))
        for i, f in notes
    )


def _spring(rng: Rng, seconds: float, low: float, high: float) -> Signal:
    """A rubbery boing that leaps to its note and wobbles there."""
    t = clock(seconds)
    wobble = 1 + 0.045 * np.sin(TAU * vary(rng, 21, 0.15) * t) * np.exp(-t / 0.15)
    pitch = (high + (vary(rng, low, 0.15) - high) * np.exp(-5 * t / seconds)) * wobble
    return fade(tone(pitch, 1, 0.2, 0.06) * np.exp(-2.5 * t / seconds), 0.008, seconds / 3)


def _skid(rng: Rng, seconds: float, high: float, low: float) -> Signal:
    """A breathy slide whistle going down, over sliding grass."""
    pitch = contour(seconds, vary(rng, high, 0.05), low) * (
        1 + 0.015 * np.sin(TAU * vary(rng, 13, 0.2) * clock(seconds))
    )
    pipe = tone(pitch, 1, 0.12, 0.08) + 0.5 * swish(rng, seconds, high, low, octaves=0.3)
    return swell(pipe, 0.2) + 0.45 * scuff(rng, seconds, 1000)


def fast_plod(rng: Rng) -> Signal:
    return _move(rng, _plod(rng, 3, 0.1))


def slow_plod(rng: Rng) -> Signal:
    return _move(rng, mix([(0, _plod(rng, 1, 0)), (vary(rng, 0.19), 0.45 * _footfall(rng))]))


def slip(rng: Rng) -> Signal:
    """The tortoise slides back and lands on its hollow shell."""
    note = rng.integers(3)
    shell = knock(rng, SCALE[note + 1], 0.022)
    return _move(rng, mix([(0, _skid(rng, 0.27, SCALE[note + 5], SCALE[note + 1])), (0.26, shell)]))


def sleep(rng: Rng) -> Signal:
    """A purr on the way in and a small whistle on the way out."""
    flutter = (0.5 + 0.5 * np.sin(phase(vary(rng, 1) * contour(0.23, 30, 42)))) ** 2
    throat = swish(rng, 0.23, 330, 560, octaves=0.6) + 0.3 * tone(contour(0.23, 98, 117), 0.6, 1, 0.7, 0.4)
    note = 8 + rng.integers(3)
    sigh = 0.09 * tone(contour(0.18, SCALE[note + 1], SCALE[note - 1]), 1) + 0.04 * noise(
        rng, 0.18, 1200, 0.9
    )
    return _move(rng, mix([(0, swell(throat * (0.15 + flutter), 0.6)), (0.24, swell(sigh, 0.3))]))


def big_hop(rng: Rng) -> Signal:
    note = 7 + rng.integers(3)
    leap = _spring(rng, vary(rng, 0.28, 0.15), SCALE[note - 6], SCALE[note])
    air = swell(swish(rng, 0.25, 700, 1600))
    return _move(
        rng, mix([(0, 0.6 * _footfall(rng)), (0, leap), (0.02, 0.2 * air), (0.32, 0.4 * _footfall(rng))])
    )


def small_hop(rng: Rng) -> Signal:
    note = 5 + rng.integers(3)
    leap = _spring(rng, vary(rng, 0.13, 0.2), SCALE[note - 3], SCALE[note])
    return _move(rng, mix([(0, 0.4 * _footfall(rng)), (0, leap), (0.15, 0.3 * _footfall(rng))]))


def big_slip(rng: Rng) -> Signal:
    note = 10 + rng.integers(3)
    skid = _skid(rng, 0.32, SCALE[note], SCALE[note - 7])
    return _move(rng, mix([(0, skid), (0.29, 1.3 * _footfall(rng)), (0.355, 0.6 * _footfall(rng))]))


def small_slip(rng: Rng) -> Signal:
    note = 8 + rng.integers(3)
    return _move(
        rng, mix([(0, _skid(rng, 0.17, SCALE[note], SCALE[note - 2])), (0.16, 0.6 * _footfall(rng))])
    )


def whistle(rng: Rng) -> Signal:
    """A pea whistle, pitched low to spare the ear. The circling pea bends and chops the note."""

    def blast(seconds: float) -> Signal:
        pea = np.sin(phase(36 * (1 + 0.15 * drift(rng, seconds, 25))))
        pitch = 1760 * (1 - 0.1 * np.exp(-clock(seconds) / 0.015) + 0.025 * pea)
        blown = tone(pitch, 1, 0.05, 0.02) * (1 + 0.4 * pea) + 0.08 * noise(rng, seconds, 1900, 0.8)
        return fade(blown, 0.012, 0.05)

    return reverb(rng, mix([(0, 0.8 * blast(0.11)), (0.15, blast(0.38))]), 0.2, 0.6)


def tape(rng: Rng) -> Signal:
    """The ribbon snaps, twangs, and flutters down."""
    snap = layer(puff(rng, 1700, 0.006, 1.6), 0.5 * knock(rng, 700, 0.008), 0.35 * thud(240, 0.025))
    flaps = 0.5 + 0.5 * np.sin(phase(contour(0.33, 30, 14)))
    ribbon = (swish(rng, 0.33, 1600, 700, octaves=1.2) + 0.4 * crackle(rng, 0.33, 4500, 600)) * flaps
    return reverb(rng, mix([(0, snap), (0.015, 0.35 * swell(ribbon, 0.12))]), 0.15, 0.3)
