"""One human voice: a buzz from the vocal folds, shaped by the resonances of the mouth."""

import numpy as np

from racegame.bake.sounds.dsp import (
    TAU,
    Rng,
    Signal,
    contour,
    drift,
    duration,
    filtered,
    frequencies,
    phase,
    resonance,
    unit,
)

Vowel = tuple[float, float, float]
"""The first three formants of a man's voice."""

AH: Vowel = (760, 1200, 2550)
AW: Vowel = (580, 880, 2500)
EH: Vowel = (560, 1750, 2500)
EE: Vowel = (330, 2100, 2800)
OH: Vowel = (460, 820, 2450)
OO: Vowel = (340, 740, 2350)
UH: Vowel = (600, 1250, 2450)
VOWELS = (AH, AW, EH, EE, OH, OO, UH)

FORMANT_WIDTHS = (120, 150, 260)
# Few enough that the highest voice stays under the Nyquist frequency.
HARMONICS = 26
_CYCLE = np.linspace(0, TAU, 2048)
_BUZZ = np.asarray(sum(np.sin(k * _CYCLE + 0.2 * k**2) / k for k in range(1, HARMONICS + 1)))


def utter(rng: Rng, pitch: Signal, vowels: tuple[Vowel, Vowel], breath: float) -> Signal:
    """Glide from one vowel to another along `pitch`, with an RMS of about one."""
    seconds = duration(pitch)
    unsteady = pitch * (1 + 0.025 * drift(rng, seconds, 16) + 0.012 * drift(rng, seconds, 90))
    source = np.interp(phase(unsteady) % TAU, _CYCLE, _BUZZ) + breath * rng.normal(size=len(pitch))
    # Higher voices tend to come from shorter throats, whose formants are all higher.
    scale = rng.uniform(0.92, 1.08) * np.interp(pitch.mean(), (110, 350), (1, 1.15))
    first, last = (_mouth(source, vowel, scale) for vowel in vowels)
    return first + (last - first) * contour(seconds, 0, 1)


def _mouth(source: Signal, vowel: Vowel, scale: float) -> Signal:
    # Padded to a power of two, because voices come in every length and odd FFT sizes are slow.
    padded = np.pad(source, (0, (1 << len(source).bit_length()) - len(source)))
    bins = frequencies(padded) / scale
    formants = [resonance(bins / f, f / width) for f, width in zip(vowel, FORMANT_WIDTHS, strict=True)]
    response = np.prod(formants, axis=0) * resonance(bins / 3500, 3)
    # A raised voice closes its folds sharply, which lifts the treble.
    effort = 1 + 1j * bins / 900
    return unit(filtered(padded, effort * response)[: len(source)])
