"""Short musical phrases. All are in B flat, like the hall's music, which they may sound over."""

from racegame.bake.sounds.drums import cymbal, snare, timpani
from racegame.bake.sounds.dsp import Rng, Signal, fade, layer, mix, reverb, samples
from racegame.bake.sounds.instruments import Instrument, bass, brass, chime, marimba, piano, play, vibraphone
from racegame.bake.sounds.notation import hertz, pitches

LOW_B_FLAT, LOW_F = (hertz(pitch) for pitch in pitches("Bb2 F2"))


def _in_hall(rng: Rng, dry: Signal, seconds: float) -> Signal:
    return fade(reverb(rng, dry, 0.3, 1.1)[: samples(seconds)], 0, seconds / 4)


def _arpeggio(rng: Rng, instrument: Instrument, names: str, gap: float, hold: float) -> Signal:
    """Notes `gap` apart, each left to ring for `hold`."""
    return mix((i * gap, instrument(rng, hertz(pitch), hold, 0.7)) for i, pitch in enumerate(pitches(names)))


def _section(rng: Rng, tune: str, step: float, force: float) -> Signal:
    """Two players to a part, never quite together."""
    return mix(
        [(0, play(rng, brass, tune, step, force)), (0.011, 0.6 * play(rng, brass, tune, step, force - 0.2))]
    )


def win_small(rng: Rng) -> Signal:
    events = [
        (0, _arpeggio(rng, chime, "F5 Bb5 D6 F6", 0.07, 0.55)),
        (0, 0.5 * _arpeggio(rng, marimba, "F4 Bb4 D5", 0.07, 0.15)),
        (0.21, 0.45 * play(rng, piano, "Bb3+F4+D5", 0.45)),
    ]
    return _in_hall(rng, mix(events), 0.85)


def win_big(rng: Rng) -> Signal:
    step = 0.11
    horns = "D4+F4 F4+Bb4 Bb4+D5 G4+Bb4+Eb5 - A4+C5+Eb5 F4+Bb4+D5+F5 - - - - - - - -"
    events = [
        (0, 0.5 * _section(rng, horns, step, 0.72)),
        (0, 0.5 * play(rng, bass, ". . . Eb2 - F2 Bb2 - - - - - - -", step)),
        (6 * step, 0.45 * timpani(rng, LOW_B_FLAT)),
        (6 * step, 0.3 * cymbal(rng, 0.3)),
        (6 * step, 0.55 * _arpeggio(rng, chime, "Bb5 D6 F6 Bb6", 0.075, 0.8)),
    ]
    return _in_hall(rng, mix(events), 2)


def win_huge(rng: Rng) -> Signal:
    step = 0.105
    lead = "F4 Bb4 C5 D5 - Bb4 F5 - - Eb5 - Db5 Eb5 - - Eb5 F5 G5 Bb5 - - - - - - - - - - -"
    harmony = (
        ". . . F4+Bb4 - . F4+Bb4+D5 - - Gb4+Bb4 - Gb4+Bb4 Ab4+C5 - - C5 C5 Eb5"
        " F4+Bb4+D5+F5 - - - - - - - - - - -"
    )
    low = ". . . Bb2 - . Bb2 - - Gb2+Db3 - - Ab2+Eb3 - - - - - Bb2+F3 - - - - - - - - - - -"
    arrival = 18 * step
    events = [
        (0, 0.65 * _section(rng, lead, step, 0.8)),
        (0, 0.4 * _section(rng, harmony, step, 0.7)),
        (0, 0.45 * play(rng, brass, low, step, 0.6)),
        (3 * step, 0.5 * timpani(rng, LOW_B_FLAT)),
        (6 * step, 0.4 * timpani(rng, LOW_F)),
        *((arrival - 0.045 * i, 0.45 * 0.88**i * snare(rng)) for i in range(14)),
        (arrival, 0.9 * timpani(rng, LOW_B_FLAT)),
        (arrival, 0.5 * cymbal(rng, 0.45)),
        (arrival, 0.5 * _arpeggio(rng, chime, "F5 Bb5 D6 F6 G6 Bb6 F6 Bb6", 0.08, 0.8)),
    ]
    return _in_hall(rng, mix(events), 3.5)


