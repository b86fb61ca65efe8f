"""A race's motion and caller without a window, stepped as the scene steps them."""

from random import Random

from racegame.names import CLASSIC_NAMES
from racegame.rounds.pacer import Pacer
from racegame.rounds.round import Round
from racegame.sim.horse_race import LANES, HorseRace
from racegame.ui.games.horse_race.caller import Caller
from racegame.ui.games.horse_race.motion import Motion


class Broadcast:
    def __init__(self, seed):
        self.round = Round(HorseRace(), seed)
        self.backed = LANES[seed % 6]
        self.motion = Motion(self.round.state, lambda: [self.backed])
        self.caller = Caller(CLASSIC_NAMES, lambda: [self.backed], Random(seed))

    @property
    def noses(self):
        return {lane: self.motion.nose(lane) for lane in LANES}

    def turns(self):
        while not self.round.is_over:
            before, strides = self.round.state, self.round.advance()
            self.motion.begin_turn(before, self.round.state, strides)
            yield

    def frames(self, step):
        """Until the winner reaches the line."""
        pacer = Pacer(self.round)
        while True:
            for strides in pacer.run(step):
                self.motion.begin_turn(pacer.before, pacer.after, strides)
                self.caller.begin_turn(self.round.states, strides)
            self.motion.time = pacer.progress * HorseRace.tick_seconds
            if self.motion.past_line >= 0:
                return
            self.caller.watch(
                step, pacer.progress, self.noses, {lane: self.motion.pose(lane).animation for lane in LANES}
            )
            yield
