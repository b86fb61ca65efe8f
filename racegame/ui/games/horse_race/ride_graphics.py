"""The graphics and sounds of a ridden horse, live or in a replay: its sum, its tack and its third die."""

from collections.abc import Sequence
from typing import NamedTuple

from racegame.sim.horse_race import Stride
from racegame.sim.orders import GAMBLES, Order, Ride
from racegame.sim.ridden import RiddenRace
from racegame.sim.tack import PIECES, Piece
from racegame.ui.games.horse_race.cues import Cue, RideBegun, TurnShown
from racegame.ui.games.horse_race.graphics import big_throw, third_die
from racegame.ui.games.horse_race.graphics.all_dice import BESIDE_RIDDEN_HORSE, draw_all_dice
from racegame.ui.games.horse_race.graphics.my_horse import RIDDEN_PANEL, Riding, draw_my_horse
from racegame.ui.games.horse_race.graphics.tack import RACK, draw_tack
from racegame.ui.games.horse_race.overlay import CaptionPlace, RaceContext, RaceFrame
from racegame.ui.games.horse_race.ridden_sum import BIG_GAIN, Boost, Term, boost_of, terms_of
from racegame.ui.games.horse_race.runner_art import ORDER_ACTS
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.scene import Env

CAPTION_OVER_THIRD_DIE = CaptionPlace(x=third_die.PANEL.cx, drop=172, room=700)

# Seconds of the race.
TUMBLING_SECONDS = 0.45  # from the start of a turn until its third die lands, and any big throw is shown
FRESH_SECONDS = 0.25  # for which a piece swells as it fires
LIT_SECONDS = 1.3  # for which it stays lit, unless the race is waiting

DIE_VOLUME = 0.8
OUTCOME_VOLUME = 0.7
TACK_VOLUME = 0.7
TACK_X = 300


class BigThrow(NamedTuple):
    """A turn whose face and tack gave so much that they are shown before its dice have landed."""

    stride: Stride
    boost: Boost
    fired: dict[Piece, int]


