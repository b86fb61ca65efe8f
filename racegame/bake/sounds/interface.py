"""Buttons, cards, chips and coins."""

from racegame.bake.sounds.dsp import Rng, Signal, contour, drift, layer, lowpass, mix, reverb, ring
from racegame.bake.sounds.foley import crackle, knock, puff, swell, swish, thud, vary


def hover(rng: Rng) -> Signal:
    return knock(rng, vary(rng, 1150, 0.1), 0.004, 0.3)


def press(rng: Rng) -> Signal:
    pitch = vary(rng, 620)
    down = layer(knock(rng, pitch, 0.011, 0.55), 0.4 * thud(pitch / 3, 0.012))
    return reverb(rng, mix([(0, down), (0.04, 0.25 * knock(rng, 1.5 * pitch, 0.006))]), 0.08, 0.15)


def refuse(rng: Rng) -> Signal:
    knocks = mix([(0, knock(rng, 290, 0.022, 0.55)), (0.125, 0.85 * knock(rng, 235, 0.028, 0.55))])
    return reverb(rng, lowpass(knocks, 1400), 0.1, 0.2)


def tab(rng: Rng) -> Signal:
    seconds = vary(rng, 0.13, 0.15)
    slide = swish(rng, seconds, 900, 2000, octaves=1.4) + 0.3 * crackle(rng, seconds, 5500, 2500)
    return mix([(0, swell(slide, 0.55)), (0.85 * seconds, 0.7 * knock(rng, vary(rng, 520), 0.007))])


def keystroke(rng: Rng) -> Signal:
    bottoming = knock(rng, vary(rng, 480, 0.15), 0.008, 0.6)
    return mix([(0, 0.5 * knock(rng, vary(rng, 1600), 0.002)), (vary(rng, 0.008, 0.3), bottoming)])


def paper(rng: Rng) -> Signal:
    """A receipt ratchets out and is torn off."""
    feed = [(0.028 * i, vary(rng, 0.3, 0.3) * knock(rng, 950, 0.003, 0.6)) for i in range(5)]
    fibres = crackle(rng, 0.2, 5500, 1100) + swish(rng, 0.2, 900, 1900, octaves=1.3)
    tear = swell(fibres * (1 + 0.5 * drift(rng, 0.2, 90)), 0.6)
    return mix([*feed, (0.13, 0.6 * tear), (0.3, 0.3 * puff(rng, 600, 0.012))])


def _clay(rng: Rng, pitch: float) -> Signal:
    """Clay is heavily damped, so a chip clicks where a coin would ring."""
    return layer(knock(rng, pitch, 0.0035, 0.7), 0.45 * knock(rng, 0.42 * pitch, 0.005))


def chip(rng: Rng) -> Signal:
    pitch, gap = vary(rng, 2300, 0.12), vary(rng, 0.03, 0.25)
    rebounds = [
        (gap * at, gain * _clay(rng, pitch)) for at, gain in ((0, 1), (1, 0.5), (1.6, 0.2), (1.95, 0.08))
    ]
    return reverb(rng, layer(mix(rebounds), 0.25 * thud(230, 0.01)), 0.1, 0.18)


def chip_back(rng: Rng) -> Signal:
    """A chip scrapes off the stack and meets the others in the hand."""
    pitch = vary(rng, 1850, 0.1)
    events = [
        (0, 0.4 * _clay(rng, 1.15 * pitch)),
        (0.004, 0.2 * swell(swish(rng, 0.07, 2200, 1200, octaves=1.2))),
        (vary(rng, 0.07, 0.15), _clay(rng, pitch)),
    ]
    return reverb(rng, mix(events), 0.1, 0.18)


def chips_slide(rng: Rng) -> Signal:
    felt = swell(swish(rng, 0.55, 500, 900, 600, octaves=1.4))
    jostle = [
        (start, rng.uniform(0.15, 0.8) * _clay(rng, vary(rng, 2100, 0.25)))
        for start in (0, *rng.triangular(0, 0.16, 0.5, 22), 0.5, 0.53)
    ]
    return reverb(rng, layer(0.3 * felt, mix(jostle)), 0.1, 0.18)


def count(rng: Rng) -> Signal:
    pitch = vary(rng, 1865, 0.025)
    coin = ring(0.08, [(pitch, 1, 0.016), (1.73 * pitch, 0.25, 0.01), (3.3 * pitch, 0.35, 0.014)])
    return layer(coin * contour(0.08, 1, 1, 0), 0.4 * puff(rng, 6000, 0.001))
