"""At the course, before a season's race: the whisper and the one bet."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from racegame.artspec.theme import CREAM, FADED, LOSS, MINT, NIGHT, PROFIT
from racegame.betting.money import dollars
from racegame.betting.tickets import Offer
from racegame.modes.season import terms
from racegame.modes.season.races import SeasonRaceCard, SeasonRunner
from racegame.modes.season.view import SeasonView
from racegame.sim.forged import FORGED
from racegame.sim.horse_race import HorseRace
from racegame.ui.common.panel import NOTE, BettingContext
from racegame.ui.common.table import TableScene
from racegame.ui.control import Control, Mood
from racegame.ui.games.dice_duel.scene import DiceScene
from racegame.ui.games.horse_race.art import race_art
from racegame.ui.games.horse_race.billing import Billing
from racegame.ui.games.horse_race.card_panel import CardPanel
from racegame.ui.games.horse_race.entry import TOOLBAR
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.sheets import ROOM
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.season import coach
from racegame.ui.modes.season.colours import SIDESHOW, KnownRunners, preview_for
from racegame.ui.modes.season.yard import GOING_ICONS, PROPS, Heading, draw_advice
from racegame.ui.scene import Env
from racegame.ui.widgets.bubbles import tag
from racegame.ui.widgets.controls import Button
from racegame.ui.widgets.rail import MAIN, Rail
from racegame.ui.widgets.wording import chance_words

ADVICE = Box(20, 120, 1880, 60)


class CourseActions(NamedTuple):
    """What the season's betting screen may ask of its director."""

    why_not_whisper: str | None
    duel: Callable[[], None]
    start: Callable[[], None]


class SeasonPanel(CardPanel):
    """The Full card's board, with each price's true chance beside it as far as the player knows it."""

    def __init__(self, rail: Rail, context: BettingContext) -> None:
        super().__init__(rail, context)
        runners = context.preview().card
        assert isinstance(runners, KnownRunners)
        self._race = runners.race

    def toolbar(self) -> list[Control]:
        return []

    def is_own(self, lane: int) -> bool:
        return lane == self._race.own.lane

    def note(self, lane: int) -> tuple[str, str]:
        if self.is_own(lane):
            return "Your horse, in form" if self._race.own.die.in_form else "Your horse", PROFIT
        if lane == self._race.tip:
            return f"{terms.WHISPER_BURSTS} secret Bursts today", LOSS
        counts = self._race.runners[lane - 1].die.counts()
        return ", ".join(f"{counts[kind]} {terms.FACE_NAMES[kind]}" for kind in FORGED if counts[kind]), FADED

    def draw_price(self, canvas: Canvas, offer: Offer, cell: Box, mood: Mood) -> None:
        if self.rail.slip.stake_on(offer) or mood.hovered:
            super().draw_price(canvas, offer, cell, mood)
        else:
            looks = (offer, self.rail.price(offer), self.rail.slip.board.chances[offer])
            paint = partial(self._draw_price_and_chance, canvas, offer, cell)
            canvas.cached_with_ground(cell, looks, paint)

    def _draw_price_and_chance(self, canvas: Canvas, offer: Offer, cell: Box) -> None:
        is_good = self._race.edge(offer) > 0
        words = chance_words(self.rail.slip.board.chances[offer])
        canvas.fill(cell, NIGHT + "70", 12)
        canvas.outline(cell, MINT if is_good else CREAM + "59", 12, 3 if is_good else 1.5)
        canvas.text(
            self.rail.price(offer),
            cell.cx,
            cell.cy - 15,
            Style("number", 44, CREAM),
            align=CENTRE,
            room=cell.w - 24,
        )
        if is_good:
            tag(
                canvas,
                words,
                cell.cx,
                cell.cy + 27,
                ground=MINT,
                ink=NIGHT,
                align=CENTRE,
                icon="star",
                size=22,
            )
        else:
            canvas.text(words, cell.cx, cell.cy + 27, Style("number", 22, CREAM, 0.8), CENTRE)


class CourseScene(TableScene):
    """The betting before the day's race, where the player may also duel for a whisper."""

    def __init__(self, env: Env, view: SeasonView, race: SeasonRaceCard, actions: CourseActions) -> None:
        preview = preview_for(view, race)
        super().__init__(env, BettingContext(HorseRace.name, view.slip, lambda: preview), SeasonPanel)
        self._view = view
        self._race = race
        self._actions = actions
        self._heading = Heading(env, view)
        self._advice = coach.at_the_course(view)

    def needs(self) -> Sequence[AnyAsset]:
        return (*super().needs(), PROPS)

    def wants(self) -> Sequence[AnyAsset]:
        preview = self.context.preview()
        if self._actions.why_not_whisper:
            return race_art(preview)
        return (*race_art(preview), *DiceScene.art(SIDESHOW))

    def heading_controls(self) -> list[Control]:
        words = f"DUEL FOR THE WHISPER: {dollars(terms.WHISPER_FEE)}"
        duel = Button(
            "whisper",
            TOOLBAR.right_part(440),
            self._actions.duel,
            primary=True,
            icon="ear",
            label=words,
            refusal=self._actions.why_not_whisper,
        )
        if self._race.has_whisper and not self._view.today.duel:
            return [duel, *self._heading.controls()]
        return self._heading.controls()

    def main_button(self) -> Control:
        slip = self.context.slip
        refusal = self.context.slip.why_not_start()
        note = refusal or (None if slip.tickets else "with no bet, for the prize alone")
        return Button(
            self.rail.main_id,
            MAIN,
            self._actions.start,
            label=self.panel.start_label,
            primary=True,
            refusal=refusal,
            note=note,
        )

    def advice(self) -> list[str]:
        limit = f"One bet, of {dollars(self._race.limit_cents)} at most."
        return [limit, "Right-click to take a chip back." if self.context.slip.tickets else "Click a price."]

    def draw_heading(self, canvas: Canvas) -> None:
        race = self._race
        canvas.backdrop(ROOM)
        self._heading.draw(canvas)
        canvas.cached(ADVICE, None, partial(draw_advice, canvas, self._view.trainer, self._advice, ADVICE))
        canvas.icon(GOING_ICONS[race.going], TOOLBAR.x + 20, TOOLBAR.cy, 1.1, CREAM)
        words = f"The going is {race.going}. Prizes are {', '.join(map(dollars, race.prizes_cents))}."
        canvas.text(words, TOOLBAR.x + 52, TOOLBAR.cy, NOTE._replace(size=27), room=820)


def cup_billing(view: SeasonView) -> Billing:
    """Each runner is introduced by its own season."""
    race = view.cup
    story = view.story

    def introduction(name: str) -> str:
        wins = view.form(name).count(1)
        record = {0: "No wins", 1: "1 win"}.get(wins, f"{wins} wins") + " this season"
        if name == view.name:
            return f"Your horse. {record}, trained by {terms.TRAINERS[view.trainer].name}"
        times = story.beaten_by.get(name, 0)
        how_often = {1: "once", 2: "twice"}.get(times, f"{times} times")
        return f"{record}, and has beaten you {how_often}" if times else f"{record}, and yet to beat you"

    def footer(runner: SeasonRunner) -> str:
        chance = f"{chance_words(race.chances(runner.lane).win)} to win"
        return f"YOURS: {chance}" if runner.is_own else chance

    chances = [footer(runner) for runner in race.runners]
    subtitle = f"{dollars(race.prizes_cents[0])} to the winner, on {race.going} going"
    return Billing(
        preview_for(view, race),
        ("DAY", str(view.day)),
        subtitle,
        list(map(introduction, race.names)),
        chances,
    )
