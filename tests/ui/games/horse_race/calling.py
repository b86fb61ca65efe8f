"""Records what the caller says in whole races, beside what the picture showed at the time."""

import re
from functools import cache
from itertools import groupby
from random import Random
from typing import NamedTuple

from racegame.commentary.horse_race import LINES
from racegame.games.registry import GAMES
from racegame.rounds.pacer import RacePacer, StretchedPacer
from racegame.rounds.round import Round
from racegame.sim.forged import ForgedDie, ForgedRace
from racegame.sim.horse_race import LENGTH, PLAIN, HorseRace
from racegame.ui.games.horse_race.broadcast import Broadcast
from racegame.ui.games.horse_race.caller import Caller
from racegame.ui.games.horse_race.cues import Signal
from racegame.ui.games.horse_race.sight import Sight
from tests.ui.games.horse_race.watching import Backer

NAMES = ("Amber Gambler", "Bold Bramble", "Copper Kettle", "Dark Horse")
NAMES += ("Early Doors", "Fair Dinkum", "Ginger Snap", "Harbour Mist")
STEP = 0.05
FORGED = ForgedRace((ForgedDie(kick=2, in_form="kick"), ForgedDie(mud=3), *[ForgedDie(burst=2)] * 4))
EIGHT = HorseRace((PLAIN,) * 8)

ANY_NAME = "|".join(NAMES)
PATTERNS = [
    (kind, re.compile(re.sub(r"\\{(\w+)\\}", rf"(?P<\1>{ANY_NAME})", re.escape(line))))
    for kind, lines in LINES.items()
    for line in lines
]


class Frame(NamedTuple):
    time: float
    sight: Sight
    line: str
    is_home: bool


class Caption(NamedTuple):
    """One line's time on screen. The horses are those that its words name."""

    line: str
    kind: str
    horse: int | None
    other: int | None
    frames: list[Frame]

    @property
    def seconds(self):
        return len(self.frames) * STEP


class Film(NamedTuple):
    round: Round
    backed: int
    frames: list[Frame]
    captions: list[Caption]


@cache
def read(line):
    """Return a line's kind, and the lanes of the horse and the other that it names."""
    for kind, pattern in PATTERNS:
        if match := pattern.fullmatch(line):
            lanes = {slot: NAMES.index(name) + 1 for slot, name in match.groupdict().items()}
            return kind, lanes.get("horse"), lanes.get("other")
    raise AssertionError(f"not in the script: {line}")


@cache
def chances(rules, race):
    return GAMES[rules.name].chances(rules, race)


@cache
def film(style, seed):
    """Return a race that is "classic", "forged", "hosted" (90 s long) or "eight" (with rests)."""
    race = Round({"forged": FORGED, "eight": EIGHT}.get(style, HorseRace()), seed)
    backed = seed % len(race.rules.dice) + 1
    if style == "eight":
        caller = Caller(race.rules, NAMES, lambda: [backed], Random(seed))
        race.finish()
        frames = staged(caller, race.states, race.turns, rest_seconds=2.5)
    else:
        pacer = StretchedPacer(race, 90) if style == "hosted" else RacePacer(race)
        frames = broadcast_frames(Broadcast(pacer, NAMES[:6], Backer(backed), Random(seed)))
    return Film(race, backed, frames, captions_of(frames))


def captions_of(frames):
    spells = groupby(frames, key=lambda frame: frame.line)
    return [Caption(line, *read(line), list(spell)) for line, spell in spells if line]


def broadcast_frames(broadcast):
    frames = []
    while Signal.OVER not in broadcast.step(STEP):
        frames.append(Frame(len(frames) * STEP, broadcast.sight(), broadcast.caller.line, broadcast.is_home))
    return frames


def staged(caller, races, turns, rest_seconds=0.0):
    """Show a caller those races in a plain picture of our own, which rests after each early turn."""
    frames = []

    def show(sight, is_home=False):
        caller.watch(STEP, sight)
        frames.append(Frame(len(frames) * STEP, sight, caller.line, is_home))

    caller.announce_off()
    for turn, strides in enumerate(turns, 1):
        before, after = races[turn - 1], races[turn]
        steps = round((RacePacer.STRAIGHT_SECONDS if before.lead > 80 else RacePacer.MOVE_SECONDS) / STEP)
        overrun = max(0, after.lead - (LENGTH + 1))
        events = {lane: strides[lane - 1].event for lane in before.lanes if strides[lane - 1].event != "none"}
        for step in range(1, steps + 1):
            share = (step / steps) ** 2 * (3 - 2 * step / steps)
            distances = {
                lane: before.distance(lane) + share * (after.distance(lane) - overrun - before.distance(lane))
                for lane in before.lanes
            }
            sight = Sight(
                races=races[: turn + 1] if step == steps and not after.order else races[:turn],
                distances=distances,
                acting=events if 0.2 < step * STEP < 1.2 else {},
                in_shot=[lane for lane in distances if distances[lane] > max(distances.values()) - 22],
                is_post_in_sight=bool(after.order) and (steps - step) * STEP < 0.7,
            )
            show(sight)
        for _ in range(round(rest_seconds / STEP) if after.lead <= 80 else 0):
            show(sight)
    if races[-1].order:
        caller.announce_winner(races[-1].order[0])
        for _ in range(round(5 / STEP)):
            show(sight, is_home=True)
    return frames
