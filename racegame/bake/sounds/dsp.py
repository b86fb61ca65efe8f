"""Signals and the operations on them.

Time runs along the last axis: mono has shape (n,) and stereo (2, n). Times are in seconds and
frequencies in hertz. Filters work on the FFT, so they are circular and keep a loop seamless.
"""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]
Response = NDArray[np.complex128]
Rng = np.random.Generator
Event = tuple[float, Signal]
"""A start time and a sound."""
Mode = tuple[float, float, float]
"""A frequency, a gain, and the time in which it decays to 1/e."""

RATE = 44100
TAU = 2 * np.pi
HIGHEST_PARTIAL = 16000


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def duration(x: Signal) -> float:
    return float(x.shape[-1] / RATE)


def clock(seconds: float) -> Signal:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def contour(seconds: float, *levels: float) -> Signal:
    """A curve that eases through evenly spaced levels."""
    position = np.linspace(0, len(levels) - 1, samples(seconds))
    eased = position - np.sin(TAU * position) / TAU
    return np.asarray(np.interp(eased, np.arange(len(levels)), levels))


def fade(x: Signal, attack: float, release: float) -> Signal:
    """Ease in from zero and out to zero."""
    out = x.copy()
    rise, fall = contour(attack, 0, 1)[: x.shape[-1]], contour(release, 1, 0)[-x.shape[-1] :]
    out[..., : len(rise)] *= rise
    out[..., x.shape[-1] - len(fall) :] *= fall
    return out


def unit(x: Signal) -> Signal:
    """Scale to an RMS of one, so that layers can be balanced by plain gains."""
    return np.asarray(x / np.sqrt(np.mean(x**2)))


def phase(pitch: Signal) -> Signal:
    """The angle of an oscillator that follows a changing pitch."""
    return TAU * np.cumsum(pitch) / RATE


def tone(pitch: Signal, *harmonics: float) -> Signal:
    """An oscillator with the given gain for each harmonic, from the fundamental up."""
    angle = phase(pitch)
    return np.asarray(sum(gain * np.sin(k * angle) for k, gain in enumerate(harmonics, 1)))


def ring(seconds: float, modes: Iterable[Mode]) -> Signal:
    """A struck or plucked body, as a sum of decaying sines."""
    t = clock(seconds)
    out = np.zeros_like(t)
    for frequency, gain, decay in modes:
        if frequency < HIGHEST_PARTIAL:
            audible = t[: samples(10 * decay)]
            out[: len(audible)] += gain * np.sin(TAU * frequency * audible) * np.exp(-audible / decay)
    return fade(out, 0, min(0.07, seconds / 4))


def frequencies(x: Signal) -> Signal:
    return np.asarray(np.fft.rfftfreq(x.shape[-1], 1 / RATE), dtype=np.float64)


def filtered(x: Signal, response: Signal | Response) -> Signal:
    """Apply a response that is given at `frequencies(x)`."""
    return np.fft.irfft(np.fft.rfft(x) * response, x.shape[-1])


def resonance(ratio: Signal, q: float) -> Response:
    """A two-pole low-pass response, at frequencies given as ratios to its corner."""
    return np.asarray(1 / (1 - ratio**2 + 1j * ratio / q))


def lowpass(x: Signal, corner: float) -> Signal:
    return filtered(x, resonance(frequencies(x) / corner, 0.707))


def highpass(x: Signal, corner: float) -> Signal:
    ratio = frequencies(x) / corner
    return filtered(x, -(ratio**2) * resonance(ratio, 0.707))


def bandpass(x: Signal, centre: float, octaves: float) -> Signal:
    """A Gaussian band that falls to 1/e at `octaves` either side of its centre."""
    distance = np.log2(frequencies(x).clip(1e-3) / centre) / octaves
    return filtered(x, np.exp(-(distance**2)))


def noise(rng: Rng, seconds: float, centre: float, octaves: float) -> Signal:
    """A band of noise with an RMS of one."""
    return unit(bandpass(rng.normal(size=samples(seconds)), centre, octaves))


def drift(rng: Rng, seconds: float, per_second: float) -> Signal:
    """A smooth random wander within -1 and 1 that ends where it began."""
    levels = rng.uniform(-1, 1, max(2, round(seconds * per_second)))
    return contour(seconds, *levels, levels[0])


def pan(x: Signal, position: float) -> Signal:
    """Place a mono sound between -1 (left) and 1 (right) at constant power."""
    angle = (position + 1) * np.pi / 4
    return np.stack([x * np.cos(angle), x * np.sin(angle)])


def mix(events: Iterable[Event]) -> Signal:
    """Sum sounds at their start times, which must not be negative."""
    placed = [(samples(start), x) for start, x in events]
    length = max(start + x.shape[-1] for start, x in placed)
    out = np.zeros((*placed[0][1].shape[:-1], length))
    for start, x in placed:
        out[..., start : start + x.shape[-1]] += x
    return out


def layer(*sounds: Signal) -> Signal:
    """Sum sounds of any lengths that start together."""
    return mix((0, x) for x in sounds)


def wrap(x: Signal, seconds: float) -> Signal:
    """Make a loop by folding whatever outlasts `seconds` back onto the start."""
    length = samples(seconds)
    out = np.zeros((*x.shape[:-1], length))
    for start in range(0, x.shape[-1], length):
        lap = x[..., start : start + length]
        out[..., : lap.shape[-1]] += lap
    return out


def reverb(rng: Rng, x: Signal, wet: float, seconds: float) -> Signal:
    """Add a tail that falls 60 dB in `seconds`, and sooner in the treble as it does in air."""
    t = clock(seconds)
    white = rng.normal(size=(*x.shape[:-1], len(t)))
    tail = layer(
        *(
            bandpass(white, centre, 1.2) * gain * np.exp(-6.9 * t / (seconds * life))
            for centre, gain, life in ((400, 1, 1), (1500, 0.8, 0.8), (5500, 0.4, 0.45))
        )
    )
    tail = unit(fade(tail, 0.025, 0.01)) / np.sqrt(len(t))
    length = x.shape[-1] + len(t)
    size = 1 << length.bit_length()
    echo = np.fft.irfft(np.fft.rfft(x, size) * np.fft.rfft(tail, size))[..., :length]
    # The tail's energy is packed into the middle of the spectrum, which would otherwise come out too loud.
    return layer(x, 0.4 * wet * echo)