def fanfare(rng: Rng) -> Signal:
    """Heralds' triplets, climbing to a held chord."""
    step = 0.1
    hold = " -" * 9
    lead = "F4 F4 F4 Bb4 - - Bb4 Bb4 Bb4 D5 - - Eb5 - D5 C5 D5 Eb5 F5" + hold
    harmony = "D4 D4 D4 D4+F4 - - F4 F4 F4 F4+Bb4 - - G4+Bb4 - Bb4 F4+A4 - A4+C5 F4+Bb4+D5" + hold
    low = ". . . Bb2 - - . . . Bb2 - - Eb3 - - F3 - - Bb2+F3" + hold
    arrival = 18 * step
    events = [
        (0, 0.65 * _section(rng, lead, step, 0.85)),
        (0, 0.4 * _section(rng, harmony, step, 0.7)),
        (0, 0.45 * play(rng, brass, low, step, 0.6)),
        *(
            (beat * step, 0.45 * timpani(rng, drum))
            for beat, drum in ((3, LOW_B_FLAT), (9, LOW_B_FLAT), (15, LOW_F))
        ),
        *((arrival - 0.05 * i, 0.4 * 0.85**i * snare(rng)) for i in range(12)),
        (arrival, 0.9 * timpani(rng, LOW_B_FLAT)),
        (arrival, 0.5 * cymbal(rng, 0.45)),
    ]
    return _in_hall(rng, mix(events), 3.3)


def lose(rng: Rng) -> Signal:
    """A sigh that still resolves to the major."""
    sigh = play(rng, vibraphone, "G4 F4 - -", 0.2, 0.5)
    return _in_hall(rng, layer(sigh, 0.7 * play(rng, piano, "Eb3+Bb3 Bb2+D4 - -", 0.2, 0.45)), 1.05)


def push(rng: Rng) -> Signal:
    """The same bare fourth twice, so that it neither rises nor falls."""
    return _in_hall(rng, play(rng, marimba, "F4+Bb4 F4+Bb4 -", 0.14), 0.65)


def game_over(rng: Rng) -> Signal:
    tune = play(rng, vibraphone, "F5 D5 Bb4 C5 - Bb4 Bb4 - - - -", 0.25, 0.5)
    chords = play(rng, piano, "G2+F3+D4 - - Eb3+Gb3+Bb3 - - Bb2+F3+D4 - - - -", 0.25, 0.5)
    return _in_hall(rng, layer(tune, 0.8 * chords), 3)


def goodbye(rng: Rng) -> Signal:
    tune = play(rng, vibraphone, "D5 - F5 G5 - F5 Bb5 - - - -", 0.09, 0.6)
    chords = play(rng, piano, ". . . F3+Eb4+A4 - . Bb2+F3+D4+G4 - - - - -", 0.09, 0.5)
    return _in_hall(rng, layer(tune, 0.7 * chords), 1.5)


def new_purse(rng: Rng) -> Signal:
    events = [
        (0, _arpeggio(rng, piano, "Bb2 F3 D4 G4 C5 F5", 0.06, 0.9)),
        (0.36, 0.7 * _arpeggio(rng, chime, "Bb5 D6 F6 Bb6", 0.065, 0.7)),
    ]
    return _in_hall(rng, mix(events), 1.5)


def pair(rng: Rng) -> Signal:
    """Two bright strokes, one for each die."""
    events = [
        (0, 0.7 * play(rng, chime, "Bb5+F6", 0.25)),
        (0.085, play(rng, chime, "Bb5+D6+Bb6", 0.5)),
        (0.085, 0.55 * cymbal(rng, 0.12)),
    ]
    return _in_hall(rng, mix(events), 0.75)


def bugle(rng: Rng) -> Signal:
    """A call on harmonics 3 to 6 of B flat, which are the notes that a bugle has."""
    call = "Bb4 - F4 Bb4 - D5 F5 - - D5 F5 D5 Bb4 - D5 F5 - - - - -"
    dry = play(rng, brass, call, 0.094, 0.85)
    off_the_grandstand = mix([(0, dry), (0.17, 0.09 * dry)])
    return reverb(rng, off_the_grandstand, 0.3, 1.2)
