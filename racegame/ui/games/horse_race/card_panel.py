"""The Full card on the betting scene."""

from collections.abc import Sequence
from functools import partial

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
from racegame.ui.games.horse_race.art import setting_for
from racegame.ui.games.horse_race.entry import HEADING_Y, NAME_X, NAME_Y, NOTE_X, NOTE_Y, ROWS, TOOLBAR
from racegame.ui.games.horse_race.picker import Picker
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.widgets.controls import Button, Painted
from racegame.ui.widgets.rail import Rail
from racegame.words import spoken

CARD_WIDTH, DIE_X = 756, 624
PRICES = Box(BOARD.x + CARD_WIDTH + 12, ROWS[0].y, BOARD.w - CARD_WIDTH - 12, ROWS[-1].bottom - ROWS[0].y)
KIND_TABS = TOOLBAR.right_part(800).columns(1.7, *[1] * len(EXOTICS), gap=10)
BEST_FIRST = ("kick", "burst", "mud", "finds_stride", "none", "breaks_stride", "stumbles")
FACE_STEP = 20
PALE_GOLD = "#ffe9a8"  # gold itself is too faint on the felt


class CardPanel(BettingPanel):
    icon = "horseshoe"

    def __init__(self, rail: Rail, context: BettingContext) -> None:
        super().__init__(rail, context)
        self._preview = context.preview()
        assert self._preview.card
        self._card = self._preview.card
        self._picker: Picker | None = None
        self._choose(None)

    @staticmethod
    def art(preview: RoundPreview) -> Sequence[AnyAsset]:
        return entry.pictures(preview)

    def controls(self) -> list[Control]:
        controls = self.toolbar()
        for lane, row in zip(LANES, ROWS, strict=True):
            controls.append(self._horse(lane, row.left_part(CARD_WIDTH)))
            if not self._picker:
                controls += map(partial(self._price, lane), SINGLES, _cells(row))
        return controls + (self._picker.controls() if self._picker else [])

    def draw(self, canvas: Canvas) -> None:
        canvas.text(setting_for(self._preview).race.upper(), BOARD.x + 2, HEADING_Y, HEADING)
        canvas.text("FORM AND EVENT DIE", DIE_X, HEADING_Y, HEADING, CENTRE)
        kinds = [self._picker.kind] if self._picker else SINGLES
        for kind, column in zip(kinds, PRICES.columns(*[1] * len(kinds), gap=10), strict=True):
            used = canvas.text(kind.upper(), column.x + 8, HEADING_Y, Style("number", 29, PALE_GOLD, 1.5))
            canvas.text(MEANINGS[kind], column.x + used + 18, HEADING_Y + 2, NOTE, room=column.w - used - 18)
        if self._picker:
            self._picker.draw(canvas)

    def toolbar(self) -> list[Control]:
        return [*entry.card_switch(self.context), *self._kinds()]

    def note(self, lane: int) -> tuple[str, str]:
        """A few words under a horse's name, and their colour."""
        return character(self._card.rules.dice[lane - 1]), FADED

    def is_own(self, lane: int) -> bool:
        return False

    def draw_price(self, canvas: Canvas, offer: Offer, cell: Box, mood: Mood) -> None:
        self.rail.draw_cell(canvas, offer, cell, mood)

    def place_of(self, offer: Offer) -> Box:
        """Where chips on it lie: on its price if that is showing, or else on its kind's tab."""
        if offer.kind in EXOTICS:
            return KIND_TABS[1 + list(EXOTICS).index(offer.kind)]
        row = ROWS[int(offer.selection[0]) - 1]
        return KIND_TABS[0] if self._picker else _cells(row)[SINGLES.index(offer.kind)]

    def _choose(self, kind: str | None) -> None:
        self._picker = Picker(self.rail, kind, PRICES) if kind else None
        self.first_step = "Pick horses, then click Bet" if kind else "Click a price"

    def _kinds(self) -> list[Control]:
        chosen = self._picker and self._picker.kind
        return [
            Button(
                kind or "win-place-show",
                box,
                partial(self._choose, kind),
                label=spoken(kind) if kind else "Win, place, show",
                selected=kind == chosen,
                hint=f"Name {MEANINGS[kind]}" if kind else "Back one horse to finish first, or near it",
                sound="tab",
            )
            for kind, box in zip((None, *EXOTICS), KIND_TABS, strict=True)
        ]

    def _horse(self, lane: int, card: Box) -> Control:
        """A click on the horse itself picks it for an exotic bet, or else backs it to win."""
        control_id, paint, die = (
            f"horse-{lane}",
            partial(self._paint_horse, lane, card),
            self._card.rules.dice[lane - 1],
        )
        counts = ", ".join(
            f"{count} {spoken(event).lower()}"
            for event in BEST_FIRST
            if (count := die.counts().get(event)) and event != "none"
        )
        hint, win = f"Of its {FACES} faces: {counts}.", self.rail.slip.board.offer("win", (lane,))
        if self._picker:
            pick = partial(self._picker.pick, lane)
            return Painted(control_id, card, pick, paint=paint, hint=hint, keys=digit_keys(lane), sound="tab")
        if win is None:
            return Painted(control_id, card, lambda: None, paint=paint, refusal=NO_PRICE)
        pile_at = self.rail.pile_point(Box(PRICES.x, card.y, PRICES.w / len(SINGLES), card.h))
        return self.rail.spot(control_id, [win], card, pile_at, paint, lane, hint)

    def _price(self, lane: int, kind: str, cell: Box) -> Control:
        control_id, offer = f"{kind}-on-{lane}", self.rail.slip.board.offer(kind, (lane,))
        if offer is None:
            return Button(control_id, cell, lambda: None, label="–", refusal=NO_PRICE)

        def paint(canvas: Canvas, mood: Mood) -> None:
            self.draw_price(canvas, offer, cell, mood)

        spot = self.rail.spot(control_id, [offer], cell, self.rail.pile_point(cell), paint)
        spot.speaks_from = cell._replace(y=PRICES.y - 26)  # clear of the prices that are being compared
        return spot

    def _paint_horse(self, lane: int, card: Box, canvas: Canvas, mood: Mood) -> None:
        role = self._picker.role(lane) if self._picker and lane in self._picker.picks else None
        canvas.cached(card, (mood, role), partial(self._draw_horse, canvas, lane, card, mood, role))

    def _draw_horse(self, canvas: Canvas, lane: int, card: Box, mood: Mood, role: str | None) -> None:
        die = self._card.rules.dice[lane - 1]
        entry.draw_entry(canvas, self._preview, lane, card, mood, bool(role) or self.is_own(lane))
        canvas.elided_text(
            self._card.names[lane - 1], NAME_X, card.y + NAME_Y, Style("title", 33, NIGHT), 232
        )
        note, ink = self.note(lane)
        canvas.text(note, NOTE_X, card.y + NOTE_Y, Style("body", 21, ink), room=280)
        entry.draw_form(canvas, self._card.form(lane), DIE_X, card.y + 24)
        _draw_die(canvas, die, DIE_X, card.y + 65)
        if role:
            badge = Box(card.x + 8, card.y + 8, 54, 30)
            canvas.fill(badge, NIGHT, 15)
            canvas.text(role, *badge.centre, Style("number", 23, GOLD), CENTRE)


def _cells(row: Box) -> list[Box]:
    return row.right_part(PRICES.w).columns(*[1] * len(SINGLES), gap=10)


def _draw_die(canvas: Canvas, die: EventDie, x: float, y: float) -> None:
    across = FACES // 2
    for number, event in enumerate(sorted(die.faces(), key=BEST_FIRST.index)):
        row, column = divmod(number, across)
        canvas.icon(
            f"face_{event}", x + (column - (across - 1) / 2) * FACE_STEP, y + (row - 0.5) * FACE_STEP, 0.9
        )
