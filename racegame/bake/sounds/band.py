"""A quintet plays the score: vibraphone, felt piano, guitar, double bass and brushes."""

from collections.abc import Iterator

import numpy as np

from racegame.bake.sounds import score
from racegame.bake.sounds.drums import brush_stir, brush_tap, cymbal
from racegame.bake.sounds.dsp import Event, Rng, Signal, layer, mix, pan, reverb, wrap
from racegame.bake.sounds.foley import vary
from racegame.bake.sounds.instruments import Instrument, bass, guitar, piano, vibraphone
from racegame.bake.sounds.notation import hertz, melody
from racegame.bake.sounds.score import Chord

BEAT = 60 / 108
SECTION_BEATS = 32
# The share of a beat that its first eighth note takes.
SWING = 0.64
# Leaves room for a player to be early, and puts the loop's seam before the first attack.
LEAD_IN = 0.05
# The piano's chords over two bars, as a start and a length in beats.
COMPING = ((0, 1), (1.5, 0.5), (4, 0.5), (6.5, 1.5))


def music_hall(rng: Rng) -> Signal:
    """Each section adds or swaps a voice, so that the loop has somewhere to go."""
    form = (score.OPENING, score.ANSWER, score.BRIDGE, score.CLOSE)
    changes = [section.half_bars() for section in form]
    opening, answer, bridge, close = changes
    # A player's gain, place from left to right, and part in each section.
    parts: list[tuple[float, float, dict[int, Iterator[Event]]]] = [
        (0.46, 0.25, {i: _line(rng, vibraphone, form[i].tune) for i in (0, 1, 3)}),
        (0.15, 0.35, {2: _pads(rng, bridge)}),
        (0.66, -0.2, {2: _line(rng, piano, score.BRIDGE.tune)}),
        (0.5, -0.3, {1: _line(rng, piano, score.ANSWER_FILLS), 3: _line(rng, piano, score.CLOSE_FILLS)}),
        (0.21, -0.35, {0: _comp(rng, opening), 1: _comp(rng, answer), 3: _comp(rng, close)}),
        (0.21, 0.55, {i: _strum(rng, changes[i]) for i in (1, 2, 3)}),
        (0.6, 0, {i: _bass_line(rng, changes[i], changes[(i + 1) % 4][0], walking=i > 0) for i in range(4)}),
        (0.21, -0.15, {i: _brushes(rng, ride=i >= 2) for i in range(4)}),
    ]
    dry = mix(
        (i * SECTION_BEATS * BEAT, pan(gain * mix(events), position))
        for gain, position, sections in parts
        for i, events in sections.items()
    )
    return wrap(reverb(rng, dry, 0.32, 0.8), len(form) * SECTION_BEATS * BEAT)


def _swung(beat: float) -> float:
    return BEAT * float(beat // 1 + np.interp(beat % 1, (0, 0.5, 1), (0, SWING, 1)))


def _when(rng: Rng, beat: float) -> float:
    """When a person, rather than a clock, would play on `beat`."""
    return LEAD_IN + _swung(beat) + rng.triangular(-0.012, 0, 0.014)


def _line(rng: Rng, instrument: Instrument, tune: str) -> Iterator[Event]:
    """Lean on high and long notes, and play a harmony note under the one before it more softly."""
    previous_step = -1
    for pitch, step, length in melody(tune):
        force = vary(rng, 0.56 + 0.008 * (pitch - 72) + 0.035 * min(length, 3), 0.1)
        force *= 0.6 if step == previous_step else 1
        seconds = _swung((step + length) / 2) - _swung(step / 2)
        yield _when(rng, step / 2) + 0.008, instrument(rng, hertz(pitch), seconds, force)
        previous_step = step


def _chord(rng: Rng, instrument: Instrument, chord: Chord, seconds: float, force: float) -> Signal:
    """Rolled slightly from the bottom up, as by a hand."""
    roll = rng.uniform(0.004, 0.008)
    return mix(
        (i * roll, instrument(rng, vary(rng, hertz(pitch), 0.001), seconds, vary(rng, force, 0.12)))
        for i, pitch in enumerate(chord.voicing)
    )


def _comp(rng: Rng, half_bars: list[Chord]) -> Iterator[Event]:
    for phrase in range(0, SECTION_BEATS, 8):
        for offset, length in COMPING:
            beat = phrase + offset
            # A chord played off the beat anticipates the harmony of the beat that follows.
            chord = half_bars[int(beat + 0.5) // 2]
            yield _when(rng, beat), _chord(rng, piano, chord, 0.9 * length * BEAT, vary(rng, 0.5, 0.12))


def _pads(rng: Rng, half_bars: list[Chord]) -> Iterator[Event]:
    for bar, chord in enumerate(half_bars[::2]):
        yield _when(rng, 4 * bar), _chord(rng, vibraphone, chord, 3.6 * BEAT, 0.6)


def _strum(rng: Rng, half_bars: list[Chord]) -> Iterator[Event]:
    """Four to the bar, with the backbeats shorter and harder."""
    for beat in range(SECTION_BEATS):
        length, force = (0.3, 0.62) if beat % 2 else (0.55, 0.48)
        yield _when(rng, beat) - 0.008, _chord(rng, guitar, half_bars[beat // 2], length * BEAT, force)


def _bass_line(rng: Rng, half_bars: list[Chord], following: Chord, *, walking: bool) -> Iterator[Event]:
    """Two to the bar, or four that walk through the chord and step up or down to the next root."""
    for bar in range(SECTION_BEATS // 4):
        first, second, after = [*half_bars, following][2 * bar : 2 * bar + 3]
        root, third, fifth = first.walk
        middle = fifth if second == first else second.walk[0]
        target = after.walk[0]
        approach = target + 1 if middle > target + 1 or middle == target - 1 else target - 1
        line = (root, fifth if third == middle else third, middle, approach) if walking else (root, middle)
        beats = 4 / len(line)
        for i, pitch in enumerate(line):
            force = vary(rng, 0.68 if i % 2 else 0.76)
            yield _when(rng, 4 * bar + i * beats), bass(rng, hertz(pitch), 0.9 * beats * BEAT, force)


def _brushes(rng: Rng, *, ride: bool) -> Iterator[Event]:
    for beat in range(SECTION_BEATS):
        backbeat = beat % 2 == 1
        tap = vary(rng, 0.9 if backbeat else 0.35, 0.2) * brush_tap(rng)
        yield _when(rng, beat), layer(tap, 0.3 * brush_stir(rng, 1.1 * BEAT))
        if ride:
            yield _when(rng, beat), vary(rng, 0.3 if backbeat else 0.2, 0.2) * cymbal(rng, 0.16)
        if backbeat or beat == SECTION_BEATS - 2:
            yield _when(rng, beat + 0.5), vary(rng, 0.35, 0.3) * brush_tap(rng)
