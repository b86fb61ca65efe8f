"""Weather and birdsong, as stereo loops."""

import numpy as np

from racegame.bake.sounds.dsp import (
    TAU,
    Event,
    Rng,
    Signal,
    clock,
    contour,
    drift,
    lowpass,
    mix,
    noise,
    pan,
    reverb,
    tone,
    unit,
    wrap,
)
from racegame.bake.sounds.foley import crackle, knock, swell, vary

RAIN_SECONDS = 6
BIRDS_SECONDS = 10


def _drip(rng: Rng) -> Signal:
    """The bubble that a drop traps in a puddle rises in pitch as it nears the surface."""
    t = clock(0.04)
    return np.asarray(tone(rng.uniform(800, 2200) * (1 + 12 * t), 1) * np.exp(-t / 0.006))


def rain(rng: Rng) -> Signal:
    def downpour() -> Signal:
        wash = 0.1 * noise(rng, RAIN_SECONDS, 650, 2)
        return (
            wash + 0.7 * crackle(rng, RAIN_SECONDS, 1400, 1400) + 0.3 * crackle(rng, RAIN_SECONDS, 6000, 2200)
        )

    drops = []
    for start in rng.uniform(0, RAIN_SECONDS, 220):
        drop = _drip(rng) if rng.random() < 0.3 else knock(rng, rng.uniform(350, 1100), 0.005)
        drops.append((start, pan(0.7 * rng.uniform(0.3, 1) ** 2 * drop, rng.uniform(-1, 1))))
    return np.stack([downpour(), downpour()]) + wrap(mix(drops), RAIN_SECONDS)


def _chirp(seconds: float, *pitches: float) -> Signal:
    return swell(tone(contour(seconds, *pitches), 1, 0.05), 0.4)


def _blackbird(rng: Rng) -> Signal:
    """A few fluted notes, some of them warbled, and a thin twitter to finish."""
    notes: list[Event] = []
    start = 0.0
    for _ in range(rng.integers(4, 7)):
        seconds = rng.uniform(0.08, 0.22)
        warble = 1 + rng.choice((0, 0, 0.05)) * np.sin(TAU * vary(rng, 38, 0.3) * clock(seconds))
        pitch = rng.uniform(1600, 2400) * contour(seconds, *rng.uniform(0.87, 1.15, 3))
        notes.append((start, rng.uniform(0.5, 1) * swell(tone(pitch * warble, 1, 0.06), 0.4)))
        start += seconds + rng.uniform(0.015, 0.07)
    return mix(notes + [(start + 0.055 * i, 0.2 * _chirp(0.04, 6200, vary(rng, 4600))) for i in range(3)])


def _warbler(rng: Rng) -> Signal:
    """A trill that tumbles down the scale."""
    count = int(rng.integers(9, 13))
    top, gap = vary(rng, 5400), vary(rng, 0.095)
    return mix(
        (gap * i, np.sin(np.pi * (i + 1) / (count + 1)) * _chirp(0.06, pitch, 0.72 * pitch, 0.8 * pitch))
        for i, pitch in enumerate(np.geomspace(top, 0.72 * top, count))
    )


def _dove() -> Signal:
    coos = ((0, 0.2), (0.3, 0.45), (0.9, 0.22))
    return mix((start, _chirp(seconds, 470, 545, 520, 480)) for start, seconds in coos)


def birds(rng: Rng) -> Signal:
    def breeze() -> Signal:
        gusts = 1 + 0.25 * drift(rng, BIRDS_SECONDS, 0.6)
        leaves = 0.13 * noise(rng, BIRDS_SECONDS, 4500, 1.4) * (1 + 0.3 * drift(rng, BIRDS_SECONDS, 9))
        return noise(rng, BIRDS_SECONDS, 380, 1.6) * gusts + leaves * gusts**2

    songs = [
        (0.4, pan(0.7 * _blackbird(rng), -0.6)),
        (2.1, pan(0.35 * _warbler(rng), 0.7)),
        (3.3, pan(0.3 * _dove(), 0.2)),
        (4.7, pan(0.65 * _blackbird(rng), -0.5)),
        (6.5, pan(0.2 * _warbler(rng), -0.1)),
        (7.8, pan(0.45 * _blackbird(rng), 0.6)),
        *((start, pan(0.15 * _chirp(0.05, 5200, 6800, 5000), 0.4)) for start in (1.7, 1.85, 6.1, 9.3, 9.45)),
    ]
    chorus = wrap(reverb(rng, mix(songs), 0.45, 1.1), BIRDS_SECONDS)
    return 1.2 * unit(lowpass(chorus, 7000)) + np.stack([breeze(), breeze()])
