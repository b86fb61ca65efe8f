"""At the course, before a season's race: the whisper and the one bet."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from racegame.artspec.theme import CREAM, FADED, LOSS, MINT, NIGHT
from racegame.betting.money import dollars
from racegame.betting.tickets import Offer
from racegame.modes.season import rulebook, terms
from racegame.modes.season.races import SeasonRaceCard
from racegame.modes.season.view import SeasonView
from racegame.sim.forged import FORGED
from racegame.sim.horse_race import HorseRace
from racegame.ui.common.panel import NOTE, BettingContext
from racegame.ui.common.table import TableScene
from racegame.ui.control import Control, Mood
from racegame.ui.games.dice_duel.scene import OPENING_ART
from racegame.ui.games.horse_race.art import race_art
from racegame.ui.games.horse_race.card_panel import CardPanel
from racegame.ui.games.horse_race.entry import ROWS, TOOLBAR
from racegame.ui.games.horse_race.graphics.tack import TACK
from racegame.ui.gfx.assets import AnyAsset, Bulky
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, LEFT, RIGHT, Canvas
from racegame.ui.gfx.sheets import ROOM
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.season import coach
from racegame.ui.modes.season.colours import KnownRunners, preview_for
from racegame.ui.modes.season.cup_notice import draw_nemesis_mark
from racegame.ui.modes.season.yard import GOING_ICONS, PROPS, Heading, draw_advice
from racegame.ui.scene import Env
from racegame.ui.widgets.bubbles import tag
from racegame.ui.widgets.controls import Button
from racegame.ui.widgets.rail import MAIN, Rail
from racegame.ui.widgets.wording import chance_words, fine_chance_words

ADVICE = Box(20, 120, 1880, 60)
DUEL = TOOLBAR.right_part(440)
GOING_ICON_X = TOOLBAR.x + 20
GOING_WORDS = Box(TOOLBAR.x + 52, TOOLBAR.y, DUEL.x - TOOLBAR.x - 72, TOOLBAR.h)
MARK_SHIFT = (30, 28)  # of the nemesis's mark, from the corner of its card

# Within a price's cell.
CELL_RADIUS = 12
CELL_GROUND = NIGHT + "70"
CELL_EDGE = CREAM + "59"
CELL_PADDING = 12
PRICE_RISE = 15
CHANCE_DROP = 27

GOING = NOTE._replace(size=27)
PRICE = Style("number", scale.HEADING, CREAM)
CHANCE = Style("number", scale.SMALL, CREAM, track=0.8)

MUST_SIT = "Back it, and your jockey must Sit."
OVER_100 = (
    "Win chances add to over 100%:",
    "your row has you taking risks,",
    "the others have you play safe.",
)


class CourseActions(NamedTuple):
    """What the season's betting screen may ask of its director."""

    why_not_whisper: str | None
    duel: Callable[[], None]
    start: Callable[[], None]


class SeasonPanel(CardPanel):
    """The Full card's board, with each price's true chance beside it as far as the player knows it."""

    die_heading = "LAST PLACES AND DIE"

    def __init__(self, rail: Rail, context: BettingContext) -> None:
        super().__init__(rail, context)
        runners = context.preview().card
        assert isinstance(runners, KnownRunners)
        self._race = runners.race
        offers = context.slip.board.offers
        self._gains = {offer: self._race.edge(offer) for offer in offers if self._race.is_good_bet(offer)}
        self._hints = {f"{offer.kind}-on-{offer.selection[0]}": self._price_hint(offer) for offer in offers}

    @property
    def has_a_star(self) -> bool:
        return bool(self._gains)

    def toolbar(self) -> list[Control]:
        return []

    def controls(self) -> list[Control]:
        controls = super().controls()
        for control in controls:
            control.hint = self._hints.get(control.id, control.hint)
        return controls

    def is_own(self, lane: int) -> bool:
        return lane == self._race.own.lane

    def note(self, lane: int) -> tuple[str, str]:
        race = self._race
        runner = race.runners[lane - 1]
        if runner.is_own and race.mount:
            return (
                "Your horse, playing safe" if race.steady_order == "sit" else "Your horse, taking risks",
                NIGHT,
            )
        if runner.is_own:
            return "Your horse, in form" if runner.die.in_form else "Your horse", NIGHT
        if lane == race.tip:
            return f"{terms.WHISPER_BURSTS} secret Bursts today", LOSS
        if runner.is_nemesis:
            return f"Your nemesis: {runner.style}", LOSS
        if runner.style:
            return f"{runner.style}: {rulebook.HABITS[runner.style]}", FADED
        counts = runner.die.counts()
        return ", ".join(f"{counts[kind]} {terms.FACE_NAMES[kind]}" for kind in FORGED if counts[kind]), FADED

    def draw_price(self, canvas: Canvas, offer: Offer, cell: Box, mood: Mood) -> None:
        if self.rail.slip.stake_on(offer) or mood.hovered:
            super().draw_price(canvas, offer, cell, mood)
        else:
            looks = (offer, self.rail.price(offer), self.rail.slip.board.chances[offer])
            paint = partial(self._draw_price_and_chance, canvas, offer, cell)
            canvas.cached_with_ground(cell, looks, paint)

    def _price_hint(self, offer: Offer) -> str:
        race = self._race
        chance = f"True chance {fine_chance_words(self.context.slip.board.chances[offer])}"
        value = _value_words(race, offer)
        if race.mount is None:
            return f"{chance}. {value}"
        if self.is_own(int(offer.selection[0])):
            order = race.steady_order.capitalize()
            return f"{chance}, reckoned on {order} at every call, though you may vary it. {value}"
        return f"{chance}. {value} {MUST_SIT}"

    def _draw_price_and_chance(self, canvas: Canvas, offer: Offer, cell: Box) -> None:
        """Green is for the money that a price gains, so the chance is never written in it."""
        chance = chance_words(self.rail.slip.board.chances[offer])
        inner = cell.inset(CELL_PADDING, 0)
        y = cell.cy + CHANCE_DROP
        canvas.fill(cell, CELL_GROUND, CELL_RADIUS)
        canvas.text(self.rail.price(offer), cell.cx, cell.cy - PRICE_RISE, PRICE, align=CENTRE, room=inner.w)
        if offer in self._gains:
            canvas.outline(cell, MINT, CELL_RADIUS, line=3)
            canvas.text(chance, inner.x, y, CHANCE, LEFT)
            gain = f"+{self._gains[offer]:.0%}"
            tag(canvas, gain, inner.right, y, ground=MINT, ink=NIGHT, align=RIGHT, icon="star")
        else:
            canvas.outline(cell, CELL_EDGE, CELL_RADIUS, line=1.5)
            canvas.text(f"{chance} chance", cell.cx, y, CHANCE, CENTRE)


