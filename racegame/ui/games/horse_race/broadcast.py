"""A horse race as it unfolds in time: the gate, the turns, the finish, and any photograph and replay.

Nothing here draws or makes a sound, and nothing imports pygame. A scene steps the broadcast, acts on
the cues that come back, and draws what it then finds. The rules play a turn as its picture begins, so
whatever the viewers are told is taken from the picture and not from the round.
"""

from collections.abc import Collection, Mapping, Sequence
from random import Random
from typing import NamedTuple, Protocol, cast

from racegame.rounds.pacer import RacePacer
from racegame.rounds.swing import chances_now
from racegame.sim.horse_race import HorseRace, Stride
from racegame.sim.orders import GAMBLES, call_at
from racegame.sim.ridden import RiddenRace
from racegame.sim.rules import Pick
from racegame.ui.games.horse_race.acting import acted_as
from racegame.ui.games.horse_race.atmosphere import Atmosphere
from racegame.ui.games.horse_race.caller import Caller, Voice
from racegame.ui.games.horse_race.camera import POST_IN_SIGHT, POST_IN_WIDE_SIGHT, Camera
from racegame.ui.games.horse_race.close_finish import (
    CLOSE_FINISH,
    FASTEST_REPLAY,
    PHOTOGRAPH_SECONDS,
    REPLAY_END,
    REPLAY_SPEED,
    Photograph,
    Replay,
)
from racegame.ui.games.horse_race.cues import Cue, Galloped, RideBegun, Signal, TurnShown, Waited
from racegame.ui.games.horse_race.motion import Motion
from racegame.ui.games.horse_race.shots import Shot, ShotDirector, Take
from racegame.ui.games.horse_race.sight import Sight
from racegame.ui.games.horse_race.stalls import out_of_stalls
from racegame.ui.games.horse_race.standings import ShownHorse, counted_distances, drawn_places, unseen_overrun
from racegame.ui.gfx.easing import ease, lerp, ramp

GATE_SECONDS = 2.3
DICE_KEPT_SECONDS = 0.75  # into a move, for which the last throw stays to be read, unless a rest gave time
DICE_PICKED_UP_SECONDS = 0.06  # otherwise, since much else is painted in a move's first frame
RUN_OUT_SECONDS = 1.7  # of galloping after the winner's passing the post, by when the last horse has too

# Slow motion. Each pair is a start and an end, in seconds from when the winner reaches the line.
SLOWING = (-0.45, -0.12)
RECOVERING = (0.05, 0.35)
SLOWEST = 0.3  # share of the usual speed


class Viewpoint(Protocol):
    """Which horses matter to those who are watching. The answers may change as the race is run."""

    def followed(self) -> Collection[Pick]:
        """Return the horses that are preferred for a close shot."""

    def talked_of(self) -> Collection[Pick]:
        """Return the horses that the caller's "yours" lines are about."""

    def pinned(self) -> Collection[Pick]:
        """Return the horses that are pointed out on the track as the player's."""

    def marks(self) -> Mapping[Pick, str]:
        """Return the words, such as "YOUR BET", on the card of each horse that has any."""


class Viewing(NamedTuple):
    """How the race is being watched, which may change from one step to the next."""

    speed: float = 1  # that the player has chosen; a step's seconds have been multiplied by it
    is_steady: bool = False  # for reduced motion: one shot from start to finish, and no replay
    has_close_lens: bool = True  # its art has loaded


USUAL_VIEWING = Viewing()


