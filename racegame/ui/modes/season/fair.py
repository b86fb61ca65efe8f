"""The village fair: one bet on the tortoise or the hare, with a face for a prize."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from racegame.artspec.lenses import wide
from racegame.artspec.theme import CREAM, GOLD, NIGHT
from racegame.betting.formats import written
from racegame.betting.money import dollars
from racegame.modes.season.face_sums import offer_lines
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
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.season.colours import SIDESHOW
from racegame.ui.modes.season.yard import PROPS, Heading, draw_tile
from racegame.ui.scene import Env, Scene
from racegame.ui.widgets.controls import Button
from racegame.ui.widgets.paper import FIGURE, SMALL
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
GO_HOME = Box.around(960, 940, 320, 92)
TITLE_Y = 44  # from the top of the notice, as is the next
SUBTITLE_Y = 98

# Within a card. Each y counts from the foot of its picture.
PICTURE_MARGIN = 8
PAGE_MARGIN = 26
BUTTON_MARGIN = 24
NAME_Y = 38
FIGURES_Y = 92
TILE_X = 58
TILE_Y = 196
TILE_SIZE = 0.95
TILE_ROOM = 134
PRIZE_Y = 148
GIVES_Y = 175
CAPTION_Y = 210
CUP_CHANCE_Y = 240

TITLE = Style("title", 60, CREAM)
SUBTITLE = Style("voice", scale.SUBHEADING, GOLD)
NAME = Style("title", 46, NIGHT)
PRIZE = Style("body", scale.SMALL, NIGHT)
GIVES = Style("label", scale.SMALL, NIGHT)
CUP_CHANCE = Style("number", 30, NIGHT)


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
                    card.inset(BUTTON_MARGIN).bottom_part(GO_HOME.h),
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
            Button("go-home", GO_HOME, self._leave, label="Go home", note="with no bet"),
            *self._heading.controls(),
        ]

    def draw(self, canvas: Canvas) -> None:
        GREEN.draw_behind(canvas, GREEN_VIEW)
        GREEN.draw_in_front(canvas, GREEN_VIEW)
        self._heading.draw(canvas)
        canvas.panel("panel", NOTICE)
        canvas.text("The Village Fair", NOTICE.cx, NOTICE.y + TITLE_Y, TITLE, CENTRE)
        words = "Back the winner, and you also win a free face for your die."
        canvas.text(words, NOTICE.cx, NOTICE.y + SUBTITLE_Y, SUBTITLE, CENTRE)
        for bet, card in zip(self._view.fair, CARDS, strict=True):
            canvas.cached(card, None, partial(self._draw_bet, canvas, bet, card))

    def _draw_bet(self, canvas: Canvas, bet: FairBet, card: Box) -> None:
        picture = card.inset(PICTURE_MARGIN).top_part(PICTURE_HEIGHT)
        page = card.inset(PAGE_MARGIN, 0)._replace(y=picture.bottom)
        canvas.panel("card", card)
        draw_portrait(canvas, bet.animal, picture, 0)
        canvas.text(f"The {bet.animal.capitalize()}", page.cx, page.y + NAME_Y, NAME, CENTRE)
        canvas.text(f"{chance_words(bet.chance)} to win", page.x, page.y + FIGURES_Y, FIGURE)
        pays = f"pays {dollars(bet.offer.price.pays(bet.stake_cents))}"
        canvas.text(pays, page.right, page.y + FIGURES_Y, FIGURE, RIGHT)
        draw_tile(canvas, bet.prize, page.x + TILE_X, page.y + TILE_Y, TILE_SIZE)
        self._draw_prize_words(canvas, bet.prize, page.right_part(page.w - TILE_ROOM))

    def _draw_prize_words(self, canvas: Canvas, prize: str, page: Box) -> None:
        view = self._view
        is_in_form = view.would_be_in_form(prize)
        lead = "The prize, in form:" if is_in_form else "The prize:"
        gives = ", ".join(offer_lines(prize, is_in_form, view.horse.mount))
        canvas.text(lead, page.x, page.y + PRIZE_Y, PRIZE)
        canvas.text(gives, page.x, page.y + GIVES_Y, GIVES, room=page.w)
        canvas.text("YOUR CUP CHANCE WITH IT", page.x, page.y + CAPTION_Y, SMALL)
        now = fine_chance_words(view.cup.chances().win)
        then = fine_chance_words(view.cup_with(prize).chances().win)
        canvas.text(f"{then}, from {now}", page.x, page.y + CUP_CHANCE_Y, CUP_CHANCE)
