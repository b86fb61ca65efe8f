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
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.horses import STANDING
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.season.colours import DYE_NAMES
from racegame.ui.modes.season.yard import YARD, YARD_ART, draw_horse
from racegame.ui.scene import Env, Scene
from racegame.ui.widgets.controls import Button, Painted
from racegame.ui.widgets.hall import text_field

PANEL = Box(660, 30, 1220, 1020)
PLATE = Box(40, 790, 580, 96)
TITLE, *ROWS, NOTE, FOOT = PANEL.inset(40, 28).rows(1.7, 1, 1, 1, 1, 1, 1.25, 0.5, 1.45, gap=16)
HEADINGS = ("NAME", "COAT", "SILKS", "TRIM", "PATTERN", "LEVEL")
CHOICES = [row.right_part(row.w - 150) for row in ROWS]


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
        return (YARD, STANDING)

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
                Button.of(choice, box.inset(0, 14))
                for choice, box in zip(actions.others, others, strict=True)
            ),
            Button("begin-the-season", main, begin, label="Begin the season", primary=True),
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(YARD)
        draw_horse(canvas, self._entry.colours, 0)
        canvas.panel("panel", PLATE)
        canvas.elided_text(
            self._entry.name, *PLATE.centre, Style("title", 58, GOLD), room=PLATE.w - 40, align=CENTRE
        )
        canvas.panel("panel", PANEL)
        canvas.text("Season", TITLE.x, TITLE.y + 42, Style("title", 76, CREAM))
        words = f"Own a horse, forge its die for {terms.CUP_DAY - 1} days, and win the Gold Cup."
        canvas.text(words, TITLE.x, TITLE.y + 110, Style("voice", 36, GOLD))
        for heading, row in zip(HEADINGS, ROWS, strict=True):
            canvas.text(heading, row.x, row.cy, Style("label", 26, SAGE, 2))
        canvas.elided_text(self._note(), CHOICES[0].x, NOTE.cy, Style("body", 24, SAGE), CHOICES[0].w)

    @property
    def _entry(self) -> EntryForm:
        return self._actions.entry()

    def _note(self) -> str:
        actions = self._actions
        level = self._entry.level
        if level != DAILY:
            return f"Gold Cups won at this level: {actions.room.cups[level - 1]}."
        if actions.today not in actions.room.dates:
            return (
                f"Everybody gets the same season on {actions.today}. Your first try is the one that counts."
            )
        tried = actions.room.daily(actions.today)
        return f"{f'Today {tried.name} {tried.headline}. ' if tried else ''}Another try is practice."

    def _level(self, level: int, box: Box) -> Control:
        label = terms.LEVELS[level].title if level != DAILY else "Season of the day"
        refusal = self._actions.room.why_not_level(level) if level != DAILY else None
        is_chosen = level == self._entry.level
        icon = "lock" if refusal else None
        return Button(
            f"level-{level}",
            box.inset(0, 14),
            partial(self._change, level=level),
            label=label,
            selected=is_chosen,
            refusal=refusal,
            icon=icon,
            sound="tab",
        )

    def _swatches(self, part: str, choices: Sequence[tuple[str, str]], row: Box) -> list[Control]:
        def swatch(number: int, name: str, colour: str) -> Control:
            box = Box.around(row.x + 33 + number * (row.w - 66) / (len(DYE_NAMES) - 1), row.cy, 66, 66)

            def paint(canvas: Canvas, mood: Mood) -> None:
                is_chosen = getattr(self._entry.colours, part) == number
                canvas.fill(box.inset(0 if is_chosen or mood.hovered else 4), GOLD if is_chosen else SAGE, 33)
                canvas.fill(box.inset(6), colour, 27)
                if is_chosen:
                    canvas.fill(box.inset(18), NIGHT, 15)
                    canvas.icon("tick", *box.centre, 0.6, CREAM)

            wear = partial(self._wear, part, number)
            return Painted(
                f"{part}-{number}",
                box,
                wear,
                paint=paint,
                hint=name.capitalize(),
                radius=33,
                sound="tab",
            )

        return [swatch(number, *choice) for number, choice in enumerate(choices)]

    def _wear(self, part: str, number: int) -> None:
        self._change(colours=replace(self._entry.colours, **{part: number}))

    def _change(self, **changes: Any) -> None:
        self._actions.fill_in(replace(self._entry, **changes))
