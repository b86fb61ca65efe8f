import contextlib
import itertools
import json
import shutil
import tempfile
from fractions import Fraction
from pathlib import Path
from unittest import mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from racegame.artspec.stable_looks import STABLE_LOOKS
from racegame.betting import exotics
from racegame.betting.tickets import Ticket
from racegame.errors import GameError, NotAllowed
from racegame.modes.free_play.mode import FreePlay
from racegame.modes.free_play.save import save_in
from racegame.odds.horse_race import podiums, wins
from racegame.rounds import roster
from racegame.rounds.full_card import SINGLES, FullCardField, LivePrices, PastPrices, draw_field
from racegame.rounds.round import Bet, CashOut, Round
from racegame.rounds.swing import swing
from racegame.sim.horse_race import LANES, HorseRace
from tests.paths import SAMPLES

HORSES = "horse-race"
SAMPLE = SAMPLES / "save-v1-full-card.json"


def opened(folder, seed=3):
    play = FreePlay(save_in(folder), seed)
    play.choose_full_card(True)
    play.resume()
    return play


def begin(play, *bets):
    slip = play.slip(HORSES)
    for kind, selection, cents in bets:
        slip.back([slip.board.offer(kind, selection)], cents)
    return play.start(HORSES)


def wins_it(offer, order):
    """The kinds of bet, written a second time."""
    picks = offer.selection
    first = tuple(order[:3])
    return {
        "win": first[0] == picks[0],
        "place": picks[0] in first[:2],
        "show": picks[0] in first,
        "exacta": first[:2] == picks,
        "quinella": sorted(first[:2]) == sorted(picks),
        "trifecta": first == picks,
    }[offer.kind]


def chance(offer, orders):
    return sum(share for order, share in orders.items() if wins_it(offer, order))


def test_every_horse_of_the_stable_is_its_own():
    assert len(roster.STABLE) == len(set(roster.STABLE.values())) >= 24
    assert STABLE_LOOKS.keys() == roster.STABLE.keys()
    assert (
        len({look.coat for look in STABLE_LOOKS.values()})
        == len({look.silks for look in STABLE_LOOKS.values()})
        == len(STABLE_LOOKS)
    )


def test_what_is_said_of_a_horse_is_true():
    claims = {
        "full of bursts": lambda die: die.burst >= 3,
        "bursts often": lambda die: die.burst > 1,
        "never bursts": lambda die: die.burst == 0,
        "stumbles often": lambda die: die.stumbles > 1,
        "rarely stumbles": lambda die: die.stumbles == 1,
        "never stumbles": lambda die: die.stumbles == 0,
        "finds its stride": lambda die: die.finds_stride > max(2, die.breaks_stride),
        "loses its stride": lambda die: die.breaks_stride > max(2, die.finds_stride),
        "very uneven": lambda die: die.breaks_stride + die.finds_stride >= 6,
    }
    for die in roster.STABLE.values():
        assert all(claims[words](die) for words in roster.character(die).lower().split(", "))


def test_fields_have_favourites_and_outsiders_and_use_the_whole_stable():
    fields = [draw_field(number) for number in range(200)]
    chances = [share for field in fields for share in wins(roster.rules_for(field), HorseRace().start())]
    assert 0.04 <= min(chances) < 0.045 and 0.40 < max(chances) <= 0.45
    assert {name for field in fields for name in field} == roster.STABLE.keys()
    assert all(len(set(field)) == 6 for field in fields)


def test_form_comes_from_races_really_run(home):
    for meeting in zip(*roster.trial_form().values(), strict=True):
        assert sorted(meeting) == sorted(LANES * 4)
    play = opened(home)
    card = play.card
    race = begin(play)
    play.settle()
    after = FullCardField(card.names, opened(home).save.form)
    for lane in LANES:
        assert after.form(lane) == (*card.form(lane)[1:], race.outcome.index(lane) + 1)
    assert play.card.names != card.names


