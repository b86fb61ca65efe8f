"""The dialog that shows a card that has been read, before the host takes it."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import cycle
from typing import NamedTuple

from racegame.artspec.theme import CORAL, CREAM, SAGE
from racegame.cardfile.card import RaceCard
from racegame.cardfile.choices import LAYOUT_NAMES, NO_HEADINGS, Choices, Column
from racegame.cardfile.decoding import plain_name
from racegame.cardfile.findings import excerpt
from racegame.cardfile.reader import read
from racegame.cardfile.rows import letters
from racegame.cardfile.source import Source
from racegame.modes.host.running_order import as_given
from racegame.sim.horse_race import FIELD_SIZES
from racegame.ui.common.menus import BUTTON_HEIGHT, Dialog
from racegame.ui.control import Choice, Control
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.host.card_preview import columns
from racegame.ui.modes.host.card_preview.notes import NotesPanel
from racegame.ui.modes.host.card_preview.options import Alternatives
from racegame.ui.modes.host.card_preview.picker import Option, Picker, QuotingButton
from racegame.ui.modes.host.card_preview.races import draw_in_place_of_a_race, draw_race
from racegame.ui.scene import Env
from racegame.ui.widgets import pager
from racegame.ui.widgets.controls import Button
from racegame.words import plural

# From the top, the dialog has a row of buttons, the columns, the races beside the notes, and a foot.
WIDTH = 1740
GAP = 14
WAYS_HEIGHT = 54
MAIN_HEIGHT = 560
HEIGHT = WAYS_HEIGHT + columns.HEIGHT + MAIN_HEIGHT + BUTTON_HEIGHT + 3 * GAP
MOST_WAYS = 4
NOTES_WIDTH = 640
RACES_ACROSS = 2
SUMMARY_WIDTH = 700
SUMMARY_RISE = 18  # of its first line; the second is as far below the middle
PAGER_WIDTH = 350
PAGER_HEIGHT = pager.HEIGHT + 10
ANSWER_SHARES = (1, 1.4)

SUMMARY = Style("body", scale.NOTE, CREAM)


class Night(NamedTuple):
    """What the preview needs to know of the night that the card is for."""

    races_run: int
    runners: int
    has_sold_tickets: bool  # so a card cannot change the number of runners
    why_not_use: Callable[[RaceCard], str | None]
    use: Callable[[RaceCard], None]


class CardPreview(Dialog):
    """Asks the host to approve a card. It reads the file again whenever the host changes how."""

    focus = "use-this-card"

    def __init__(self, env: Env, sources: Iterable[Source], night: Night) -> None:
        """The sources are one file in each code page that it may be in, with the likeliest first."""
        super().__init__(env, "Is this your card?", WIDTH, HEIGHT)
        heights = (WAYS_HEIGHT, columns.HEIGHT, MAIN_HEIGHT, BUTTON_HEIGHT)
        self._ways_box, columns_box, main, self._foot = self.body.rows(*heights, gap=GAP)
        self._races_box = main.left_part(main.w - NOTES_WIDTH - GAP)
        self._notes_box = main.right_part(NOTES_WIDTH)
        pager_x = self._races_box.right - PAGER_WIDTH / 2
        self._pager_box = Box.around(pager_x, self._foot.cy, PAGER_WIDTH, PAGER_HEIGHT)

        self._night = night
        self._sources = cycle(sources)
        self._source = next(self._sources)
        self._columns = columns.ColumnStrip(columns_box, self._ask_for_role)
        self._pager = pager.Pager(RACES_ACROSS, "race")
        self._read(Choices(runners=night.runners))

    def controls(self) -> list[Control]:
        card = self._reading.card
        ways = zip(self._ways(), self._ways_box.columns(*[1] * MOST_WAYS, gap=GAP), strict=False)
        cancel, use = self._foot.right_part(NOTES_WIDTH).columns(*ANSWER_SHARES, gap=GAP)
        return [
            *(QuotingButton(way.id, box, way.action, label=way.label) for way, box in ways),
            *self._columns.controls(self._reading.plan),
            *self._notes.controls(),
            *self._pager.controls(self._pager_box, len(card.races)),
            Button("cancel", cancel, self.env.scenes.pop, label="Cancel"),
            Button(
                "use-this-card",
                use,
                partial(self._night.use, card),
                label="Use this card",
                primary=True,
                refusal=self._refusal,
            ),
        ]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._columns.draw(canvas, self._reading.plan)
        self._draw_races(canvas)
        self._notes.draw(canvas)
        self._draw_foot(canvas)

    def _read(self, choices: Choices) -> None:
        self._choices = choices
        self._reading = read(self._source, choices)
        card = self._reading.card
        night = self._night
        self._runners = night.runners if night.has_sold_tickets else card.runners(night.runners)
        problems = [str(note) for note in self._reading.problems]
        self._refusal = self._why_not_use()
        if self._refusal and not problems:
            problems = [self._refusal]
        left_out = [str(note) for note in self._reading.left_out]
        self._notes = NotesPanel(self._notes_box, problems, self._things_to_check(), left_out)

    def _why_not_use(self) -> str | None:
        count = len(self._reading.problems)
        if count:
            return (
                f"The card has {count} {plural('problem', count)}. Change how it is read, or mend the file."
            )
        return self._night.why_not_use(self._reading.card)

    def _things_to_check(self) -> list[str]:
        things = []
        plan = self._reading.plan
        if plan.layout == "table" and all(column.role != "horse" for column in plan.columns):
            things.append("Press the button under each column, and say what it holds.")
        if code_page := self._source.code_page:
            things.append(f"The letters were read as {plain_name(code_page)}. Check the names.")
        if self._runners != self._night.runners:
            things.append(
                f"This card has races of {self._runners}, so the night will change from "
                f"{self._night.runners} runners to {self._runners}."
            )
        things += _names_with_no_font(self._reading.card)
        return [*things, *map(str, self._reading.remarks)]

    def _ways(self) -> list[Choice]:
        """Return a button for each thing about the reading, apart from its columns, that can be changed."""
        others = self._alternatives()
        plan = self._reading.plan
        ways = []
        if len(self._source.sheets) > 1:
            first, *more = self._reading.sheets
            label = f"Sheets: {len(more) + 1}" if more else f"Sheet: {excerpt(first)}"
            ways.append(
                Choice("sheet", label, partial(self._ask, "Which sheet has the card?", others.sheets))
            )
        ask = partial(self._ask, "How is it laid out?", others.layouts)
        ways.append(Choice("layout", f"Layout: {LAYOUT_NAMES[plan.layout]}", ask))
        if plan.layout != "list":
            row = "none" if plan.heading_row == NO_HEADINGS else f"row {plan.heading_row}"
            ask = partial(self._ask, "Which row has the headings?", others.heading_rows)
            ways.append(Choice("headings", f"Headings: {row}", ask))
        if self._reading.has_counted_out_races:
            (other,) = (size for size in FIELD_SIZES if size != self._choices.runners)
            count_again = partial(self._read, self._choices._replace(runners=other))
            ways.append(Choice("runners", f"Try {other} to a race", count_again))
        if self._source.code_page:
            ways.append(Choice("try-other-letters", "Try other letters", self._try_other_letters))
        return ways

    def _alternatives(self) -> Alternatives:
        return Alternatives(self._source, self._choices, self._reading, self._read)

    def _ask(self, title: str, options: Callable[[], Sequence[Option]]) -> None:
        self.env.scenes.push(Picker(self.env, title, options()))

    def _ask_for_role(self, column: Column) -> None:
        self._ask(f"What is in column {letters(column.place)}?", partial(self._alternatives().roles, column))

    def _try_other_letters(self) -> None:
        self._source = next(self._sources)
        self._read(self._choices)

    def _draw_races(self, canvas: Canvas) -> None:
        races = self._reading.card.races
        if not races:
            draw_in_place_of_a_race(canvas, "No races can be made out yet.", self._races_box)
        boxes = self._races_box.columns(*[1] * RACES_ACROSS, gap=GAP)
        for index, box in zip(self._pager.visible(len(races)), boxes, strict=False):
            number = index + 1
            if number <= self._night.races_run:
                draw_in_place_of_a_race(canvas, f"Race {number} has been run, and stays as it was.", box)
            else:
                lanes = max(self._runners, len(races[index].horses))
                draw_race(canvas, number, as_given(races, number, lanes), box)

    def _draw_foot(self, canvas: Canvas) -> None:
        races = self._reading.card.races
        named = sum(1 for race in races for horse in race.horses if horse.name)
        unnamed = max(0, len(races) * self._runners - named)
        size = f"{len(races)} {plural('race', len(races))} of {self._runners}"
        summary = f"{size}. Horses named: {named}. From the stable: {unnamed}." if races else "No races."
        x = self._foot.x
        if self._refusal:
            warning = SUMMARY.coloured(CORAL)
            canvas.text(summary, x, self._foot.cy - SUMMARY_RISE, SUMMARY, room=SUMMARY_WIDTH)
            canvas.elided_text(self._refusal, x, self._foot.cy + SUMMARY_RISE, warning, SUMMARY_WIDTH)
        else:
            canvas.text(summary, x, self._foot.cy, SUMMARY, room=SUMMARY_WIDTH)
        self._pager.draw(canvas, self._pager_box, len(races), SAGE)


def _names_with_no_font(card: RaceCard) -> list[str]:
    names = dict.fromkeys(name for race in card.races for name in race.names() if not name.isascii())
    if not names:
        return []
    from racegame.ui.gfx.text.fonts import missing  # its libraries are large, and most cards need none

    return [
        f'"{excerpt(name)}" will show a box, as this computer has no font for part of it.'
        for name in names
        if missing(name, "label")
    ]
