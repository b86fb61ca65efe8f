"""The Gold Cup's parade, which opens on the nemesis and recalls the season that led here."""

from functools import partial

from racegame.artspec.theme import CREAM, GOLD, NIGHT, SAGE, SLATE
from racegame.betting.money import dollars
from racegame.modes.season import terms
from racegame.modes.season.races import SeasonRaceCard, SeasonRunner
from racegame.modes.season.view import SeasonView
from racegame.ui.control import Choice
from racegame.ui.games.horse_race.billing import Billing
from racegame.ui.games.horse_race.parade import ParadeScene
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.season.colours import preview_for
from racegame.ui.modes.season.story import how_often
from racegame.ui.scene import Env
from racegame.ui.widgets.wording import chance_words
from racegame.words import PLACES

ROAD = Box(40, 196, 1496, 58)
ROAD_HEADING, *ROAD_DAYS = ROAD.inset(10, 9).columns(1.4, *[1] * (terms.CUP_DAY - 1), gap=6)

HEADING = Style("label", scale.SMALL, SAGE, track=2)
RESULT = Style("number", scale.NOTE, CREAM, track=0.6)


class CupParade(ParadeScene):
    """The parade before the Gold Cup, with the player's result on each day of the season."""

    def __init__(self, env: Env, view: SeasonView, go_on: Choice) -> None:
        first_lane = next((runner.lane for runner in view.cup.runners if runner.is_nemesis), 1)
        super().__init__(env, cup_billing(view), go_on, first_lane)
        self._days = view.days[: terms.CUP_DAY - 1]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.cached(ROAD, None, partial(self._draw_road, canvas))

    def _draw_road(self, canvas: Canvas) -> None:
        canvas.panel("panel", ROAD)
        canvas.text("YOUR ROAD HERE", *ROAD_HEADING.centre, HEADING, CENTRE)
        for day, box in zip(self._days, ROAD_DAYS, strict=True):
            ground, ink = (GOLD, NIGHT) if day.place == 1 else (SLATE, CREAM)
            words = f"{terms.GRADES[day.grade].title} {PLACES[day.place - 1]}"
            canvas.fill(box, ground, radius=8)
            canvas.text(words, *box.centre, RESULT.coloured(ink), CENTRE, room=box.w)


def cup_billing(view: SeasonView) -> Billing:
    """Return the words of the parade, in which each runner is introduced by its own season."""
    race = view.cup
    subtitle = f"{dollars(race.prizes_cents[0])} to the winner, on {race.going} going"
    if view.is_ridden:
        subtitle += f". The twist: {race.twist.title}"
    return Billing(
        preview=preview_for(view, race),
        number=("DAY", str(view.day)),
        subtitle=subtitle,
        introductions=[_introduction(view, runner) for runner in race.runners],
        footers=[_footer(race, runner) for runner in race.runners],
    )


def _introduction(view: SeasonView, runner: SeasonRunner) -> str:
    wins = view.form(runner.name).count(1)
    record = f"Has won {how_often(wins)} this season" if wins else "No wins this season"
    if runner.is_own:
        return f"Your horse. {record}, trained by {terms.TRAINERS[view.trainer].name}"
    if not runner.is_nemesis:
        return f"{record}, and {_rivalry(view, runner.name)}"
    if view.has_met_nemesis:
        return f"Your nemesis, who once took the Cup from you. {record}"
    return f"Your nemesis. {record}, and {_rivalry(view, runner.name)}"


def _rivalry(view: SeasonView, rival: str) -> str:
    if times := view.story.beaten_by.get(rival, 0):
        return f"has beaten you {how_often(times)}"
    has_met = any(rival in day.order for day in view.days)
    return "yet to beat you" if has_met else "yet to race you"


def _footer(race: SeasonRaceCard, runner: SeasonRunner) -> str:
    chance = f"{chance_words(race.steady_chances(runner.lane).win)} to win"
    if runner.is_own:
        return f"YOURS: {chance}" if race.steady_order == "sit" else f"YOURS: {chance}, with risks"
    return f"NEMESIS: {chance}" if runner.is_nemesis else chance
