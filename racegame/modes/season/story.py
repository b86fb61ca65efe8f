"""A horse's season as facts, and in a few true sentences."""

import itertools
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from racegame import structs
from racegame.betting.money import DOLLAR, dollars
from racegame.betting.tickets import Ticket
from racegame.modes.season import terms
from racegame.modes.season.diary import Day, Diary
from racegame.modes.season.tack_room import LABELS
from racegame.rounds.round import Round
from racegame.sim.orders import always
from racegame.sim.ridden import RiddenRace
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
        in_form_since=next((day for day in days if _is_in_form(diary, day)), None),
        beaten_by=dict(finished_ahead.most_common()),
        sentences=(),
    )
    return replace(facts, sentences=tuple(_sentences(facts, diary, runs)))


def _is_in_form(diary: Diary, day: int) -> bool:
    horse = diary.horse(day)
    if diary.is_ridden:  # tack can bring any kind of face into form
        return any(horse.mount.is_in_form(kind) for kind in terms.KINDS)
    return bool(horse.die.in_form)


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
    if diary.is_ridden and diary.result and runs:
        yield f"It ended up wearing {_listed([LABELS[piece].name for piece in diary.horse().tack])}."
        yield _riding(diary, runs)
    if facts.coups:
        day, ticket, profit, is_on_own = max(facts.coups, key=lambda coup: coup.profit_cents)
        whom = "" if is_on_own else " on a rival"
        if diary.is_ridden:
            profit = round(profit / DOLLAR) * DOLLAR
        yield f"A bet{whom} at {ticket.offer.price} on day {day} made {dollars(profit)}."
    if meetings := _with_the_nemesis(diary, runs):
        yield meetings
    elif facts.beaten_by:
        rival, times = next(iter(facts.beaten_by.items()))
        if times > 1:
            how_often = "twice" if times == 2 else f"{times} times"
            yield f"{rival} finished ahead of it {how_often}."
    if diary.result:
        yield _ending(diary, runs)


def _riding(diary: Diary, runs: list[Day]) -> str:
    """Tell what the orders did, by running each race again on the same dice with the jockey sitting."""
    ridden = {number: day for number, day in enumerate(runs, 1) if {"push", "gap"} & set(day.orders)}
    if not ridden:
        return "Its jockey was never told to Push or to go for a Gap."
    gained = 0
    thrown_away = 0
    for number, day in ridden.items():
        would_have_won = _place_on_sit(diary, number) == 1
        if day.place == 1 and not would_have_won:
            gained += 1
        elif day.place != 1 and would_have_won:
            thrown_away += 1
    if gained:
        losses = f", and lost {thrown_away} that it would have won" if thrown_away else ""
        return f"Your orders won {_counted(gained, 'race')} that Sit would have lost{losses}."
    if thrown_away:
        return f"Your orders lost {_counted(thrown_away, 'race')} that Sit would have won."
    return f"You took a risk in {_counted(len(ridden), 'race')}, and won just as many as Sit would have."


def _place_on_sit(diary: Diary, number: int) -> int:
    rules = diary.race(number)
    assert isinstance(rules, RiddenRace)
    seed = diary.world.round_seed(diary.days[number - 1].grade, number)
    sat = Round(structs.replace(rules, orders=always("sit")), seed)
    sat.finish()
    return sat.state.place(rules.lane)


def _with_the_nemesis(diary: Diary, runs: list[Day]) -> str | None:
    """Tell how the horse fared against its nemesis, or return None if it has none or they never met."""
    nemesis = diary.world.nemesis
    meetings = [day for day in runs if nemesis in day.order]
    if not meetings:
        return None
    beaten = len([day for day in meetings if nemesis in day.order[day.place :]])
    if len(meetings) == 1:
        return f"It met its nemesis, {nemesis}, once, and finished {'ahead' if beaten else 'behind'}."
    if not beaten:
        return f"In {len(meetings)} meetings it never beat its nemesis, {nemesis}."
    return f"It beat its nemesis, {nemesis}, in {beaten} of {len(meetings)} meetings."


def _ending(diary: Diary, runs: list[Day]) -> str:
    if diary.result == "broke":
        unpaid = dollars(runs[-1].unpaid_cents)
        bill = "stable bill" if diary.is_ridden else "keep"
        return f"On day {len(runs)} the {bill} was {unpaid} short, and the season ended."
    if len(runs) < terms.CUP_DAY:
        when = f"on day {len(diary.days)}" if diary.days else "before it began"
        return f"The season was given up {when}."
    cup = runs[-1]
    hope = _hope(cup.chance)
    if diary.is_ridden:
        hope += " on Sit alone"
    if cup.place == 1:
        return f"{hope}, it won the Gold Cup from {cup.order[1]}."
    return f"{hope}, it came {ORDINALS[cup.place - 1]} in the Gold Cup, which {cup.order[0]} won."


def _hope(chance: float) -> str:
    """Return the words that open a sentence with a chance, which is never written as 0% or 100%."""
    if chance < 0.005:
        return "With little hope"
    return f"With a chance of {min(max(chance, 0.01), 0.99):.0%}"


def _listed(names: Sequence[str]) -> str:
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last


def _counted(number: int, noun: str) -> str:
    return f"{number} {plural(noun, number)}"
