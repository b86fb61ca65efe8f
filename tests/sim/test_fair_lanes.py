"""A race of eight is exactly fair by lane.

The proof has three parts. Every lane draws its rolls alike, from streams of its own. A turn treats a horse
the same whichever lane it is in. And the photo deals every order of the lanes equally often.
"""

import hashlib
import itertools
import math
from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from racegame.errors import BadInput
from racegame.sim import horse_race
from racegame.sim.draws import draw
from racegame.sim.forged import ForgedRace
from racegame.sim.horse_race import LENGTH, PLAIN, EventDie, Horse, HorseRace, Race

EIGHT = HorseRace.classic(8)
ORDERS = math.factorial(8)


def every_photo(rules, monkeypatch):
    """Return the photo for each value that its draw can have, in order of value."""

    def seed_as_the_draw(seed, stream, tick, sides):
        assert (stream, sides) == ("photo", math.factorial(len(rules.lanes)))
        return seed

    monkeypatch.setattr(horse_race, "draw", seed_as_the_draw)
    return [rules._photo(value, tick=1) for value in range(math.factorial(len(rules.lanes)))]


def test_the_setup_says_how_many_lanes_there_are():
    assert HorseRace.classic(6) == HorseRace()
    assert list(EIGHT.lanes) == list(EIGHT.start().lanes) == list(EIGHT.picks) == [1, 2, 3, 4, 5, 6, 7, 8]


@pytest.mark.parametrize(
    ("kind", "dice", "cause"),
    [
        (HorseRace, (PLAIN,) * 7, "6 or 8 horses, not 7"),
        (HorseRace, (), "6 or 8 horses, not 0"),
        (HorseRace, (EventDie(burst=2), *[PLAIN] * 7), "only a race of six"),
        (ForgedRace, (PLAIN,) * 8, "a season's race has six horses"),
    ],
)
def test_a_race_that_no_code_could_hold_is_refused(kind, dice, cause):
    with pytest.raises(BadInput, match=cause):
        kind(dice)


def test_every_lane_rolls_alike_from_streams_of_its_own(monkeypatch):
    """When the lanes' streams are handed round, their rolls go round with them and nothing else changes."""
    usual = [EIGHT.roll(seed, tick=1).horses for seed in range(100)]
    sha256 = hashlib.sha256

    def of_the_next_lane(text):
        seed, *stream, tick = text.decode().split("/")
        if stream != ["photo"]:
            stream[1] = str(int(stream[1]) % 8 + 1)
        return sha256("/".join([seed, *stream, tick]).encode())

    monkeypatch.setattr(hashlib, "sha256", of_the_next_lane)
    for seed, rolls in enumerate(usual):
        assert EIGHT.roll(seed, tick=1).horses == (*rolls[1:], rolls[0])
    assert len(set(zip(*usual, strict=True))) == 8  # no two lanes share their luck


@given(
    st.tuples(*[st.builds(Horse, st.integers(LENGTH - 10, LENGTH), st.integers(-4, 0))] * 8),
    st.permutations(range(1, 9)),
    st.integers(0, 1000),
)
def test_a_turn_treats_a_horse_the_same_in_any_lane(horses, old_lanes, seed):
    def moved(by_lane):
        return tuple(by_lane[lane - 1] for lane in old_lanes)

    def renumbered(lanes):
        return tuple(old_lanes.index(lane) + 1 for lane in lanes)

    rolls = EIGHT.roll(seed, tick=1)
    after, _ = EIGHT.step(Race(horses), rolls)
    moved_rolls = rolls._replace(horses=moved(rolls.horses), photo=renumbered(rolls.photo))
    moved_after, _ = EIGHT.step(Race(moved(horses)), moved_rolls)
    assert moved_after.horses == moved(after.horses)
    assert moved_after.order == (renumbered(after.order) if after.order else None)


@pytest.mark.parametrize("runners", [6, 8])
def test_the_photo_deals_every_order_once_and_in_the_released_sequence(runners, monkeypatch):
    rules = HorseRace.classic(runners)
    assert every_photo(rules, monkeypatch) == list(itertools.permutations(rules.lanes))


def test_level_horses_share_their_places_exactly(monkeypatch):
    rolls = EIGHT.given([(1, 1)] * 8, seed=0, tick=1)
    race = Race(tuple(map(Horse, (99, 50, 70, 50, 99, 20, 50, 99))))
    photos = every_photo(EIGHT, monkeypatch)
    orders = Counter(EIGHT.step(race, rolls._replace(photo=photo))[0].order for photo in photos)
    firsts = itertools.permutations((1, 5, 8))
    fifths = itertools.permutations((2, 4, 7))
    possible = [(*first, 3, *fifth, 6) for first, fifth in itertools.product(firsts, fifths)]
    assert orders == dict.fromkeys(possible, ORDERS // len(possible))


def test_the_draw_of_a_photo_uses_all_of_its_hash():
    """So the likeliest order has just one more of the 2**256 hashes than the least likely has."""
    for seed in range(50):
        digest = int(hashlib.sha256(f"{seed}/photo/13".encode()).hexdigest(), 16)
        assert draw(seed, "photo", 13, ORDERS) == digest % ORDERS
    assert Fraction(1, 2**256 // ORDERS) < Fraction(1, 2**240)
