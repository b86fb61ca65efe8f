"""What is spoken in whole races, and when, judged from the picture."""

from functools import cache
from itertools import groupby, pairwise
from random import Random
from statistics import mean
from typing import NamedTuple

import pytest

from racegame.commentary.clips import Energy
from racegame.commentary.horse_race import NAMES_THE_LEADER, NEW_LEADER, WINS
from racegame.names import CLASSIC_NAMES
from racegame.rounds.pacer import RacePacer
from racegame.rounds.round import Round
from racegame.sim.horse_race import HorseRace
from racegame.ui.common.context import RoundPreview
from racegame.ui.games.horse_race.broadcast import Broadcast, Viewing
from racegame.ui.games.horse_race.cues import Signal
from racegame.ui.games.horse_race.voice_over import VoiceOver
from racegame.ui.speaker import BREATH_SECONDS, seconds_of
from tests.commentary.hearing import words_of
from tests.ui.games.horse_race.test_caller import clear_leader, margin
from tests.ui.games.horse_race.watching import Backer

NAMES = ("Dobbin", *CLASSIC_NAMES[1:])
CALLED = ("number one", *CLASSIC_NAMES[1:])
STEP = 0.04


class Said(NamedTuple):
    time: float
    kind: str
    horse: int | None
    words: str
    energy: Energy
    cut_in: bool


class Ear:
    """Stands in for the game's audio."""

    def __init__(self, caller):
        self.caller, self.now, self.free_at, self.said = caller, 0.0, 0.0, []

    @property
    def is_speaking(self):
        return self.now < self.free_at

    def say(self, utterance):
        moment = self.caller.call.moment
        energy = utterance[0].energy
        self.said.append(
            Said(self.now, moment.kind, moment.horse, words_of(utterance), energy, self.is_speaking)
        )
        self.free_at = self.now + seconds_of(utterance) + BREATH_SECONDS

    def hush(self):
        self.free_at = self.now


class Frame(NamedTuple):
    time: float
    sight: object
    has_result: bool
    speaking: Said | None


@cache
def listen(seed, speed=1):
    race = Round(HorseRace(), seed)
    broadcast = Broadcast(RacePacer(race), NAMES, Backer(seed % 6 + 1), Random(seed))
    ear = Ear(broadcast.caller)
    voice_over = VoiceOver(ear, broadcast.caller, RoundPreview(1, NAMES))
    frames = []
    while Signal.OVER not in broadcast.step(STEP * speed, Viewing(speed)):
        ear.now += STEP
        voice_over.follow(STEP, speed)
        speaking = ear.said[-1] if ear.is_speaking else None
        frames.append(Frame(ear.now, broadcast.sight(), broadcast.has_result, speaking))
    return race, ear.said, frames


@pytest.fixture(params=[6, pytest.param(100, marks=pytest.mark.slow)], ids=["some", "many"])
def seeds(request):
    return range(request.param)


@pytest.mark.parametrize("speed", [1, 2, 4])
def test_the_off_is_called_and_the_winner_in_the_frame_that_shows_it(seeds, speed):
    for seed in seeds[: len(seeds) // speed]:
        race, said, frames = listen(seed, speed)
        winner = next(each for each in said if each.kind in WINS)
        assert winner.time == next(frame.time for frame in frames if frame.has_result)
        assert CALLED[race.outcome[0] - 1] in winner.words and winner.energy is Energy.PEAK
        assert "off" in [each.kind for each in said[:2]]


def test_only_the_off_and_the_finish_cut_in_and_a_typed_name_is_never_spoken(seeds):
    for seed in seeds:
        _, said, _ = listen(seed)
        assert {each.kind for each in said if each.cut_in} <= {"off", "photo", *WINS}
        assert len(said) >= 8 and not any("Dobbin" in each.words for each in said)


def test_no_horse_is_being_called_the_leader_once_it_has_been_passed(seeds):
    for seed in seeds:
        for frame in listen(seed)[2]:
            if frame.speaking and frame.speaking.kind in NAMES_THE_LEADER:
                is_beginning = frame.time == frame.speaking.time
                assert margin(frame.sight, frame.speaking.horse) > (0 if is_beginning else -1.01)


def test_four_in_five_changes_of_lead_are_spoken_while_they_last(seeds):
    spoken = []
    for seed in seeds:
        _, said, frames = listen(seed)
        running = [frame for frame in frames if not frame.sight.is_post_in_sight]
        spells = [
            (lane, list(spell)) for lane, spell in groupby(running, lambda f: clear_leader(f.sight)) if lane
        ]
        for (old, _), (lane, spell) in pairwise(spells):
            if lane != old and len(spell) * STEP >= 1:
                during = [each for each in said if spell[0].time <= each.time <= spell[-1].time]
                spoken.append(any(each.horse == lane and each.kind in NAMES_THE_LEADER for each in during))
    assert mean(spoken) >= 0.8


def test_the_voice_is_calm_early_and_urgent_in_the_straight(seeds):
    for seed in seeds:
        for frame in listen(seed)[2]:
            if frame.speaking and frame.speaking.time == frame.time and frame.speaking.kind != "off":
                lead = max(frame.sight.distances.values())
                is_calm = frame.speaking.energy is Energy.CALM
                assert is_calm if lead < 60 else (lead < 70 or not is_calm)


def test_a_fast_race_has_only_what_matters(seeds):
    at_2x = {each.kind for seed in seeds[:3] for each in listen(seed, 2)[1]}
    at_4x = {each.kind for seed in seeds[:3] for each in listen(seed, 4)[1]}
    assert at_4x <= {"off", *WINS}
    assert at_2x & set(NEW_LEADER) and at_2x <= {"off", "leads", *NEW_LEADER, *WINS}
