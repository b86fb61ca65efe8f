"""Each bot does what docs/season.md says of it, under rules 2."""

import itertools
from functools import cache
from types import SimpleNamespace

import pytest

from racegame.modes.season import terms, trial
from racegame.modes.season.bots.layout import Course, best_slot, with_faces_to_come
from racegame.modes.season.bots.speed import speed
from racegame.modes.season.diary import Colours
from racegame.modes.season.mode import Season
from racegame.modes.season.save import SeasonSave
from racegame.modes.season.tally import Tally
from racegame.modes.season.trophies import TrophyRoom
from racegame.sim import grid
from racegame.sim.mount import BLANK, Mount
from racegame.sim.orders import ORDERS
from racegame.storage.store import InMemory

SEED = 10
OPEN_COURSE = Course(is_soft=False, blanked=())


@cache
def seasons(bot, count, **options):
    return list(itertools.islice(trial.seasons(bot, SEED, rules=2, **options), count))


def days_of(views):
    return [day for view in views for day in view.days]


def orders_in(views):
    return {order for day in days_of(views) for order in day.orders if order}


def first_calls(bot, races):
    """Return the graded calls of a bot's first few races."""
    season = Season(InMemory(SeasonSave(room=TrophyRoom(openings=6))), SEED)
    season.begin("Biscuit", Colours())
    player = trial.BOTS[bot](luck=0, may_bet=False)
    calls = []
    while season.view.day <= races and season.step != "over":
        trial.move(season, player)
        if season.step == "evening":
            calls += season.view.ride.calls
    return calls


def blank_mount(*worn):
    return Mount((BLANK,) * len(grid.SLOTS), "burst", frozenset(worn))


def test_random_gives_every_order_and_swaps_tack():
    played = seasons("random", 4)
    assert orders_in(played) == set(ORDERS)
    assert any(piece.replaced for day in days_of(played) for piece in day.tack_bought)


def test_macro_buys_the_top_face_enters_the_best_class_and_does_nothing_else():
    played = seasons("macro", 2)
    assert orders_in(played) == {"sit"}
    for view in played:
        for number, day in enumerate(view.days, 1):
            morning = view.leaving_the_forge(number)
            top = morning.offers[0]
            assert top.is_sold or top.price_cents > morning.purse_cents
            assert [face.offer for face in day.bought] in ([], [0])
            assert (
                day.grade
                == [race.grade for race in morning.races if race.entry_cents <= morning.purse_cents][-1]
            )
            assert not (day.tack_bought or day.ticket or day.whisper_cents or day.fair_ticket)


def test_greedy_rides_by_its_place():
    bot = trial.BOTS["greedy"](luck=0)
    orders = [bot.order(SimpleNamespace(place=place)) for place in range(1, 7)]
    assert orders == ["sit", "push", "push", "push", "gap", "gap"]
    calls = first_calls("greedy", races=2)
    assert calls and all(each.order == orders[each.call.place - 1] for each in calls)


def test_greedy_leaves_the_forge_only_when_it_can_pay_for_nothing_more():
    for view in seasons("greedy", 2):
        for number in range(1, view.day + 1):
            morning = view.leaving_the_forge(number)
            offers = morning.offers + morning.tack_offers if morning.has_free_hook else morning.offers
            assert all(offer.is_sold or offer.price_cents > morning.purse_cents for offer in offers)


def test_careful_gives_the_best_order_at_every_call():
    calls = first_calls("careful", races=2)
    assert {each.mark for each in calls} == {"best"}
    assert {each.order for each in calls} != {"sit"}


def test_a_bot_can_be_kept_from_giving_orders_or_buying_tack():
    (free,) = seasons("careful", 1)
    (barred,) = seasons("careful", 1, may_order=False, may_buy_tack=False)
    assert orders_in([free]) > orders_in([barred]) == {"sit"}
    assert free.horse.tack != (free.gifts[free.trainer],)
    assert barred.horse.tack == (barred.gifts[barred.trainer],)


@pytest.mark.parametrize("rides", [True, False])
def test_careful_buys_a_breastplate_only_if_it_may_give_orders(rides):
    for seed in itertools.count():
        season = Season(InMemory(SeasonSave(room=TrophyRoom(openings=6))), seed)
        season.begin("Biscuit", Colours())
        season.choose_trainer("kick")
        if "breastplate" in [offer.piece for offer in season.view.tack_offers]:
            break
    bot = trial.BOTS["careful"](luck=0, may_order=rides)
    while season.step == "stable":
        trial.move(season, bot)
    assert ("breastplate" in season.view.horse.tack) == rides


def test_a_face_goes_where_the_tack_rewards_it_and_not_where_the_twist_blanks_it():
    assert best_slot(blank_mount("plume"), "burst", OPEN_COURSE) == grid.TOP_LEFT
    assert best_slot(blank_mount("lucky_shoe"), "burst", OPEN_COURSE) == grid.BOTTOM_RIGHT
    assert best_slot(blank_mount("long_reins"), "burst", OPEN_COURSE) in (5, 6, 9, 10)
    rail = Course(is_soft=False, blanked=tuple(grid.TOP_ROW))
    assert best_slot(blank_mount("plume"), "burst", rail) not in grid.TOP_ROW


def test_a_piece_is_judged_with_the_faces_still_to_come():
    def speed_with(piece, faces):
        return speed(with_faces_to_come(blank_mount(piece), faces, OPEN_COURSE), is_soft=False, rides=True)

    assert speed_with("blanket", faces=0) > speed_with("matched_shoes", faces=0)
    assert speed_with("blanket", faces=12) < speed_with("matched_shoes", faces=12)


def test_a_past_morning_is_the_one_that_the_player_left():
    season = Season(seed=SEED)
    season.begin("Biscuit", Colours())
    season.choose_trainer("kick")
    bot = trial.BOTS["greedy"](luck=0)
    mornings = {}
    while season.view.day < 4:
        if season.step == "stable":
            mornings[season.view.day] = season.view
        trial.move(season, bot)
    for day, then in mornings.items():
        again = season.view.leaving_the_forge(day)
        assert (again.purse_cents, again.horse, again.races) == (then.purse_cents, then.horse, then.races)
        assert again.tack_offers == then.tack_offers


def test_a_tally_counts_the_offers_the_winners_tack_and_the_late_chances():
    (view,) = seasons("careful", 1)
    tally = Tally.of(view)
    assert view.result == "won"
    assert tally.offered.total() == terms.TACK_OFFERS * terms.CUP_DAY
    assert tally.bought <= tally.offered
    assert set(tally.worn_by_winners) == set(view.horse.tack)
    group_races = [view.leaving_the_forge(day).races[-1] for day in (7, 8, 9)]
    assert tally.late_days == 3
    assert tally.late_chances == pytest.approx(sum(race.betting_chances().win for race in group_races))
    lost = next(view for view in seasons("macro", 2) if view.result != "won")
    assert not Tally.of(lost).worn_by_winners


@pytest.mark.parametrize(
    ("bot", "count", "expected"),
    [
        ("random", 4, [("lost", 10, 5587), ("lost", 10, 3116), ("lost", 10, 390), ("broke", 5, 0)]),
        ("macro", 2, [("lost", 10, 750), ("broke", 8, 0)]),
        ("greedy", 2, [("won", 10, 106209), ("broke", 7, 0)]),
        ("careful", 1, [("won", 10, 104481)]),
    ],
)
def test_a_few_seasons_end_as_they_did_when_the_balance_was_measured(bot, count, expected):
    """If these change, so may the table in docs/season.md."""
    assert [(view.result, view.day, view.purse_cents) for view in seasons(bot, count)] == expected
