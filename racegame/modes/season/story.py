"""A horse's season as facts, and in a few true sentences."""

import itertools
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from racegame.betting.money import dollars
from racegame.betting.tickets import Ticket
from racegame.modes.season import terms
from racegame.modes.season.diary import Day, Diary

ORDINALS = ("first", "second", "third", "fourth", "fifth", "last")


class Coup(NamedTuple):
    """A winning bet that at least trebled its stake."""

    day: int
    ticket: Ticket
    profit_cents: int
    is_on_own: bool


@dataclass(frozen=True)
class Story:
    """Only settled races count, so the caller may read it while one is run."""

    name: str
    places: tuple[int, ...]  # by day
    coups: tuple[Coup, ...]
    faces_bought: tuple[str, ...]  # their kinds, a fair's prizes included
    in_form_since: int | None  # the day
    beaten_by: dict[str, int]  # how often each rival finished ahead, the most often first
    sentences: tuple[str, ...]

    @property
    def runs(self) -> int:
        return len(self.places)

    @property
    def wins(self) -> int:
        return self.places.count(1)

    @property
    def streak(self) -> int:
        """Wins in a row, up to the last run."""
        return len(list(itertools.takewhile(lambda place: place == 1, reversed(self.places))))

    @property
    def best_streak(self) -> int:
        return max((len(list(run)) for place, run in itertools.groupby(self.places) if place == 1), default=0)


def story(diary: Diary) -> Story:
    runs = [day for day in diary.days if day.place]
    coups = tuple(
        Coup(number, day.ticket, day.return_cents - day.stake_cents, day.is_bet_on_own)
        for number, day in enumerate(runs, 1)
        if day.ticket and day.return_cents >= 3 * day.stake_cents
    )
    days = range(1, len(diary.days) + 1)
    facts = (
        diary.name,
        tuple(day.place for day in runs),
        coups,
        tuple(purchase.kind for day in diary.days for purchase in day.bought),
        next((day for day in days if diary.horse(day).die.in_form), None),
        dict(Counter(name for day in runs for name in day.order[: day.place - 1]).most_common()),
    )
    return Story(*facts, tuple(_sentences(Story(*facts, ()), diary, runs)))


def _sentences(facts: Story, diary: Diary, runs: list[Day]) -> Iterator[str]:
    if runs:
        streak = f", {facts.best_streak} of them in a row" if 3 <= facts.best_streak < facts.wins else ""
        yield f"{facts.name} won {facts.wins or 'none'} of {_counted(facts.runs, 'race')}{streak}."
    if facts.faces_bought:
        trainer, form = terms.TRAINERS[diary.trainer].name, facts.in_form_since
        outcome = f"and brought it into form on day {form}" if form else "but never brought it into form"
        yield f"{trainer} forged {_counted(len(facts.faces_bought), 'face')}, {outcome}."
    if facts.coups:
        day, ticket, profit, is_on_own = max(facts.coups, key=lambda coup: coup.profit_cents)
        whom = "" if is_on_own else " on a rival"
        yield f"A bet{whom} at {ticket.offer.price} on day {day} made {dollars(profit)}."
    for rival, times in itertools.islice(facts.beaten_by.items(), 1):
        if times > 1:
            yield f"{rival} finished ahead of it {'twice' if times == 2 else f'{times} times'}."
    if diary.result:
        yield _ending(diary, runs)


def _ending(diary: Diary, runs: list[Day]) -> str:
    if diary.result == "broke":
        return (
            f"On day {len(runs)} the keep was {dollars(runs[-1].unpaid_cents)} short, and the season ended."
        )
    if len(runs) < terms.CUP_DAY:
        return f"The season was given up {f'on day {len(diary.days)}' if diary.days else 'before it began'}."
    cup = runs[-1]
    chance = (
        f"With a chance of {min(max(cup.chance, 0.01), 0.99):.0%}"
        if cup.chance >= 0.005
        else "With little hope"
    )
    if cup.place == 1:
        return f"{chance}, it won the Gold Cup from {cup.order[1]}."
    return f"{chance}, it came {ORDINALS[cup.place - 1]} in the Gold Cup, which {cup.order[0]} won."


def _counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"
