"""The page on which the card is typed, a race at a time."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from racegame.artspec.theme import CREAM, GOLD, SAGE
from racegame.cardfile.card import CardRace
from racegame.modes.host.cells import Cell, Detail
from racegame.modes.host.fees import Fees
from racegame.modes.host.terms import Terms
from racegame.sim.horse_race import FIELD_SIZES
from racegame.ui.control import Control
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.host.setup.cells import PADDING as CELL_PADDING
from racegame.ui.modes.host.setup.cells import cell
from racegame.ui.modes.host.setup.page import MEANING, PADDING, PAGE, Page
from racegame.ui.widgets.controls import Button
from racegame.ui.widgets.pager import ARROW_WIDTH, Pager
from racegame.ui.widgets.wording import draw_token

TOOLBAR, RACE_HEADINGS, RACE_ROW, HORSE_HEADINGS, *LANE_ROWS, FOOT = PAGE.inset(*PADDING).rows(
    1.15, 0.6, 1.2, 0.7, *[1] * max(FIELD_SIZES), 0.65, gap=4
)
TURNER = TOOLBAR.left_part(380)
CLEAR = TOOLBAR.right_part(240)
TALLY = Box(TURNER.right, TOOLBAR.y, CLEAR.x - TURNER.right, TOOLBAR.h).inset(24, 0)
COLUMN_SHARES = (0.3, 2.9, 2.7, 1.1, 2.7, 1.1)  # the first is the horse's number
COLUMN_GAP = 6
KIND_INDENT = 14
TOKEN_SIZE = 0.95

RACE_DETAILS: tuple[Detail, ...] = ("name", "sponsor", "sponsor_cents")
HORSE_DETAILS: tuple[Detail, ...] = ("name", "owner", "owner_cents", "jockey", "jockey_cents")
KEYS = (
    "Click a box and type: Tab goes across, and Enter goes down. "
    "Faint names and fees are used unless you type your own. A blank or TBC is unsold."
)

RACE_NUMBER = Style("number", scale.LARGE, GOLD)
TALLY_WORDS = Style("label", scale.BODY, CREAM)
COLUMN = Style("label", scale.SMALL, SAGE, track=1.4)


class CardActions(NamedTuple):
    """What the page can see of the card, and ask for. A race is known by its number."""

    terms: Callable[[], Terms]
    race: Callable[[int], CardRace]  # with its gaps filled
    written: Callable[[Cell], str]
    why_not_edit: Callable[[Cell], str | None]
    edit: Callable[[Cell, str], None]
    why_not_set_auction: Callable[[int], str | None]
    set_auction: Callable[[int, bool], None]
    why_not_clear: Callable[[], str | None]
    clear: Callable[[], None]


class CardPage(Page):
    """One race as a sheet: its name and sponsor, and then a row for each horse."""

    id = "the-card"
    title = "The card"

    def __init__(self, actions: CardActions, first_race: int) -> None:
        self._actions = actions
        self._pager = Pager(rows=1, noun="race")
        self._pager.reveal(first_race - 1)

    @property
    def _number(self) -> int:
        return self._pager.visible(self._actions.terms().races)[0] + 1

    def controls(self) -> list[Control]:
        terms = self._actions.terms()
        controls = [
            *self._pager.controls(TURNER, terms.races),
            Button(
                "clear-the-card",
                CLEAR,
                self._actions.clear,
                label="Clear the card",
                refusal=self._actions.why_not_clear(),
            ),
            *self._kind_buttons(),
            *self._cells(None, RACE_DETAILS, RACE_ROW),
        ]
        for lane, row in zip(terms.lanes, LANE_ROWS, strict=False):
            controls += self._cells(lane, HORSE_DETAILS, row)
        return controls

    def draw(self, canvas: Canvas) -> None:
        terms = self._actions.terms()
        race = self._actions.race(self._number)
        canvas.panel("panel", PAGE)
        which = f"RACE {self._number} OF {terms.races}"
        canvas.text(which, *TURNER.centre, RACE_NUMBER, align=CENTRE, room=TURNER.w - 2 * ARROW_WIDTH)
        canvas.text(_tally(terms, race), *TALLY.centre, TALLY_WORDS, align=CENTRE, room=TALLY.w)
        _draw_headings(canvas, RACE_HEADINGS, RACE_DETAILS, ("Name of the race", "Sponsor", "Amount"))
        kind = _kind_box(RACE_HEADINGS)
        canvas.text("ITS HORSES ARE SOLD", kind.x + CELL_PADDING, kind.cy, COLUMN)
        owner, amount = ("Buyer", "Bid") if race.is_auction else ("Owner", "Amount")
        _draw_headings(canvas, HORSE_HEADINGS, HORSE_DETAILS, ("Horse", owner, amount, "Jockey", "Amount"))
        for lane, row in zip(terms.lanes, LANE_ROWS, strict=False):
            draw_token(canvas, lane, *_columns(row)[0].centre, TOKEN_SIZE)
        canvas.text(KEYS, *FOOT.centre, MEANING, align=CENTRE, room=FOOT.w)

    def _kind_buttons(self) -> list[Control]:
        """There are two, since a double click would turn a single switch on and then off."""
        number = self._number
        chosen = self._actions.race(number).is_auction
        beforehand, auction = _kind_box(RACE_ROW).columns(1, 1, gap=COLUMN_GAP)

        def button(control_id: str, box: Box, label: str, is_auction: bool) -> Control:
            return Button(
                control_id,
                box,
                partial(self._actions.set_auction, number, is_auction),
                label=label,
                selected=is_auction == chosen,
                refusal=None if is_auction == chosen else self._actions.why_not_set_auction(number),
            )

        return [
            button("beforehand", beforehand, "Beforehand", is_auction=False),
            button("by-auction", auction, "By auction", is_auction=True),
        ]

    def _cells(self, lane: int | None, details: tuple[Detail, ...], row: Box) -> list[Control]:
        _, *boxes = _columns(row)
        places = (Cell(self._number, lane, detail) for detail in details)
        return [self._cell(place, box) for place, box in zip(places, boxes, strict=False)]

    def _cell(self, place: Cell, box: Box) -> Control:
        """Enter at the foot of a column goes on to the first horse of the next race."""
        actions = self._actions
        terms = actions.terms()
        is_last_race = place.number == terms.races
        refusal = actions.why_not_edit(place)
        return cell(
            _id_of(place),
            box,
            actions.written(place),
            partial(actions.edit, place),
            default=_default(place, actions.race(place.number), terms, is_locked=refusal is not None),
            is_number=place.is_amount,
            refusal=refusal,
            then=None if is_last_race else partial(self._pager.reveal, place.number),
            then_focus=self.id if is_last_race or not place.lane else _id_of(place._replace(lane=1)),
        )


def _id_of(place: Cell) -> str:
    if place.detail == "name":
        return f"horse-{place.lane}" if place.lane else "race-name"
    column = place.detail.replace("_cents", "-amount")
    return f"{column}-{place.lane}" if place.lane else column


def _default(place: Cell, race: CardRace, terms: Terms, is_locked: bool) -> str:
    """Return the words for what stands while a cell is empty."""
    if place.detail == "name":
        return place.written(race, terms)
    if race.is_auction and place.detail == "owner":
        return "Not sold" if is_locked else "Sold on the night"
    if race.is_auction and place.detail == "owner_cents":
        return ""
    usual_cents = {
        "sponsor_cents": terms.sponsor_fee_cents,
        "owner_cents": terms.owner_fee_cents,
        "jockey_cents": terms.jockey_fee_cents,
    }
    return terms.money(usual_cents[place.detail]) if place.is_amount else "Unsold"


def _tally(terms: Terms, race: CardRace) -> str:
    owned = len([horse for horse in race.horses if horse.owner])
    ridden = len([horse for horse in race.horses if horse.jockey])
    taken = terms.money(Fees(terms, race).cents)
    return f"Horses sold: {owned} of {terms.runners}  ·  Jockeys: {ridden}  ·  Taken for this race: {taken}"


def _columns(row: Box) -> list[Box]:
    return row.columns(*COLUMN_SHARES, gap=COLUMN_GAP)


def _kind_box(row: Box) -> Box:
    """Return the part of a row that is to the right of the race's own cells."""
    first_spare = _columns(row)[1 + len(RACE_DETAILS)]
    return row.right_part(row.right - first_spare.x - KIND_INDENT)


def _draw_headings(canvas: Canvas, row: Box, details: tuple[Detail, ...], headings: tuple[str, ...]) -> None:
    _, *boxes = _columns(row)
    for detail, heading, box in zip(details, headings, boxes, strict=False):
        if detail.endswith("cents"):
            canvas.text(heading.upper(), box.right - CELL_PADDING, box.cy, COLUMN, RIGHT)
        else:
            canvas.text(heading.upper(), box.x + CELL_PADDING, box.cy, COLUMN)
