"""The horse race on screen, in every mode.

A `Broadcast` says what happens when, a `TrackPicture` draws that, and a `RaceOverlay` adds what one mode
needs. The scene joins them, and turns the broadcast's cues into sounds.
"""

from collections.abc import Mapping, Sequence
from typing import final

from racegame.artspec.stage import WIDTH
from racegame.sim.horse_race import Race, Stride
from racegame.ui.common.context import RoundPreview
from racegame.ui.common.result import ResultPanel
from racegame.ui.common.round_scene import RoundScene
from racegame.ui.control import Control
from racegame.ui.games.horse_race.art import circle_art, race_art
from racegame.ui.games.horse_race.broadcast import Broadcast, Viewing
from racegame.ui.games.horse_race.circle import WinnersCircle
from racegame.ui.games.horse_race.cues import Cue, Galloped, RideBegun, Signal, Waited
from racegame.ui.games.horse_race.default_overlays import default_overlay
from racegame.ui.games.horse_race.overlay import RaceContext, RaceFrame, RaceLayout, RaceOverlay
from racegame.ui.games.horse_race.setting import setting_for
from racegame.ui.games.horse_race.track_picture import TrackPicture
from racegame.ui.games.horse_race.voice_over import VoiceOver
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.scene import Env, Scene

BOTTOM_MARGIN = 16
BUGLER_X = WIDTH * 0.7
CUE_VOLUME = 0.8  # of the bell, the gate and the crowd's cries
ROAR_AFTER_FINISH = 0.6  # share of the roar that goes on, which leaves room for the cheer
MURMUR_DROWNED = 0.6  # share of the murmur that is lost under a full roar


