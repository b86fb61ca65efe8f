"""Turns a raw recipe into a finished sound: cleaned, trimmed, and at its place in the mix."""

import numpy as np

from racegame.bake.sounds.dsp import Signal, duration, fade, filtered, frequencies, highpass, layer, samples

# A decibel under the promised -6 dBFS, because Vorbis overshoots.
CEILING = 10 ** (-7 / 20)
RUMBLE = 35
# About as long as the ear sums energy for, so that ticks and fanfares share one scale.
LOUDNESS_WINDOW = 0.2


def one_shot(raw: Signal, loudness: float) -> Signal:
    """Start at once, end in silence, and reach `loudness` at the loudest moment."""
    x = highpass(layer(raw, np.zeros(len(raw) + samples(LOUDNESS_WINDOW))), RUMBLE)
    energy = np.cumsum(_weighted(x) ** 2)
    window = samples(LOUDNESS_WINDOW)
    loudest = (energy[window:] - energy[:-window]).max(initial=energy[window]) / window

    level = np.abs(x) / np.abs(x).max()
    start = max(0, int(np.flatnonzero(level > 0.01)[0]) - samples(0.0005))
    x = x[start : np.flatnonzero(level > 0.002)[-1]]
    x = fade(x, 0.0005, duration(x) / 8)
    # The codec smears an attack both ways; the silence gives that room to die away.
    return _levelled(np.pad(x, (samples(0.002), samples(0.012))), loudest, loudness)


def loop(raw: Signal, loudness: float) -> Signal:
    """Average `loudness`, with the seam moved to a calm spot that hides the codec's error there."""
    x = highpass(raw, RUMBLE)
    steps = np.abs(np.diff(x[:, : samples(0.02)])).max(axis=0)
    x = np.roll(x, -1 - int(steps.argmin()), axis=-1)
    return _levelled(x, float(np.mean(_weighted(x) ** 2)), loudness)


def _weighted(x: Signal) -> Signal:
    """Roughly the K-weighting of broadcast meters: less bass, and 4 dB more treble."""
    data_folder = np.interp(frequencies(x), (700, 3000), (1, 1.58))
    return filtered(highpass(x, 80), data_folder)


def _levelled(x: Signal, power: float, loudness: float) -> Signal:
    gain = min(10 ** (loudness / 20) / np.sqrt(power), CEILING / np.abs(x).max())
    return np.asarray(x * gain)
