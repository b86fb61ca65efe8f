"""The racecourse: its machinery and its horses."""

import numpy as np

from racegame.bake.sounds.dsp import (
    Rng,
    Signal,
    clock,
    contour,
    drift,
    fade,
    layer,
    lowpass,
    mix,
    noise,
    phase,
    reverb,
    ring,
    samples,
    tone,
)
from racegame.bake.sounds.foley import crackle, knock, puff, scuff, swell, swish, thud, vary

HOOF_SECONDS = 0.115


def bell(rng: Rng) -> Signal:
    """An electric gong, struck 21 times a second. Its modes come in pairs that beat."""
    modes = (
        (932, 1, 0.26), (938, 0.5, 0.3), (1790, 0.7, 0.2), (1801, 0.4, 0.17),
        (2870, 0.4, 0.12), (4130, 0.22, 0.07), (5720, 0.25, 0.05), (7400, 0.14, 0.03),
    )  # fmt: skip
    gap, count = 1 / 21, 17
    strokes = []
    for i in range(count):
        # Each blow damps the one before; left to overlap, they would cancel some modes and pile up others.
        seconds = 1.6 if i == count - 1 else gap + 0.008
        gong = ring(seconds, [(f, vary(rng, gain, 0.2), decay) for f, gain, decay in modes])
        strokes.append((i * gap + rng.uniform(0, 0.003), layer(gong, 0.9 * knock(rng, 1400, 0.003))))
    return reverb(rng, mix(strokes), 0.3, 0.8)


def _steel(rng: Rng, decay: float) -> Signal:
    partials = np.geomspace(340, 6000, 20) * rng.uniform(0.93, 1.07, 20)
    modes = [(f, 0.27 * rng.normal() / (1 + (f / 2400) ** 2), decay * np.sqrt(900 / f)) for f in partials]
    return layer(ring(7 * decay, modes), 0.6 * puff(rng, 1300, 0.008, 1.4))


def gate(rng: Rng) -> Signal:
    """The latch lets go, six doors hit their stops, and the frame rattles."""
    latch = layer(knock(rng, 750, 0.012, 0.7), 0.5 * _steel(rng, 0.03))
    doors = [(0.05 + 0.014 * i + rng.uniform(0, 0.012), 0.6 * _steel(rng, 0.085)) for i in range(6)]
    rattle = [(0.2 + vary(rng, 0.05 * i, 0.2), 0.35 * 0.72**i * _steel(rng, 0.04)) for i in range(6)]
    return reverb(rng, mix([(0, latch), (0.05, 0.6 * thud(85, 0.05)), *doors, *rattle]), 0.25, 0.7)


def hoof(rng: Rng) -> Signal:
    """Small speakers lose the thud, so the hoof's own knock and the torn turf carry the beat."""
    events = [
        (0, 0.5 * thud(vary(rng, 92, 0.15), 0.02)),
        (0, 0.8 * puff(rng, vary(rng, 380, 0.2), 0.018)),
        (vary(rng, 0.005, 0.6), 0.8 * knock(rng, vary(rng, 430, 0.2), 0.011, 0.5)),
        (0.002, 0.4 * puff(rng, vary(rng, 950, 0.2), 0.009)),
        (0.012, 0.18 * scuff(rng, 0.09, vary(rng, 1100, 0.2))),
    ]
    return fade(mix(events)[: samples(HOOF_SECONDS)], 0, 0.04)


def hoof_wet(rng: Rng) -> Signal:
    squelch = swell(swish(rng, 0.07, 550, vary(rng, 1500, 0.2), octaves=0.4), 0.25)
    spray = crackle(rng, 0.11, 4500, 900) * contour(0.11, 0, 1, 0.5, 0.2, 0)
    slap = puff(rng, vary(rng, 1200, 0.2), 0.009)
    return mix([(0, lowpass(hoof(rng), 900)), (0, 0.6 * slap), (0.012, 0.6 * squelch), (0.01, 0.5 * spray)])


def _snort(rng: Rng) -> Signal:
    """Breath chopped by fluttering nostrils."""
    seconds = vary(rng, 0.38)
    rate = vary(rng, 1) * contour(seconds, 44, 34, 26) * (1 + 0.15 * drift(rng, seconds, 40))
    flutter = (0.5 + 0.5 * np.sin(phase(rate))) ** 3
    nose = swish(rng, seconds, 850, 520, octaves=0.7) + 0.2 * noise(rng, seconds, 210, 0.6)
    return swell(nose * (0.25 + flutter) + 0.1 * flutter * noise(rng, seconds, 1900, 1.2), 0.15)


def breaks_stride(rng: Rng) -> Signal:
    steps = [(vary(rng, start, 0.15), 0.6 * hoof(rng)) for start in (0, 0.07, 0.2, 0.26)]
    return mix([*steps, (0.02, 0.4 * scuff(rng, 0.25, 800)), (0.13, 1.3 * _snort(rng))])


def finds_stride(rng: Rng) -> Signal:
    seconds = vary(rng, 0.36)
    air = swish(rng, seconds, 550, vary(rng, 1900), octaves=0.5)
    return reverb(rng, swell(air + 0.07 * tone(contour(seconds, 466, 932), 1, 0.2), 0.6), 0.2, 0.4)


def stumbles(rng: Rng) -> Signal:
    landing = vary(rng, 0.2, 0.15)
    weight = layer(thud(vary(rng, 72), 0.05), puff(rng, 300, 0.04), 0.8 * knock(rng, 260, 0.025))
    events = [
        (0, 0.6 * hoof(rng)),
        (0.01, 0.7 * scuff(rng, 0.22, 950)),
        (landing, weight),
        (landing + 0.04, 0.35 * scuff(rng, 0.3, 650)),
        (landing + 0.15, 0.5 * hoof(rng)),
    ]
    return mix(events)


def burst(rng: Rng) -> Signal:
    seconds = vary(rng, 0.65)
    air = swish(rng, seconds, 300, vary(rng, 1500), 800, 450)
    buffet = 1 + 0.25 * drift(rng, seconds, 45)
    weight = 0.2 * noise(rng, seconds, 160, 0.8) * np.exp(-clock(seconds) / 0.35)
    return reverb(rng, swell(air * buffet + weight, 0.3), 0.2, 0.5)


def shutter(rng: Rng) -> Signal:
    """The mirror lifts, the curtain runs, and the mirror drops."""
    events = [
        (0, layer(knock(rng, 1500, 0.004, 0.8), 0.5 * knock(rng, 420, 0.008))),
        (0.012, 0.4 * knock(rng, 2600, 0.002, 0.8)),
        (0.015, 0.25 * swell(crackle(rng, 0.07, 5000, 1500))),
        (0.085, layer(0.8 * knock(rng, 1150, 0.005, 0.8), 0.6 * knock(rng, 330, 0.011))),
        (0.104, 0.25 * knock(rng, 1900, 0.003, 0.7)),
    ]
    return reverb(rng, mix(events), 0.1, 0.2)
