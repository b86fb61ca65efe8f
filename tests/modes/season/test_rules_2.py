"""A season with riding, tack and a twist, played through its moves."""

import itertools
import json

import pytest

from racegame.betting.tickets import Ticket
from racegame.errors import NotAllowed
from racegame.modes.season import terms
from racegame.modes.season.diary import Colours
from racegame.modes.season.mode import Season
from racegame.modes.season.ridden_world import Inheritance, RiddenWorld
from racegame.modes.season.save import SeasonSave, season_in
from racegame.modes.season.trophies import TrophyRoom
from racegame.modes.season.twists import TWIST_NAMES
from racegame.odds.horse_race import wins
from racegame.rounds.replay import replay
from racegame.sim.tack import PIECES
from racegame.storage.store import Damaged, InMemory
from tests.modes.season.playing import begun

ALL_OPEN = TrophyRoom(seasons=6, openings=6)


def veteran(seed):
    """Return a season that has all the tack open, and any twist."""
    return begun(seed, InMemory(SeasonSave(room=ALL_OPEN)), rules=2)


def first_veteran(condition):
    return next(season for season in map(veteran, range(500)) if condition(season.view))


def at_a_call(store=None):
    season = begun(1, store, rules=2)
    season.enter("village")
    season.start_race()
    assert season.run_to_call()
    return season


def ride(season, orders=("sit",)):
    in_turn = itertools.cycle(orders)
    while season.run_to_call():
        season.give_order(next(in_turn))
    season.settle()


def test_a_race_cannot_be_settled_until_its_calls_are_answered():
    season = at_a_call()
    before = season.save
    with pytest.raises(NotAllowed, match="waiting for an order"):
        season.settle()
    assert season.save == before
    season.give_order("push")
    with pytest.raises(NotAllowed, match="not waiting"):
        season.give_order("gap")


def test_an_order_is_on_disk_before_a_turn_is_run_on_it(home):
    season = at_a_call(season_in(home))
    shown = season.round
    tick = shown.tick
    season.give_order("gap")
    after_a_crash = Season(season_in(home))
    assert (after_a_crash.call, after_a_crash.round.tick) == (None, tick)
    assert season.round is shown
    assert after_a_crash.round.advance() == shown.advance()


def test_a_call_that_was_left_unanswered_is_asked_again(home):
    season = at_a_call(season_in(home))
    call = season.call
    assert Season(season_in(home)).run_to_call() == call
    season.leave()
    assert Season(season_in(home)).call == call


def test_the_chance_after_an_order_is_the_one_that_it_was_graded_by():
    season = at_a_call()
    call = season.call
    graded = season.give_order("push")
    played = season.round
    assert wins(played.rules, played.state)[played.rules.lane - 1] == pytest.approx(call.chances("push").win)
    assert graded.given_away == max(call.worths.values()) - call.worths["push"]


def test_a_code_replays_the_ride_and_the_review_runs_it_again_sitting():
    season = at_a_call()
    played = season.round
    ride(season, ("gap", "push"))
    again = replay(season.view.today.code).round
    again.finish()
    assert again.turns == played.turns
    sat = at_a_call()
    ride(sat)
    review = season.view.ride
    assert [each.order for each in review.calls] == [order for order in season.view.today.orders if order]
    assert (review.place, review.place_if_sat) == (season.view.today.place, sat.view.today.place)
    assert sat.view.ride.gain_on_sitting == 0


def test_whoever_backs_a_rival_must_sit():
    season = begun(1, rules=2)
    season.enter("village")
    race = season.view.race
    rival = next(runner.lane for runner in race.runners if not runner.is_own)
    played = season.start_race([Ticket(race.offer("win", rival), 500)])
    assert season.run_to_call() is None
    assert {turn[race.own.lane - 1].ride.order for turn in played.turns} == {"sit"}
    season.settle()
    assert season.view.ride is None


def test_the_bookmaker_prices_a_horse_on_its_best_steady_order():
    race = begun(1, rules=2).view.races[0]
    assert race.book_chances().win == race.betting_chances().win > race.chances().win


def test_giving_up_at_a_call_settles_the_race():
    season = at_a_call()
    season.give_up()
    assert (season.view.result, season.view.today.place > 0) == ("lost", True)


def test_tack_and_faces_share_one_rise_and_a_fourth_piece_replaces_one(monkeypatch):
    monkeypatch.setattr(terms, "PURSE", 100_000)
    season = first_veteran(
        lambda view: "farriers_token" not in [*view.horse.tack, *(each.piece for each in view.tack_offers)]
    )
    face_cents = season.view.offers[0].price_cents
    season.buy_tack(0)
    season.buy_tack(1)
    assert [each.cents for each in season.view.today.tack_bought] == [
        terms.TACK_PRICE,
        terms.TACK_PRICE + terms.PRICE_RISE,
    ]
    assert season.view.offers[0].price_cents == face_cents + 2 * terms.PRICE_RISE
    assert "already" in season.why_not_buy_tack(0)
    season.enter("village")
    season.start_race()
    ride(season)
    season.go_on()
    first, second, third = season.view.horse.tack
    offer = season.view.tack_offers[0]
    assert offer.piece not in (first, second, third)
    assert "3 pieces at most" in season.why_not_buy_tack(0)
    purse_cents = season.view.purse_cents
    preview = season.view.preview_tack(0, replacing=second)
    season.buy_tack(0, replacing=second)
    assert season.view.horse.tack == (first, offer.piece, third)
    assert season.view.purse_cents == purse_cents - offer.price_cents
    assert (preview.horse, preview.races, preview.cup) == (
        season.view.horse,
        season.view.races,
        season.view.cup,
    )


