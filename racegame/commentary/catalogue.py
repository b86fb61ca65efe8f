"""Every reel that the game can ask for, which is what the bake makes."""

from collections.abc import Iterator
from typing import NamedTuple

from racegame.commentary import horse_race, host, meadow, party, season, words
from racegame.commentary.clips import Energy, reel_of

RACE_SCRIPTS = (
    horse_race.LINES,
    party.LINES,
    party.DECIDER,
    host.OWNERS,
    host.WITHOUT_DISTANCES,
    season.LINES,
    season.NEMESIS_LINES,
    season.CUP_LINES,
    {"yours_wins": tuple(season.VICTORIES.values())},
    {horse_race.ASIDE: (*host.PATTER, *host.FACTS.values(), *season.FACTS.values(), *season.LAST_TIME)},
)


class Reel(NamedTuple):
    """A line or a word, and each energy with which it may be spoken."""

    text: str
    energies: tuple[Energy, ...]
    is_a_word: bool


def reels() -> list[Reel]:
    lines: dict[str, set[Energy]] = {}
    for template, energy in _lines():
        if text := reel_of(template):
            lines.setdefault(text, set()).add(energy)
    return [
        *(Reel(text, tuple(sorted(energies)), is_a_word=False) for text, energies in lines.items()),
        *(Reel(word, tuple(Energy), is_a_word=True) for word in words.HORSE_WORDS),
        *(Reel(word, (host.ANNOUNCING,), is_a_word=True) for word in words.NUMBER_WORDS + words.MONEY_WORDS),
    ]


def _lines() -> Iterator[tuple[str, Energy]]:
    for script in RACE_SCRIPTS:
        for kind, templates in script.items():
            energies = {
                horse_race.energy_of(kind, is_in_the_straight) for is_in_the_straight in (False, True)
            }
            yield from ((template, energy) for template in templates for energy in energies)
    yield from ((template, host.ANNOUNCING) for template in host.ANNOUNCEMENTS.values())
    yield words.SOUND_CHECK, Energy.CALM
    yield season.ASKS_FOR_AN_ORDER, Energy.CALM
    yield meadow.ON_YOUR_MARKS, Energy.CALM
    yield meadow.OFF, Energy.URGENT
    yield from ((line, Energy.PEAK) for line in meadow.ENDINGS.values())
    for situation, lines in meadow.LINES.items():
        yield from ((line, meadow.energy_of(situation)) for line in lines)
    for lines in (*meadow.NEW_LEADER.values(), *meadow.MOVES.values()):
        yield from ((line, energy) for line in lines for energy in (Energy.CALM, Energy.URGENT))
