"""Setting up a night: its terms, and its card, which may be typed, pasted or dropped on the window."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from racegame.artspec.theme import CREAM, SAGE
from racegame.cardfile.card import LONGEST, CardRace
from racegame.modes.host.running_order import as_given
from racegame.modes.host.terms import LONGEST_SIGN, NUMBERS, Terms
from racegame.ui.common.context import RoundPreview
from racegame.ui.common.hall import FELT, HallScene, menu_button, rail_boxes
from racegame.ui.control import Choice, Control
from racegame.ui.games.horse_race.parade import parade_art
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.scene import Env
from racegame.ui.widgets import pager
from racegame.ui.widgets.controls import Button
from racegame.ui.widgets.hall import draw_masthead, text_field
from racegame.ui.widgets.rail import MAIN
from racegame.ui.widgets.wording import draw_token

TERMS, CARD = FELT.columns(1, 2.1, gap=28)
TURNER, HEADS, *LANE_ROWS, HELP = CARD.inset(20, 14).rows(0.75, 1, *[1] * 8, 0.7, gap=10)
LONGEST_NUMBER = 16
TEXT_TERMS = {
    "title": ("Night", "What the night is called", LONGEST),
    "sign": ("Currency sign", "Such as $, £, € or kr", LONGEST_SIGN),
}
TERM_ORDER = ("title", "races", "seconds", "sign", "runners", "ticket_cents", "cause_percent", "coin_cents")


class NightPlan(NamedTuple):
    """What the set-up screen shows of a night."""

    terms: Terms
    card: Sequence[CardRace]  # as the host gave it
    races_run: int
    has_sold_tickets: bool


class DeskActions(NamedTuple):
    """What the night's set-up screen reads, and what it may ask of its director."""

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
    """A night's set-up, where the host edits its terms and its card of races."""

    focus = "begin"

    def __init__(self, env: Env, actions: DeskActions, next_race: RoundPreview) -> None:
        super().__init__(env)
        self._actions = actions
        self._next_race = next_race
        self._pager = pager.Pager(1, "race")
        self._pager.reveal(actions.night().races_run)

    def wants(self) -> Sequence[AnyAsset]:
        return parade_art(self._next_race)

    def take_file(self, path: Path) -> None:
        self._actions.take_file(path)

    def controls(self) -> list[Control]:
        actions = self._actions
        night = self._actions.night()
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
        for lane, row in zip(self._actions.night().terms.lanes, LANE_ROWS, strict=False):
            draw_token(canvas, lane, row.x + 28, row.cy, 1.2)
        words = "Or drop a list of names here, or a spreadsheet with columns race, sponsor, horse and owner."
        canvas.text(words, *HELP.centre, Style("body", 23, SAGE), align=CENTRE, room=HELP.w)

    def _term(self, name: str, box: Box) -> Control:
        label, hint, longest = TEXT_TERMS.get(name) or (*NUMBERS[name][:2], LONGEST_NUMBER)
        text = self._actions.night().terms.written(name)
        commit = partial(self._actions.set_term, name)
        return text_field(
            name.replace("_", "-"),
            box,
            text,
            commit,
            longest=longest,
            prompt=label,
            refusal=self._actions.why_not_set(name),
            hint=hint,
            is_prompt_kept=True,
        )

    def _card_fields(self) -> list[Control]:
        actions = self._actions
        night = self._actions.night()
        number = self._pager.visible(night.terms.races)[0] + 1
        refusal = actions.why_not_edit(number)
        shown = actions.race(number)
        given = shown if refusal else as_given(night.card, number, night.terms.runners)

        def field(control_id: str, box: Box, lane: int | None, what: str, prompt: str) -> Control:
            text = getattr(given.horses[lane - 1] if lane else given, what)
            return text_field(
                control_id,
                box,
                text,
                partial(actions.edit, number, lane, what),
                longest=LONGEST,
                prompt=prompt,
                refusal=refusal,
            )

        name, sponsor = HEADS.columns(1.12, 1, gap=12)
        fields = [
            field("race-name", name, None, "name", f"Name of race {number}"),
            field("sponsor", sponsor, None, "sponsor", "Sponsor"),
        ]
        for lane, row, horse in zip(night.terms.lanes, LANE_ROWS, shown.horses, strict=False):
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