@pytest.mark.parametrize("piece", ["breastplate", "horn"])
def test_riding_tack_neither_bears_the_rise_nor_adds_to_it(piece):
    season = first_veteran(lambda view: view.tack_offers[0].piece == piece)
    assert season.view.tack_offers[0].price_cents == 1000
    season.buy(0)
    before = season.view
    season.buy_tack(0)
    assert season.view.purse_cents == before.purse_cents - 1000
    assert season.view.rise_cents == before.rise_cents == terms.PRICE_RISE
    assert season.view.offers == before.offers


def test_a_face_that_the_farriers_token_makes_free_still_adds_to_the_rise():
    season = first_veteran(
        lambda view: view.horse.tack == ("farriers_token",) and view.offers[1].kind == "kick"
    )
    assert (season.view.offers[1].price_cents, season.view.offers[1].is_prize) == (0, False)
    season.buy(1)
    assert season.view.rise_cents == terms.PRICE_RISE


def test_a_sponsor_pays_for_each_blank():
    season = first_veteran(lambda view: view.horse.tack == ("sponsors_cloth",))
    season.enter("village")
    season.start_race()
    ride(season)
    assert season.view.today.sponsor_cents == 10 * terms.SPONSOR_PAYS


def test_a_gold_bit_goes_by_the_purse_on_leaving_the_forge(monkeypatch):
    monkeypatch.setattr(terms, "PURSE", terms.GOLD_BIT_PURSES[0] + terms.TACK_PRICE)
    season = first_veteran(lambda view: view.tack_offers[0].piece == "gold_bit")
    season.buy_tack(0)
    assert (season.view.horse.gold_level, season.view.preview_tack(1).horse.gold_level) == (1, 0)
    season.enter("village")
    played = season.start_race([Ticket(season.view.race.offer(), 2000)])
    assert played.rules.mount.gold_level == 1


@pytest.mark.parametrize("twist", TWIST_NAMES)
def test_the_cup_that_is_run_is_the_one_that_was_posted_on_day_1(twist, monkeypatch):
    monkeypatch.setattr(terms, "PURSE", 25_000)
    season = first_veteran(lambda view: view.twist == twist)
    posted = season.view.cup
    while season.view.day < terms.CUP_DAY:
        season.enter("village")
        season.start_race()
        ride(season)
        while season.step != "stable":
            season.go_on()
    season.enter("cup")
    rules = season.start_race().rules
    assert (rules.dice, rules.mount) == (tuple(runner.die for runner in posted.runners), posted.mount)
    assert wins(rules, rules.start())[rules.lane - 1] == pytest.approx(posted.chances().win, abs=1e-10)
    assert rules.mount.carries_weights == (twist == "weights")
    assert twist != "rail" or set(rules.mount.faces[:4]) == {"none"}


@pytest.mark.parametrize("seed", range(5))
def test_rivals_improve_and_those_of_the_village_all_differ(seed):
    world = RiddenWorld(seed, 1, "kick", Inheritance("plain", "", len(PIECES)))
    assert len({world.open_dice(1)[name] for name in world.rivals["village"]}) == 5
    changes = [day for day in range(2, 11) if world.open_dice(day) != world.open_dice(day - 1)]
    assert changes == list(terms.IMPROVING_DAYS)
    assert len(set(world.gifts.values())) == len(terms.TRAINERS)


def test_a_season_saved_under_rules_1_has_none_of_this():
    season = Season(seed=1)
    season.begin("Biscuit", Colours(), rules=1)
    season.choose_trainer("kick")
    assert (season.view.tack_offers, season.view.horse.tack, season.view.nemesis) == ((), (), None)
    season.enter("village")
    season.start_race()
    assert season.run_to_call() is None


@pytest.mark.parametrize(
    "edit",
    [
        lambda diary: diary["days"][0].update(
            tack_bought=[{"offer": 0, "piece": "horn", "replaced": None, "cents": 0}]
        ),
        lambda diary: diary["days"][0].update(orders=["gallop", None, None]),
        lambda diary: diary["days"][0].update(orders=[None, None, None]),
        lambda diary: diary.update(open_pieces=1),
        lambda diary: diary.update(nemesis="Nobody"),
        lambda diary: diary.update(rules=1),
    ],
)
def test_a_file_that_no_season_could_have_written_is_damaged(home, edit):
    season = at_a_call(season_in(home))
    season.give_order("push")
    season.run_to_call()
    season.leave()
    fields = json.loads((home / "season.json").read_text())
    edit(fields["season"])
    (home / "season.json").write_text(json.dumps(fields))
    (home / "season.backup.json").unlink()
    with pytest.raises(Damaged):
        season_in(home).read()