class CourseScene(TableScene):
    """The betting before the day's race, where the player may also duel for a whisper.

    The start button has the focus, so a player who does not want to bet need only press Enter.
    """

    panel: SeasonPanel

    def __init__(self, env: Env, view: SeasonView, race: SeasonRaceCard, actions: CourseActions) -> None:
        preview = preview_for(view, race)
        super().__init__(env, BettingContext(HorseRace.name, view.slip, lambda: preview), SeasonPanel)
        self._view = view
        self._race = race
        self._actions = actions
        self._heading = Heading(env, view)
        self._advice = coach.at_the_course(view)

    def needs(self) -> Sequence[AnyAsset]:
        return (*super().needs(), PROPS, TACK)

    def wants(self) -> Sequence[AnyAsset]:
        """While the Whisper is on offer, its table takes the room of the race's bulky backdrops."""
        art = race_art(self.context.preview())
        if not self._is_whisper_on_offer:
            return art
        return [*OPENING_ART, *(asset for asset in art if not isinstance(asset, Bulky))]

    def heading_controls(self) -> list[Control]:
        if not self._is_whisper_on_offer:
            return self._heading.controls()
        duel = Button(
            "whisper",
            DUEL,
            self._actions.duel,
            primary=True,
            icon="ear",
            label=f"Duel for the whisper: {dollars(terms.WHISPER_FEE)}",
            refusal=self._actions.why_not_whisper,
        )
        return [duel, *self._heading.controls()]

    def main_button(self) -> Control:
        refusal = self.context.slip.why_not_start()
        return Button(
            self.rail.main_id,
            MAIN,
            self._actions.start,
            label=self.panel.start_label,
            primary=True,
            refusal=refusal,
            note=refusal or self._start_note(),
        )

    def advice(self) -> list[str]:
        if self._must_sit:
            return ["You are backing a rival, so", "your jockey must Sit, and", "you will give no orders."]
        lines = [f"One bet, of {dollars(self._race.limit_cents)} at most."]
        if self.context.slip.tickets:
            return [*lines, "Right-click to take a chip back."]
        if self.panel.has_a_star:
            lines += ["A star shows the average gain."]
        if self._view.is_ridden:
            lines += ["Back a rival, and you must Sit."]
        if self._race.steady_order != "sit":
            lines += ["", *OVER_100]
        return lines

    def draw_heading(self, canvas: Canvas) -> None:
        race = self._race
        canvas.backdrop(ROOM)
        self._heading.draw(canvas)
        canvas.cached(ADVICE, None, partial(draw_advice, canvas, self._view.trainer, self._advice, ADVICE))
        canvas.icon(GOING_ICONS[race.going], GOING_ICON_X, TOOLBAR.cy, 1.1, CREAM)
        words = f"{race.going.capitalize()} going. Prizes: {', '.join(map(dollars, race.prizes_cents))}."
        if self._view.keep_cents:
            words += f" Stable bill tonight: {dollars(self._view.keep_cents)}."
        canvas.text(words, GOING_WORDS.x, GOING_WORDS.cy, GOING, room=GOING_WORDS.w)

    def draw_over(self, canvas: Canvas) -> None:
        for runner, row in zip(self._race.runners, ROWS, strict=True):
            if runner.is_nemesis:
                corner = row.moved(*MARK_SHIFT)
                draw_nemesis_mark(canvas, corner.x, corner.y)
        super().draw_over(canvas)

    @property
    def _is_whisper_on_offer(self) -> bool:
        return self._race.has_whisper and not self._view.today.duel

    @property
    def _must_sit(self) -> bool:
        """Whether the bet on the slip would take away the player's orders."""
        backed = {int(ticket.offer.selection[0]) for ticket in self.context.slip.tickets}
        return self._view.is_ridden and bool(backed - {self._race.own.lane})

    def _start_note(self) -> str | None:
        if self._must_sit:
            return "with no orders: your jockey must Sit"
        return None if self.context.slip.tickets else "with no bet, for the prize alone"


def _value_words(race: SeasonRaceCard, offer: Offer) -> str:
    edge = race.edge(offer)
    if race.is_good_bet(offer):
        return f"On average it gains {edge:.0%}."
    if edge > -terms.LEAST_GOOD_EDGE:
        return "On average it breaks even."
    return f"On average it loses {-edge:.0%}."
