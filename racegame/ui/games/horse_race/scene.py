"""The horse race, shown like a broadcast: the gate, the running, the finish and any photograph."""

from collections.abc import Mapping, Sequence

from racegame.artspec.stage import LANE_SCALE, WIDTH
from racegame.rounds.pacer import Pacer
from racegame.rounds.swing import chances_now
from racegame.sim.horse_race import BETS_CLOSE, LANES, LENGTH, Race, Stride
from racegame.sim.rules import Pick
from racegame.ui.common.context import RoundContext, RoundPreview
from racegame.ui.common.result import ResultPanel
from racegame.ui.common.round_scene import RoundScene
from racegame.ui.control import Control
from racegame.ui.games.horse_race import course, hud, photo
from racegame.ui.games.horse_race.art import PACES, circle_art, race_art, runners, setting_for
from racegame.ui.games.horse_race.bookmaker import Bookmaker
from racegame.ui.games.horse_race.caller import Caller, Moment, Voice
from racegame.ui.games.horse_race.circle import WinnersCircle
from racegame.ui.games.horse_race.field import HorseSprites
from racegame.ui.games.horse_race.motion import Motion
from racegame.ui.games.horse_race.weather import Weather
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.easing import chase, clamp, ease, lerp, ramp
from racegame.ui.scene import Env, Scene
from racegame.ui.widgets.bubbles import caption

GATE_SECONDS = 2.3
SLOWEST, SLOWING, RECOVERING = 0.3, (-0.55, -0.15), (0.05, 0.35)  # slow motion, in seconds from the line
CAPTION, CAPTION_BESIDE_CHIPS = (752, 1340), (1022, 820)  # its middle, and its room
LINGER = 0.35  # seconds after the last horse is past the post