def test_a_box_is_placed_whole_or_not_at_all(home):
    slip = opened(home).slip(HORSES)
    box = [slip.board.offer("trifecta", line) for line in exotics.lines("trifecta", [1, 2, 3, 4], True)]
    with pytest.raises(NotAllowed, match=r"costs \$120"):
        slip.back(box, 500)
    assert not slip.tickets
    slip.back(box, 100)
    assert (len(slip.tickets), slip.best_return_cents) == (24, max(offer.price.pays(100) for offer in box))
    assert len({offer.price for offer in box}) > 1
    slip.undo()
    assert not slip.tickets


def test_the_best_return_counts_only_bets_that_can_win_together(home):
    slip = opened(home).slip(HORSES)
    for kind, lane in (("win", 1), ("win", 2), ("place", 1)):
        slip.back([slip.board.offer(kind, (lane,))], 100)
    win_1, win_2, place_1 = (ticket.pays_cents for ticket in slip.tickets)
    assert slip.best_return_cents == max(win_1, win_2) + place_1


def test_bets_in_running_and_cash_outs_are_saved_at_once(home):
    play = opened(home)
    race = begin(play, ("exacta", (1, 2), 1000))
    race.run_to(3)
    play.bet_in_running(3, "show", 2, 500)
    assert save_in(home).read().purse_cents == 8_500
    worth = LivePrices(race).worths().get(1, 0)
    play.cash_out(3, [1])
    assert 400 < worth < 500
    reopened = opened(home)
    assert (reopened.purse_cents, reopened.round.saved().commands) == (8_500 + worth, race.saved().commands)
    assert reopened.settle() == play.settle()


def a_turn_later(home):
    """Lane 1 has gained and lane 2 has lost ground since turn 0. There is a win ticket on each."""
    play = opened(home)
    race = begin(play, ("win", (1,), 500), ("win", (2,), 500))
    race.advance_with([(6, 6), (1, 1)] + [(3, 4)] * 4)
    return LivePrices(race), PastPrices(race, 0)


def test_a_late_press_is_refused_if_the_deal_is_worse(home):
    live, _ = a_turn_later(home)
    with pytest.raises(NotAllowed, match="shortened"):
        live.bet(0, "win", 1, 100)
    with pytest.raises(NotAllowed, match="value fell"):
        live.cash_out(0, [1])
    for tick in (-1, 2):
        with pytest.raises(NotAllowed, match="That price has gone"):
            live.bet(tick, "win", 2, 100)


def test_a_late_press_gets_the_present_price_if_that_is_better(home):
    live, seen = a_turn_later(home)
    assert live.bet(0, "win", 2, 100) == Bet(1, Ticket(live.offer("win", 2), 100))
    assert live.offer("win", 2).price.multiple > seen.offer("win", 2).price.multiple
    assert live.cash_out(0, [0]) == [CashOut(1, 0, live.worth([0]))]
    assert live.worth([0]) > seen.worth([0])


def test_a_cash_out_that_names_no_turn_takes_a_value_that_has_fallen(home):
    live, seen = a_turn_later(home)
    assert live.cash_out(None, [1]) == [CashOut(1, 1, live.worth([1]))]
    assert live.worth([1]) < seen.worth([1])


def test_a_late_press_is_saved_with_the_turn_that_priced_it(home):
    play = opened(home)
    race = begin(play)
    race.run_to(2)
    live, seen = LivePrices(race), PastPrices(race, 1)
    lane = next(n for n in LANES if live.offer("win", n).price.multiple > seen.offer("win", n).price.multiple)
    ticket = play.bet_in_running(1, "win", lane, 100)
    assert seen.worths() == {} and list(live.worths()) == [0]
    after_a_crash = opened(home)
    assert after_a_crash.round.commands == (Bet(2, ticket),)
    with pytest.raises(NotAllowed, match="closed"):
        after_a_crash.cash_out(2, [0])


