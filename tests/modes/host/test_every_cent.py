"""A treasurer keeps a cash box by hand through any night, with slips, and it must agree with the books."""

from dataclasses import dataclass, field
from fractions import Fraction
from math import floor

from hypothesis import given, settings
from hypothesis import strategies as st

from racegame.cardfile.card import CardRace
from racegame.modes.host.cells import Cell
from tests.modes.host.nights import go_to, night, sell

CENTS = st.integers(0, 99_99)
PAID = st.none() | st.just("usual") | CENTS  # unsold, sold at the usual fee, or sold for its own amount
SLIPS = st.lists(st.sampled_from(["void in running", "void after", "declare again"]), max_size=2)


def typed(cents):
    return f"{cents // 100}.{cents % 100:02}"


@dataclass
class Treasurer:
    """Handles the cash, and works out every payment from the manual, with none of the game's sums."""

    host: object
    data: object
    box: int = 0
    carried: int = 0
    owners: dict = field(default_factory=dict)  # what each paid, by race and lane

    def take(self, number, lane, role, usual_cents):
        """Sell one place on the card, or leave it. Returns what was paid, or None."""
        paid = self.data.draw(PAID if usual_cents is not None else st.none() | CENTS)
        if paid is None:
            return None
        self.host.edit(Cell(number, lane, role), "Somebody")
        if paid == "usual":
            paid = usual_cents
        else:
            self.host.edit(Cell(number, lane, f"{role}_cents"), typed(paid))
        self.box += paid
        return paid

    def sell_the_card(self, number, is_auction):
        terms = self.host.terms
        self.take(number, None, "sponsor", terms.sponsor_fee_cents)
        for lane in terms.lanes:
            self.take(number, lane, "jockey", terms.jockey_fee_cents)
            paid = self.take(number, lane, "owner", None if is_auction else terms.owner_fee_cents)
            if paid is not None:
                self.owners[number, lane] = paid

    def counts(self):
        return self.data.draw(st.tuples(*[st.sampled_from([0, 0, 1, 3, 7, 250])] * self.host.terms.runners))

    def run(self, number):
        """Run a race through any slips. Returns the counts that its payout is declared on."""
        host = self.host
        declared = self.counts()
        sell(host, declared)
        for slip in self.data.draw(SLIPS):
            go_to(host, "racing" if slip == "void in running" and host.save.step != "result" else "result")
            recount = self.counts()
            if slip != "declare again":
                host.void()
                sell(host, recount)
            elif recount != declared:
                host.declare_again(number, recount)
            declared = recount
        go_to(host, "result")
        return declared

    def settle(self, number, declared):
        host = self.host
        terms = host.terms
        winner = int(host.last_race().outcome[0])
        real = self.counts() if self.data.draw(st.booleans()) else declared
        if real != declared:
            host.correct(number, real)
        pool = floor(sum(declared) * terms.ticket_cents * (1 - Fraction(terms.cause_percent, 100)))
        pool += self.carried
        winning = declared[winner - 1]
        self.carried = 0 if winning else pool
        coins = floor(Fraction(pool, winning * terms.coin_cents)) if winning else 0
        self.box += sum(real) * terms.ticket_cents
        self.box -= real[winner - 1] * max(terms.ticket_cents, coins * terms.coin_cents)
        self.perhaps_correct_a_bid(number, was_prize_paid=False)
        if (number, winner) in self.owners:
            self.box -= self.prize(number)
        self.perhaps_correct_a_bid(number, was_prize_paid=True)

    def perhaps_correct_a_bid(self, number, was_prize_paid):
        lots = [lane for race, lane in self.owners if race == number and self.host.race(number).is_auction]
        lane = self.data.draw(st.sampled_from([None, *lots]))
        if lane:
            bid = self.data.draw(CENTS)
            self.host.correct_bid(Cell(number, lane, "owner_cents"), typed(bid), was_prize_paid)
            self.box += bid - self.owners[number, lane]
            self.owners[number, lane] = bid

    def prize(self, number):
        terms = self.host.terms
        if not self.host.race(number).is_auction:
            return terms.owner_prize_cents
        bids = sum(paid for (race, _), paid in self.owners.items() if race == number)
        return floor(Fraction(bids * terms.auction_percent, 100 * terms.coin_cents)) * terms.coin_cents

    def check(self, races_run):
        """The box holds what has been raised, and what is owed to the races to come."""
        host = self.host
        to_come = range(races_run + 1, host.terms.races + 1)
        owed = sum(self.prize(number) for number in to_come if host.race(number).is_auction)
        owed += self.carried if to_come else 0
        assert host.books.raised_cents == self.box - owed


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.data(), st.lists(st.booleans(), min_size=1, max_size=3))
def test_every_cent_is_accounted_for(data, auctions):
    fees = ("sponsor_fee_cents", "owner_fee_cents", "jockey_fee_cents", "owner_prize_cents")
    host = night(
        *(CardRace(is_auction=is_auction) for is_auction in auctions),
        runners=data.draw(st.sampled_from(["6", "8"])),
        ticket_cents=typed(data.draw(st.integers(1, 999))),
        coin_cents=typed(data.draw(st.sampled_from([1, 5, 20, 100]))),
        cause_percent=str(data.draw(st.integers(0, 100))),
        auction_percent=str(data.draw(st.integers(0, 100))),
        **{name: typed(data.draw(CENTS)) for name in fees},
    )
    treasurer = Treasurer(host, data)
    others = data.draw(st.lists(st.integers(-999_99, 999_99), max_size=3))
    for index, cents in enumerate(others):
        host.add_line("Raffle", is_cost=cents < 0)
        host.set_line_amount(index, typed(abs(cents)))
        treasurer.box += cents
    for number, is_auction in enumerate(auctions, 1):
        treasurer.sell_the_card(number, is_auction)
    treasurer.check(races_run=0)
    for number in range(1, len(auctions) + 1):
        treasurer.settle(number, treasurer.run(number))
        treasurer.check(races_run=number)
    assert sum(account.raised_cents for account in host.books.accounts) + sum(others) == treasurer.box
