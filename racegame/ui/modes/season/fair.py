"""The village fair: one bet on the tortoise or the hare, with a face for a prize."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from racegame.artspec.lenses import wide
from racegame.artspec.theme import CREAM, FADED, GOLD, NIGHT, PROFIT
from racegame.betting.formats import written
from racegame.betting.money import dollars
from racegame.modes.season.forge import face_words
from racegame.modes.season.view import FairBet, SeasonView
from racegame.sim.horse_race import LANES
from racegame.ui.audio import MUSIC
from racegame.ui.control import Control, digit_keys
from racegame.ui.games.horse_race.course import Course, CourseView
from racegame.ui.games.horse_race.setting import SETTINGS
from racegame.ui.games.tortoise_hare.panel import PICTURE_HEIGHT, PORTRAITS, draw_portrait
from racegame.ui.games.tortoise_hare.scene import MeadowScene
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.season.colours import SIDESHOW
from racegame.ui.modes.season.yard import PROPS, Heading, draw_tile
from racegame.ui.scene import Env, Scene
from racegame.ui.widgets.controls import Button
from racegame.ui.widgets.paper import SMALL
from racegame.ui.widgets.wording import chance_words, fine_chance_words

# The village green is the racecourse, where it passes the church and the marquees.
GREEN_SETTING = SETTINGS[0]
GREEN = Course(GREEN_SETTING, len(LANES))
GREEN_VIEW = CourseView(
    wide(len(LANES)), travelled=0, speed=0, progress=0.67, excitement=0, clock=0, is_lively=True
)
FAIR_ART = (*GREEN_SETTING.art(len(LANES)), PORTRAITS, PROPS)

NOTICE = Box(360, 130, 1200, 128)
CARDS = Box(200, 290, 1520, 720).columns(1, 1.3, 1, gap=46)[::2]


class FairScene(Scene):
    """An evening at the fair, where the player may back the tortoise or the hare to win a face."""

    def __init__(
        self,
        env: Env,
        view: SeasonView,
        why_not: Callable[[str], str | None],
        bet: Callable[[str], None],
        leave: Callable[[], None],
    ) -> None:
        super().__init__(env)
        self._view = view
        self._why_not = why_not
        self._bet = bet
        self._leave = leave
        self._heading = Heading(env, view)
        self.focus = f"back-the-{view.fair[0].animal}"

    def needs(self) -> Sequence[AnyAsset]:
        return FAIR_ART

    def wants(self) -> Sequence[AnyAsset]:
        return MeadowScene.art(SIDESHOW)

    def ambience(self) -> Mapping[str, float]:
        return {"crowd_murmur": 0.5, MUSIC: 0.7}

    def controls(self) -> list[Control]:
        return [
            *(
                Button(
                    f"back-the-{bet.animal}",
                    card.inset(24).bottom_part(92),
                    partial(self._bet, bet.animal),
                    label=f"Back the {bet.animal}",
                    primary=True,
                    refusal=self._why_not(bet.animal),
                    note=f"{dollars(bet.stake_cents)} at {written(bet.offer.price, self.env.settings.odds)}",
                    keys=digit_keys(number),
                    sound="chip",
                )
                for number, (bet, card) in enumerate(zip(self._view.fair, CARDS, strict=True), 1)
            ),
            Button(
                "go-home", Box.around(960, 940, 320, 92), self._leave, label="Go home", note="with no bet"
            ),
            *self._heading.controls(),
        ]

    def draw(self, canvas: Canvas) -> None:
        GREEN.draw_behind(canvas, GREEN_VIEW)
        GREEN.draw_in_front(canvas, GREEN_VIEW)
        self._heading.draw(canvas)
        canvas.panel("panel", NOTICE)
        canvas.text("The Village Fair", NOTICE.cx, NOTICE.y + 44, Style("title", 60, CREAM), CENTRE)
        words = "Back the winner, and you also win a free face for your die."
        canvas.text(words, NOTICE.cx, NOTICE.y + 98, Style("voice", 34, GOLD), CENTRE)
        for bet, card in zip(self._view.fair, CARDS, strict=True):
            self._draw_bet(canvas, bet, card)

    def _draw_bet(self, canvas: Canvas, bet: FairBet, card: Box) -> None:
        picture = card.inset(8).top_part(PICTURE_HEIGHT)
        page = card.inset(26, 0)
        canvas.panel("card", card)
        draw_portrait(canvas, bet.animal, picture, 0)
        canvas.text(
            f"The {bet.animal.capitalize()}", card.cx, picture.bottom + 38, Style("title", 46, NIGHT), CENTRE
        )
        y = picture.bottom + 92
        figure = Style("number", 32, NIGHT)
        canvas.text(f"{chance_words(bet.chance)} to win", page.x, y, figure)
        canvas.text(f"pays {dollars(bet.offer.price.pays(bet.stake_cents))}", page.right, y, figure, RIGHT)
        draw_tile(canvas, bet.prize, page.x + 58, y + 104, 0.95)
        x = page.x + 134
        view = self._view
        words = face_words(bet.prize, bet.prize == view.horse.die.in_form)
        canvas.paragraph(
            f"The prize: {words}", Box(x, y + 42, page.right - x, 0), Style("body", 22, NIGHT), leading=1.2
        )
        canvas.text("YOUR CUP CHANCE WITH IT", x, y + 118, SMALL)
        now, then = (race.chances().win for race in (view.cup, view.cup_with(bet.prize)))
        canvas.text(
            f"{fine_chance_words(then)}, from {fine_chance_words(now)}",
            x,
            y + 148,
            Style("number", 30, PROFIT if then > now else FADED),
        )
