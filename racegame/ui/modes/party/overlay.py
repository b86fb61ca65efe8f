"""A party's race: the caller names those who backed each horse, and each seat has a badge."""

import dataclasses
from collections.abc import Collection, Sequence
from functools import partial

from racegame.artspec.stage import WIDTH
from racegame.commentary.party import DECIDER, LINES
from racegame.modes.party.guests import Guest
from racegame.sim.horse_race import LANES
from racegame.sim.rules import Pick
from racegame.ui.control import Control
from racegame.ui.games.horse_race.caller import Voice
from racegame.ui.games.horse_race.cues import Cue
from racegame.ui.games.horse_race.graphics.all_dice import TOP_LEFT, draw_all_dice
from racegame.ui.games.horse_race.graphics.running_order import tile_boxes
from racegame.ui.games.horse_race.overlay import CaptionPlace, RaceContext, RaceFrame, RaceLayout, RaceOverlay
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.modes.party.race_badges import RaceActions, RaceBadges
from racegame.ui.modes.party.seats import DISC, draw_seats, in_words
from racegame.ui.scene import Env

CAPTION = CaptionPlace(x=WIDTH / 2, drop=200, room=1700)
CAPTION_BESIDE_DICE = CAPTION._replace(x=1226, room=1230)

# The discs of a horse's backers hang from its tile in the running order.
BACKERS_DROP = 15
BACKER_SIZE = 0.9
BACKER_STEP = DISC * BACKER_SIZE + 2


class PartyOverlay(RaceOverlay):
    """The graphics and controls of a race that several players watch, each with bets of their own."""

    def __init__(self, env: Env, context: RaceContext, actions: RaceActions, is_decider: bool) -> None:
        super().__init__(env, context)
        self.shows_closing_line = actions.game == "full-card"
        self._actions = actions
        self._is_decider = is_decider
        self._badges = RaceBadges(context.round, env.audio, actions)
        self._backers_by_lane: dict[int, tuple[Guest, ...]] = {}
        self._backers_found_for: object = None

    def followed(self) -> Collection[Pick]:
        return {pick for ticket in self.context.round.riding for pick in ticket.offer.selection}

    def talked_of(self) -> Collection[Pick]:
        return {lane for lane in LANES if self._backers(lane)}

    def voice(self) -> Voice:
        lines = LINES | DECIDER if self._is_decider else LINES
        return Voice(lines, who=lambda lane: in_words(self._backers(lane)))

    @property
    def is_betting_open(self) -> bool:
        return self._badges.is_dealing

    def rest_seconds(self) -> float:
        return self._badges.rest_seconds()

    def note_on_resuming(self) -> str | None:
        if self._actions.game == "pick":
            return None
        return (
            "Cashing out is still open." if self.is_betting_open else "It has jumped to where betting closed."
        )

    def controls(self, usual: list[Control], layout: RaceLayout) -> list[Control]:
        return self._badges.controls(layout.bottom) + [self._asking_first(control) for control in usual]

    def update(self, seconds: float, is_held: bool) -> None:
        self._badges.update(seconds, is_held)

    def react(self, cues: Sequence[Cue]) -> None:
        self._badges.shown.react(cues)

    def draw(self, canvas: Canvas, frame: RaceFrame) -> None:
        self.draw_order(canvas, frame)
        self._badges.has_shown_result = frame.broadcast.has_result
        self._badges.draw_notices(canvas)
        for lane, tile in tile_boxes(self.slots, frame.top).items():
            self._draw_backers(canvas, lane, tile)
        if self.env.settings.all_dice:
            draw_all_dice(canvas, frame.horses, TOP_LEFT.moved(0, frame.top), rows=2)
            self.draw_caption(canvas, frame, CAPTION_BESIDE_DICE)
        else:
            self.draw_caption(canvas, frame, CAPTION)

    def _draw_backers(self, canvas: Canvas, lane: int, tile: Box) -> None:
        backers = self._backers(lane)
        if not backers:
            return
        width = min(tile.w, BACKER_STEP * len(backers))
        row = Box.around(0, 0, width, BACKER_STEP)
        paint = partial(draw_seats, canvas, backers, row.right, row.cy, size=BACKER_SIZE, room=width)
        looks = tuple((guest.colour, guest.symbol) for guest in backers)
        canvas.sticker(row, looks, paint, moved=(tile.cx, tile.bottom + BACKERS_DROP))

    def _backers(self, lane: int) -> tuple[Guest, ...]:
        """Return those who have a ticket riding on this horse alone, in seat order."""
        race = self.context.round
        guests = self._actions.guests()
        if self._backers_found_for != (len(race.commands), guests):
            self._backers_found_for = (len(race.commands), guests)
            backed = {(ticket.seat, ticket.offer.selection) for ticket in race.riding}
            self._backers_by_lane = {
                each: tuple(guest for seat, guest in enumerate(guests) if (seat, (each,)) in backed)
                for each in LANES
            }
        return self._backers_by_lane[lane]

    def _asking_first(self, control: Control) -> Control:
        """One player must not end everybody's race with a slip, so Skip asks until the winner is known."""
        if control.id != "skip" or self._badges.has_shown_result:
            return control
        return dataclasses.replace(control, action=self._actions.ask_to_skip)
