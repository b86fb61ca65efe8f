import json
from random import Random

import pytest

from racegame.errors import BadInput, NotAllowed
from racegame.modes.party import line_up, turns
from racegame.modes.party.awards import awards
from racegame.modes.party.guests import FIRST_GUESTS, TEMPERAMENTS
from racegame.modes.party.mode import Party
from racegame.modes.party.save import party_in
from racegame.modes.party.standings import finished
from racegame.modes.party.temperaments import Sight, tickets_for
from racegame.rounds.round import Round
from racegame.sim.horse_race import LANES
from tests.books import prize, wins
from tests.paths import SAMPLES

SAMPLE = SAMPLES / "party-v1.json"


def party_of(home, kinds="pp", races=3, seed=1):
    """`kinds` has p for each person and c for each computer."""
    party = Party(party_in(home), seed)
    guests = ()
    for kind in kinds:
        guests = line_up.added(guests, kind == "c")
    party.invite(guests)
    party.choose_races(races)
    party.begin()
    return party


def bet(party, kind, lane, cents):
    party.slip.back([party.slip.board.offer(kind, (lane,))], cents)
    party.end_turn(party.at_the_mouse)


def run(party):
    while party.at_the_mouse is not None:
        party.end_turn(party.at_the_mouse)
    party.start()
    party.settle()


def order_of_finish(party):
    return Round(party.card.rules, turns.drawn(party.save, "race")).finish()


@pytest.mark.parametrize("seed", range(4))
def test_money_balances_and_any_step_can_be_reopened(home, seed):
    random = Random(seed)
    party = party_of(home, "pcpcpccp"[: 2 + 2 * seed], seed=seed)
    books = [10_000] * len(party.guests)
    while not party.is_over:
        books = [cents + 1000 * (cents < 100) for cents in books]
        while party.at_the_mouse is not None:
            party.slip.back([random.choice(party.slip.board.offers[:18])], 100)
            if random.random() < 0.4 and not party.slip.why_not_all_in():
                party.slip.all_in()
            party.end_turn(party.at_the_mouse)
            party = Party(party_in(home))
        party.start()
        party.round.run_to(2)
        if random.random() < 0.5:
            party.cash_out(0, 2)
        party.leave()
        party = Party(party_in(home))
        race = party.round
        party.settle()
        for index, ticket in enumerate(race.tickets):
            won = prize(ticket) * wins(ticket.offer, race.outcome)
            books[ticket.seat] += race.cashed_out.get(index, won) - ticket.stake_cents
        party = Party(party_in(home))
        assert [standing.cents for standing in party.standings] == books and min(books) >= 0
        if not party.is_over:
            party.next_race()
    assert party.store.notice is None and not (home / "save.json").exists()


def test_turns_rotate_and_the_leader_opens_the_last_race(home):
    party = party_of(home, "ppcp", races=4)
    orders = []
    while not party.is_decider:
        orders.append(party.order)
        while party.at_the_mouse is not None:
            is_lucky = party.at_the_mouse == 1
            bet(party, "win", order_of_finish(party)[0 if is_lucky else 1], 10_000 if is_lucky else 500)
        run(party)
        party.next_race()
    assert orders == [[0, 1, 2, 3], [1, 2, 3, 0], [3, 0, 1, 2]]
    purses = [party.standings[seat].cents for seat in party.order]
    assert party.at_the_mouse == 1 and purses == sorted(purses, reverse=True)


def test_whoever_is_broke_gets_ten_dollars(home):
    party = party_of(home)
    bet(party, "win", order_of_finish(party)[-1], 9_950)
    run(party)
    assert (party.standings[0].cents, party.standings[0].place) == (50, 2)
    party.next_race()
    assert [party.purse_cents(seat) for seat in (0, 1)] == [1050, 10_000]


