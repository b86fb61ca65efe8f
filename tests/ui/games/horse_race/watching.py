"""Steps a race's real broadcast with no window."""

from random import Random

from racegame.names import EIGHT_CLASSIC_NAMES
from racegame.rounds.pacer import RacePacer
from racegame.rounds.round import Round
from racegame.sim.horse_race import LANES, HorseRace
from racegame.ui.games.horse_race.broadcast import USUAL_VIEWING, Broadcast
from racegame.ui.games.horse_race.cues import Galloped, Signal


class Backer:
    """The viewpoint of somebody with a bet on each of some horses."""

    def __init__(self, *lanes):
        self._lanes = lanes

    def followed(self):
        return self._lanes

    def talked_of(self):
        return self._lanes

    def pinned(self):
        return self._lanes

    def marks(self):
        return dict.fromkeys(self._lanes, "YOUR BET")


def backed_lane(seed):
    """Return the horse that is backed in this seed's broadcast."""
    return LANES[seed % len(LANES)]


def broadcast_of(seed, runners=6, rest=0):
    pacer = RacePacer(Round(HorseRace.classic(runners), seed), lambda: rest)
    return Broadcast(pacer, EIGHT_CLASSIC_NAMES[:runners], Backer(backed_lane(seed)), Random(seed))


def frames(broadcast, step):
    """Yield the seconds that the horses ran in each step, until the winner reaches the line."""
    broadcast.skip_gate()
    while True:
        cues = broadcast.step(step)
        if broadcast.is_home:
            return
        yield next(cue.seconds for cue in cues if isinstance(cue, Galloped))


def whole_race(broadcast, step, viewing=USUAL_VIEWING):
    """Yield each step's cues, from the gate until there is no more to see."""
    while True:
        cues = broadcast.step(step, viewing)
        yield cues
        if Signal.OVER in cues:
            return
