"""The story of a race so far, as somebody who has only watched it would know it."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from racegame.games.registry import GAMES
from racegame.sim.horse_race import BETS_CLOSE, KICK, KICKS_PAST, LENGTH, Horse, HorseRace, Race
from racegame.sim.ridden import RiddenRace
from racegame.sim.rules import Pick
from racegame.ui.games.horse_race.position import Position
from racegame.ui.games.horse_race.sight import Sight

A_HEAD = 0.5  # the least margin that counts as a lead
FIRST_STRIDES = 5  # the distance before which nobody is said to lead
LONG_GAIN = 7.8  # what the field averages in a rather fast turn
FAVOURITE_EDGE = 1.3  # how many times likelier than any other a favourite is, at the start

REPRICING_SECONDS = 0.2  # between two solvings of the position as it is drawn
MOST_SLEEPING_KICKS = 1  # each takes the solver about 2 ms, so with more it is asked only once a turn

SLOW_MOVE_SECONDS = 3.0  # a move this long changes nothing suddenly
EVENTS_SEEN = 0.65  # seconds into a move by which a stumble or a burst has mostly begun
LATE_IN_A_MOVE = 1.0  # seconds into a quick one, after which the next turn may cut a line short
LATE_IN_A_RUN_IN_MOVE = 1.3  # the same in the closing stages, when moves are longer
EARLY_IN_A_REST = (0.45, 1.0)  # seconds of stillness that show a rest to have begun, and not to be ending


class Lead(NamedTuple):
    """One horse's spell in front."""

    lane: int
    since: float  # by the story's clock


class Incident(NamedTuple):
    """An event, such as a stumble, that a horse has been seen to have."""

    event: str
    first_seen: float  # by the story's clock
    last_seen: float


