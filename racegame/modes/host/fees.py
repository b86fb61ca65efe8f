"""What a race brings in before any ticket is sold: from its sponsor, its owners and its jockeys."""

from typing import NamedTuple

from racegame.cardfile.card import Amount, CardHorse, CardRace
from racegame.modes.host.terms import Terms


class Fees(NamedTuple):
    """The amounts of one race. Whatever is unsold brings nothing, even if an amount is written by it."""

    terms: Terms
    race: CardRace

    @property
    def sponsor_cents(self) -> int:
        return _paid(self.race.sponsor, self.race.sponsor_cents, self.terms.sponsor_fee_cents)

    def owner_cents(self, horse: CardHorse) -> int:
        """Return what a horse's owner paid, which in an auction is their bid."""
        usual_cents = 0 if self.race.is_auction else self.terms.owner_fee_cents
        return _paid(horse.owner, horse.owner_cents, usual_cents)

    def jockey_cents(self, horse: CardHorse) -> int:
        return _paid(horse.jockey, horse.jockey_cents, self.terms.jockey_fee_cents)

    @property
    def owners_cents(self) -> int:
        """What all the owners paid, unless that was by auction."""
        return 0 if self.race.is_auction else sum(map(self.owner_cents, self.race.horses))

    @property
    def bids_cents(self) -> int:
        """What all the lots fetched, if the race is an auction."""
        return sum(map(self.owner_cents, self.race.horses)) if self.race.is_auction else 0

    @property
    def jockeys_cents(self) -> int:
        return sum(map(self.jockey_cents, self.race.horses))

    @property
    def cents(self) -> int:
        return self.sponsor_cents + self.owners_cents + self.bids_cents + self.jockeys_cents

    @property
    def prize_cents(self) -> int:
        """What the winner's owner will get. A share of the bids is rounded down to the host's coin."""
        if self.race.is_auction:
            return self.terms.in_whole_coins(self.bids_cents * self.terms.auction_percent // 100)
        return self.terms.owner_prize_cents


def _paid(name: str, own_cents: Amount, usual_cents: int) -> int:
    if not name:
        return 0
    return usual_cents if own_cents is None else own_cents
