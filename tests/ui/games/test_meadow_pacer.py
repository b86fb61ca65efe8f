"""How the tortoise and the hare are timed, and what may be said of them when."""

import re
import statistics
from itertools import pairwise

import pytest

from racegame.rounds.round import Round
from racegame.sim.tortoise_hare import ANIMALS, MOVES, Moves, Squares, TortoiseHare
from racegame.ui.games.tortoise_hare.beats import Beat
from racegame.ui.games.tortoise_hare.camera import LANDED, SETS_OFF
from racegame.ui.games.tortoise_hare.labels import label_for
from racegame.ui.games.tortoise_hare.pacer import MeadowPacer
from racegame.ui.games.tortoise_hare.standing import standing
from racegame.ui.games.tortoise_hare.story import still_holds
from racegame.words import spoken

RULES = TortoiseHare()
MOVE = {move.name: move for moves in MOVES.values() for move in moves}


def watched(race, step=0.1):
    """Play a race through a pacer. Returns each beat, with the seconds for which it was showing."""
    pacer = MeadowPacer(race)
    seconds = {}
    while not pacer.is_done:
        pacer.run(step)
        seconds[pacer.beat] = seconds.get(pacer.beat, 0) + step
    return seconds


def beat_of(before, *pairs):
    """Return a beat in which the tortoise and the hare make each pair of moves in turn."""
    squares = before
    turns = []
    for tortoise, hare in pairs:
        squares, turn = RULES.step(squares, Moves(MOVE[tortoise], MOVE[hare]))
        turns.append(turn)
    return Beat(30, before, tuple(turns))


@pytest.fixture(scope="module")
def races():
    return [watched(Round(RULES, seed)) for seed in range(200)]


@pytest.mark.parametrize("step", [1 / 60, 0.4])
@pytest.mark.parametrize("resumed_at", [0, 7])
def test_the_beats_are_the_race_s_own_turns_at_any_frame_rate(step, resumed_at):
    for seed in range(5):
        plain = Round(RULES, seed)
        plain.finish()
        paced = Round(RULES, seed)
        paced.run_to(resumed_at)
        beats = watched(paced, step)
        assert paced.turns == plain.turns
        assert [turn for beat in beats for turn in beat.turns] == plain.turns[resumed_at:]
        assert all(beat.after == following.before for beat, following in pairwise(beats))


def test_every_pose_is_held_for_about_a_second_or_more(races):
    assert min(seconds for beats in races for seconds in beats.values()) > 0.89


def test_a_usual_race_takes_half_a_minute_and_a_long_one_speeds_up(races):
    assert statistics.median(sum(beats.values()) for beats in races) < 30
    long_races = [sum(beats.values()) for beats in races if 150 <= max(beats).last_tick <= 190]
    assert statistics.median(long_races) < 50


def test_the_last_turn_is_shown_alone_and_timed_like_any_that_might_have_been(races):
    assert not any(max(beats).is_stretch for beats in races)
    winning = beat_of(Squares(40, 61), ("slow_plod", "big_hop"))
    dozing = beat_of(Squares(40, 61), ("slow_plod", "sleep"))
    assert winning.after.result == "hare"
    assert winning.seconds == dozing.seconds > beat_of(Squares(40, 60), ("slow_plod", "sleep")).seconds


def test_a_stretch_is_acted_by_a_move_that_was_made_and_goes_the_right_way():
    beat = beat_of(Squares(20, 20), ("fast_plod", "big_hop"), ("slip", "big_slip"), ("slow_plod", "sleep"))
    assert [beat.pose(animal).name for animal in ANIMALS] == ["slip", "big_slip"]
    assert label_for("hare", beat, acted=1)[:2] == ("over 3 turns", -3)


def test_a_named_move_has_the_squares_that_the_rules_give_it():
    beat = beat_of(Squares(20, 20), ("slow_plod", "big_hop"))
    assert {label_for("hare", beat, acted).squares for acted in (0.15, 0.5, LANDED)} == {9}


def test_a_caption_is_taken_down_once_the_animals_have_changed_places():
    assert still_holds(Squares(10, 38), drawn=Squares(11, 37))
    assert not still_holds(Squares(10, 38), drawn=Squares(15, 5))


def test_a_stretch_s_label_counts_the_squares_as_they_are_covered():
    beat = beat_of(Squares(20, 20), ("slow_plod", "big_hop"), ("slow_plod", "sleep"))
    counts = [label_for("hare", beat, acted).squares for acted in (0.15, 0.5, LANDED)]
    assert counts == [0, 5, 9]


@pytest.mark.parametrize("move", ["big_hop", "sleep"])
def test_a_move_that_could_win_is_named_only_when_it_has_landed(move):
    beat = beat_of(Squares(40, 61), ("slow_plod", move))
    assert label_for("hare", beat, LANDED - 0.01) is None
    assert label_for("hare", beat, LANDED).squares == MOVE[move].squares


@pytest.mark.parametrize("seed", range(4))
def test_the_map_s_figures_go_with_its_tokens_and_name_the_same_moves_as_the_labels(seed):
    pacer = MeadowPacer(Round(RULES, seed))
    reached = set()
    while not pacer.is_done:
        pacer.run(1 / 60)
        for animal in ANIMALS:
            square, figure, move = standing(pacer, animal)
            reached.add((pacer.round.tick, animal, figure))
            assert abs(min(figure, 70) - min(square, 70)) < 1
            assert (figure >= 70) == (square >= 70)
            if not pacer.beat.is_stretch and pacer.beat_acted >= SETS_OFF:
                label = label_for(animal, pacer.beat, pacer.beat_acted)
                assert spoken(move) == (label.words if label else "")
    for tick, turn in enumerate(pacer.round.turns, start=1):
        assert {(tick, *each) for each in zip(ANIMALS, turn.squares, strict=True)} <= reached


def test_the_screen_tells_the_result_only_after_the_tape(launch, heard):
    player = launch(game="tortoise-hare", seed=1)
    player.click("Start the race")
    race = player.app.play.round
    while not race.is_over:
        player.scene.pacer.run(0.1)
    player.wait(1.0)
    player.until(lambda: player.scene.pacer.beat_acted > 0.55)
    words = player.words()
    assert "tape" not in heard and "wins" not in words and "100%" not in words
    assert max(map(int, re.findall(r"(\d+)/70", words))) < 70
    player.until(lambda: player.scene.pacer.shown_tick == race.tick)
    assert "tape" in heard and "The tortoise wins!" in player.words()


def test_the_chances_wait_for_the_end_of_a_stretch(launch):
    player = launch(game="tortoise-hare", seed=1)
    player.click("Start the race")
    pacer = player.scene.pacer
    player.until(lambda: pacer.beat and pacer.beat.is_stretch)
    chances_by_tick = {}
    while pacer.shown_tick < pacer.beat.last_tick:
        chances_by_tick[pacer.shown_tick] = tuple(re.findall(r"\d+%", player.words()))
        player.frame(0.05)
    (chances,) = set(chances_by_tick.values())
    assert len(chances_by_tick) > 3 and chances
