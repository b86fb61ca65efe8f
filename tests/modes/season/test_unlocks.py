"""What one season leaves for the next: tack, pages, a nemesis, a twist and its races."""

import datetime
import re
import shutil
from pathlib import Path

import pytest

from racegame.errors import BadInput
from racegame.modes.season import terms
from racegame.modes.season.diary import Colours
from racegame.modes.season.mode import Season
from racegame.modes.season.save import season_in
from racegame.modes.season.stud_book import PAGES
from racegame.modes.season.tack_room import LABELS
from racegame.modes.season.trophies import TrophyRoom
from racegame.modes.season.twists import TWIST_NAMES
from racegame.modes.season.unlocks import open_after, opened_by, seasons_until_page, seasons_until_piece
from racegame.modes.season.world import NAMES
from racegame.rounds import codes
from racegame.rounds.round import Round
from racegame.sim.dice_duel import DiceDuel
from racegame.sim.orders import always
from racegame.sim.tack import PIECES
from racegame.structs import replace
from tests.modes.season.careers import after_one_race, finished, season_after

DATE = datetime.date(2031, 5, 4)
SAMPLE = Path(__file__).parents[2] / "samples" / "season-v1.json"


def test_six_seasons_open_the_tack_and_the_next_24_the_stud_book():
    assert open_after(0) == (PIECES[:12], ())
    assert [opened_by(n) for n in range(1, 7)] == [(PIECES[n : n + 2], ()) for n in range(12, 24, 2)]
    assert [opened_by(n) for n in range(7, 31)] == [((), (name,)) for name in NAMES]
    assert opened_by(31) == ((), ()) and open_after(99) == (PIECES, NAMES)


@pytest.mark.parametrize("seasons", [0, 3, 6, 29])
def test_a_lock_says_truly_when_it_will_open(seasons):
    for piece in PIECES:
        wait = next(n for n in range(40) if piece in open_after(seasons + n).pieces)
        assert seasons_until_piece(piece, seasons) == wait
    for rival in NAMES:
        wait = next(n for n in range(40) if rival in open_after(seasons + n).pages)
        assert seasons_until_page(rival, seasons) == wait


def test_every_rival_has_a_page_of_two_or_three_sentences():
    assert tuple(PAGES) == NAMES
    assert {page.count(".") for page in PAGES.values()} <= {2, 3}


@pytest.mark.parametrize("result", ["won", "lost", "broke"])
def test_any_ending_opens_tack_that_the_next_season_has(result):
    save = finished(result)
    assert save.room.past[-1].opened.pieces == PIECES[12:14]
    assert save.room.past[-1].why_nothing_opened is None
    assert (save.season.open_pieces, season_after(save.room).save.season.open_pieces) == (12, 14)


def test_a_season_that_opens_nothing_says_why():
    unraced = season_after(TrophyRoom())
    unraced.give_up()
    seasons = {
        "before its first race": unraced,
        "practice": after_one_race(season_after(TrophyRoom(dates=(DATE,)), date=DATE)),
        "before there was tack": after_one_race(season_after(TrophyRoom(), rules=1)),
    }
    for words, season in seasons.items():
        assert words in season.trophy.why_nothing_opened
        assert season.room.open == open_after(0) and season.trophy.opened == ((), ())
    assert "all the tack" in after_one_race(season_after(TrophyRoom(openings=30))).trophy.why_nothing_opened


def test_the_winner_of_a_lost_cup_is_the_nemesis_until_another_is_lost():
    save = finished("lost")
    winner = save.season.days[-1].order[0]
    assert save.room.past[-1].leaves_a_nemesis
    assert {season_after(save.room, seed).save.season.world.nemesis for seed in range(5)} == {winner}
    for result in ("won", "broke"):
        room = save.room.after(finished(result).season)
        assert room.nemesis == winner and not room.past[-1].leaves_a_nemesis


