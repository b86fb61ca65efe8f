"""Setting up a night: its terms, and its card, which may be typed, pasted or dropped on the window."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from racegame.artspec.theme import CREAM, FADED, LOSS, NIGHT, SAGE
from racegame.cardfile.card import LONGEST, CardRace, RaceCard
from racegame.modes.host.running_order import as_given
from racegame.modes.host.terms import LONGEST_SIGN, NUMBERS, Terms
from racegame.sim.horse_race import LANES
from racegame.ui.common.context import RoundPreview
from racegame.ui.common.hall import FELT, HallScene, menu_button, rail_boxes
from racegame.ui.common.menus import BUTTON_HEIGHT, Dialog
from racegame.ui.control import Choice, Control
from racegame.ui.games.horse_race.parade import parade_art
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.scene import Env
from racegame.ui.widgets import pager
from racegame.ui.widgets.controls import Button
from racegame.ui.widgets.hall import draw_masthead, text_field
from racegame.ui.widgets.rail import MAIN
from racegame.ui.widgets.wording import draw_token

TERMS, CARD = FELT.columns(1, 2.1, gap=28)
TURNER, HEADS, *LANE_ROWS, HELP = CARD.inset(20, 14).rows(0.75, 1, *[1] * len(LANES), 0.7, gap=10)
LONGEST_NUMBER = 16
TEXT_TERMS = {
    "title": ("Night", "What the night is called", LONGEST),
    "sign": ("Currency sign", "Such as $, £, € or kr", LONGEST_SIGN),
}
TERM_ORDER = ("title", "races", "seconds", "sign", *list(NUMBERS)[2:])


class NightPlan(NamedTuple):
    """What the set-up screen shows of a night."""

    terms: Terms
    card: Sequence[CardRace]  # as the host gave it
    races_run: int
    has_sold_tickets: bool


class DeskActions(NamedTuple):
    night: Callable[[], NightPlan]
    race: Callable[[int], CardRace]  # with its gaps filled
    why_not_set: Callable[[str], str | None]
    set_term: Callable[[str, str], None]
    why_not_edit: Callable[[int], str | None]
    edit: Callable[[int, int | None, str, str], None]
    take_file: Callable[[Path], None]
    paste: Callable[[], None]
    others: Sequence[Choice]
    begin: Callable[[], None]


class DeskScene(HallScene):
    focus = "begin"

    def __init__(self, env: Env, actions: DeskActions, next_race: RoundPreview) -> None:
        super().__init__(env)
        self._actions, self._next_race = actions, next_race
        self._pager = pager.Pager(1, "race")
        self._pager.reveal(actions.night().races_run)

    def wants(self) -> Sequence[AnyAsset]:
        return parade_art(self._next_race)

    def take_file(self, path: Path) -> None:
        self._actions.take_file(path)

    def controls(self) -> list[Control]:
        actions, night = self._actions, self._actions.night()
        first, paste, *rest = rail_boxes(len(actions.others) + 1)
        caption = "CARRY ON" if night.has_sold_tickets else "BEGIN THE NIGHT"
        return [
            *map(self._term, TERM_ORDER, TERMS.rows(*[1] * len(TERM_ORDER), gap=9)),
            *self._pager.controls(TURNER.right_part(360), night.terms.races),
            *self._card_fields(),
            Button(
                "paste-a-card",
                paste,
                actions.paste,
                label="Paste a card",
                takes_paste=True,
                hint="Cells from a spreadsheet, a list of names, or the path of a file",
            ),
            *map(Button.of, actions.others, (first, *rest)),
            Button(
                "begin",
                MAIN,
                actions.begin,
                primary=True,
                label=caption,
                note=f"with the parade for race {night.races_run + 1}",
            ),
            menu_button(self.env),
        ]

    def draw(self, canvas: Canvas) -> None:
        draw_masthead(canvas, "Host", "Set up the night", "Change what you like, or just begin")
        canvas.panel("panel", CARD)
        canvas.text("The card", TURNER.x + 6, TURNER.cy, Style("title", 40, CREAM))
        self._pager.draw(canvas, TURNER.right_part(360), self._actions.night().terms.races, CREAM)
        for lane, row in zip(LANES, LANE_ROWS, strict=True):
            draw_token(canvas, lane, row.x + 28, row.cy, 1.2)
        words = "Or drop a list of names here, or a CSV or XLSX with columns race, sponsor, horse and owner."
        canvas.text(words, *HELP.centre, Style("body", 23, SAGE), CENTRE, HELP.w)

    def _term(self, name: str, box: Box) -> Control:
        label, hint, longest = TEXT_TERMS.get(name) or (*NUMBERS[name][:2], LONGEST_NUMBER)
        text, commit = self._actions.night().terms.written(name), partial(self._actions.set_term, name)
        return text_field(
            name.replace("_", "-"),
            box,
            text,
            commit,
            longest,
            label,
            self._actions.why_not_set(name),
            hint,
            True,
        )

    def _card_fields(self) -> list[Control]:
        actions, night = self._actions, self._actions.night()
        number = self._pager.visible(night.terms.races)[0] + 1
        refusal, shown = actions.why_not_edit(number), actions.race(number)
        given = shown if refusal else as_given(night.card, number)

        def field(control_id: str, box: Box, lane: int | None, what: str, prompt: str) -> Control:
            text = getattr(given.horses[lane - 1] if lane else given, what)
            return text_field(
                control_id, box, text, partial(actions.edit, number, lane, what), LONGEST, prompt, refusal
            )

        name, sponsor = HEADS.columns(1.12, 1, gap=12)
        fields = [
            field("race-name", name, None, "name", f"Name of race {number}"),
            field("sponsor", sponsor, None, "sponsor", "Sponsor"),
        ]
        for lane, row, horse in zip(LANES, LANE_ROWS, shown.horses, strict=True):
            fields += [
                field(
                    f"horse-{lane}",
                    row.moved(64, 0).left_part(name.w - 64),
                    lane,
                    "name",
                    f"{horse.name}, from the stable",
                ),
                field(f"owner-{lane}", row.right_part(sponsor.w), lane, "owner", "Owner"),
            ]
        return fields


class CardPreview(Dialog):
    focus = "use-this-card"
    ACROSS, DOWN = 3, 2

    def __init__(self, env: Env, card: RaceCard, run: int, use: Callable[[], None]) -> None:
        super().__init__(env, "Is this your card?", 1680, 820)
        self._races, self._run, self._use = card.races, run, use
        self._pager = pager.Pager(self.ACROSS * self.DOWN, "race")
        self._foot = self.body.bottom_part(BUTTON_HEIGHT)

    def controls(self) -> list[Control]:
        cancel, use = self._foot.right_part(660).columns(1, 1.4, gap=18)
        return [
            *self._pager.controls(self._pager_box, len(self._races)),
            Button("cancel", cancel, self.env.scenes.pop, label="Cancel"),
            Button("use-this-card", use, self._use, label="Use this card", primary=True),
        ]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        rows = self.body.top_part(self.body.h - BUTTON_HEIGHT - 20).rows(*[1] * self.DOWN, gap=14)
        boxes = [box for row in rows for box in row.columns(*[1] * self.ACROSS, gap=14)]
        for index, box in zip(self._pager.visible(len(self._races)), boxes, strict=False):
            if index < self._run:
                canvas.panel("well", box)
                canvas.text(
                    f"Race {index + 1} has been run, and stays as it was.",
                    *box.centre,
                    Style("body", 25, SAGE),
                    CENTRE,
                )
            else:
                _draw_race(canvas, index + 1, self._races[index], box)
        named = sum(len(race.horses) for race in self._races)
        spare = len(self._races) * len(LANES) - named
        words = f"Races: {len(self._races)}.  Horses named: {named}.  From the stable: {spare}."
        canvas.text(words, self._foot.x, self._foot.cy, Style("body", 25, CREAM), room=600)
        self._pager.draw(canvas, self._pager_box, len(self._races), SAGE)

    @property
    def _pager_box(self) -> Box:
        return Box.around(self._foot.x + 810, self._foot.cy, 350, pager.HEIGHT + 10)


def _draw_race(canvas: Canvas, number: int, race: CardRace, box: Box) -> None:
    canvas.panel("card", box)
    page = box.inset(20, 0)
    used = canvas.text(str(number), page.x, page.y + 34, Style("number", 34, LOSS))
    canvas.elided_text(
        race.name or f"Race {number}",
        page.x + used + 12,
        page.y + 34,
        Style("title", 32, NIGHT),
        page.w - used - 12,
    )
    canvas.elided_text(
        f"Sponsored by {race.sponsor}" if race.sponsor else "No sponsor",
        page.x,
        page.y + 72,
        Style("body", 22, FADED),
        page.w,
    )
    for lane, horse in zip(LANES, as_given([race], 1).horses, strict=True):
        y = page.y + 75 + 41 * lane
        draw_token(canvas, lane, page.x + 15, y, 0.75)
        used = canvas.elided_text(horse.owner, page.right, y, Style("label", 24, FADED), 200, RIGHT)
        style = Style("label", 28, NIGHT) if horse.name else Style("body", 21, FADED)
        canvas.elided_text(horse.name or "from the stable", page.x + 42, y, style, page.w - used - 56)
