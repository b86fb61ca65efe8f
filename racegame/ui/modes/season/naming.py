"""Before a season: the horse's name and colours, and the level."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date as Date
from functools import partial
from typing import Any, NamedTuple

from racegame.artspec.looks import PATTERNS
from racegame.artspec.stable_looks import COATS, DYES
from racegame.artspec.theme import CREAM, GOLD, NIGHT, SAGE
from racegame.modes.season import terms
from racegame.modes.season.diary import DAILY, Colours, EntryForm
from racegame.modes.season.trophies import TrophyRoom
from racegame.names import LONGEST_NAME
from racegame.structs import replace
from racegame.ui.audio import MUSIC
from racegame.ui.control import Choice, Control, Mood
from racegame.ui.games.horse_race.graphics.tack import TACK
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.horses import PORTRAIT, STANDING
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.season.colours import DYE_NAMES
from racegame.ui.modes.season.keepsakes import draw_nemesis
from racegame.ui.modes.season.yard import YARD, YARD_ART, draw_horse
from racegame.ui.scene import Env, Scene
from racegame.ui.widgets.controls import Button, Painted
from racegame.ui.widgets.hall import text_field

PANEL = Box(660, 30, 1220, 1020)
PLATE = Box(40, 790, 580, 96)
NEMESIS = Box(40, 926, 580, 124)
TITLE, *ROWS, NOTE, FOOT = PANEL.inset(40, 28).rows(1.7, 1, 1, 1, 1, 1, 1.25, 0.5, 1.45, gap=16)
HEADINGS = ("NAME", "COAT", "SILKS", "TRIM", "PATTERN", "LEVEL")
CHOICES = [row.right_part(row.w - 150) for row in ROWS]
TITLE_DROP = 42
TAGLINE_DROP = 110
BUTTON_MARGIN = 14  # above and below a button that is lower than its row
SWATCH = 66  # across
SWATCH_RIM = 6
RESTING_SWATCH_INSET = 4
TICK_INSET = 18

TITLE_STYLE = Style("title", 76, CREAM)
TAGLINE = Style("voice", scale.LARGE, GOLD)
HORSE_NAME = Style("title", 58, GOLD)
HEADING = Style("label", 26, SAGE, 2)
NOTE_STYLE = Style("body", scale.NOTE, CREAM)


class NamingActions(NamedTuple):
    """What the season's entry form shows, and what it may ask of its director."""

    room: TrophyRoom
    today: Date
    entry: Callable[[], EntryForm]
    fill_in: Callable[[EntryForm], None]
    begin: Callable[[str, Colours, int, Date | None], None]
    others: Sequence[Choice]


