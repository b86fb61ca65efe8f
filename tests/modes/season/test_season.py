from datetime import date

import pytest
from msgspec.structs import replace

from racegame.betting.prices import Price
from racegame.betting.tickets import Offer, Ticket
from racegame.errors import BadInput, NotAllowed
from racegame.modes.season import terms
from racegame.modes.season.diary import Colours, Diary
from racegame.modes.season.mode import Season
from racegame.modes.season.trophies import KEPT, TrophyRoom
from racegame.rounds.replay import replay
from tests.modes.season.playing import begun, first, marked, play

TODAY = date(2026, 3, 14)


@pytest.mark.parametrize(("bot", "seed"), [("random", 1), ("random", 2), ("greedy", 3), ("careful", 4)])
def test_money_balances_to_the_cent_against_the_replayed_races(bot, seed):
    season = begun(seed)
    purse = terms.PURSE
    while season.step != "over":
        morning = play(season, lambda season: season.step == "race", bot, seed).view
        race = morning.race
        day = morning.today
        season.settle()
        order = replay(season.view.today.code).round.finish()
        purse -= (
            sum(face.cents for face in day.bought) + race.entry_cents + day.whisper_cents + day.stake_cents
        )
        purse += (*race.prizes_cents, 0, 0, 0)[order.index(race.own.lane)]
        purse += day.ticket.return_cents(order) if day.ticket else 0
        eve = morning.days[-2:][0]
        purse += eve.fair_return_cents - eve.fair_ticket.stake_cents if eve.fair_ticket else 0
        purse = max(0, purse - terms.keep_cents(morning.day, "burst"))
        items = [item.cents for day in season.view.days for item in day.items]
        assert season.view.purse_cents == purse == terms.PURSE + sum(items)


def test_a_face_is_forged_in_its_slot_and_raises_prices():
    season = begun()
    before = season.view
    season.buy(0, slot=9)
    after = season.view
    assert after.horse.faces == (*before.horse.faces[:9], "burst", *before.horse.faces[10:])
    assert (after.horse.bought, after.purse_cents) == ({9}, terms.PURSE - terms.FACE_PRICES["burst"])
    assert after.offers[1].price_cents == before.offers[1].price_cents + terms.PRICE_RISE
    assert "already" in season.why_not_buy(0)
    slots = [after.horse.slot_of(face) for face in range(16)]
    assert ([after.horse.faces[slot] for slot in slots], len(set(slots))) == (after.horse.die.faces(), 16)


def test_the_keep_is_let_go_once():
    season = first(lambda season: season.view.result == "broke", "random")
    assert [bool(day.unpaid_cents) for day in season.view.days].count(True) == 2
    assert season.trophy.headline == f"went broke on day {season.view.day}"


def test_a_push_is_thrown_again_for_no_more_money():
    for seed in range(99):
        season = begun(seed)
        season.enter(marked(season).grade)
        if season.start_duel().finish() == ("push",):
            break
    season.settle()
    assert (season.step, season.round.tick, season.view.today.pushes) == ("duel", 0, 1)
    play(season, lambda season: season.step == "bet")
    assert season.view.purse_cents == terms.PURSE - terms.WHISPER_FEE  # this trainer enters races free
    assert season.why_not_whisper() == "You have had your one duel today."


def test_a_winning_bet_at_the_fair_brings_a_free_face_for_one_morning():
    season = first(lambda season: season.step == "stable" and len(season.view.offers) > terms.OFFERS)
    before = season.view
    season.buy(terms.OFFERS)
    assert before.day - 1 in terms.FAIR_DAYS
    assert (season.view.purse_cents, season.view.offers[:-1][1:]) == (before.purse_cents, before.offers[1:-1])
    assert len(play(season, lambda season: season.view.day > before.day).view.offers) == terms.OFFERS


def test_wrong_moves_are_refused_and_change_nothing():
    season = begun()
    for wrong in (season.settle, season.start_race, season.go_on, season.put_away, lambda: season.buy(-1)):
        with pytest.raises(NotAllowed):
            wrong()
    season.enter(marked(season).grade)
    view = season.view
    offer = season.view.race.offer()
    for tickets, words in (
        ([Ticket(offer, view.race.limit_cents + 1)], "at most"),
        ([Ticket(replace(offer, price=Price(99, 1)), 100)], "price"),
        ([Ticket(offer, 100)] * 2, "one bet"),
        ([Ticket(Offer("exacta", (1, 2), offer.price), 100)], "one bet"),
    ):
        with pytest.raises(NotAllowed, match=words):
            season.start_race(tickets)
    assert season.why_not_begin() and season.why_not_trainer("mud") and season.why_not_fair("hare")
    assert season.view is view
    with pytest.raises(BadInput, match="already"):
        Season().begin("plain jane", Colours())


def test_giving_up_settles_a_started_race_and_counts_as_lost():
    season = play(begun(), lambda season: season.step == "race")
    place = replay_place(season)
    season.give_up()
    assert (season.trophy.result, season.trophy.places, season.room.seasons) == ("lost", (place,), 1)
    assert season.trophy.sentences[-1] == "The season was given up on day 1."
    season.put_away()
    assert season.step == "setup"


def replay_place(season):
    return season.round.finish().index(season.view.race.own.lane) + 1


def test_a_cup_opens_the_next_level():
    assert "Novice" in Season().why_not_begin(2)
    season = first(lambda season: season.view.result == "won")
    assert season.trophy.sentences[-1].endswith(f"won the Gold Cup from {season.view.today.order[1]}.")
    assert (season.why_not_begin(2), bool(season.why_not_begin(3))) == (None, True)
    assert TrophyRoom().after(replace(season._diary, is_practice=True)).why_not_level(2)


def test_the_season_of_the_day_is_the_same_for_all_and_counts_once():
    mine = begun(1, date=TODAY)
    yours = begun(2, date=TODAY)
    assert mine.view.races == yours.view.races != begun(1, date=date(2026, 3, 15)).view.races
    mine.give_up()
    counted = mine.trophy
    assert counted.line == "Racegame season of 2026-03-14: Biscuit was retired. Purse $200."
    mine.begin("Biscuit", Colours(), date=TODAY)
    mine.give_up()
    assert ("(practice)" in mine.trophy.line, mine.room.daily(TODAY)) == (True, counted)


def test_the_trophy_room_is_bounded():
    room = TrophyRoom()
    for _ in range(KEPT + 2):
        room = room.after(
            Diary(0, "Biscuit", Colours(), level=1, purse_cents=terms.PURSE, step="over", result="lost")
        )
    assert [trophy.number for trophy in room.past] == list(range(3, KEPT + 3))
