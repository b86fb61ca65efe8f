"""The Full card on the betting scene."""

from collections.abc import Sequence
from functools import cache, lru_cache, partial

from racegame.artspec.theme import FADED, GOLD, NIGHT
from racegame.betting.exotics import EXOTICS, MEANINGS
from racegame.betting.tickets import Offer
from racegame.rounds.full_card import NO_PRICE, SINGLES
from racegame.rounds.roster import character
from racegame.sim.horse_race import FACES, LANES, EventDie
from racegame.ui.common.context import RoundPreview
from racegame.ui.common.panel import BOARD, HEADING, NOTE, BettingContext, BettingPanel
from racegame.ui.control import Control, Mood, digit_keys
from racegame.ui.games.horse_race import entry
from racegame.ui.games.horse_race.entry import (
    HEADING_X,
    HEADING_Y,
    NAME_X,
    NAME_Y,
    NOTE_X,
    NOTE_Y,
    ROWS,
    TOOLBAR,
)
from racegame.ui.games.horse_race.picker import Picker
from racegame.ui.games.horse_race.setting import setting_for
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.widgets.controls import Button, Painted
from racegame.ui.widgets.rail import Rail
from racegame.words import spoken

# One tab is for the bets on a single horse, and each exotic bet has its own.
KIND_TABS = TOOLBAR.right_part(800).columns(1.7, *[1] * len(EXOTICS), gap=10)
SINGLES_TAB = KIND_TABS[0]
EXOTIC_TABS = dict(zip(EXOTICS, KIND_TABS[1:], strict=True))

# The horses' cards are on the left. Each y counts from the top of a card.
CARD_WIDTH = 756
NAME_WIDTH = 232
NOTE_WIDTH = 280
DIE_X = 624  # the middle of the die's faces, and of the form above them
FORM_Y = 24
DIE_Y = 65
FACE_STEP = 20
BADGE = Box(BOARD.x + 8, 8, 54, 30)  # which says what the horse is picked for
NAME = Style("title", 33, NIGHT)
HORSE_NOTE = Style("body", 21, FADED)
ROLE = Style("number", 23, GOLD)
BEST_FIRST = ("kick", "burst", "mud", "finds_stride", "none", "breaks_stride", "stumbles")

# The prices are on the right, in a column for each kind of bet. The picker takes their place.
PRICES = Box(BOARD.x + CARD_WIDTH + 12, ROWS[0].y, BOARD.w - CARD_WIDTH - 12, ROWS[-1].bottom - ROWS[0].y)
PRICE_GAP = 10
KIND_DX = 8  # from the left of its column
MEANING_DX = 18  # from there too, plus the width of the kind
MEANING_Y = HEADING_Y + 2
TOOLTIP_Y = PRICES.y - 26  # clear of the prices that are being compared
PALE_GOLD = "#ffe9a8"  # gold itself is too faint on the felt
KIND = Style("number", 29, PALE_GOLD, track=1.5)


