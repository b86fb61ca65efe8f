import json
import random
import shutil

import msgspec
import numpy as np
import pytest

from racegame.games.registry import GAMES
from racegame.modes.free_play import fairness, records
from racegame.modes.free_play.fairness import Counts, chi_squared_tail, counted, finding
from racegame.modes.free_play.mode import FreePlay
from racegame.modes.free_play.records import Stretch
from racegame.modes.free_play.save import Save, save_in
from racegame.rounds.roster import STABLE, rules_for
from racegame.rounds.round import Round
from racegame.sim import dice_duel
from racegame.sim.dice_duel import DiceDuel
from racegame.sim.horse_race import HorseRace
from racegame.storage.store import InMemory
from tests.classic import CLASSIC_GAMES
from tests.paths import SAMPLES

SAMPLE = SAMPLES / "save-v1-records.json"


def rounds_of(play, game, count):
    play.store = InMemory(play.save)
    for number in range(count):
        slip = play.slip(game)
        slip.back(slip.board.offers[:1], 100 + number % 7 * 100)
        play.start(game)
        yield play.settle()


def test_the_records_agree_with_the_receipts_and_stop_growing(home):
    save_in(home).write(Save(purse_cents=100_000))
    play = FreePlay(save_in(home), 1)
    receipts = list(rounds_of(play, "dice-duel", 450))
    kept = play.save.records
    nets = [receipt.net_cents for receipt in receipts]
    results = kept.results["dice-duel"]
    assert (results.rounds, results.won) == (450, sum(net > 0 for net in nets))
    assert results.net_cents == play.purse_cents - 100_000
    assert [past.net_cents for past in kept.best] == sorted(nets, reverse=True)[: records.BEST]
    assert [past.code for past in kept.recent] == [r.code for r in reversed(receipts[-records.RECENT :])]
    assert (len(kept.purse), sum(stretch.rounds for stretch in kept.purse)) == (113, 450)
    purses = [100_000, *(receipt.after_cents for receipt in receipts)]
    assert kept.purse[10] == Stretch(4, purses[40], min(purses[40:45]), max(purses[40:45]), purses[44])
    assert (kept.rolled["faces"].total, kept.rolled["duels"].seen[0]) == (4 * 450, results.won)


def test_a_race_is_counted_as_it_is_reported():
    race = Round(rules_for(tuple(STABLE)[:6]), 7)
    rolled = counted({}, race)
    strides = [stride for turn in race.report()["turns"] for stride in turn]
    assert rolled["faces"].seen == tuple(sum(s["dice"].count(face) for s in strides) for face in range(1, 7))
    assert rolled["events"].seen[3] == sum(s["event"] == "burst" for s in strides)
    assert rolled["events"].expected[3] == pytest.approx(race.tick * (2 + 3 + 1 + 1 + 4 + 2) / 16)
    assert rolled["lanes"].seen.index(1) + 1 == race.outcome[0]
    chances = GAMES[HorseRace.name].chances(race.rules, race.rules.start())
    assert rolled["lanes"].expected == pytest.approx(tuple(chances.values()))


@pytest.mark.parametrize(
    ("value", "freedom", "tail"),
    [
        (3.8415, 1, 0.05),
        (9.2103, 2, 0.01),
        (7.8147, 3, 0.05),
        (13.2767, 4, 0.01),
        (20.515, 5, 0.001),
        (0, 5, 1),
    ],
)
def test_the_tail_is_that_of_the_published_tables(value, freedom, tail):
    assert chi_squared_tail(value, freedom) == pytest.approx(tail, rel=1e-3)


def test_fair_dice_are_called_unusual_as_often_as_the_page_says():
    dice = random.Random(1)
    throws = 120
    hands = (dice.choices(range(6), k=throws) for _ in range(4000))
    odd = sum(finding(Counts(tuple(map(hand.count, range(6))), (throws / 6,) * 6)).is_odd for hand in hands)
    assert odd / 4000 == pytest.approx(fairness.UNUSUAL, abs=0.005)


def test_those_who_look_after_every_race_see_unusual_luck_as_often_as_the_page_says():
    """Each career's counts are drawn at a real race's rates, and its worst look at each chart is judged."""
    careers = 1000
    generator = np.random.default_rng(1)
    is_ever_odd = np.zeros(careers, bool)
    for race in counted({}, Round(HorseRace(), 1)).values():
        expected = np.outer(np.arange(1, fairness.LOOKS + 1), race.expected)
        expected = expected[expected.min(axis=1) >= fairness.LEAST_EXPECTED]
        chances = np.array(race.expected) / race.total
        draws = generator.multinomial(race.total, chances, (careers, fairness.LOOKS))
        seen = draws.cumsum(axis=1)[:, -len(expected) :]
        worst_looks = ((seen - expected) ** 2 / expected).sum(axis=2).argmax(axis=1)
        for career, look in enumerate(worst_looks):
            counts = Counts(tuple(seen[career, look].tolist()), tuple(expected[look].tolist()))
            is_ever_odd[career] |= finding(counts).is_odd
    assert is_ever_odd.mean() == pytest.approx(float(fairness.EVER_UNUSUAL), abs=0.07)


def test_our_dice_pass_and_a_loaded_die_does_not(monkeypatch):
    def after(rules, rounds):
        rolled = {}
        for seed in range(rounds):
            rolled = counted(rolled, Round(rules, seed))
        return {trial: finding(counts).verdict for trial, counts in rolled.items()}

    for name in CLASSIC_GAMES:
        assert set(after(GAMES[name].rules, 60).values()) == {"Ordinary luck"}
    assert after(DiceDuel(), 3) == {"faces": "Too few to judge", "duels": "Too few to judge"}
    fair = dice_duel.two_dice
    monkeypatch.setattr(dice_duel, "two_dice", lambda seed, *rest: fair(seed, *rest) if seed % 8 else (6, 6))
    assert after(DiceDuel(), 300)["faces"] == "Hard to put down to luck"


def test_a_version_1_save_with_records_opens_whole(home):
    home.mkdir()
    shutil.copy(SAMPLE, home / "save.json")
    kept = json.loads(msgspec.json.encode(save_in(home).read()))
    assert (kept | {"version": 1}).items() >= json.loads(SAMPLE.read_text("utf-8")).items()
