import json
from random import Random

import pytest

from racegame.betting.prices import Price
from racegame.betting.tickets import Ticket
from racegame.errors import BadInput, NotAllowed
from racegame.modes.party import line_up
from racegame.modes.party.awards import awards
from racegame.modes.party.commands import BetInRunning, race_id
from racegame.modes.party.guests import FIRST_GUESTS, TEMPERAMENTS
from racegame.modes.party.mode import Party
from racegame.modes.party.save import party_in
from racegame.modes.party.standings import finished
from racegame.modes.party.temperaments import Sight, tickets_for
from racegame.sim.horse_race import LANES
from racegame.structs import replace
from tests.books import prize, wins
from tests.modes.party.parties import bet, order_of_finish, party_of, run
from tests.paths import SAMPLES

SAMPLE = SAMPLES / "party-v1.json"


@pytest.mark.parametrize("seed", range(4))
def test_money_balances_and_any_step_can_be_reopened(home, seed):
    random = Random(seed)
    party = party_of(home, "pcpcpccp"[: 2 + 2 * seed], seed=seed)
    books = [10_000] * len(party.guests)
    while not party.is_over:
        books = [cents + 1000 * (cents < 100) for cents in books]
        for seat in random.sample(party.yet_to_bet, len(party.yet_to_bet)):
            slip = party.new_slip()
            slip.hand_to(seat)
            slip.back([random.choice(slip.board.offers[:18])], 100)
            if random.random() < 0.4 and not slip.why_not_all_in() and not party.is_decider:
                slip.all_in()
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
        assert [each.cents - each.comeback_cents for each in party.standings] == books and min(books) >= 0
        if not party.is_over:
            party.next_race()
    assert party.store.notice is None and not (home / "save.json").exists()


def test_whoever_is_broke_gets_ten_dollars(home):
    party = party_of(home)
    bet(party, 0, "win", order_of_finish(party)[-1], 9_950)
    run(party)
    assert (party.standings[0].cents, party.standings[0].place) == (50, 2)
    party.next_race()
    assert [party.purse_cents(seat) for seat in (0, 1)] == [1050, 10_000]


def test_moves_that_the_rules_forbid_change_nothing(home):
    party = party_of(home, "ppc")
    before = party.save
    win = party.board.offer("win", (1,))
    for move in (
        party.settle,
        party.next_race,
        party.begin,
        lambda: party.pick(0, 1),
        lambda: party.choose_game("pick"),
        lambda: party.invite(party.guests[:2]),
        lambda: bet(party, 2, "win", 1, 500),
        lambda: bet(party, 0, "win", 1, 10_001),
        lambda: party.place(0, [Ticket(replace(win, price=Price(999, 1)), 500)]),
    ):
        with pytest.raises(NotAllowed):
            move()
    assert party.save == before
    bet(party, 1, "show", 1, 500)
    bet(party, 0, "win", 1, 500)
    party.start()
    party.round.advance()
    for seat, tick, why in ((2, 1, "computer"), (0, 2, "price has gone")):
        with pytest.raises(NotAllowed, match=why):
            party.cash_out(seat, tick)
    party.cash_out(0, 1)
    assert [party.round.tickets[index].seat for index in party.round.cashed_out] == [0]


def test_after_a_crash_nobody_cashes_out_on_a_race_already_seen(home):
    party = party_of(home)
    bet(party, 0, "win", 1, 500)
    party.start()
    outcome = party.round.finish()
    again = Party(party_in(home))
    with pytest.raises(NotAllowed, match="closed"):
        again.cash_out(0, again.round.tick)
    assert again.round.finish() == outcome


def test_computers_bet_at_once_and_each_in_its_own_way(home):
    party = party_of(home, "cccc")
    assert party.yet_to_bet == []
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
            sight = Sight(party.board, form, (), [purse, 50_000], is_last)
            assert 0 < sum(ticket.stake_cents for ticket in tickets_for(temperament, 0, sight, 7)) <= purse


