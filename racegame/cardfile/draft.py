"""A race while its rows are read, and the checks that it must pass."""

from dataclasses import dataclass, field

from racegame.cardfile.card import MOST_RACES, CardHorse, CardRace, RaceCard
from racegame.cardfile.rows import Row
from racegame.errors import BadInput
from racegame.sim.horse_race import LANES

FIELD = len(LANES)


@dataclass
class Draft:
    label: str  # for messages
    details: dict[str, tuple[str, Row]] = field(default_factory=dict)
    horses: dict[str, tuple[CardHorse, Row]] = field(default_factory=dict)

    def detail(self, what: str) -> str:
        return self.details[what][0] if what in self.details else ""

    def note(self, row: Row, what: str, text: str) -> None:
        """The race's name or sponsor, which any of its rows may give."""
        if text:
            known, first = self.details.setdefault(what, (text, row))
            if known.casefold() != text.casefold():
                raise row.refusal(
                    f'{self.label} has two {what}s, "{text}" here and "{known}" in row {first.number}. '
                    "Keep one."
                )

    def enter(self, row: Row, horse: CardHorse) -> None:
        if twin := self.horses.get(horse.name.casefold()):
            raise row.refusal(
                f'"{horse.name}" is in {self.label} twice, here and in row {twin[1].number}. Rename one.'
            )
        if len(self.horses) == FIELD:
            raise row.refusal(
                f'{self.label} has more than six horses. Move "{horse.name}" or another to a different race.'
            )
        self.horses[horse.name.casefold()] = horse, row


def start(races: list[Draft], row: Row, name: str = "") -> Draft:
    if len(races) == MOST_RACES:
        raise row.refusal(f"a card has {MOST_RACES} races at most, and race {MOST_RACES + 1} starts here.")
    races.append(Draft(f'race "{name}"' if name else f"race {len(races) + 1}"))
    return races[-1]


def finish(races: list[Draft]) -> RaceCard:
    if not races:
        raise BadInput("There are no horses on this card. Give each horse a row of its own.")
    return RaceCard(
        tuple(
            CardRace(race.detail("name"), race.detail("sponsor"), tuple(h for h, _ in race.horses.values()))
            for race in races
        )
    )