class RideGraphics:
    """Follows a broadcast's cues, and so shows no more of a ride than the picture has reached."""

    def __init__(
        self,
        env: Env,
        context: RaceContext,
        hooks: Sequence[Piece] = (),
        draw_face: big_throw.FacePainter | None = None,
    ) -> None:
        """`hooks` is the order in which the tack hangs, if that is known. `draw_face` adorns a big throw."""
        self._draw_face = draw_face
        self._env = env
        self._round = context.round
        self.lane = self._rules.lane
        self._worn = tuple(hooks) if hooks else tuple(sorted(self._rules.mount.tack, key=PIECES.index))
        self._ride: Ride | None = None  # of the turn that is being acted out
        self._ride_age = 0.0
        self._big: BigThrow | None = None  # if that turn is one
        self._ride_tick = 0  # how many turns had been shown when it began
        self._shown_tick = self._round.tick
        self._shown_age = 0.0
        self._terms: tuple[Term, ...] = ()  # of the last turn shown
        self._fired: dict[Piece, int] = {}  # likewise
        if self._shown_tick:
            self._add_up(self._round.turns[-1])

    @property
    def big_throw(self) -> BigThrow | None:
        """The turn that is being acted out, if it is a big throw and the time to show that has come."""
        return self._big if self._ride_age >= TUMBLING_SECONDS else None

    def wants(self) -> Sequence[AnyAsset]:
        return tuple(ORDER_ACTS.values())

    def play(self, seconds: float) -> None:
        """Let the race's time pass."""
        was_tumbling = self._ride_age < TUMBLING_SECONDS
        self._ride_age += seconds
        self._shown_age += seconds
        if self._ride and was_tumbling and self._ride_age >= TUMBLING_SECONDS:
            self._sound_landing(self._ride)
            if self._big:
                self._env.audio.play("burst", OUTCOME_VOLUME, TACK_X)

    def react(self, cues: Sequence[Cue]) -> None:
        for cue in cues:
            match cue:
                case RideBegun(ride):
                    self._ride = ride
                    self._ride_age = 0
                    self._ride_tick = self._shown_tick
                    self._big = self._big_throw_begun()
                    if ride.order in GAMBLES:
                        self._env.audio.play("die_bounce", DIE_VOLUME)
                case TurnShown(strides):
                    self._shown_tick += 1
                    self._shown_age = 0
                    self._add_up(strides)
                    if self._fired:
                        self._env.audio.play("chip", TACK_VOLUME, TACK_X)

    def draw(self, canvas: Canvas, frame: RaceFrame, tack_x: float = RACK.x) -> None:
        broadcast = frame.broadcast
        is_lively = self._env.is_lively
        order = None if broadcast.is_at_call else self._order_in_force()
        panel = RIDDEN_PANEL.moved(0, self._env.view.bounds.bottom)
        landing = broadcast.landing if is_lively else 0
        horse = frame.horses[self.lane - 1]
        big = self.big_throw
        if big and self._shown_tick == self._ride_tick:
            horse = horse._replace(stride=None)  # or the last turn's sum would be taken for this one's
        draw_my_horse(canvas, horse, panel, landing, Riding(order, self._terms))
        if broadcast.photograph or broadcast.replay:
            return
        self._draw_tack(canvas, RACK._replace(x=tack_x).moved(0, frame.top), broadcast.is_at_call)
        if broadcast.pacer.is_waiting or frame.is_held:
            return
        if big:
            big_throw.draw_big_throw(canvas, big.boost, big_throw.PANEL.moved(0, frame.top), self._draw_face)
        if self._ride and not broadcast.is_home:
            self._draw_third_die(canvas, self._ride, frame.top)

    def draw_all_dice(self, canvas: Canvas, frame: RaceFrame) -> None:
        """Draw every horse's dice beside the ridden horse's panel, if the player has asked for them."""
        if self._env.settings.all_dice:
            draw_all_dice(canvas, frame.horses, BESIDE_RIDDEN_HORSE.moved(0, self._env.view.bounds.bottom))

    @property
    def _rules(self) -> RiddenRace:
        rules = self._round.rules
        assert isinstance(rules, RiddenRace)
        return rules

    def _order_in_force(self) -> Order:
        if self._ride:
            return self._ride.order
        return self._rules.order_in(self._round.states[self._shown_tick])

    def _add_up(self, strides: Sequence[Stride]) -> None:
        before = self._round.states[self._shown_tick - 1]
        stride = strides[self.lane - 1]
        self._terms = terms_of(self._rules, before, stride)
        self._fired = self._rules.pieces_fired(before, stride)

    def _big_throw_begun(self) -> BigThrow | None:
        before = self._round.states[self._shown_tick]
        stride = self._round.turns[self._shown_tick][self.lane - 1]
        boost = boost_of(self._rules, before, stride)
        if boost.amount < BIG_GAIN:
            return None
        return BigThrow(stride, boost, self._rules.pieces_fired(before, stride))

    def _draw_tack(self, canvas: Canvas, box: Box, is_at_call: bool) -> None:
        if big := self.big_throw:
            fired = big.fired
            age = self._ride_age - TUMBLING_SECONDS
        else:
            age = self._shown_age
            fired = self._fired if age < LIT_SECONDS or is_at_call else {}
        is_fresh = self._env.is_lively and bool(fired) and age < FRESH_SECONDS
        draw_tack(canvas, self._worn, fired, box, is_fresh)

    def _sound_landing(self, ride: Ride) -> None:
        if ride.order not in GAMBLES:
            return
        audio = self._env.audio
        audio.play("die_settle", DIE_VOLUME)
        audio.play("burst" if ride.order_gain > 0 else "breaks_stride", OUTCOME_VOLUME)
        if ride.order == "gap" and ride.order_gain > 0:
            audio.play("cheer", OUTCOME_VOLUME)

    def _draw_third_die(self, canvas: Canvas, ride: Ride, top: float) -> None:
        gamble = self._rules.mount.gamble(ride.order)
        if gamble is None:
            return
        box = third_die.PANEL.moved(0, top)
        if self._env.is_lively and self._ride_age < TUMBLING_SECONDS:
            third_die.draw_tumbling(canvas, ride.order, gamble, box, self._ride_age / TUMBLING_SECONDS)
        else:
            third_die.draw_landed(canvas, ride, gamble, box)