class NamingScene(Scene):
    """A season's entry form, where the horse's name and colours and the level are chosen."""

    focus = "begin-the-season"

    def __init__(self, env: Env, actions: NamingActions) -> None:
        super().__init__(env)
        self._actions = actions

    def needs(self) -> Sequence[AnyAsset]:
        return (YARD, STANDING, PORTRAIT, TACK)

    def wants(self) -> Sequence[AnyAsset]:
        return YARD_ART

    def ambience(self) -> Mapping[str, float]:
        return {MUSIC: 0.7, "birds": 0.5}

    def controls(self) -> list[Control]:
        actions = self._actions
        name = self._entry.name
        colours = self._entry.colours
        level = self._entry.level
        name_box, coats, silks, trims, patterns, levels = CHOICES
        dyes = [(dye, DYES[dye]) for dye in DYE_NAMES]
        *others, main = FOOT.columns(*[1] * len(actions.others), 1.7, gap=16)
        begin = partial(actions.begin, name, colours, level, actions.today if level == DAILY else None)
        return [
            text_field("name", name_box, name, lambda text: self._change(name=text), LONGEST_NAME),
            *self._swatches("coat", [(coat.name.lower(), coat.body) for coat in COATS], coats),
            *self._swatches("silks", dyes, silks),
            *self._swatches("trim", dyes, trims),
            *(
                Button(
                    pattern,
                    box,
                    partial(self._wear, "pattern", n),
                    label=pattern.capitalize(),
                    selected=n == colours.pattern,
                    sound="tab",
                )
                for n, (pattern, box) in enumerate(
                    zip(PATTERNS, patterns.columns(*[1] * len(PATTERNS), gap=10), strict=True)
                )
            ),
            *map(self._level, (*terms.LEVELS, DAILY), levels.columns(*[1] * len(terms.LEVELS), 1.4, gap=10)),
            *(
                Button.of(choice, box.inset(0, BUTTON_MARGIN))
                for choice, box in zip(actions.others, others, strict=True)
            ),
            Button("begin-the-season", main, begin, label="Begin the season", primary=True),
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(YARD)
        draw_horse(canvas, self._entry.colours, 0)
        canvas.panel("panel", PLATE)
        canvas.elided_text(self._entry.name, *PLATE.centre, HORSE_NAME, room=PLATE.w - 40, align=CENTRE)
        canvas.panel("panel", PANEL)
        canvas.text("Season", TITLE.x, TITLE.y + TITLE_DROP, TITLE_STYLE)
        words = f"Build a horse in {terms.CUP_DAY - 1} days, and ride it to win the Gold Cup."
        canvas.text(words, TITLE.x, TITLE.y + TAGLINE_DROP, TAGLINE)
        for heading, row in zip(HEADINGS, ROWS, strict=True):
            canvas.text(heading, row.x, row.cy, HEADING)
        canvas.elided_text(self._note(), CHOICES[0].x, NOTE.cy, NOTE_STYLE, CHOICES[0].w)
        nemesis = self._actions.room.nemesis
        if nemesis and self._entry.level != DAILY:
            words = "beat you to a Gold Cup, and is waiting as your nemesis."
            draw_nemesis(canvas, nemesis, self._actions.room.past, words, NEMESIS)

    @property
    def _entry(self) -> EntryForm:
        return self._actions.entry()

    def _note(self) -> str:
        actions = self._actions
        level = self._entry.level
        if level != DAILY:
            return terms.RIDDEN_LEVELS[level].sentence
        if actions.today not in actions.room.dates:
            return f"The same for everybody on {actions.today}, with all the tack. Your first try counts."
        practice = "Another try is practice, and opens nothing."
        tried = actions.room.daily(actions.today)
        return f"Today {tried.name} {tried.headline}. {practice}" if tried else practice

    def _level(self, level: int, box: Box) -> Control:
        label = terms.LEVELS[level].title if level != DAILY else "Season of the day"
        refusal = self._actions.room.why_not_level(level) if level != DAILY else None
        is_chosen = level == self._entry.level
        icon = "lock" if refusal else None
        return Button(
            f"level-{level}",
            box.inset(0, BUTTON_MARGIN),
            partial(self._change, level=level),
            label=label,
            selected=is_chosen,
            refusal=refusal,
            icon=icon,
            sound="tab",
        )

    def _swatches(self, part: str, choices: Sequence[tuple[str, str]], row: Box) -> list[Control]:
        def swatch(number: int, name: str, colour: str) -> Control:
            step = (row.w - SWATCH) / (len(DYE_NAMES) - 1)
            box = Box.around(row.x + SWATCH / 2 + number * step, row.cy, SWATCH, SWATCH)

            def paint(canvas: Canvas, mood: Mood) -> None:
                is_chosen = getattr(self._entry.colours, part) == number
                rim = box if is_chosen or mood.hovered else box.inset(RESTING_SWATCH_INSET)
                canvas.fill(rim, GOLD if is_chosen else SAGE, SWATCH / 2)
                canvas.fill(box.inset(SWATCH_RIM), colour, SWATCH / 2)
                if is_chosen:
                    canvas.fill(box.inset(TICK_INSET), NIGHT, SWATCH / 2)
                    canvas.icon("tick", *box.centre, 0.6, CREAM)

            wear = partial(self._wear, part, number)
            return Painted(
                f"{part}-{number}",
                box,
                wear,
                paint=paint,
                hint=name.capitalize(),
                radius=SWATCH / 2,
                sound="tab",
            )

        return [swatch(number, *choice) for number, choice in enumerate(choices)]

    def _wear(self, part: str, number: int) -> None:
        self._change(colours=replace(self._entry.colours, **{part: number}))

    def _change(self, **changes: Any) -> None:
        self._actions.fill_in(replace(self._entry, **changes))