class Story:
    """What has been seen of a race: the order, the chances, who has led, and where the horses are heading.

    It is told nothing but one `Sight` after another, so it cannot know more than the picture has shown.
    """

    def __init__(self, rules: HorseRace) -> None:
        start = rules.start()
        self.lanes = start.lanes
        self.sight = Sight([start], Position.of(start).distances, {}, self.lanes, is_post_in_sight=False)
        self.clock = 0.0  # seconds of watching
        self.now = Position.of(start)
        self.shown = [self.now]  # the start, and then each turn that has been acted out in full
        self.leads: list[Lead] = []  # oldest first
        self.incidents: dict[int, Incident] = {}  # each horse's latest
        self._rules = rules
        self._shown_chances: dict[int, Mapping[Pick, float]] = {}  # by turn
        self.chances = self._chances_after(0)  # to win, from the position as it is drawn
        self._lowest_chances = dict(self.chances)
        self._priced_at = 0.0
        self._still_for = 0.0  # seconds since the last move ended, if the next has not begun
        self._moving_for = 0.0  # seconds of the move that is under way
        self._last_move_seconds = 0.0

    def follow(self, rules: HorseRace) -> None:
        """Go by rules that have a new order in them, from the last turn shown onward."""
        self._rules = rules
        self._shown_chances.pop(self.turn, None)
        self._priced_at = -math.inf

    def see(self, seconds: float, sight: Sight) -> None:
        """Take in the picture as it is after that many more seconds."""
        self.clock += seconds
        self._note_incidents(sight.acting)
        self.sight = sight
        self.now = Position(sight.distances)
        for race in sight.races[len(self.shown) :]:
            if race.order is None:
                self._note_turn(race)
        self._note_leader(self.now)
        if self._field_gain > 0:
            self._moving_for += seconds
            self._still_for = 0
        else:
            self._still_for += seconds
        if self.clock - self._priced_at >= REPRICING_SECONDS:
            self._reprice()

    @property
    def turn(self) -> int:
        """How many turns have been acted out in full."""
        return len(self.shown) - 1

    @property
    def favourite(self) -> int | None:
        """The horse that was clearly the likeliest to win at the start, if one was."""
        chances = self._chances_after(0)
        first, second, *_ = sorted(self.lanes, key=lambda lane: -chances[lane])
        return first if chances[first] > FAVOURITE_EDGE * chances[second] else None

    @property
    def is_slow(self) -> bool:
        """Whether the moves are drawn out, so that there is time for several lines in each."""
        return max(self._moving_for, self._last_move_seconds) > SLOW_MOVE_SECONDS

    @property
    def is_course_plain(self) -> bool:
        """Whether the next second holds no surprise, as it may when a new turn is about to begin."""
        if self._field_gain <= 0:
            earliest, latest = EARLY_IN_A_REST
            return earliest < self._still_for < latest and not self.is_slow
        return self._moving_for > EVENTS_SEEN and not self.is_move_ending

    @property
    def is_move_ending(self) -> bool:
        """Whether a move is over, or is a quick one that soon will be."""
        if self._field_gain <= 0:
            return True
        is_run_in = self.shown[-1].lead > BETS_CLOSE
        late = LATE_IN_A_RUN_IN_MOVE if is_run_in else LATE_IN_A_MOVE
        return self._moving_for > late and not self.is_slow

    @property
    def is_lead_about_to_change(self) -> bool:
        """Whether another horse looks like going ahead within a second or so."""
        if self.is_slow or not self.leads:
            return False
        heading_for = self.heading_for()
        return heading_for.leader != self.leads[-1].lane and heading_for.margin(heading_for.leader) > 1

    def heading_for(self) -> Position:
        """Return where this turn will leave the horses if each keeps up the pace that it is seen to have.

        This is for holding back a line that is about to be untrue. Nothing is announced from it.
        """
        if not 0 < self._field_gain < LONG_GAIN:
            return self.now
        start = self.shown[-1].distances
        gains = {lane: self.now.distances[lane] - start[lane] for lane in self.lanes}
        to_get_home = [(LENGTH + 1 - start[lane]) / gain for lane, gain in gains.items() if gain > 0]
        stretch = min(LONG_GAIN / self._field_gain, *to_get_home)
        return Position({lane: start[lane] + stretch * gain for lane, gain in gains.items()})

    def lately(self) -> Sequence[Position]:
        """Return the positions that the last two turns to be shown left."""
        return self.shown[-2:]

    def swing(self, lane: int) -> float:
        """Return the greatest change, up or down, in a horse's chance since either of the `lately` turns."""
        turns = range(max(0, self.turn - 1), self.turn + 1)
        changes = [self.chances[lane] - self._chances_after(turn)[lane] for turn in turns]
        return max(changes, key=abs)

    def ground_made(self, lane: int) -> float:
        """Return how much more than the field a horse has lately run."""
        return self.now.above_average(lane) - min(past.above_average(lane) for past in self.lately())

    def closed_on(self, lane: int, rival: int) -> float:
        """Return how much a horse has lately gained on a rival."""
        return self.now.gap(lane, rival) - min(past.gap(lane, rival) for past in self.lately())

    def pace(self, lane: int) -> float:
        """Return a horse's speed as a multiple of the field's, in this move or, between moves, the last."""
        start = self.shown[-1] if self._field_gain > 0 else self.lately()[0]
        field_gain = self.now.average - start.average
        if field_gain <= 0:
            return 1
        return (self.now.distances[lane] - start.distances[lane]) / field_gain

    def seconds_since(self, lane: int, event: str) -> float:
        """Return how long ago a horse was last seen to have that event, unless it has had another since."""
        incident = self.incidents.get(lane)
        if incident is None or incident.event != event:
            return math.inf
        return self.clock - incident.last_seen

    def lowest_chance(self, lane: int) -> float:
        """Return the least that a horse's chance has been after any turn that was watched."""
        return self._lowest_chances[lane]

    @property
    def _field_gain(self) -> float:
        """How far the horses have run in this turn so far, on average."""
        return self.now.average - self.shown[-1].average

    def _note_incidents(self, acting: Mapping[int, str]) -> None:
        for lane, event in acting.items():
            is_new = self.sight.acting.get(lane) != event
            first_seen = self.clock if is_new else self.incidents[lane].first_seen
            self.incidents[lane] = Incident(event, first_seen, last_seen=self.clock)

    def _note_turn(self, race: Race) -> None:
        self.shown.append(Position.of(race))
        self._note_leader(self.shown[-1])
        self._last_move_seconds = self._moving_for
        self._moving_for = 0
        self._priced_at = -math.inf

    def _note_leader(self, position: Position) -> None:
        leader = position.leader
        if position.lead < FIRST_STRIDES or position.margin(leader) < A_HEAD:
            return
        if not self.leads or self.leads[-1].lane != leader:
            self.leads.append(Lead(leader, self.clock))

    def _reprice(self) -> None:
        self._priced_at = self.clock
        self.chances = self._chances_after(self.turn)
        for lane in self.lanes:
            self._lowest_chances[lane] = min(self._lowest_chances[lane], self.chances[lane])
        # A ridden horse is slow to solve, and part way through a move it may be past a call that is not due.
        if self._field_gain > 0 and not isinstance(self._rules, RiddenRace):
            drawn = self._drawn_race()
            if self._sleeping_kicks(drawn) <= MOST_SLEEPING_KICKS:
                self.chances = self._solve(drawn)

    def _drawn_race(self) -> Race:
        """Return the position as it is drawn, in whole units, and with its leader not yet home."""
        overrun = max(0, self.now.lead - LENGTH)
        return Race(tuple(Horse(max(0, round(self.now.distances[lane] - overrun))) for lane in self.lanes))

    def _sleeping_kicks(self, race: Race) -> int:
        """Return how many horses have a Kick that does not work yet."""
        early = [lane for lane in self.lanes if race.distance(lane) <= KICKS_PAST]
        return len([lane for lane in early if self._rules.dice[lane - 1].counts().get(KICK)])

    def _chances_after(self, turn: int) -> Mapping[Pick, float]:
        if turn not in self._shown_chances:
            self._shown_chances[turn] = self._solve(self.sight.races[turn])
        return self._shown_chances[turn]

    def _solve(self, race: Race) -> Mapping[Pick, float]:
        return GAMES[self._rules.name].chances(self._rules, race)