class Broadcast:
    """Plays a race's turns as time passes, and keeps the cameras, the caller and the crowd in step with them.

    After each step, `field` is the horses to draw and `framing` the view of them. A round that has already
    begun is taken up where it was, with no wait in the gate.
    """

    def __init__(
        self,
        pacer: RacePacer,
        names: Sequence[str],
        viewpoint: Viewpoint,
        random: Random,
        voice: Voice | None = None,
    ) -> None:
        self.pacer = pacer
        self.round = pacer.round
        is_under_way = self.round.tick > 0
        self.motion = Motion(self.round.state, is_under_way)
        self.caller = Caller(cast(HorseRace, self.round.rules), names, viewpoint.talked_of, random, voice)
        self.atmosphere = Atmosphere(self.round.state.lead)
        self.photograph: Photograph | None = None  # while it is shown
        self.replay: Replay | None = None  # likewise
        self.clock = 0.0  # seconds in all the steps so far
        self.is_home = False  # the winner has reached the line
        self.shown_tick = self.round.tick  # how many turns have been acted out in full
        self._names = names
        self._viewpoint = viewpoint
        self._viewing = USUAL_VIEWING
        self._director = ShotDirector(viewpoint.followed, lambda: self.caller.horses_named, is_under_way)
        self._waited = GATE_SECONDS if is_under_way else 0.0
        self._has_replayed = False
        self._stays_with_winner = False
        self._rest = 0.0  # seconds of it, after this turn's move
        self._before = self._after = self.round.state  # the turn on screen; Skip takes the round past it
        self._time = 0.0  # seconds into the turn
        self._dice_kept = 0.0  # for how many of them the turn before's dice are shown
        self._live = self.motion.at(0)  # the horses as they are in the race, whatever is on air
        self.field = out_of_stalls(self._live)
        self._camera = Camera(self._director.take, self.field, has_close_lens=True)
        self.framing = self._camera.frame(self.field)
        self._aimed_at = self._live  # as it was when `framing` was last worked out
        self._aimed_with: tuple[Take, Viewing] | None = None
        self._gambling: tuple[int, ...] = ()  # the lane of any horse on a Push or a Gap in this turn
        self._solved_for: object = None
        self._solved: Mapping[Pick, float] = {}
        self._chances()  # now, so that the first frame does not wait for the solver

    @property
    def take(self) -> Take:
        return self._camera.take

    @property
    def shot(self) -> Shot:
        return self.take.shot

    @property
    def is_in_gate(self) -> bool:
        return self._waited < GATE_SECONDS

    @property
    def is_at_call(self) -> bool:
        """Whether the picture has shown a turn after which the jockey has still to be given an order."""
        return self.shown_tick == self.round.tick and self.pacer.is_order_due

    @property
    def has_result(self) -> bool:
        """Whether the picture has shown who won."""
        return self.is_home and not self._awaits_verdict

    @property
    def is_at_finish(self) -> bool:
        """Whether the slow motion at the line has begun. It stays true from then on."""
        return self._live.past_line > SLOWING[0]

    @property
    def is_replaying(self) -> bool:
        return self.replay is not None

    @property
    def landing(self) -> float:
        """From 0 to 1 as the horses move, while the dice of that move tumble. Otherwise it is 0."""
        if self._time >= self.motion.seconds:
            return 0
        return ramp(self._time, self._dice_kept, self.motion.seconds)

    def landing_of(self, lane: int) -> float:
        """Return `landing` for one horse.

        Its last throw is picked up early if that had one event, and the horse is now acting out another.
        """
        event = self._live.runners[lane].pose.event
        is_moving = self._time < self.motion.seconds
        if event and is_moving and self.shown_tick:
            last_act = acted_as(self.round.turns[self.shown_tick - 1][lane - 1])
            if last_act and last_act.event != event:
                return self._time / self.motion.seconds
        return self.landing

    @property
    def slowness(self) -> float:
        """The share of their usual speed at which the horses are being shown."""
        if self.photograph:
            return 0
        if self.replay:
            return REPLAY_SPEED if self.replay.past_line else 0
        past_line = self._live.past_line
        return lerp(1, SLOWEST, ease(ramp(past_line, *SLOWING)) - ease(ramp(past_line, *RECOVERING)))

    def skip_gate(self) -> None:
        """Cut the wait short, so that the next step starts the race."""
        self._waited = GATE_SECONDS

    def skip_replay(self) -> None:
        self.replay = None

    def stay_with_winner(self) -> None:
        """Cut from the empty straight to the winner, once the race is over."""
        self._stays_with_winner = True

    def step(self, seconds: float, viewing: Viewing = USUAL_VIEWING) -> list[Cue]:
        """Let less than a turn's time pass, and return what happened, in order."""
        self.clock += seconds
        self._viewing = viewing
        if self.is_in_gate:
            cues = self._wait(seconds)
        elif self.photograph:
            cues = self._develop(self.photograph, seconds)
        elif self.replay:
            cues = self._play_again(self.replay, seconds)
        else:
            cues = self._run(seconds)
        self.aim_camera(viewing)
        return cues

    def aim_camera(self, viewing: Viewing) -> None:
        """Bring `field` and `framing` up to date. Every step does so."""
        self._viewing = viewing
        take = self._take_on_air()
        is_unchanged = self._aimed_at is self._live and (take, viewing) == self._aimed_with
        if is_unchanged and not self.replay:
            return
        self._aimed_at = self._live
        self._aimed_with = (take, viewing)
        if self.replay:
            self.field = self.motion.at(self.motion.seconds + self.replay.past_line)
        else:
            self.field = out_of_stalls(self._live)
        has_lost_lens = self.framing.lens.is_close and not viewing.has_close_lens
        if take != self.take or has_lost_lens:
            # A replay shares out its turf by who is beside the winner at the line.
            at_cut = self.motion.at(self.motion.seconds) if self.replay else self.field
            self._camera = Camera(take, at_cut, viewing.has_close_lens)
        self.framing = self._camera.frame(self.field)
        if self.shot is Shot.WINNER:
            in_shot = {lane: self.field.runners[lane] for lane in self.framing.lane_y}
            self.field = self.field._replace(runners=in_shot)

    def sight(self) -> Sight:
        """Return all that the viewers have seen of the live race."""
        live = self._live
        runners = live.runners
        overrun = unseen_overrun(live, self._before, self._after)
        shown = self.round.states[: self.shown_tick + 1]
        post_in_sight = POST_IN_WIDE_SIGHT if self._viewing.is_steady else POST_IN_SIGHT
        return Sight(
            races=shown[:-1] if shown[-1].order else shown,
            distances={lane: runner.distance - overrun for lane, runner in runners.items()},
            acting={lane: runner.pose.event for lane, runner in runners.items() if runner.pose.event},
            in_shot=self._lanes_in_shot(),
            is_post_in_sight=live.past_line > -post_in_sight,
            gambling=self._gambling,
            is_ridden=isinstance(self.round.rules, RiddenRace),
        )

    def standings(self) -> list[ShownHorse]:
        """Return the horses in lane order. Distances count up as they move, and places change as noses do."""
        pinned = self._viewpoint.pinned()
        marks = self._viewpoint.marks()
        distances = counted_distances(self._live, self._before, self._after, self.motion.line)
        if self.is_home and self._after.photo_finish:
            distances |= dict.fromkeys(self._after.leaders, self._after.lead)  # on which they were level
        chances = self._chances()
        places = self._places()
        return [
            ShownHorse(
                lane=lane,
                name=name,
                distance=distances[lane],
                place=places[lane],
                stride=self.round.turns[self.shown_tick - 1][lane - 1] if self.shown_tick else None,
                is_pinned=lane in pinned,
                mark=marks.get(lane, ""),
                chance=None if chances is None else chances[lane],
            )
            for lane, name in zip(self._live.runners, self._names, strict=True)
        ]

    def _lanes_in_shot(self) -> list[int]:
        return [lane for lane, runner in self.field.runners.items() if self.framing.shows(runner.nose)]

    def _chances(self) -> Mapping[Pick, float] | None:
        """Return the chances after the turns shown, on the present order, unless they must be withheld."""
        if self._awaits_verdict or self.is_at_call:
            return None
        now = (self.shown_tick, self.round.rules)
        if self._solved_for != now:
            self._solved_for = now
            self._solved = chances_now(self.round, self.shown_tick)
        return self._solved

    def _wait(self, seconds: float) -> list[Cue]:
        cues: list[Cue] = []
        if seconds > 0 and self._waited == 0:
            self.caller.announce_gate()
            cues.append(Signal.CALL_TO_POST)
        self._waited += seconds
        return [*cues, Waited(seconds)]

    def _run(self, seconds: float) -> list[Cue]:
        cues: list[Cue] = []
        galloped = seconds * self.slowness
        was_acting = {lane: runner.pose.event for lane, runner in self._live.runners.items()}
        was_waiting = self.pacer.is_waiting
        for strides in self.pacer.run(galloped):
            cues += self._begin_turn(strides)
        self._time = self.pacer.progress * self.pacer.seconds
        self._live = self.motion.at(self._time)
        if self._time >= self.motion.seconds:
            cues += self._show_turns_up_to(self.round.tick)
        if self._is_stumble_news(was_acting):
            cues.append(Signal.STUMBLE)
        if self._live.past_line >= 0 and not self.is_home:
            cues.append(self._cross_line())
        cues.append(Galloped(galloped))

        if self.pacer.is_waiting:
            self.motion.rest_until(self._time)
            self._director.show_whole_field()
            self.caller.fall_silent()
            if not was_waiting:
                cues.append(Signal.ORDER_DUE)
            return cues

        sight = self.sight()
        self._director.watch(seconds, self._viewing.speed, sight, self._viewing.has_close_lens)
        self.aim_camera(self._viewing)
        sight = sight._replace(in_shot=self._lanes_in_shot())  # of any new shot
        self.caller.watch(seconds, sight)
        self.atmosphere.watch(galloped * self.framing.speed, seconds, sight, self.pacer.seconds)
        if self._live.past_line > RUN_OUT_SECONDS:
            cues.append(self._after_run_out())
        return cues

    def _begin_turn(self, strides: Sequence[Stride]) -> list[Cue]:
        pacer = self.pacer
        self._before = pacer.before
        self._after = pacer.after
        has_rested = self._rest > 0
        self._dice_kept = (
            DICE_KEPT_SECONDS if self.round.tick > 1 and not has_rested else DICE_PICKED_UP_SECONDS
        )
        self._rest = pacer.seconds - pacer.move_seconds
        self.motion.begin_turn(pacer.after, strides, pacer.move_seconds, self._rest)
        if self.round.tick > 1:
            return [*self._show_turns_up_to(self.round.tick - 1), *self._begin_ride(strides)]
        self.caller.announce_off()
        return [Signal.OFF, *self._begin_ride(strides)]

    def _begin_ride(self, strides: Sequence[Stride]) -> list[Cue]:
        """Tell the cameras and the caller of the order that a ridden horse's turn is run on."""
        rules = self.round.rules
        if not isinstance(rules, RiddenRace):
            return []
        ride = strides[rules.lane - 1].ride
        assert ride
        self._gambling = (rules.lane,) if ride.order in GAMBLES else ()
        if self.round.tick > 1:
            earlier, latest = (call_at(race.distance(rules.lane)) for race in self.round.states[-3:-1])
            if latest != earlier:
                self.caller.announce_order(rules, ride.order)
        return [RideBegun(ride)]

    def _show_turns_up_to(self, tick: int) -> list[Cue]:
        turns = self.round.turns[self.shown_tick : tick]
        self.shown_tick += len(turns)
        return [TurnShown(strides) for strides in turns]

    def _is_stumble_news(self, was_acting: Mapping[int, str | None]) -> bool:
        """Return whether a horse that the crowd has its eye on has just begun to stumble."""
        return any(
            lane in self.pacer.before.leaders or lane in self._viewpoint.pinned()
            for lane, runner in self._live.runners.items()
            if runner.pose.event == "stumbles" and was_acting[lane] != "stumbles" and self.round.tick > 1
        )

    def _cross_line(self) -> Signal:
        self.is_home = True
        race = self.pacer.after
        if not race.photo_finish:
            return self._name_winner()
        self._live = self.motion.at(self.motion.seconds)  # back to the instant at which the nose met the line
        self.photograph = Photograph(race)
        self.caller.announce_photo()
        return Signal.PHOTOGRAPH

    def _develop(self, photograph: Photograph, seconds: float) -> list[Cue]:
        had_verdict = photograph.has_verdict
        photograph.age += seconds
        if photograph.age >= PHOTOGRAPH_SECONDS:
            self.photograph = None
        if photograph.has_verdict and not had_verdict:
            return [self._name_winner()]
        return []

    def _name_winner(self) -> Signal:
        self.caller.announce_winner(self._finishing_order[0])
        return Signal.WINNER

    def _after_run_out(self) -> Signal:
        race = self.pacer.after
        margin = race.lead - race.distance(self._finishing_order[1])
        if self._has_replayed or self._viewing.is_steady or margin > CLOSE_FINISH:
            return Signal.OVER
        self._has_replayed = True
        self.replay = Replay(race)
        self.caller.announce_replay()
        return Signal.REPLAY

    def _play_again(self, replay: Replay, seconds: float) -> list[Cue]:
        shown_before = replay.past_line
        replay.age += seconds * min(1, FASTEST_REPLAY / self._viewing.speed)
        if replay.past_line < REPLAY_END:
            return [Galloped(replay.past_line - shown_before)]
        self.replay = None
        return [Signal.OVER]

    def _take_on_air(self) -> Take:
        if self.photograph:
            return Take(Shot.PHOTOGRAPH, tuple(self.photograph.race.leaders))
        if self.replay:
            return Take(Shot.REPLAY, self._finishing_order[:2])
        if self._stays_with_winner:
            return Take(Shot.WINNER, () if self._viewing.is_steady else self._finishing_order[:1])
        return Take(Shot.WIDE) if self._viewing.is_steady else self._director.take

    @property
    def _finishing_order(self) -> tuple[int, ...]:
        order = self.pacer.after.order
        assert order
        return order

    @property
    def _awaits_verdict(self) -> bool:
        return self.photograph is not None and not self.photograph.has_verdict

    def _places(self) -> Mapping[int, int | None]:
        race = self.pacer.after
        if self.is_home:
            photographed = race.leaders if self._awaits_verdict else ()
            return {lane: 1 if lane in photographed else race.place(lane) for lane in race.lanes}
        if self.shown_tick == 0 and self._time <= self.motion.seconds / 2:
            return dict.fromkeys(race.lanes)
        return drawn_places(self._live)
