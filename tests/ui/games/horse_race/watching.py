"""Steps a race's real broadcast with no window."""

from random import Random

from racegame.names import CLASSIC_NAMES
from racegame.rounds.pacer import Pacer
from racegame.rounds.round import Round
from racegame.sim.horse_race import LANES, HorseRace
from racegame.ui.games.horse_race.broadcast import Broadcast, Galloped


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


def broadcast_of(seed):
    race = Round(HorseRace(), seed)
    return Broadcast(Pacer(race), CLASSIC_NAMES, Backer(backed_lane(seed)), Random(seed))


def noses_of(broadcast):
    return {lane: broadcast.motion.nose(lane) for lane in LANES}


def turns(broadcast):
    """Yield once in each turn."""
    broadcast.skip_gate()
    while not broadcast.round.is_over:
        tick = broadcast.round.tick
        broadcast.step(0.9 * HorseRace.tick_seconds if tick else 0)
        if broadcast.round.tick > tick:
            yield


def frames(broadcast, step):
    """Yield the seconds that the horses ran in each step, until the winner reaches the line."""
    broadcast.skip_gate()
    while True:
        cues = broadcast.step(step)
        if broadcast.is_home:
            return
        yield next(cue.seconds for cue in cues if isinstance(cue, Galloped))
