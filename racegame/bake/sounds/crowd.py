"""The grandstand, built from single voices and single pairs of hands."""

import numpy as np

from racegame.bake.sounds.dsp import (
    Event,
    Rng,
    Signal,
    bandpass,
    contour,
    duration,
    fade,
    highpass,
    layer,
    lowpass,
    mix,
    noise,
    pan,
    reverb,
    samples,
    tone,
    unit,
    wrap,
)
from racegame.bake.sounds.foley import puff, swell, vary
from racegame.bake.sounds.voice import AH, AW, EH, OH, OO, UH, VOWELS, utter

# Unequal, so that the two loops do not repeat in step while the game blends them.
MURMUR_SECONDS = 8
ROAR_SECONDS = 7
SHOUTED_VOWELS = ((EH, AH), (AH, OH), (OH, AW), (UH, AH), (AH, EH), (OO, AH))


def _in_stand(rng: Rng, dry: Signal) -> Signal:
    return reverb(rng, highpass(lowpass(dry, 4200), 140), 0.8, 1)


def _steady(x: Signal) -> Signal:
    """Even out a loop's slow swells, by which the ear would notice it repeating."""
    return np.asarray(x / np.sqrt(lowpass(np.mean(x**2, axis=0), 0.7)))


def _nearness(rng: Rng) -> float:
    """A gain by which a few people stand out; equal voices would blur into plain noise."""
    return float(rng.uniform(1, 25) ** -0.6)


def _sentence(rng: Rng) -> Signal:
    """A few syllables whose pitch sinks towards the end, as it does in speech."""
    pitch = rng.uniform(100, 145) if rng.random() < 0.55 else rng.uniform(180, 250)
    syllables: list[Event] = []
    start = 0.0
    for i in range(rng.integers(4, 10)):
        seconds = rng.uniform(0.11, 0.28)
        tune = pitch * 0.975**i * contour(seconds, *rng.uniform(0.88, 1.25, 2))
        first, last = rng.integers(len(VOWELS), size=2)
        voiced = utter(rng, tune, (VOWELS[first], VOWELS[last]), 0.35)
        syllables.append((start, rng.uniform(0.35, 1) * fade(voiced, 0.03, 0.06)))
        if rng.random() < 0.2:
            syllables.append((start, 0.15 * swell(noise(rng, 0.08, 5500, 0.6))))
        start += seconds + rng.uniform(-0.02, 0.05)
    return mix(syllables)


def _shout(rng: Rng, seconds: float) -> Signal:
    pitch = rng.uniform(170, 300) if rng.random() < 0.6 else rng.uniform(320, 520)
    tune = pitch * contour(seconds, 0.82, vary(rng, 1.1), vary(rng, 1.08), vary(rng, 1), 0.75)
    voiced = utter(rng, tune, SHOUTED_VOWELS[rng.integers(len(SHOUTED_VOWELS))], 0.7)
    return _nearness(rng) * fade(voiced, 0.08, seconds / 2)


def _multitude(rng: Rng, seconds: float) -> Signal:
    """The thousands too far away to be heard one by one."""
    return unit(noise(rng, seconds, 700, 0.9) + 0.45 * noise(rng, seconds, 1700, 1.4))


def _scatter(rng: Rng, voices: list[Signal], seconds: float) -> Signal:
    """Spread voices evenly round a loop and at random across the stand."""
    gap = seconds / len(voices)
    dry = mix(((i + rng.random()) * gap, pan(x, rng.uniform(-0.9, 0.9))) for i, x in enumerate(voices))
    return unit(wrap(_in_stand(rng, dry), seconds))


def crowd_murmur(rng: Rng) -> Signal:
    talk = _scatter(rng, [_nearness(rng) * _sentence(rng) for _ in range(130)], MURMUR_SECONDS)
    far = np.stack([noise(rng, MURMUR_SECONDS, 480, 1.1) for _ in range(2)])
    return _steady(talk + 0.25 * far)


def crowd_roar(rng: Rng) -> Signal:
    shouts = _scatter(rng, [_shout(rng, rng.uniform(0.4, 1.45)) for _ in range(260)], ROAR_SECONDS)
    far = np.stack([_multitude(rng, ROAR_SECONDS) for _ in range(2)])
    return _steady(shouts + 0.45 * far)


def gasp(rng: Rng) -> Signal:
    """Men and women each keep near one pitch, so that the rise and fall can be heard."""
    voices = []
    for start in (0, *rng.triangular(0, 0.03, 0.15, 36)):
        seconds = rng.uniform(0.7, 1.05)
        tune = vary(rng, rng.choice((165, 310)), 0.14) * contour(seconds, 0.85, 1.2, 1.05, 0.78)
        voices.append(
            (start, rng.uniform(0.4, 1) * fade(utter(rng, tune, (OO, OH), 0.6), 0.1, 0.6 * seconds))
        )
    return _in_stand(rng, mix(voices))


def _clapping(rng: Rng, people: int, seconds: float) -> Signal:
    """Each person keeps their own tempo and the pitch of their own cupped hands, and tires in turn."""
    claps: list[Event] = []
    for person in range(people):
        pitch, gap, nearness = rng.uniform(650, 1900), rng.uniform(0.19, 0.3), _nearness(rng)
        first = rng.uniform(0, 0.4) if person else 0
        for start in np.arange(first, seconds * rng.uniform(0.55, 1), gap):
            clap = layer(puff(rng, vary(rng, pitch), 0.006, 0.6), 0.7 * puff(rng, 2500, 0.003, 1.8))
            claps.append((abs(start + rng.normal(0, 0.01)), vary(rng, nearness, 0.3) * clap))
    return unit(mix(claps))


def cheer(rng: Rng) -> Signal:
    first = [(start, _shout(rng, rng.uniform(1, 2))) for start in (0, *rng.triangular(0, 0.04, 0.3, 60))]
    later = [(start, 0.8 * _shout(rng, rng.uniform(0.5, 1.1))) for start in rng.triangular(0.4, 1, 1.9, 45)]
    far = swell(_multitude(rng, 2.9), 0.15)
    whistle = swell(tone(vary(rng, 1) * contour(0.55, 1400, 2050, 2100, 1550), 1))
    events = [
        (0, unit(mix(first + later))),
        (0, 0.6 * far),
        (0.3, 0.3 * _clapping(rng, 20, 2.5)),
        (rng.uniform(0.4, 1), 0.6 * whistle),
    ]
    return fade(_in_stand(rng, mix(events))[: samples(3)], 0, 0.8)


def applause(rng: Rng) -> Signal:
    hands = _clapping(rng, 60, 3.9)
    near = reverb(rng, hands * contour(duration(hands), 0.8, 1, 1, 0.8, 0.5), 0.7, 0.9)
    return fade(bandpass(near, 1100, 3)[: samples(4)], 0, 0.6)
