"""The notes to the books: a sentence for everything that did not go in the usual way."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from racegame.modes.host.books import Books
from racegame.modes.host.fees import Fees
from racegame.modes.host.held_race import BidChange, VoidRace, finish_of
from racegame.modes.host.pool import Account
from racegame.modes.host.terms import Terms


class Note(NamedTuple):
    """Something that a treasurer should know about a race."""

    number: int
    kind: Literal["Void", "Queried", "Declared again", "Corrected", "Not run"]
    sentence: str


def notes(books: Books) -> list[Note]:
    """Return the night's notes in the order of its races, and within a race as they happened."""
    found = [note for void in books.save.void for note in _about_a_void_race(void)]
    for account in books.accounts:
        found += _about_a_race(account)
    found += _about_dropped_races(books)
    return sorted(found, key=lambda note: note.number)


def _about_a_void_race(void: VoidRace) -> Iterator[Note]:
    race = void.race
    finish = finish_of(race.rules, race.seed)
    winner = finish.order[0]
    if void.had_result:
        when = f"with number {winner}, {race.card.horses[winner - 1].name}, first past the post"
    else:
        when = "before the finish"
    counts = ", ".join(map(str, race.corrected or race.sold))
    yield Note(void.number, "Void", f"Declared void {when}. Counts: {counts}. Replay code {finish.code}.")


def _about_a_race(account: Account) -> Iterator[Note]:
    race = account.race
    terms = account.pool.terms
    for query in race.queried:
        yield Note(account.number, "Queried", f"{query} The host confirmed it before the off.")
    for before, after in pairwise((*race.withdrawn, race.sold)):
        old = _payout(terms, account.pool._replace(sold=before).payout_cents(account.winner))
        new = _payout(terms, account.pool._replace(sold=after).payout_cents(account.winner))
        sentence = f"{_changes(before, after)}. Nobody had been paid, so {old} became {new}."
        yield Note(account.number, "Declared again", sentence)
    if race.corrected:
        difference = terms.money(account.correction_cents, is_change=True)
        sentence = f"{_changes(race.sold, race.corrected)}. The payout stood: {difference} to the cause."
        yield Note(account.number, "Corrected", sentence)
    for change in race.bid_changes:
        yield Note(account.number, "Corrected", _about_a_bid(terms, change))


def _about_a_bid(terms: Terms, change: BidChange) -> str:
    old_bid = terms.money(change.old_cents)
    bid = f"The bid for lot {change.lane} from {old_bid} to {terms.money(change.new_cents)}."
    old_prize = terms.money(change.old_prize_cents)
    if change.prize_cents == change.old_prize_cents:
        return f"{bid} The prize stood at {old_prize}."
    return f"{bid} The prize of {old_prize} had not been paid, and became {terms.money(change.prize_cents)}."


def _about_dropped_races(books: Books) -> Iterator[Note]:
    save = books.save
    for number in range(save.terms.races + 1, save.terms.races + save.races_dropped + 1):
        sentence = "The night ended before it."
        if cents := Fees(save.terms, save.race(number)).cents:
            fate = "kept" if save.keeps_dropped_fees else "not counted, as it is to be handed back"
            sentence += f" The {save.terms.money(cents)} paid for it is {fate}."
        yield Note(number, "Not run", sentence)


def _changes(before: Sequence[int], after: Sequence[int]) -> str:
    lanes = enumerate(zip(before, after, strict=True), 1)
    changes = [f"number {lane} from {old:,} to {new:,}" for lane, (old, new) in lanes if old != new]
    return f"Tickets on {', and on '.join(changes)}"


def _payout(terms: Terms, cents: int | None) -> str:
    return "no payout" if cents is None else f"{terms.money(cents)} a ticket"
