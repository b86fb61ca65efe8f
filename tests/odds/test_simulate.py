import itertools
import math
import tracemalloc
from collections import Counter
from types import SimpleNamespace

import numpy as np
import pytest

from racegame.errors import BadInput
from racegame.games.registry import GAMES
from racegame.odds import simulate
from racegame.odds.simulate import BATCH
from racegame.odds.simulate_engine import draw_tickets, finishes
from racegame.odds.simulate_games import HorseRaces, TortoiseHareRaces
from racegame.rounds.bulk import batches
from racegame.sim import dice_duel, horse_race, tortoise_hare
from racegame.sim.horse_race import PLAIN, EventDie, HorseRace
from racegame.sim.tortoise_hare import Move

EXACT = {
    "horse-race": dict.fromkeys("123456", 1 / 6),
    "dice-duel": {"win": 587 / 1296, "lose": 587 / 1296, "push": 122 / 1296},
    "tortoise-hare": {"tortoise": 0.408984546, "hare": 0.584859043, "tie": 0.006156411},
}
ROUNDS = 200_000
ERRORS = 4  # standard errors


@pytest.fixture
def random():
    return np.random.default_rng(1)


def tally(game, rounds, seed=1):
    return sum(batches(game, rounds, seed), Counter())


def about(chance, rounds=ROUNDS):
    return pytest.approx(chance * rounds, abs=ERRORS * math.sqrt(rounds * chance * (1 - chance)))


def lengths(runners, rounds, random):
    """The number of turns in each race."""
    ended = [positions[0].size for positions in finishes(runners, rounds, random)]
    return np.repeat(np.arange(1, len(ended) + 1), ended)


@pytest.mark.parametrize("game", EXACT)
def test_tallies_agree_with_the_exact_chances(game):
    assert tally(game, ROUNDS) == {result: about(chance) for result, chance in EXACT[game].items()}


@pytest.mark.parametrize("game", EXACT)
@pytest.mark.parametrize("rounds", [0, 1, 99, 100, 101])
def test_every_round_is_counted_once(monkeypatch, game, rounds):
    monkeypatch.setattr(simulate, "BATCH", 50)
    assert tally(game, rounds).total() == rounds


def test_a_seed_fixes_the_tally():
    seeds = (0, 1, -1, 2**32, 10**39, -(10**39))
    first, again = ([tally("dice-duel", 10_000, seed) for seed in seeds] for _ in range(2))
    assert first == again
    assert all(one != other for one, other in itertools.combinations(first, 2))


def test_each_batch_and_each_run_with_no_seed_is_new():
    assert len({batch["win"] for batch in batches("dice-duel", 5 * BATCH, 1)}) > 1
    assert len({tally("dice-duel", BATCH, None)["win"] for _ in range(6)}) > 1


@pytest.mark.parametrize(
    ("rules", "mean"),
    [(lambda: HorseRaces(HorseRace()), 12.909357026), (TortoiseHareRaces, 68.2448)],
    ids=["horse-race", "tortoise-hare"],
)
def test_races_last_as_long_as_they_should(random, rules, mean):
    turns = lengths(rules().runners, ROUNDS, random)
    assert turns.mean() == pytest.approx(mean, abs=ERRORS * turns.std() / math.sqrt(ROUNDS))


def test_the_share_of_photo_finishes(random):
    leaders = HorseRaces(HorseRace()).leaders(ROUNDS, random)
    assert sum(races for lanes, races in leaders.items() if len(lanes) > 1) == about(0.042801293)


def test_a_better_die_wins_more(random):
    rules = HorseRace((PLAIN, PLAIN, PLAIN, PLAIN, EventDie(burst=2), PLAIN))
    assert HorseRaces(rules)(ROUNDS, random)["5"] == about(0.2668)


def test_the_photo_is_fair_when_the_turn_rule_keeps_all_six_level(monkeypatch, random):
    monkeypatch.setattr(horse_race, "stride", lambda horse, roll: horse_race.Horse(horse.distance + 50))
    races = HorseRaces(HorseRace())
    assert races.leaders(100, random) == {horse_race.LANES: 100}
    assert set(lengths(races.runners, 100, random)) == {3}, "exactly 100 is not home"
    assert races(ROUNDS, random) == {lane: about(1 / 6) for lane in "123456"}


def test_it_follows_the_cores_offsets_and_carries_a_negative_total(monkeypatch, random):
    monkeypatch.setitem(horse_race.OFFSETS, "stumbles", (-40,))
    monkeypatch.setattr(horse_race, "LENGTH", 0)
    stumbler = HorseRaces(HorseRace((EventDie(0, 0, 8, 0),) * 6)).runners[0]
    turns = lengths([stumbler], ROUNDS, random)
    # After a stumble of 40, no two further rolls can make up the ground.
    assert [np.sum(turns == turn) for turn in (1, 2, 3)] == [about(1 / 2), 0, 0]


def test_it_follows_the_cores_moves(monkeypatch):
    monkeypatch.setitem(tortoise_hare.MOVES, "tortoise", (Move("plod", 1, 69),))
    monkeypatch.setitem(tortoise_hare.MOVES, "hare", (Move("leap", 1, 90), Move("sleep", 3, 0)))
    assert tally("tortoise-hare", ROUNDS) == {"tie": about(1 / 4), "tortoise": about(3 / 4)}


def test_it_follows_the_cores_ranking_of_hands(monkeypatch):
    monkeypatch.setattr(dice_duel.Hand, "rank", property(lambda hand: hand.total))
    assert tally("dice-duel", ROUNDS)["push"] == about(146 / 1296)


@pytest.mark.parametrize("tickets", [1, 10, 1296, 1728, 3456, 65535])
def test_every_ticket_owns_as_many_words_and_the_rest_are_drawn_again(tickets):
    words = np.arange(2**16 + 4).astype(np.uint16)
    every_word = SimpleNamespace(
        bit_generator=SimpleNamespace(random_raw=lambda size: words.view(np.uint64)),
        integers=lambda tickets, size, dtype: tickets,  # marks those that were drawn again
    )
    *owned, _ = counts = np.bincount(draw_tickets(every_word, tickets, 2**16))
    assert (counts.size, set(owned)) == (tickets + 1, {65535 // tickets})


@pytest.mark.parametrize("game", EXACT)
def test_memory_does_not_grow_with_the_rounds(game):
    def peak(rounds):
        pending = simulate.batches(GAMES[game].simulator(), rounds, 1, batch_size=2000)
        tracemalloc.start()
        try:
            sum(itertools.islice(pending, 8), Counter())
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak(10**12) < 1.5 * peak(2000)


def test_an_unknown_game_is_refused_at_once():
    with pytest.raises(BadInput, match="poker"):
        batches("poker", 1, None)
