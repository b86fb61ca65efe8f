"""Pitched instruments. Each plays one note at a force between 0 and 1, and is brighter when louder."""

from collections.abc import Callable

import numpy as np

from racegame.bake.sounds.dsp import (
    TAU,
    Mode,
    Rng,
    Signal,
    clock,
    drift,
    fade,
    layer,
    mix,
    noise,
    phase,
    ring,
)
from racegame.bake.sounds.foley import puff, vary
from racegame.bake.sounds.notation import hertz, melody

Instrument = Callable[[Rng, float, float, float], Signal]
"""Takes a frequency, a length in seconds and a force."""


def play(rng: Rng, instrument: Instrument, tune: str, step: float, force: float = 0.7) -> Signal:
    """Play `tune`, written as `notation.melody` reads it, at `step` seconds to the step."""
    return mix(
        (note.step * step, instrument(rng, hertz(note.pitch), note.length * step, vary(rng, force, 0.05)))
        for note in melody(tune)
    )


def piano(rng: Rng, frequency: float, seconds: float, force: float) -> Signal:
    """A felt piano: stiff strings, whose slight mistuning gives a quick decay and then a long one."""
    life = 1.5 * (260 / frequency) ** 0.6
    modes: list[Mode] = []
    for k in range(1, 15):
        partial = k * frequency * np.sqrt(1 + 0.0003 * k**2)
        hammer = abs(np.sin(np.pi * k / 8.3)) / k**1.2 / (1 + (partial / (700 + 1700 * force)) ** 3)
        decay = life / (1 + (partial / 1500) ** 2 + 0.1 * k)
        modes += [(partial, 1.6 * hammer, 0.25 * decay), (vary(rng, partial, 0.0012), hammer, 1.3 * decay)]
    strings = fade(ring(seconds + 0.12, modes), 0.004, 0.14)
    return force * layer(strings, 0.08 * puff(rng, 280, 0.014, 1.3))


def guitar(rng: Rng, frequency: float, seconds: float, force: float) -> Signal:
    """A string plucked with the thumb, on a body that resonates near 200 Hz."""
    place = rng.uniform(0.15, 0.2)
    modes: list[Mode] = []
    for k in range(1, 19):
        partial = k * frequency
        body = (1 + 0.5 * np.exp(-(((partial - 210) / 80) ** 2))) / (
            1 + (partial / (1400 + 2000 * force)) ** 2
        )
        modes.append((partial, body * np.sin(np.pi * k * place) / k**1.1, 0.6 / (1 + partial / 600)))
    return force * layer(fade(ring(seconds + 0.04, modes), 0.002, 0.06), 0.04 * puff(rng, 1600, 0.005))


def bass(rng: Rng, frequency: float, seconds: float, force: float) -> Signal:
    """A plucked double bass, with enough upper partials to be followed on small speakers."""
    modes = [
        (vary(rng, k * frequency, 0.001), gain * force ** (k / 6), 0.7 / k**0.85)
        for k, gain in enumerate((0.9, 0.85, 0.55, 0.34, 0.16, 0.13, 0.1, 0.06, 0.04, 0.025, 0.02), 1)
    ]
    string = fade(ring(seconds + 0.04, modes), 0.007, 0.08)
    return 0.6 * force * layer(string, 0.25 * puff(rng, 150, 0.02), 0.05 * puff(rng, 900, 0.007))


def vibraphone(rng: Rng, frequency: float, seconds: float, force: float) -> Signal:
    """A bar tuned 1:4:10, whose fundamental pulses as the fan turns in its resonator."""
    seconds += 0.3
    fan = 1 - 0.16 * (1 - np.cos(TAU * 4.6 * clock(seconds)))
    fundamental = ring(seconds, [(frequency, 1, 1.3), (2 * frequency, 0.04, 0.5)]) * fan
    overtones = ring(seconds, [(4 * frequency, 0.36 * force, 0.24), (9.9 * frequency, 0.05 * force, 0.04)])
    return force * layer(fade(fundamental + overtones, 0.002, 0.32), 0.06 * puff(rng, 900, 0.004))


def marimba(rng: Rng, frequency: float, seconds: float, force: float) -> Signal:
    """A wooden bar under a yarn mallet, damped so as to be gone soon after `seconds`."""
    decay = seconds / 2.5
    modes = [
        (frequency, 1, decay),
        (3.98 * frequency, 0.3 * force, decay / 3),
        (9.2 * frequency, 0.05, decay / 8),
    ]
    return force * layer(fade(ring(2 * seconds, modes), 0.0015, seconds), 0.15 * puff(rng, 800, 0.004))


def chime(rng: Rng, frequency: float, seconds: float, force: float) -> Signal:
    """A celesta-like bar that dies away over `seconds`."""
    decay = seconds / 3
    modes = [
        (frequency, 0.75, decay),
        (vary(rng, frequency + 2, 0.0005), 0.25, decay),
        (2 * frequency, 0.3 * force, decay / 2),
        (2.76 * frequency, 0.13 * force, decay / 5),
        (5.4 * frequency, 0.12 * force, decay / 6),
    ]
    return force * fade(ring(1.6 * seconds, modes), 0.001, seconds / 2)


def brass(rng: Rng, frequency: float, seconds: float, force: float) -> Signal:
    """A tongued horn note: it scoops up to pitch, and its upper partials come last and leave first."""
    t = clock(seconds)
    breath = (0.82 + 0.18 * np.exp(-t / 0.07)) * (1 + 0.04 * drift(rng, seconds, 14)) * np.exp(-t / 4)
    level = fade(breath, 0.025, max(0.035, seconds / 4))
    vibrato = 0.004 * np.sin(TAU * vary(rng, 5.4) * t) * np.minimum(1, t / 0.5)
    lips = 0.002 * drift(rng, seconds, 30) + 0.012 * drift(rng, seconds, 150) * np.exp(-t / 0.03)
    angle = phase(vary(rng, frequency, 0.002) * (1 - 0.035 * np.exp(-t / 0.018) + vibrato + lips))
    partials = []
    for k in range(1, round(8000 / frequency)):
        partial = k * frequency
        bell = partial / (partial + 500) / (1 + (partial / (900 + 1000 * force)) ** 3.2)
        partials.append(bell * np.sin(k * angle + rng.uniform(0, TAU)) * level ** (0.8 + partial / 1300))
    return 0.7 * force * layer(*partials, 0.012 * level * noise(rng, seconds, 1500, 1))