def test_commands_out_of_turn_change_nothing(home):
    party = party_of(home, "ppc")
    before = party.save
    for command in (party.start, party.settle, party.next_race, party.begin, lambda: party.end_turn(1)):
        with pytest.raises(NotAllowed):
            command()
    assert party.save == before
    bet(party, "win", 1, 500)
    assert party.best_cents(0) == 9500 + prize(party.tickets[0]) and party.best_cents(1) == 10_000
    bet(party, "show", 1, 500)
    party.start()
    party.round.advance()
    for seat, tick, why in ((2, 1, "computer"), (0, 2, "price has gone")):
        with pytest.raises(NotAllowed, match=why):
            party.cash_out(seat, tick)
    party.cash_out(0, 1)
    assert [party.round.tickets[index].seat for index in party.round.cashed_out] == [0]


def test_after_a_crash_nobody_cashes_out_on_a_race_already_seen(home):
    party = party_of(home)
    bet(party, "win", 1, 500)
    party.end_turn(1)
    party.start()
    outcome = party.round.finish()
    again = Party(party_in(home))
    with pytest.raises(NotAllowed, match="closed"):
        again.cash_out(0, again.round.tick)
    assert again.round.finish() == outcome


def test_computers_bet_at_once_and_each_in_its_own_way(home):
    party = party_of(home, "cccc")
    assert party.at_the_mouse is None
    habits = {
        tuple((t.offer.kind, t.stake_cents) for t in party.tickets if t.seat == seat) for seat in range(4)
    }
    assert len(habits) == 4 and all(habits)


@pytest.mark.parametrize("temperament", TEMPERAMENTS)
def test_a_computer_bets_only_what_it_has(home, temperament):
    party = party_of(home)
    form = {lane: party.card.form(lane) for lane in LANES}
    for purse in (100, 150, 1001, 10**9):
        for is_last in (False, True):
            sight = Sight(party.slip.board, form, (), [purse, 50_000], is_last)
            assert 0 < sum(ticket.stake_cents for ticket in tickets_for(temperament, 0, sight, 7)) <= purse


def test_awards_and_a_rematch(home):
    party = party_of(home, "ppp")
    first, *_, fourth, _, last = order_of_finish(party)
    bet(party, "win", first, 100)
    bet(party, "win", last, 10_000)
    bet(party, "show", fourth, 100)
    run(party)
    for _ in range(2):
        party.next_race()
        run(party)
    won = {award.title: award.seat for award in awards(party.save.past)}
    assert won == {"Boldest bet": 1, "Biggest win": 0, "Unluckiest": 2}
    guests = party.guests
    codes = {finished(saved).code for saved in party.save.past}
    party.begin()
    run(party)
    assert party.guests == guests and [s.cents for s in party.standings] == [10_000] * 3
    assert finished(party.save.past[0]).code not in codes


def test_no_two_guests_are_alike():
    guests = FIRST_GUESTS
    for number in range(6):
        guests = line_up.added(guests, number > 0)
    with pytest.raises(NotAllowed, match="8 seats"):
        line_up.added(guests, False)
    with pytest.raises(BadInput, match="Another player"):
        line_up.renamed(guests, 0, "PLAYER 2")
    for seat in range(8):
        guests = line_up.with_next(line_up.with_next(guests, seat, "colour"), 7 - seat, "symbol")
        guests = line_up.with_next_temperament(guests, seat)
        assert all(len({getattr(g, mark) for g in guests}) == 8 for mark in ("name", "colour", "symbol"))
    with pytest.raises(NotAllowed, match="needs 2"):
        line_up.removed(FIRST_GUESTS, 0)


def test_the_sample_save_opens_whole(home):
    home.mkdir()
    (home / "party.json").write_bytes(SAMPLE.read_bytes())
    party = Party(party_in(home))
    assert party.store.notice is None and party.guests[0].name == "Zoë"
    party.settle()
    assert [standing.cents for standing in party.standings] == [7481, 16950, 7771]


@pytest.mark.parametrize(
    "change",
    [{"races": 1}, {"step": "standings"}, {"guests": []}, {"field": ["Nobody"] * 6}, {"turns_taken": 9}],
    ids=lambda change: next(iter(change)),
)
def test_an_impossible_save_is_set_aside(home, change):
    home.mkdir()
    (home / "party.json").write_text(json.dumps(json.loads(SAMPLE.read_bytes()) | change))
    assert Party(party_in(home)).save.step == "setup"
    assert (home / "party.damaged-1.json").exists()
