"""The betting hall's tune: 32 bars of AABA swing in B flat, in eighth notes."""

from typing import NamedTuple

from racegame.bake.sounds.notation import pitches


class Chord(NamedTuple):
    walk: list[int]
    """The root, third and fifth, where the bass plays them."""
    voicing: list[int]
    """Spelt so that each voice moves little from one chord to the next."""


class Section(NamedTuple):
    tune: str
    changes: str
    """One or two chords to a bar."""

    def half_bars(self) -> list[Chord]:
        bars = [bar.split() for bar in self.changes.split("|")]
        return [CHORDS[name] for bar in bars for name in (bar[0], bar[-1])]


CHORDS = {
    name: Chord(pitches(walk), pitches(voicing))
    for name, walk, voicing in (
        ("Bb6", "Bb1 D2 F2", "G3 Bb3 D4 F4"),
        ("Bb7", "Bb1 D2 F2", "Ab3 C4 D4 F4"),
        ("C7", "C2 E2 G2", "G3 Bb3 D4 E4"),
        ("Cm7", "C2 Eb2 G2", "G3 Bb3 C4 Eb4"),
        ("D7", "D2 F#2 A2", "F#3 A3 C4 D4"),
        ("Dm7", "D2 F2 A2", "F3 A3 C4 D4"),
        ("Eb6", "Eb2 G2 Bb2", "G3 Bb3 C4 Eb4"),
        ("Ebmaj7", "Eb2 G2 Bb2", "G3 Bb3 D4 F4"),
        ("Ebm6", "Eb2 Gb2 Bb2", "Gb3 Bb3 C4 Eb4"),
        ("Edim7", "E2 G2 Bb2", "G3 Bb3 Db4 E4"),
        ("F7", "F2 A2 C2", "F3 A3 C4 Eb4"),
        ("Fm7", "F2 Ab2 C3", "F3 Ab3 C4 Eb4"),
        ("G7", "G2 B2 D2", "F3 G3 B3 D4"),
        ("Gm7", "G2 Bb2 D2", "F3 G3 Bb3 D4"),
    )
}

_THEME = """
    D5 -  .   F5 G5  F5 D5  Bb4 | C5  - -  A4 - -  .  .   |
    Bb4 - .   D5 F5  D5 Bb4 G4  | Ab4 - -  -  . F4 G4 Bb4 |
    C5 -  Bb4 C5 Db5 -  Bb4 Db5 | D5  - F5 -  . D5 B4 G4  |
"""
_THEME_CHANGES = "Bb6 | D7 | Gm7 | Bb7 | Eb6 Edim7 | Bb6 G7 |"

OPENING = Section(
    _THEME + "E5 - - D5 - - Bb4 G4 | C5 - - - . F4 A4 C5",
    _THEME_CHANGES + "C7 | Cm7 F7",
)
ANSWER = Section(
    _THEME + "G4 Bb4 D5 - C5 - A4 Bb4 | - - - - . . . .",
    _THEME_CHANGES + "C7 F7 | Bb6",
)
BRIDGE = Section(
    """
    .   C5  Eb5 F5  Ab5 - G5  F5  | G5  - -  D5 -  -  .  .  |
    .   Bb4 D5  Eb5 G5  - F5  Eb5 | Gb5 - -  C5 -  -  .  .  |
    F5  -   .   D5  A4  - C5  D5  | F5  - E5 D5 B4 -  .  .  |
    Eb5 -   .   C5  G4  - Bb4 D5  | C5  - -  -  .  F4 A4 C5
    """,
    "Fm7 | Bb7 | Ebmaj7 | Ebm6 | Dm7 | G7 | Cm7 | F7",
)
CLOSE = Section(
    """
    D5+Bb4 - . F5+D5 G5+D5 F5+D5 D5+Bb4 Bb4+G4 | C5+F#4 - - A4+F#4 - - . . |
    Bb4+G4 - . D5+Bb4 F5+D5 G5+D5 Bb5+D5 G5+D5 | Ab5+D5 - - - . F5 G5 F5 |
    G5+C5 - Eb5 C5 Db5+G4 - Bb4 Db5 | D5+Bb4 - F5+D5 - . D5 B4 G4 |
    G4 Bb4 D5+E4 - C5+Eb4 - A4 Bb4+D4 | - - - - . . . .
    """,
    _THEME_CHANGES + "C7 F7 | Bb6 F7",
)

# The piano answers in the gaps that the tune leaves.
ANSWER_FILLS = """
    . . . . . . . . | . . . . . D5 F#5 A5 | G5 - . . . . . . | . . D5 F5 - . . . |
    . . . . . . . . | . . . . . . . .     | .  . . . . . . . | . . Db5 D5 F5 G5 F5 D5
"""
CLOSE_FILLS = """
    . . . . . . . . | . . . . . A5 F#5 D5 | . . . . . . . . | . . . . . . . . |
    . . . . . . . . | . . . . . . . .     | . . . . . . . . | . . G5 F5 Eb5 C5 A4 C5
"""