def test_no_timing_of_late_presses_expects_a_profit():
    """Whatever turn a press claims to have seen, what it is given loses to one who knows the latest turn.

    So does any choice among such presses. The old prices themselves would often have been gifts.
    """
    taken = gifts = 0
    for seed in range(6):
        card = FullCardField(draw_field(seed), {})
        race = Round(card.rules, seed, [Ticket(offer, 10_000) for offer in card.board().offers[seed::23]])
        live = LivePrices(race)
        while live.is_open:
            orders = podiums(card.rules, race.state)
            for seen_tick in range(max(0, race.tick - 2), race.tick + 1):
                seen = PastPrices(race, seen_tick)
                for kind, lane in itertools.product(SINGLES, LANES):
                    if not (shown := seen.offer(kind, lane)):
                        continue
                    win_chance = chance(shown, orders)
                    gifts += win_chance * shown.price.multiple > 1
                    with contextlib.suppress(NotAllowed):
                        got = live.bet(seen_tick, kind, lane, 100).ticket.offer.price.multiple
                        assert shown.price.multiple <= got and win_chance * got <= 0.98 + 1e-9
                        taken += seen_tick < race.tick
                for index, claimed in itertools.product(live.worths(), (seen_tick, None)):
                    ticket = race.tickets[index]
                    with contextlib.suppress(NotAllowed):
                        (sale,) = live.cash_out(claimed, [index])
                        assert sale.cents <= 0.98 * chance(ticket.offer, orders) * ticket.pays_cents + 0.01
                        assert claimed is None or sale.cents >= seen.worth([index])
            race.advance()
        with pytest.raises(NotAllowed, match="closed as the horses moved"):
            live.bet(race.tick - 1, "win", 1, 100)
    assert min(taken, gifts) > 300


def test_a_box_is_cashed_out_whole_and_settled_as_one(home):
    play = opened(home)
    race = begin(play, *(("trifecta", line, 100) for line in exotics.lines("trifecta", [1, 2, 3, 4], True)))
    race.run_to(9)
    assert 0 in LivePrices(race).worths().values()
    cents = play.cash_out(None, range(24))
    assert not race.riding
    ((box, verdict, returned, winning_line),) = play.settle().groups()
    assert (box.stake_cents, verdict, returned, winning_line) == (2_400, "cashed out", cents, None)


def test_a_box_that_wins_names_the_line_that_did(home):
    play = opened(home)
    race = begin(play, *(("exacta", line, 100) for line in exotics.lines("exacta", [1, 2, 3, 4, 5, 6], True)))
    (box,) = play.settle().groups()
    assert box.winning_line.selection == race.state.order[:2]
    assert box.return_cents == box.winning_line.price.pays(100)


def test_classic_takes_no_bet_or_cash_out_in_running(home):
    play = FreePlay(save_in(home))
    begin(play, ("win", (1,), 500))
    for command in (lambda: play.bet_in_running(0, "win", 2, 100), lambda: play.cash_out(0, [0])):
        with pytest.raises(NotAllowed, match="Only a Full card"):
            command()


@given(st.integers(0, 500), st.lists(st.tuples(st.integers(0, 4), st.booleans()), min_size=1, max_size=4))
@settings(max_examples=25)
def test_nothing_that_was_shown_is_news_to_a_price(seed, visits):
    """However a race is left, by closing or by a crash, any later price knows every turn that was shown."""
    with tempfile.TemporaryDirectory() as folder, mock.patch("os.fsync"):
        play = opened(Path(folder), seed)
        race = begin(play)
        for turns, closes in visits:
            with contextlib.suppress(NotAllowed):
                race.run_to(race.tick + turns)
            shown = race.tick - 1 if race.is_over else race.tick  # a last turn is shown again
            if closes:
                play.leave()
            play = opened(Path(folder))
            race = play.round
            assert race.tick == shown if closes else not LivePrices(race).is_open


@given(st.integers(0, 500), st.integers(0, 500), st.integers(100, 10**7))
@settings(max_examples=12)
def test_no_price_or_cash_out_is_worth_more_than_it_costs(field, seed, stake):
    card = FullCardField(draw_field(field), {})
    board = card.board()
    race = Round(card.rules, seed, [Ticket(offer, stake) for offer in board.offers[seed % 13 :: 13]])
    offers = board.offers
    while (prices := LivePrices(race)).is_open:
        orders = podiums(card.rules, race.state)
        for offer in filter(None, offers):
            assert 0.88 - 1e-9 <= chance(offer, orders) * offer.price.multiple <= 0.98 + 1e-9
        for index, ticket in enumerate(race.tickets):
            fair = Fraction(chance(ticket.offer, orders)) * ticket.pays_cents
            assert fair * 0.98 - 1.01 < prices.worths().get(index, 0) <= fair * 0.98 + 0.01
        race.advance()
        offers = [prices.offer(kind, lane) for kind in SINGLES for lane in LANES]
    assert offers == [None] * 18 and race.state.lead > 80 >= race.states[-2].lead