class HorseScene(RoundScene[Race, tuple[Stride, ...]]):
    """A mode may give it other graphics, another voice and another pace."""

    def __init__(
        self,
        env: Env,
        context: RoundContext[Race, tuple[Stride, ...]],
        voice: Voice | None = None,
        pacer: Pacer[Race, tuple[Stride, ...]] | None = None,
    ) -> None:
        super().__init__(env, context)
        self.pacer = pacer or self.pacer
        preview, under_way = context.preview, context.round.tick > 0
        self._setting, self._runners = setting_for(preview), runners(preview)
        self.motion = Motion(context.round.state, self.followed, under_way)
        self.caller = Caller(preview.names, self.talked_of, env.random, voice)
        self._field, self._weather = HorseSprites(env, self.motion, preview), Weather(env, self._setting)
        self._waited = GATE_SECONDS if under_way else 0.0
        self._clock = self._excitement = self._lingered = 0.0
        self._crossed = False
        self._built: tuple[object, list[Control], dict[int, Box]] = None, [], {}
        self._chances = chances_now(context.round, context.round.tick)
        self._bookmaker = context.live_betting and Bookmaker(env, context, context.live_betting)
        self.shows_closing_line = bool(context.live_betting)
        if context.live_betting:
            self.hold_if_resumed(
                f"Betting is {'still open' if context.live_betting.prices.is_open else 'now closed'}."
            )
        self.photograph: photo.Photograph | None = None

    @staticmethod
    def art(preview: RoundPreview) -> Sequence[AnyAsset]:
        return race_art(preview)

    @property
    def is_betting_open(self) -> bool:
        return self.context.live_betting is not None and self.context.live_betting.prices.is_open

    def followed(self) -> set[Pick]:
        """The horses that the camera keeps in view."""
        return self.context.picks()

    def talked_of(self) -> set[Pick]:
        """The horses that the caller's "yours" lines are about."""
        return self.context.picks(alone=True)

    def pinned(self) -> set[Pick]:
        """The horses that are pointed out as the player's."""
        return self.context.picks()

    def marks(self) -> dict[Pick, str]:
        return dict.fromkeys(self.context.picks(), "YOUR BET")

    def finish(self) -> None:
        """The last horse is past the post."""
        self.context.end()

    def needs(self) -> Sequence[AnyAsset]:
        return (*self._setting.art, *(self._runners[pace] for pace in PACES))

    def wants(self) -> Sequence[AnyAsset]:
        return (*circle_art(self.context.preview), *race_art(self.context.preview))

    def result(self, result_panel: ResultPanel, next_preview: RoundPreview) -> Scene:
        return WinnersCircle(self.env, self.context, result_panel, next_preview)

    def hurry(self) -> None:
        if self._is_in_gate:
            self._waited = GATE_SECONDS
            self.env.audio.cut_short("bugle")
        elif self.motion.past_line > SLOWING[0]:
            self.finish()

    def controls(self) -> list[Control]:
        """They are asked for in every frame, but change only with these."""
        race, page = self.context.round, self.pager.visible(len(self.context.tickets))
        now = (self.top, self.is_held, self.env.settings.speed, len(race.commands), page)
        if self._built[0] != now:
            self._built = now, super().controls(), self.ticket_boxes()
        _, pace, tickets = self._built
        return pace + (self._bookmaker.controls(self.top, self.cards, tickets) if self._bookmaker else [])

    def update(self, seconds: float) -> None:
        if self._bookmaker:
            self._bookmaker.update(seconds, self.is_held)
        super().update(seconds)

    def play(self, seconds: float) -> None:
        self._clock += seconds
        self._excitement = chase(self._excitement, self._tension(), seconds, 0.7)
        if self._is_in_gate:
            self._wait(seconds)
        elif self.photograph:
            self._develop(self.photograph, seconds)
        else:
            self._run(seconds)

    def ambience(self) -> Mapping[str, float]:
        roar = self._excitement * (0.6 if self._crossed else 1)  # leaves room for the cheer
        return {"crowd_murmur": 1 - 0.6 * roar, "crowd_roar": roar, "rain": self._setting.is_wet}

    def draw(self, canvas: Canvas) -> None:
        field, tick, bookmaker = self._standings(), self.context.round.tick, self._bookmaker
        lift = hud.PRICES_HEIGHT if bookmaker else 0  # keeps the nearest lane clear of the taller cards
        with canvas.lifted(lift):
            self._draw_race(canvas)
            if tick and not self.photograph:
                hud.draw_tags(canvas, self.motion, field)
        if self.photograph:
            self.photograph.draw(canvas, self.env.is_lively, lift)
        self.draw_graphics(canvas, field)
        self.draw_tickets(canvas)
        self.draw_hold(canvas)

    def draw_graphics(self, canvas: Canvas, field: Sequence[hud.ShownHorse]) -> None:
        bookmaker = self._bookmaker
        self.draw_progress(canvas, field)
        hud.draw_cards(canvas, self.cards, field)
        if bookmaker:
            bookmaker.draw(canvas, self.top)
        if self.caller.line:
            x, room = CAPTION_BESIDE_CHIPS if bookmaker else CAPTION
            caption(canvas, self.caller.line, x, self.top + 122, room)

    def draw_progress(self, canvas: Canvas, field: Sequence[hud.ShownHorse], note: str = "") -> None:
        tick, closes = self.context.round.tick, self.shows_closing_line
        note = note or (f"Turn {tick}" if tick else "At the start")
        hud.draw_progress(canvas, self.top, self._setting.race, note, field, BETS_CLOSE if closes else None)
        hud.draw_countdown(
            canvas, self.top, field, "HOME" if self._crossed else "FINAL TURN" * self.motion.is_final
        )

    def _draw_race(self, canvas: Canvas) -> None:
        sheet, motion, lively = canvas.assets[self._setting.course], self.motion, self.env.is_lively
        course.draw_backdrop(canvas, sheet, motion.travelled * lively, self._excitement, self._clock * lively)
        self._weather.draw_flashes(canvas)
        course.draw_track(canvas, sheet, motion, takes_bets=self.shows_closing_line)
        self._field.draw(canvas, None if self.context.round.tick else self._clock)
        course.draw_foreground(canvas, sheet, motion.travelled * lively)
        self._weather.draw_rain(canvas)

    @property
    def cards(self) -> list[Box]:
        return hud.card_boxes(self.env.view.bounds.bottom, with_prices=bool(self._bookmaker))

    @property
    def _is_in_gate(self) -> bool:
        return self._waited < GATE_SECONDS

    def _wait(self, seconds: float) -> None:
        if seconds and not self._waited:
            self.env.audio.play("bugle", x=WIDTH * 0.7)
            self.caller.announce(Moment("gate"))
        self._waited += seconds
        self._weather.update(seconds, 0)

    def _run(self, seconds: float) -> None:
        motion, pacer = self.motion, self.pacer
        slow = ease(ramp(motion.past_line, *SLOWING)) - ease(ramp(motion.past_line, *RECOVERING))
        elapsed = seconds * lerp(1, SLOWEST, slow)
        for strides in pacer.run(elapsed):
            self.begin_turn(strides)
        motion.time = pacer.progress * pacer.seconds
        if motion.past_line >= 0 and not self._crossed:
            self._cross_line()
        self._field.update(elapsed)
        self._weather.update(elapsed, self._excitement)
        noses = {lane: motion.nose(lane) for lane in LANES}
        self.caller.watch(
            seconds, pacer.progress, noses, {lane: motion.pose(lane).animation for lane in LANES}
        )
        if all(noses[lane] > motion.line(scale) for lane, scale in zip(LANES, LANE_SCALE, strict=True)):
            self._lingered += seconds
            if self._lingered > LINGER and motion.past_line > 1:
                self.finish()

    def begin_turn(self, strides: Sequence[Stride]) -> None:
        round_, before = self.context.round, self.pacer.before
        self.motion.begin_turn(before, self.pacer.after, strides, self.pacer.seconds)
        self._chances = chances_now(round_, round_.tick)
        self.caller.begin_turn(round_.states, strides, self.pacer.seconds)
        if round_.tick == 1:
            self.env.audio.play("bell", 0.8)
            self.env.audio.play("gate", 0.8)
        elif any(
            strides[lane - 1].event == "stumbles"
            for lane in LANES
            if lane in {*before.leaders, *self.pinned()}
        ):
            self.env.audio.play("gasp", 0.8)

    def _cross_line(self) -> None:
        self._crossed, race = True, self.pacer.after
        if race.photo_finish:
            self.motion.time = self.motion.seconds
            self.photograph = photo.Photograph(race)
            self.caller.announce(Moment("photo"))
            self.env.audio.play("shutter")
        else:
            self._hail_winner()

    def _develop(self, photograph: photo.Photograph, seconds: float) -> None:
        had_verdict = photograph.has_verdict
        photograph.age += seconds
        if photograph.has_verdict and not had_verdict:
            self._hail_winner()
        if photograph.age >= photo.SECONDS:
            self.photograph = None

    def _hail_winner(self) -> None:
        self.caller.announce_winner((self.pacer.after.order or ())[0])
        self.env.audio.play("cheer", 0.8)

    def _tension(self) -> float:
        """From 0 to 1: higher the nearer the finish is, and the closer the race."""
        if self.motion.is_final:
            return 1
        lead, second = sorted((horse.distance for horse in self.pacer.before.horses), reverse=True)[:2]
        closeness = 1 - ramp(lead - second, 0, 12)
        return clamp((0.15 + 0.85 * lead / LENGTH) * (0.4 + 0.7 * closeness))

    def _standings(self) -> list[hud.ShownHorse]:
        """Distances count up as the horses move, and places change as noses do."""
        motion, before, after, round_ = self.motion, self.pacer.before, self.pacer.after, self.context.round
        moved = ease(
            ramp(motion.time, 0, motion.seconds) if motion.is_final else ramp(self.pacer.progress, 0, 0.85)
        )
        in_doubt = self.photograph and not self.photograph.has_verdict
        picks, marks = self.pinned(), self.marks()
        noses = [round(motion.nose(lane)) for lane in LANES]

        def place(lane: int) -> int | None:
            if self._crossed:
                return 1 if in_doubt and lane in after.leaders else after.place(lane)
            level = [other for other in LANES if after.distance(other) == after.distance(lane) and moved == 1]
            ahead = [o for o in LANES if noses[o - 1] > noses[lane - 1] and o not in level]
            return 1 + len(ahead) if round_.tick + moved > 1.5 else None

        def distance(lane: int) -> float:
            start, end = before.distance(lane), after.distance(lane)
            if motion.is_final:  # the last of its distance is counted as each passes the post
                past = ramp(motion.nose(lane) - motion.line(LANE_SCALE[lane - 1]), 0, hud.SADDLE_CM)
                return lerp(lerp(start, max(start, end - (after.lead - LENGTH)), moved), end, past)
            return lerp(start, end, moved)

        return [
            hud.ShownHorse(
                name,
                distance(lane),
                place(lane),
                round_.turns[-1][lane - 1] if round_.turns else None,
                lane in picks,
                marks.get(lane, ""),
                None if in_doubt or (motion.is_final and not self._crossed) else self._chances[lane],
            )
            for lane, name in zip(LANES, self.context.preview.names, strict=True)
        ]
