"""Before a season: the horse's name and colours, and the level."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date as Date
from functools import lru_cache, partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from racegame.modes.names import LONGEST_NAME
from racegame.modes.season import terms
from racegame.modes.season.diary import DAILY, Colours, EntryForm
from racegame.modes.season.trophies import TrophyRoom
from racegame.ui.audio import MUSIC
from racegame.ui.box import Box
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.lettering import Style
from racegame.ui.looks import PATTERNS
from racegame.ui.scene import Env, Scene
from racegame.ui.scenes.season.colours import COATS, DYE_NAMES
from racegame.ui.scenes.season.yard import PROPS, SMITHY, YARD, draw_horse, standing
from racegame.ui.stable_looks import DYES
from racegame.ui.theme import CREAM, GOLD, NIGHT, SAGE
from racegame.ui.widgets.control import Button, Control, Mood, Painted
from racegame.ui.widgets.hall import text_field

PANEL, PLATE = Box(660, 30, 1220, 1020), Box(40, 790, 580, 96)
TITLE, *ROWS, NOTE, FOOT = PANEL.inset(40, 28).rows(1.7, 1, 1, 1, 1, 1, 1.25, 0.5, 1.45, gap=16)
HEADINGS = ("NAME", "COAT", "SILKS", "TRIM", "PATTERN", "LEVEL")
CHOICES = [row.right_part(row.w - 150) for row in ROWS]


class Office(NamedTuple):
    room: TrophyRoom
    today: Date
    entry: Callable[[], EntryForm]
    fill_in: Callable[[EntryForm], None]
    begin: Callable[[str, Colours, int, Date | None], None]
    others: Mapping[str, Callable[[], None]]


class NamingScene(Scene):
    focus = "Begin the season"

    def __init__(self, env: Env, office: Office) -> None:
        super().__init__(env)
        self._office = office
        self._dressed = lru_cache(1)(lambda colours, view: standing(colours, still=True).load(view)[0])

    def needs(self) -> Sequence[AnyAsset]:
        return (YARD,)

    def wants(self) -> Sequence[AnyAsset]:
        return (PROPS, SMITHY)

    def ambience(self) -> Mapping[str, float]:
        return {MUSIC: 0.7, "birds": 0.5}

    def controls(self) -> list[Control]:
        office = self._office
        name, colours, level = self._entry.name, self._entry.colours, self._entry.level
        name_box, coats, silks, trims, patterns, levels = CHOICES
        dyes = [(dye, DYES[dye]) for dye in DYE_NAMES]
        *others, main = FOOT.columns(*[1] * len(office.others), 1.7, gap=16)
        begin = partial(office.begin, name, colours, level, office.today if level == DAILY else None)
        return [
            text_field("Name", name_box, name, lambda text: self._change(name=text), LONGEST_NAME),
            *self._swatches("coat", [(coat.name.lower(), coat.body) for coat in COATS], coats),
            *self._swatches("silks", dyes, silks),
            *self._swatches("trim", dyes, trims),
            *(
                Button(
                    pattern.capitalize(),
                    box,
                    partial(self._wear, "pattern", n),
                    selected=n == colours.pattern,
                    sound="tab",
                )
                for n, (pattern, box) in enumerate(
                    zip(PATTERNS, patterns.columns(*[1] * len(PATTERNS), gap=10), strict=True)
                )
            ),
            *map(self._level, (*terms.LEVELS, DAILY), levels.columns(*[1] * len(terms.LEVELS), 1.4, gap=10)),
            *(
                Button(label, box.inset(0, 14), action)
                for (label, action), box in zip(office.others.items(), others, strict=True)
            ),
            Button("Begin the season", main, begin, primary=True),
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(YARD)
        draw_horse(canvas, self._dressed(self._entry.colours, canvas.view), 0)
        canvas.panel("panel", PLATE)
        canvas.name(self._entry.name, *PLATE.centre, Style("title", 58, GOLD), PLATE.w - 40, CENTRE)
        canvas.panel("panel", PANEL)
        canvas.text("Season", TITLE.x, TITLE.y + 42, Style("title", 76, CREAM))
        words = f"Own a horse, forge its die for {terms.CUP_DAY - 1} days, and win the Gold Cup."
        canvas.text(words, TITLE.x, TITLE.y + 110, Style("voice", 36, GOLD))
        for heading, row in zip(HEADINGS, ROWS, strict=True):
            canvas.text(heading, row.x, row.cy, Style("label", 26, SAGE, 2))
        canvas.name(self._note(), CHOICES[0].x, NOTE.cy, Style("body", 24, SAGE), CHOICES[0].w)

    @property
    def _entry(self) -> EntryForm:
        return self._office.entry()

    def _note(self) -> str:
        office, level = self._office, self._entry.level
        if level != DAILY:
            return f"Gold Cups won at this level: {office.room.cups[level - 1]}."
        if office.today not in office.room.dates:
            return f"Everybody gets the same season on {office.today}. Your first try is the one that counts."
        tried = office.room.daily(office.today)
        return f"{f'Today {tried.name} {tried.headline}. ' if tried else ''}Another try is practice."

    def _level(self, level: int, box: Box) -> Control:
        label = terms.LEVELS[level].title if level != DAILY else "Season of the day"
        refusal = self._office.room.why_not_level(level) if level != DAILY else None
        is_chosen, icon = level == self._entry.level, "lock" if refusal else None
        return Button(
            label,
            box.inset(0, 14),
            partial(self._change, level=level),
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
                f"{name.capitalize()} {part}",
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
        self._office.fill_in(replace(self._entry, **changes))