STEPS = st.tuples(
    st.sampled_from(["bet", "bet", "cash", "cash", "turn", "turn", "reopen"]), st.integers(0, 3000)
)


@given(
    st.integers(0, 500), st.lists(st.integers(0, 182), max_size=5), st.lists(STEPS, min_size=10, max_size=30)
)
@settings(max_examples=30)
def test_money_balances_in_running(seed, opening, steps):
    with tempfile.TemporaryDirectory() as folder, mock.patch("os.fsync"):
        play = opened(Path(folder), seed)
        offers = play.slip(HORSES).board.offers
        begin(
            play, *((offers[n % len(offers)].kind, offers[n % len(offers)].selection, 700) for n in opening)
        )
        ledger = 10_000 - 700 * len(opening)
        sold = set()
        for action, number in steps:
            race = play.round
            with contextlib.suppress(GameError):
                if action == "bet":
                    play.bet_in_running(race.tick, SINGLES[number % 3], LANES[number // 3 % 6], number)
                    ledger -= number
                elif action == "cash" and race.tickets:
                    index = number % len(race.tickets)
                    worth = LivePrices(race).worths().get(index, 0)
                    play.cash_out(race.tick, [index])
                    assert index not in sold
                    ledger = ledger + worth
                    sold = sold | {index}
                elif action == "turn":
                    race.advance()
                elif action == "reopen":
                    play.leave()
                    play = opened(Path(folder))
            assert play.purse_cents == save_in(Path(folder)).read().purse_cents == ledger >= 0
        race = play.round
        receipt = play.settle()
        held = (ticket for index, ticket in enumerate(race.tickets) if index not in sold)
        ledger += sum(ticket.pays_cents for ticket in held if wins_it(ticket.offer, race.outcome))
        assert (receipt.before_cents, receipt.after_cents, play.purse_cents) == (10_000, ledger, ledger)
        assert len(receipt.lines) == len(race.tickets)


def test_a_version_1_save_with_an_open_full_card_opens_whole(home):
    home.mkdir()
    shutil.copy(SAMPLE, home / "save.json")
    play = FreePlay(save_in(home))
    assert (play.round.tick, len(play.round.tickets), list(play.round.cashed_out)) == (4, 3, [0])
    play.leave()
    assert json.loads((home / "save.json").read_text()).items() >= json.loads(SAMPLE.read_text()).items()
    assert [line.verdict for line in play.settle().lines] == ["cashed out", "lost", "won"]


def test_the_swing_runs_from_the_opening_chances_to_the_result():
    race = Round(HorseRace(), 1)
    chances, winner = swing(race)
    assert [chances[lane][0] for lane in LANES] == pytest.approx([1 / 6] * 6)
    assert [chances[lane][-1] for lane in LANES] == [lane == winner == race.outcome[0] for lane in LANES]
    assert all(sum(turn) == pytest.approx(1) for turn in zip(*chances.values(), strict=True))


def test_a_typed_stake_and_all_in_go_on_every_line_of_a_box(home):
    slip = opened(home).slip(HORSES)
    slip.back(
        [slip.board.offer("trifecta", line) for line in exotics.lines("trifecta", [1, 2, 3], True)], 500
    )
    slip.type_stake("10")
    assert [ticket.stake_cents for ticket in slip.tickets] == [1000] * 6
    slip.all_in()
    assert [ticket.stake_cents for ticket in slip.tickets] == [1666] * 6
    assert slip.why_not_all_in()


def test_the_highest_purse_counts_a_cash_out(home):
    play = opened(home)
    race = begin(play, *(("show", (lane,), 100) for lane in LANES), ("win", (6,), 9_000))
    while LivePrices(race).worths().get(0, 0) < 11_000:
        race.advance_with([(1, 2)] * 5 + [(6, 6)])
    play.cash_out(race.tick, [0])
    assert play.save.tally.peak_cents == play.purse_cents > 11_000
