"""A card from a file or from pasted text. Refusals are BadInput, written for the host."""

from pathlib import Path

from racegame.modes.racecard.card import CardRace, RaceCard, Runner, tidy


def read_file(path: Path) -> RaceCard:
    return read_text(path.read_text("utf-8-sig"))


def read_text(text: str) -> RaceCard:
    horses = [Runner(name) for name in map(tidy, text.splitlines()) if name]
    return RaceCard(tuple(CardRace(horses=tuple(horses[at : at + 6])) for at in range(0, len(horses), 6)))
