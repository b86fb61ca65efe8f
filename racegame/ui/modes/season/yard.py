"""What Season's screens share: the yard, the calendar, the tiles of a die, and the trainer's word."""

from collections.abc import Mapping, Sequence
from functools import partial

from racegame.artspec.theme import CREAM, GOLD, NIGHT, SAGE, SLATE
from racegame.betting.money import dollars, signed
from racegame.modes.season import terms
from racegame.modes.season.diary import Colours
from racegame.modes.season.view import CalendarDay, SeasonView
from racegame.ui.audio import MUSIC
from racegame.ui.common.hall import menu_button
from racegame.ui.control import Control, Mood
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.horses import STANDING, Outfit
from racegame.ui.gfx.pictures import frame_number
from racegame.ui.gfx.sheets import KitFile, SheetFile
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.season.colours import TITLES, look_of
from racegame.ui.scene import Env, Scene
from racegame.ui.widgets.controls import Painted
from racegame.ui.widgets.purse import draw_purse
from racegame.words import PLACES

YARD = SheetFile("season/yard")
PROPS = KitFile("season/kit", ready=("board",))  # the die, the smithy, the trainers and the cups
YARD_ART = (YARD, PROPS, STANDING)
HEADER = Box(20, 10, 1530, 104)
CALENDAR = Box(470, 20, 920, 84)
MENU = Box(1406, 36, 128, 54)
PURSE = Box(1570, 24, 330, 76)
NOSE = (570, 716)
HORSE_SIZE = 1.5
STAND_SECONDS = 2.2
TILE = 124
TILE_NAME = Style("number", 23, CREAM, track=1)
TILE_NAME_DROP = 42  # of its name, below a tile's middle
TILE_NAMES = {event: name.upper() for event, name in terms.FACE_NAMES.items()} | {"breaks_stride": "BROKEN"}
GOING_ICONS = {"good": "sun", "soft": "rain"}


def draw_horse(canvas: Canvas, colours: Colours, clock: float) -> None:
    standing = canvas.assets[STANDING]
    number = frame_number(clock / STAND_SECONDS % 1, len(standing))
    canvas.picture(standing.shadow(number, HORSE_SIZE), *NOSE)
    canvas.picture(standing.kept(number, Outfit(look_of(colours), 1, HORSE_SIZE)), *NOSE)


def draw_tile(
    canvas: Canvas, event: str, x: float, y: float, size: float = 1, is_bought: bool = False
) -> None:
    """Draw one face of the die, with its name if it is large enough."""
    props = canvas.assets[PROPS]
    canvas.picture(props.picture(f"tile_{event}", 0, size), x, y)
    if is_bought:
        canvas.picture(props.picture("tile_rim", 0, size), x, y)
    if size >= 0.8:
        style = TILE_NAME._replace(size=TILE_NAME.size * size)
        canvas.text(TILE_NAMES[event], x, y + TILE_NAME_DROP * size, style, CENTRE)


def slot_box(board: Box, slot: int) -> Box:
    return Box.around(board.x + 106 + 136 * (slot % 4), board.y + 126 + 134 * (slot // 4), TILE, TILE)


def draw_portrait(canvas: Canvas, trainer: str, x: float, y: float, size: float = 1) -> None:
    canvas.picture(canvas.assets[PROPS].picture(f"trainer_{trainer.removeprefix('finds_')}", 0, size), x, y)


def draw_advice(canvas: Canvas, trainer: str, words: str, box: Box) -> None:
    size = min(box.h - 12, 132) / 220
    canvas.panel("card", box)
    draw_portrait(canvas, trainer, box.x + 8 + 110 * size, box.cy, size)
    page = box.inset(16, 0).right_part(box.w - 220 * size - 36)
    style = Style("body", 25, NIGHT)
    height = len(canvas.type.wrap(words, style, page.w)) * style.size * 1.24
    canvas.paragraph(words, page._replace(y=box.cy - height / 2), style, leading=1.24)


class Heading:
    """The strip along the top of a season's screens: the horse's name, the calendar and the purse."""

    def __init__(self, env: Env, view: SeasonView) -> None:
        self._env = env
        self._view = view

    def controls(self) -> list[Control]:
        days = zip(self._view.calendar, CALENDAR.columns(*[1] * (terms.CUP_DAY - 1), 1.3, gap=6), strict=True)
        return [*(self._day(day, box) for day, box in days), menu_button(self._env, MENU)]

    def draw(self, canvas: Canvas) -> None:
        canvas.cached(HEADER._replace(w=PURSE.right - HEADER.x), None, partial(self._draw, canvas))

    def _draw(self, canvas: Canvas) -> None:
        view = self._view
        kind = f"Season of {view.date}" if view.date else f"{terms.LEVELS[view.level].title} season"
        if view.is_practice:
            kind += ", practice"
        canvas.panel("panel", HEADER)
        canvas.elided_text(view.name, 44, 48, Style("title", 48, CREAM), 408)
        canvas.text(kind.upper(), 45, 91, Style("label", 20, SAGE, 2), room=408)
        draw_purse(canvas, view.purse_cents, PURSE)

    def _day(self, day: CalendarDay, box: Box) -> Control:
        played = day.played if day.played and day.played.place else None
        if played:
            hint = f"{TITLES[played.grade]}: {PLACES[played.place - 1]}, and {signed(played.net_cents)}."
        elif day.is_cup:
            hint = f"The Gold Cup, on {self._view.cup_going} going. The forge opens that morning too."
        else:
            hint = f"The stable bill is {dollars(day.keep_cents)}."
            if day.has_fair:
                hint += " There is a fair in the evening."

        def draw(canvas: Canvas, mood: Mood) -> None:
            is_today = day.number == self._view.day
            if is_today:
                ground, ink = GOLD, NIGHT
            else:
                ground = SLATE if played else "#0c181e"
                ink = CREAM if played or mood.hovered else SAGE
            canvas.fill(box, ground, 10)
            canvas.text(
                "GOLD CUP" if day.is_cup else f"DAY {day.number}",
                box.cx,
                box.y + 17,
                Style("label", 19, ink, 1),
                CENTRE,
            )
            if played:
                figure = Style("number", 36, GOLD if played.place == 1 and not is_today else ink)
                canvas.text(PLACES[played.place - 1], box.cx, box.y + 54, figure, CENTRE)
            else:
                usual_icon = "tent" if day.has_fair else "horseshoe"
                icon = "cup" if day.is_cup else usual_icon
                canvas.icon(
                    icon,
                    box.cx,
                    box.y + 55,
                    1.1 if day.is_cup or day.has_fair else 0.8,
                    GOLD if day.is_cup and not is_today else ink,
                )

        def paint(canvas: Canvas, mood: Mood) -> None:
            canvas.cached(box, mood, partial(draw, canvas, mood))

        return Painted(f"day-{day.number}", box, lambda: None, paint=paint, hint=hint, sound=None)


class YardScene(Scene):
    """The base of the screens that are set in the stable yard, with the player's horse on the left."""

    def __init__(self, env: Env, colours: Colours) -> None:
        super().__init__(env)
        self._colours = colours
        self._clock = 0.0

    def needs(self) -> Sequence[AnyAsset]:
        return YARD_ART

    def update(self, seconds: float) -> None:
        if self.env.is_lively:
            self._clock += seconds

    def is_moving(self) -> bool:
        return self.env.is_lively

    def ambience(self) -> Mapping[str, float]:
        return {MUSIC: 0.7, "birds": 0.5}

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(YARD)
        draw_horse(canvas, self._colours, self._clock)
