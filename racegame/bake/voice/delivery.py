"""How the caller speaks at each energy, and the loudspeaker that he is heard through."""

from typing import NamedTuple

import numpy as np

from racegame.bake.sounds.dsp import Signal
from racegame.bake.voice.model import RATE as MODEL_RATE
from racegame.commentary.clips import Energy

RATE = 22050  # half the mixer's, and more than a loudspeaker passes
CEILING = 10 ** (-7 / 20)  # which leaves room for the crowd, and for Vorbis to overshoot
LOWEST = 170  # hertz
HIGHEST = 8500
PRESENCE = 2400
SPEECH_WINDOW = 0.02  # seconds
QUIETEST_SPEECH = 0.1  # of the loudest window; the pauses that are quieter do not count toward loudness
EDGE = 0.03  # of the loudest window, below which the ends of a clip are trimmed
FADE_SECONDS = 0.006


class Delivery(NamedTuple):
    """One way of speaking."""

    speed: float
    semitones: float  # above the voice's own pitch
    presence: float  # the gain at PRESENCE, which rises with a real voice's effort
    loudness: float  # RMS in dBFS, while it is speaking


DELIVERIES = {
    Energy.CALM: Delivery(speed=1.24, semitones=0.5, presence=1.3, loudness=-20),
    Energy.URGENT: Delivery(speed=1.31, semitones=3, presence=1.6, loudness=-18),
    Energy.PEAK: Delivery(speed=1.25, semitones=5, presence=1.9, loudness=-16),
}


def through_the_loudspeaker(speech: Signal, delivery: Delivery) -> Signal:
    """Narrow the model's speech to a horn's range, and bring it to RATE."""
    length = round(len(speech) * RATE / MODEL_RATE)
    spectrum = np.fft.rfft(speech)[: length // 2 + 1]
    hertz = np.maximum(1, np.fft.rfftfreq(length, 1 / RATE))
    band = 1 / np.sqrt((1 + (LOWEST / hertz) ** 4) * (1 + (hertz / HIGHEST) ** 12))
    horn = 1 + (delivery.presence - 1) * np.exp(-(np.log2(hertz / PRESENCE) ** 2))
    return np.asarray(np.fft.irfft(spectrum * band * horn, length))


def finished(clip: Signal, delivery: Delivery) -> Signal:
    """Trim a clip and level it, rounding off its peaks as a driven loudspeaker does."""
    levels = envelope(clip)
    heard = np.flatnonzero(levels > EDGE * levels.max())
    clip = clip[heard[0] : heard[-1]]
    is_speech = levels[heard[0] : heard[-1]] > QUIETEST_SPEECH * levels.max()
    wanted = 10 ** (delivery.loudness / 20)
    gain = wanted / _rms(clip[is_speech])
    for _ in range(4):  # rounding off takes some loudness, which the next gain makes up
        gain *= wanted / _rms(_rounded_off(gain * clip[is_speech]))
    steps = np.arange(len(clip))
    fade = np.minimum(1, np.minimum(steps, steps[::-1]) / (FADE_SECONDS * RATE))
    return np.asarray(_rounded_off(gain * clip) * fade)


def envelope(speech: Signal) -> Signal:
    """Return the RMS around each sample."""
    window = np.hanning(round(SPEECH_WINDOW * RATE))
    return np.asarray(np.sqrt(np.convolve(speech**2, window / window.sum(), "same")))


def _rounded_off(speech: Signal) -> Signal:
    return np.asarray(CEILING * np.tanh(speech / CEILING))


def _rms(speech: Signal) -> float:
    return float(np.sqrt(np.mean(speech**2)))
