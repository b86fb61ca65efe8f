"""A horse's season as facts, and in a few true sentences."""

import itertools
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from racegame.betting.money import dollars
from racegame.betting.tickets import Ticket
from racegame.modes.season import terms
from racegame.modes.season.diary import Day, Diary
from racegame.words import plural

ORDINALS = ("first", "second", "third", "fourth", "fifth", "last")


class Coup(NamedTuple):
    """A winning bet that at least trebled its stake."""

    day: int
    ticket: Ticket
    profit_cents: int
    is_on_own: bool


@dataclass(frozen=True)
class Story:
    """The facts of a horse's season so far, and a few sentences that tell them.

    Only settled races count, so it gives nothing away while a race is being run.
    """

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
        """How many races in a row it has won, up to its last run."""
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
    finished_ahead = Counter(name for day in runs for name in day.order[: day.place - 1])
    facts = Story(
        name=diary.name,
        places=tuple(day.place for day in runs),
        coups=coups,
        faces_bought=tuple(purchase.kind for day in diary.days for purchase in day.bought),
        in_form_since=next((day for day in days if diary.horse(day).die.in_form), None),
        beaten_by=dict(finished_ahead.most_common()),
        sentences=(),
    )
    return replace(facts, sentences=tuple(_sentences(facts, diary, runs)))


def _sentences(facts: Story, diary: Diary, runs: list[Day]) -> Iterator[str]:
    if runs:
        streak = f", {facts.best_streak} of them in a row" if 3 <= facts.best_streak < facts.wins else ""
        wins = str(facts.wins) if facts.wins else "none"
        yield f"{facts.name} won {wins} of {_counted(facts.runs, 'race')}{streak}."
    if facts.faces_bought:
        trainer = terms.TRAINERS[diary.trainer].name
        form = facts.in_form_since
        outcome = f"and brought it into form on day {form}" if form else "but never brought it into form"
        yield f"{trainer} forged {_counted(len(facts.faces_bought), 'face')}, {outcome}."
    if facts.coups:
        day, ticket, profit, is_on_own = max(facts.coups, key=lambda coup: coup.profit_cents)
        whom = "" if is_on_own else " on a rival"
        yield f"A bet{whom} at {ticket.offer.price} on day {day} made {dollars(profit)}."
    if facts.beaten_by:
        rival, times = next(iter(facts.beaten_by.items()))
        if times > 1:
            how_often = "twice" if times == 2 else f"{times} times"
            yield f"{rival} finished ahead of it {how_often}."
    if diary.result:
        yield _ending(diary, runs)


def _ending(diary: Diary, runs: list[Day]) -> str:
    if diary.result == "broke":
        unpaid = dollars(runs[-1].unpaid_cents)
        return f"On day {len(runs)} the stable bill was {unpaid} short, and the season ended."
    if len(runs) < terms.CUP_DAY:
        when = f"on day {len(diary.days)}" if diary.days else "before it began"
        return f"The season was given up {when}."
    cup = runs[-1]
    hope = _hope(cup.chance)
    if cup.place == 1:
        return f"{hope}, it won the Gold Cup from {cup.order[1]}."
    return f"{hope}, it came {ORDINALS[cup.place - 1]} in the Gold Cup, which {cup.order[0]} won."


def _hope(chance: float) -> str:
    """Return the words that open a sentence with a chance, which is never written as 0% or 100%."""
    if chance < 0.005:
        return "With little hope"
    return f"With a chance of {min(max(chance, 0.01), 0.99):.0%}"


def _counted(number: int, noun: str) -> str:
    return f"{number} {plural(noun, number)}"
