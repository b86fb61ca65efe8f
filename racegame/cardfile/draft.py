"""A race while its rows are read, and the checks that it must pass."""

from dataclasses import dataclass, field
from typing import Literal

from racegame.cardfile.card import MOST_RACES, CardHorse, CardRace, RaceCard
from racegame.cardfile.rows import Row
from racegame.errors import BadInput
from racegame.sim.horse_race import LANES

FIELD_SIZE = len(LANES)

Detail = Literal["name", "sponsor"]


@dataclass
class Draft:
    """A race that is still being read. It keeps the row that gave each part, to name it in a refusal."""

    label: str  # what messages call the race
    details: dict[Detail, tuple[str, Row]] = field(default_factory=dict)
    horses: dict[str, tuple[CardHorse, Row]] = field(default_factory=dict)  # by casefolded name

    def set_detail(self, row: Row, detail: Detail, text: str) -> None:
        """Any of a race's rows may give its name or sponsor, but those that do must agree."""
        if not text:
            return
        known, first_row = self.details.setdefault(detail, (text, row))
        if known.casefold() != text.casefold():
            raise row.refusal(
                f'{self.label} has two {detail}s, "{text}" here and "{known}" in row {first_row.number}. '
                "Keep one."
            )

    def add_horse(self, row: Row, horse: CardHorse) -> None:
        """Refuses a name that is in the race already, and a seventh horse."""
        key = horse.name.casefold()
        if key in self.horses:
            _, first_row = self.horses[key]
            raise row.refusal(
                f'"{horse.name}" is in {self.label} twice, here and in row {first_row.number}. Rename one.'
            )
        if len(self.horses) == FIELD_SIZE:
            raise row.refusal(
                f'{self.label} has more than six horses. Move "{horse.name}" or another to a different race.'
            )
        self.horses[key] = horse, row

    def finished(self) -> CardRace:
        texts = {detail: text for detail, (text, _) in self.details.items()}
        horses = tuple(horse for horse, _ in self.horses.values())
        return CardRace(texts.get("name", ""), texts.get("sponsor", ""), horses)


def add_race(races: list[Draft], row: Row, name: str = "") -> Draft:
    """Appends an empty race that starts at this row, and returns it."""
    if len(races) == MOST_RACES:
        raise row.refusal(f"a card has {MOST_RACES} races at most, and race {MOST_RACES + 1} starts here.")
    races.append(Draft(f'race "{name}"' if name else f"race {len(races) + 1}"))
    return races[-1]


def card_of(races: list[Draft]) -> RaceCard:
    """Raises BadInput if there are no races."""
    if not races:
        raise BadInput("There are no horses on this card. Give each horse a row of its own.")
    return RaceCard(tuple(race.finished() for race in races))
