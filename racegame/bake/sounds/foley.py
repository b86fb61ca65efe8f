"""Impacts, friction and moving air: the raw materials of the effects. Each peaks near one."""

import numpy as np

from racegame.bake.sounds.dsp import (
    Rng,
    Signal,
    bandpass,
    clock,
    contour,
    fade,
    layer,
    noise,
    ring,
    samples,
    tone,
    unit,
)


def vary(rng: Rng, value: float, spread: float = 0.08) -> float:
    """`value`, off by up to the fraction `spread`."""
    return value * rng.uniform(1 - spread, 1 + spread)


def puff(rng: Rng, centre: float, decay: float, octaves: float = 1) -> Signal:
    """A burst of noise that dies away."""
    seconds = max(0.02, 7 * decay)
    burst = noise(rng, seconds, centre, octaves) * np.exp(-clock(seconds) / decay)
    burst = fade(burst, min(0.002, decay / 4), decay)
    return np.asarray(burst / np.abs(burst).max())


def knock(rng: Rng, pitch: float, decay: float, hardness: float = 0.5) -> Signal:
    """A blow on a small solid. `hardness` is each mode's gain against the one below it."""
    modes = [
        (vary(rng, pitch * ratio, 0.03), 0.6 * hardness**i, decay / ratio**0.7)
        for i, ratio in enumerate((1, 1.58, 2.31, 3.05, 4.2, 5.4))
    ]
    contact = puff(rng, min(2 * pitch, 6000), decay / 4, 1.3)
    return layer(ring(8 * decay, modes), 0.7 * hardness * contact)


def thud(pitch: float, decay: float) -> Signal:
    """A weight landing on something soft, whose pitch drops as it gives way."""
    t = clock(7 * decay)
    body = tone(pitch * (1 + 0.9 * np.exp(-2 * t / decay)), 1, 0.3) * np.exp(-t / decay)
    return fade(body, 0.0015, decay)


def crackle(rng: Rng, seconds: float, centre: float, per_second: float) -> Signal:
    """Many tiny, uneven ticks, as from paper, grass or rain."""
    count = samples(seconds)
    ticks = np.zeros(count)
    places = rng.integers(count, size=round(seconds * per_second))
    ticks[places] = rng.uniform(-1, 1, len(places)) ** 3
    return 0.15 * unit(bandpass(ticks, centre, 1.2))


def swish(rng: Rng, seconds: float, *centres: float, octaves: float = 0.7) -> Signal:
    """Noise whose band moves through `centres`, by cross-fading a bank of fixed bands."""
    path = contour(seconds, *np.log2(centres))
    bank = np.arange(path.min() - 0.25, path.max() + 0.5, 0.25)
    bands = (noise(rng, seconds, 2**step, octaves) * np.exp(-(((path - step) / 0.25) ** 2)) for step in bank)
    return 0.3 * unit(layer(*bands))


def swell(x: Signal, peak: float = 0.35) -> Signal:
    """Rise to full level at the fraction `peak` of the sound, then fall away."""
    position = np.interp(np.linspace(0, 1, len(x)), (0, peak, 1), (0.04, 0.5, 1))
    return np.asarray(fade(x * np.sin(np.pi * position) ** 1.6, 0.002, 0.002))


def scuff(rng: Rng, seconds: float, centre: float) -> Signal:
    """Something dragged briefly through grass and earth."""
    drag = swish(rng, seconds, 1.3 * centre, 0.7 * centre, octaves=1.1)
    return swell(drag + 0.6 * crackle(rng, seconds, 2 * centre, 900), 0.2)