def test_a_win_earns_ribbons_unless_it_is_practice():
    save = finished("won")
    assert set(save.room.winning_tack) == set(save.season.horse().tack)
    assert save.room.twists_won == ("plain",)
    for diary in (finished("lost").season, replace(save.season, is_practice=True)):
        room = TrophyRoom().after(diary)
        assert (room.winning_tack, room.twists_won, room.cups) == ((), (), (0, 0, 0))


def test_the_first_twist_is_plain_and_none_comes_twice_running():
    room = TrophyRoom()
    for seed in range(20):
        room = after_one_race(season_after(room, seed)).room
    twists = [trophy.twist for trophy in room.past]
    assert twists[0] == "plain" and set(twists) == set(TWIST_NAMES)
    assert all(map(str.__ne__, twists, twists[1:]))


def test_the_season_of_the_day_is_alike_for_a_newcomer_and_an_old_hand():
    rooms = (TrophyRoom(), finished("lost").room)
    first, second = (season_after(room, date=DATE).save.season for room in rooms)
    assert (second.open_pieces, second.nemesis) == (len(PIECES), "")
    assert (first.open_pieces, first.twist, first.world.rivals) == (24, second.twist, second.world.rivals)


def test_an_old_room_is_kept_whole_with_its_levels(home):
    home.mkdir(exist_ok=True)
    shutil.copy(SAMPLE, home / "season.json")
    season = Season(season_in(home), 1)
    (old,) = season.room.past
    season.give_up()
    assert season.room.openings == 0
    season.begin("Next", Colours(), level=2)
    season.choose_trainer("burst")
    after_one_race(season)
    room = Season(season_in(home)).room
    assert room.past[0] == old and (old.name, old.result, old.races, old.twist) == (
        "Biscuit",
        "won",
        (),
        None,
    )
    assert (room.seasons, room.cups, room.openings) == (3, (1, 0, 0), 1)
    assert room.why_not_level(2) is None and room.why_not_level(3)


def test_a_past_race_has_its_going_and_its_orders():
    save = finished("won")
    for day in range(1, terms.CUP_DAY + 1):
        ridden = save.season.race(day)
        orders = tuple(order or "sit" for order in ridden.orders)  # a code has Sit for a call that was leapt
        assert save.room.past[-1].rules_of(day) == replace(ridden, orders=orders)


def test_a_damaged_race_is_refused_in_words():
    trophy = finished("won").room.past[-1]
    cup = trophy.races[-1]
    duel = Round(DiceDuel(), 1)
    duel.finish()
    damaged = [
        replace(cup, code="nonsense"),
        replace(cup, code=duel.code),
        replace(cup, names=("Nobody", *cup.names[1:])),
        replace(cup, names=(*cup.names[1:], cup.names[0])),
    ]
    for race in damaged:
        with pytest.raises(BadInput, match="day 10 is damaged"):
            replace(trophy, races=(*trophy.races[:-1], race)).rules_of(10)


@pytest.mark.parametrize("result", ["won", "lost"])
def test_the_story_tells_truly_of_tack_riding_and_the_nemesis(result):
    save = finished(result)
    diary = save.season
    trophy = save.room.past[-1]
    story = " ".join(trophy.sentences)
    assert all(LABELS[piece].name in story for piece in trophy.tack)
    assert "on Sit alone" in trophy.sentences[-1]

    gained = 0
    for day in diary.days:
        rules, seed = codes.decode(day.code)
        sat = Round(replace(rules, orders=always("sit")), seed)
        sat.finish()
        if day.place == 1 and sat.state.place(rules.lane) != 1:
            gained += 1
    assert re.findall(r"orders won (\d+)", story) == ([str(gained)] if gained else [])

    nemesis = diary.world.nemesis
    met = [day.order for day in diary.days if nemesis in day.order]
    beaten = [order for order in met if order.index(diary.name) < order.index(nemesis)]
    if len(met) == 1:
        assert f"{nemesis}, once, and finished {'ahead' if beaten else 'behind'}" in story
    elif beaten:
        assert f"{nemesis}, in {len(beaten)} of {len(met)} meetings" in story
    else:
        assert f"In {len(met)} meetings it never beat" in story