class CardPanel(BettingPanel):
    """Six unequal horses, beside their prices to win, place and show or else a picker for an exotic bet.

    A mode can adapt it by overriding `die_heading`, `toolbar`, `note`, `is_own` and `draw_price`.
    """

    icon = "horseshoe"
    die_heading = "FORM AND EVENT DIE"

    def __init__(self, rail: Rail, context: BettingContext) -> None:
        super().__init__(rail, context)
        self._preview = context.preview()
        assert self._preview.card
        self._runners = self._preview.card
        self._picker: Picker | None = None
        self._show_singles()

    @staticmethod
    def art(preview: RoundPreview) -> Sequence[AnyAsset]:
        return entry.PICTURES

    def controls(self) -> list[Control]:
        controls = self.toolbar()
        for lane, row in zip(LANES, ROWS, strict=True):
            controls.append(self._horse(lane, row.left_part(CARD_WIDTH)))
            if not self._picker:
                controls += [self._price(lane, kind, cell) for kind, cell in _price_cells(row).items()]
        if self._picker:
            controls += self._picker.controls()
        return controls

    def draw(self, canvas: Canvas) -> None:
        entry.draw_switch_ground(canvas, self.context)
        canvas.text(setting_for(self._preview).race.upper(), HEADING_X, HEADING_Y, HEADING)
        canvas.text(self.die_heading, DIE_X, HEADING_Y, HEADING, CENTRE)
        if self._picker:
            _draw_kind(canvas, self._picker.kind, PRICES)
            self._picker.draw(canvas)
        else:
            for kind, column in _price_cells(PRICES).items():
                _draw_kind(canvas, kind, column)

    def toolbar(self) -> list[Control]:
        """Return the controls that go above the horses."""
        return [*entry.card_switch(self.context), *self._kind_tabs()]

    def note(self, lane: int) -> tuple[str, str]:
        """Return a few words to go under a horse's name, and their colour."""
        return character(self._runners.rules.dice[lane - 1]), FADED

    def is_own(self, lane: int) -> bool:
        """Whether the player owns this horse, which makes its card glow."""
        return False

    def draw_price(self, canvas: Canvas, offer: Offer, cell: Box, mood: Mood) -> None:
        self.rail.draw_cell(canvas, offer, cell, mood)

    def place_of(self, offer: Offer) -> Box:
        """Return where chips on an offer lie: on its price if that is showing, or else on its kind's tab."""
        if offer.kind in EXOTICS:
            return EXOTIC_TABS[offer.kind]
        if self._picker:
            return SINGLES_TAB
        lane = int(offer.selection[0])
        return _price_cells(ROWS[lane - 1])[offer.kind]

    def _show_singles(self) -> None:
        self._picker = None
        self.first_step = "Click a price"

    def _show_picker(self, kind: str) -> None:
        self._picker = Picker(self.rail, kind, PRICES)
        self.first_step = "Pick horses, then click Bet"

    def _kind_tabs(self) -> list[Control]:
        singles = Button(
            "win-place-show",
            SINGLES_TAB,
            self._show_singles,
            label="Win, place, show",
            selected=self._picker is None,
            hint="Back one horse to finish first, or near it",
            sound="tab",
        )
        exotics = [
            Button(
                kind,
                box,
                partial(self._show_picker, kind),
                label=spoken(kind),
                selected=self._picker is not None and self._picker.kind == kind,
                hint=f"Name {MEANINGS[kind]}",
                sound="tab",
            )
            for kind, box in EXOTIC_TABS.items()
        ]
        return [singles, *exotics]

    def _horse(self, lane: int, card: Box) -> Control:
        """A click on the horse itself picks it for an exotic bet, or else backs it to win."""
        control_id = f"horse-{lane}"
        paint = partial(self._paint_horse, lane, card)
        hint = _describe_die(self._runners.rules.dice[lane - 1])
        if self._picker:
            pick = partial(self._picker.pick, lane)
            return Painted(control_id, card, pick, paint=paint, hint=hint, keys=digit_keys(lane), sound="tab")
        win = self.rail.slip.board.offer("win", (lane,))
        if win is None:
            return Painted(control_id, card, action=lambda: None, paint=paint, refusal=NO_PRICE)
        pile_at = self.rail.pile_point(Box(PRICES.x, card.y, PRICES.w / len(SINGLES), card.h))
        return self.rail.spot(control_id, [win], card, pile_at, paint, digit=lane, hint=hint)

    def _price(self, lane: int, kind: str, cell: Box) -> Control:
        control_id = f"{kind}-on-{lane}"
        offer = self.rail.slip.board.offer(kind, (lane,))
        if offer is None:
            return Button(control_id, cell, action=lambda: None, label="–", refusal=NO_PRICE)

        def paint(canvas: Canvas, mood: Mood) -> None:
            self.draw_price(canvas, offer, cell, mood)

        spot = self.rail.spot(control_id, [offer], cell, self.rail.pile_point(cell), paint)
        spot.speaks_from = cell._replace(y=TOOLTIP_Y)
        return spot

    def _paint_horse(self, lane: int, card: Box, canvas: Canvas, mood: Mood) -> None:
        role = self._picker.role(lane) if self._picker else None
        draw = partial(self._draw_horse, canvas, lane, card, mood=mood, role=role)
        canvas.cached(card, looks=(mood, role), paint=draw)

    def _draw_horse(self, canvas: Canvas, lane: int, card: Box, mood: Mood, role: str | None) -> None:
        runners = self._runners
        note, colour = self.note(lane)
        is_chosen = role is not None or self.is_own(lane)
        entry.draw_entry(canvas, self._preview, lane, card, mood, is_chosen=is_chosen)
        canvas.elided_text(runners.names[lane - 1], NAME_X, card.y + NAME_Y, NAME, room=NAME_WIDTH)
        canvas.text(note, NOTE_X, card.y + NOTE_Y, HORSE_NOTE.coloured(colour), room=NOTE_WIDTH)
        entry.draw_form(canvas, runners.form(lane), DIE_X, card.y + FORM_Y)
        _draw_die(canvas, runners.rules.dice[lane - 1], DIE_X, card.y + DIE_Y)
        if role:
            badge = BADGE.moved(0, card.y)
            canvas.fill(badge, NIGHT, radius=badge.h / 2)
            canvas.text(role, *badge.centre, ROLE, CENTRE)


@cache
def _price_cells(row: Box) -> dict[str, Box]:
    """Return the part of a row that each kind of bet on a single horse takes."""
    cells = row.right_part(PRICES.w).columns(*[1] * len(SINGLES), gap=PRICE_GAP)
    return dict(zip(SINGLES, cells, strict=True))


def _draw_kind(canvas: Canvas, kind: str, column: Box) -> None:
    """Head a column with a kind of bet and what it means."""
    indent = canvas.text(kind.upper(), column.x + KIND_DX, HEADING_Y, KIND) + MEANING_DX
    canvas.text(MEANINGS[kind], column.x + indent, MEANING_Y, NOTE, room=column.w - indent)


@lru_cache(len(LANES))
def _describe_die(die: EventDie) -> str:
    counts = die.counts()
    events = [event for event in BEST_FIRST if event != "none" and counts.get(event)]
    listed = ", ".join(f"{counts[event]} {spoken(event).lower()}" for event in events)
    return f"Of its {FACES} faces: {listed}."


def _draw_die(canvas: Canvas, die: EventDie, x: float, y: float) -> None:
    """Draw every face of an event die, in two rows that are centred on (x, y)."""
    across = FACES // 2
    for number, event in enumerate(sorted(die.faces(), key=BEST_FIRST.index)):
        row, column = divmod(number, across)
        dx = (column - (across - 1) / 2) * FACE_STEP
        dy = (row - 0.5) * FACE_STEP
        canvas.icon(f"face_{event}", x + dx, y + dy, size=0.9)