@final
class HorseScene(RoundScene[Race, tuple[Stride, ...]]):
    """A horse race shown as on television, under the overlay of the mode that it is run in."""

    def __init__(self, env: Env, context: RaceContext, overlay: RaceOverlay | None = None) -> None:
        """Without an overlay it has the Full card's if the context has live betting, and else Classic's."""
        super().__init__(env, context)
        self.overlay = overlay if overlay is not None else default_overlay(env, context)
        self.has_speeds = self.overlay.has_speeds
        self.no_bet = self.overlay.no_bet
        self.pacer = self.overlay.pacer()
        self.broadcast = Broadcast(
            self.pacer, context.preview.names, self.overlay, env.random, self.overlay.voice()
        )
        self._voice_over = VoiceOver(env.audio, self.broadcast.caller, context.preview)
        self._rain = setting_for(context.preview).rain
        self._picture = TrackPicture(
            env, context.preview, self.broadcast, self.overlay.shows_closing_line, self.overlay.shows_markers
        )
        self._has_close_lens = False  # as the last frame found
        self._result_button: Control | None = None  # once the race is over, if the overlay has one
        self._built_for: object = None  # what the usual controls and the ticket boxes were built from
        self._usual_controls: list[Control] = []
        self._shown_tickets: dict[int, Box] = {}
        if note := self.overlay.note_on_resuming():
            self.hold_if_resumed(note)
        if self.broadcast.is_at_call:
            self.release()  # it waits anyway

    @staticmethod
    def art(preview: RoundPreview) -> Sequence[AnyAsset]:
        return race_art(preview)

    def needs(self) -> Sequence[AnyAsset]:
        return (*self._picture.needs(), *self.overlay.needs())

    def wants(self) -> Sequence[AnyAsset]:
        preview = self.context.preview
        return (*race_art(preview), *circle_art(preview), *self.overlay.wants())

    def result(self, result_panel: ResultPanel, next_preview: RoundPreview) -> Scene:
        return WinnersCircle(self.env, self.context, result_panel, next_preview)

    @property
    def shown_tick(self) -> int:
        return self.broadcast.shown_tick

    @property
    def has_shown_result(self) -> bool:
        return self.broadcast.has_result

    @property
    def is_betting_open(self) -> bool:
        return self.overlay.is_betting_open

    @property
    def corner(self) -> Box:
        usual = super().corner
        if self.overlay.has_corner_below:
            return usual._replace(y=self.env.view.bounds.bottom - BOTTOM_MARGIN - usual.h)
        return usual

    def controls(self) -> list[Control]:
        self._rebuild_if_stale()
        layout = RaceLayout(self.top, self.env.view.bounds.bottom, self._shown_tickets, self.is_held)
        controls = self.overlay.controls(list(self._usual_controls), layout)
        if self._result_button:
            return [*controls, self._result_button]
        return controls

    def hurry(self) -> None:
        self.overlay.note_stray_click()
        if self.broadcast.is_replaying:
            self.broadcast.skip_replay()
            self.env.audio.hush()
        elif not self.overlay.can_be_hurried:
            return
        elif self.broadcast.is_in_gate:
            self.broadcast.skip_gate()
            self.env.audio.cut_short("bugle")
        elif self.broadcast.is_at_finish:
            self._end()

    def update(self, seconds: float) -> None:
        self.overlay.update(seconds, self.is_held)
        super().update(seconds)

    def play(self, seconds: float) -> None:
        if self.overlay.fills_this_frame():
            return
        cues = self.broadcast.step(seconds, self._viewing())
        self._voice_over.follow(seconds / self.speed, self.speed, self.broadcast.pacer.is_waiting)
        for cue in cues:
            self._act_on(cue)
        self.overlay.play(seconds, self.broadcast)
        self.overlay.react(cues)

    def ambience(self) -> Mapping[str, float]:
        roar = self.broadcast.atmosphere.excitement
        if self.broadcast.is_home:
            roar *= ROAR_AFTER_FINISH
        return {"crowd_murmur": 1 - MURMUR_DROWNED * roar, "crowd_roar": roar, "rain": self._rain}

    def draw(self, canvas: Canvas) -> None:
        broadcast = self.broadcast
        self._has_close_lens = self._picture.has_close_lens(canvas.assets)
        broadcast.aim_camera(self._viewing())  # the settings or the art may have changed while it was stopped
        horses = broadcast.standings()
        self._picture.draw(canvas, horses, is_stopped=self.is_held or self.env.scenes.top is not self)
        self.overlay.draw(canvas, RaceFrame(broadcast, horses, self.top, self.is_held))
        self.draw_tickets(canvas)
        self.draw_hold(canvas)

    def _viewing(self) -> Viewing:
        return Viewing(self.speed, is_steady=not self.env.is_lively, has_close_lens=self._has_close_lens)

    def _rebuild_if_stale(self) -> None:
        """Controls are asked for in every frame but seldom change, so they are kept."""
        page = self.tickets.open_page
        now = (self.top, self.is_held, self.speed, len(self.context.round.commands), page)
        if self._built_for != now:
            self._built_for = now
            self._usual_controls = super().controls()
            self._shown_tickets = self.tickets.boxes(self.corner)

    def _act_on(self, cue: Cue) -> None:
        audio = self.env.audio
        match cue:
            case Waited(seconds) | Galloped(seconds):
                self._picture.update(seconds)
            case Signal.CALL_TO_POST:
                audio.play("bugle", x=BUGLER_X)
            case Signal.OFF:
                audio.play("bell", CUE_VOLUME)
                audio.play("gate", CUE_VOLUME)
            case Signal.ORDER_DUE:
                audio.play("pair", CUE_VOLUME)
            case RideBegun():
                self.keep_focus_in_sight()  # or Enter would give the same order at the next call
            case Signal.STUMBLE:
                audio.play("gasp", CUE_VOLUME)
            case Signal.PHOTOGRAPH:
                audio.play("shutter")
            case Signal.WINNER:
                audio.play("cheer", CUE_VOLUME)
            case Signal.OVER:
                self._end()

    def _end(self) -> None:
        """Go on to the result, or offer the overlay's button that leads there."""
        if self._result_button:
            return
        self._result_button = self.overlay.result_button()
        if self._result_button:
            self.focus = self._result_button.id
            self.broadcast.stay_with_winner()
        else:
            self.context.end()