def test_awards_and_a_rematch(home):
    party = party_of(home, "ppp")
    first, *_, fourth, _, last = order_of_finish(party)
    bet(party, 0, "win", first, 100)
    bet(party, 1, "win", last, 10_000)
    bet(party, 2, "show", fourth, 100)
    run(party)
    for _ in range(2):
        party.next_race()
        run(party)
    won = {award.title: award.seats for award in awards(party.save.past)}
    assert won == {"Boldest bet": (1,), "Biggest win": (0,), "Unluckiest": (2,)}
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
        guests = line_up.given_to_the_computer(guests, seat)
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
    [
        {"races": 1},
        {"step": "standings"},
        {"guests": []},
        {"field": ["Nobody"] * 6},
        {"ready": [9]},
        {"comeback_lane": 7},
        {"room": {"is_open": True}},
    ],
    ids=lambda change: next(iter(change)),
)
def test_an_impossible_save_is_set_aside(home, change):
    home.mkdir()
    (home / "party.json").write_text(json.dumps(json.loads(SAMPLE.read_bytes()) | change))
    assert Party(party_in(home)).save.step == "setup"
    assert (home / "party.damaged-1.json").exists()


def test_a_copycat_follows_the_money_until_the_start(home):
    party = party_of(home, "pcccc")
    copycat = next(seat for seat, guest in enumerate(party.guests) if guest.temperament == "copycat")
    for lane in (2, 5):
        bet(party, 0, "win", lane, 10_000)
        assert [t.offer.selection for t in party.tickets if t.seat == copycat] == [(lane,)]
    on_the_board = party.tickets
    party.start()
    assert party.round.tickets == on_the_board


def test_a_version_1_party_that_was_taking_turns_carries_on_with_its_bets(home):
    old = json.loads(SAMPLE.read_bytes())
    placed = old["open_round"]["tickets"][:3]  # the second person's, and the computer's
    home.mkdir()
    (home / "party.json").write_text(
        json.dumps(old | {"step": "betting", "open_round": None, "turns_taken": 2, "placed": placed})
    )
    party = Party(party_in(home))
    assert (party.store.notice, party.save.game, party.yet_to_bet) == (None, "full-card", [0])
    assert [(ticket.seat, ticket.stake_cents) for ticket in party.tickets] == [(1, 2500), (2, 900), (2, 900)]
    bet(party, 0, "win", 1, 100)
    run(party)
    assert json.loads((home / "party.json").read_bytes())["version"] == 2


def test_the_version_2_sample_opens_whole(home):
    home.mkdir()
    (home / "party.json").write_bytes((SAMPLES / "party-v2.json").read_bytes())
    party = Party(party_in(home))
    assert party.store.notice is None and party.save.room.is_open
    assert [guest.has_phone for guest in party.guests] == [False, True, False]
    party.settle()
    assert [standing.cents for standing in party.standings] == [13937, 7784, 13200]


def test_taking_a_seat_away_changes_nobody_else_s_purse(home):
    party = party_of(home, "pfpf")
    for seat in range(4):
        bet(party, seat, "show", seat + 1, 500 * (seat + 1))
    party.start()
    for seat in (1, 3):
        party.obey(
            str(seat), BetInRunning(1, race_id(party.save), seen_tick=0, kind="show", lane=5, cents=700)
        )
    party.cash_out(1, None)
    party.cash_out(3, None)
    with pytest.raises(NotAllowed, match="between races"):
        party.remove(1)
    party.settle()
    party.next_race()
    bet(party, 2, "win", 6, 300)
    purses = [party.purse_cents(seat) for seat in (0, 2, 3)]
    party.remove(1)
    party = Party(party_in(home))
    assert [party.purse_cents(seat) for seat in range(3)] == purses
    assert [guest.name for guest in party.guests] == ["Player 1", "Player 2", "Phone 3"]
