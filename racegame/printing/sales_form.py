"""The form for selling sponsorships, horses and rides. What is sold is filled in, and the rest is blank."""

from typing import NamedTuple

from racegame.cardfile.card import Amount, CardHorse
from racegame.modes.host.terms import Terms
from racegame.printing.night import Night
from racegame.printing.page import render


class _Place(NamedTuple):
    """Something that is for sale. Either part is empty if it is left to be written in."""

    buyer: str
    price: str


class _Horse(NamedTuple):
    """One line of a race."""

    name: str
    owner: _Place
    jockey: _Place


class _Race(NamedTuple):
    """One race as the form shows it."""

    number: int
    name: str
    is_auction: bool
    sponsor: _Place
    horses: list[_Horse]


def sales_form_html(night: Night) -> bytes:
    """Return the form. A horse that the host has not named is left for its buyer to name."""
    return render("sales_form.html", night, races=[_race(night, number) for number in night.numbers])


def _race(night: Night, number: int) -> _Race:
    save = night.save
    terms = night.terms
    has_started = number <= len(save.held)
    race = save.race(number) if has_started else save.as_given(number)
    return _Race(
        number=number,
        name=night.race_name(number),
        is_auction=race.is_auction,
        sponsor=_place(terms, race.sponsor, race.sponsor_cents, terms.sponsor_fee_cents),
        horses=[_horse(terms, horse, race.is_auction) for horse in race.horses],
    )


def _horse(terms: Terms, horse: CardHorse, is_a_lot: bool) -> _Horse:
    usual_owner_cents = 0 if is_a_lot else terms.owner_fee_cents
    return _Horse(
        name=horse.name,
        owner=_place(terms, horse.owner, horse.owner_cents, usual_owner_cents),
        jockey=_place(terms, horse.jockey, horse.jockey_cents, terms.jockey_fee_cents),
    )


def _place(terms: Terms, buyer: str, own_cents: Amount, usual_cents: int) -> _Place:
    if own_cents is not None:
        return _Place(buyer, terms.money(own_cents))
    return _Place(buyer, terms.money(usual_cents) if usual_cents else "")
