"""An auction: each horse of a race is called in turn, and the host types its buyer and the bid."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from racegame.artspec.theme import CORAL, CREAM, GOLD, MINT, PINE, SAGE, SLATE
from racegame.errors import NotAllowed, refuse
from racegame.modes.host.fees import Fees
from racegame.ui.common.hall import menu_button, rail_boxes
from racegame.ui.control import Choice, Control, Mood
from racegame.ui.games.horse_race.parade import parade_art
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import RIGHT, Canvas
from racegame.ui.gfx.horses import SILKS, STANDING, Outfit
from racegame.ui.gfx.pictures import frame_number
from racegame.ui.gfx.sheets import SheetFile
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.host.desk import hammer
from racegame.ui.modes.host.desk.figures import CAPTION, FIGURE, draw_figure
from racegame.ui.modes.host.desk.hammer import Knock
from racegame.ui.modes.host.desk.lots import Sale, draw_label
from racegame.ui.modes.host.show.bill import Bill
from racegame.ui.modes.host.show.number import draw_number
from racegame.ui.modes.host.show.room import Room, draw_last_winner
from racegame.ui.modes.host.stepping import Steps
from racegame.ui.scene import Env, Scene
from racegame.ui.widgets.controls import Button, Painted
from racegame.ui.widgets.rail import MAIN

YARD = SheetFile("season/yard")
AUCTION_ART = (YARD, STANDING, SILKS)

LAST_WINNER = Box(40, 20, 1240, 96)
BANNER = Box(40, 132, 1240, 216)
LOTS = Box(1300, 20, 580, 892)
FORM = Box(40, 786, 1240, 140)
PADDING = 22
GAP = 16
NAME_FIELD, BUYER_FIELD, BID_FIELD = FORM.inset(GAP).bottom_part(76).columns(1.5, 1.9, 1, gap=GAP)
BACK_BUTTON, UNSOLD_BUTTON, MENU_BUTTON = rail_boxes(3)
BIDS, PRIZE, LOT_LIST = LOTS.inset(PADDING, GAP).rows(1.25, 1.25, 8.5, gap=6)
LOT_GAP = 6
LOT_RADIUS = 10
LOT_PADDING = 10
BID_SHARE = 0.36  # the most of a lot's row that its bid may take

NOSE = (590, 762)
HORSE_SIZE = 1.62
STAND_SECONDS = 2.2
SILKS_CARD = Box(800, 400, 360, 340)
SILKS_SIZE = 3.2
SOLD_CARD = Box(660, 366, 620, 400)
APPLAUSE_LEVEL = 0.5
CROWD_LEVEL = 0.8

LOT = Style("number", 96, GOLD, track=1)
RACE = CAPTION._replace(size=scale.LARGE, colour=CREAM)
SPONSOR = Style("voice", scale.LEAD, GOLD)
NAME = Style("label", 92, CREAM)
TOTAL = FIGURE._replace(size=92, colour=GOLD)
LOT_NAME = Style("label", scale.NOTE, SAGE)
LOT_WORDS = Style("label", scale.LARGE, CREAM)


class Rostrum(NamedTuple):
    """What an auction's screen reads, and what it may ask of its director."""

    bill: Callable[[], Bill]
    lot: Callable[[], int]  # the lane that is being called
    sale: Sale
    why_unfinished: Callable[[int], str | None]
    queried_lots: Callable[[], Collection[int | None]]  # whose bids are far from the rest
    call: Callable[[int], None]
    withdraw: Callable[[int, Callable[[], None]], None]  # rubs out a lot's sale, and then calls back
    steps: Steps  # out of the auction, after its last lot or before its first


class AuctionScene(Scene):
    """The horse that is being sold, the lots so far, and what they have fetched.

    The next lot's boxes take typing while the last is still being knocked down, so no key is lost.
    """

    has_form = True
    focus = "buyer"

    def __init__(self, env: Env, room: Room, rostrum: Rostrum) -> None:
        super().__init__(env)
        self._room = room
        self._rostrum = rostrum
        self._lanes = room.terms.lanes
        self._rows = LOT_LIST.rows(*[1] * len(self._lanes), gap=LOT_GAP)
        self._announced = {self._knock_of(lane) for lane in self._lanes}
        self._knock: Knock | None = None  # that is on show
        self._knock_age = 0.0
        self._clock = 0.0

    def needs(self) -> Sequence[AnyAsset]:
        return AUCTION_ART

    def wants(self) -> Sequence[AnyAsset]:
        return parade_art(self._rostrum.bill().preview)

    def ambience(self) -> Mapping[str, float]:
        return {"crowd_murmur": CROWD_LEVEL}

    def controls(self) -> list[Control]:
        lot = self._rostrum.lot()
        sale = self._rostrum.sale
        bill = self._rostrum.bill()
        steps = Steps(
            on=Choice("next-lot", "To the parade" if lot == self._lanes[-1] else "Next lot", self._go_on),
            back=Choice("back", "Back", self._go_back),
        )
        unsold = Button("not-sold", UNSOLD_BUTTON, self._pass_unsold, label="Not sold")
        buttons = (steps.on_button(MAIN), unsold, steps.back_button(BACK_BUTTON))
        return [
            sale.field("horse", NAME_FIELD, lot, "name", then_focus="buyer"),
            sale.field("buyer", BUYER_FIELD, lot, "owner", then_focus="bid"),
            replace(sale.field("bid", BID_FIELD, lot, "owner_cents", then_focus=None), then=self._sell),
            *(replace(button, ignores_second_click=True) for button in buttons),
            *(self._lot_control(bill, lane) for lane in self._lanes),
            menu_button(self.env, MENU_BUTTON),
        ]

    def update(self, seconds: float) -> None:
        if self.env.is_lively:
            self._clock += seconds
        if self._knock is None:
            return
        if self._knock_age <= hammer.FALL_SECONDS < self._knock_age + seconds:
            self.env.audio.play("die_bounce")
            self.env.audio.play("applause", APPLAUSE_LEVEL)
        self._knock_age += seconds
        if self._knock_age > hammer.SHOWN_SECONDS:
            self._knock = None

    def is_moving(self) -> bool:
        return self.env.is_lively or self._knock is not None

    def draw(self, canvas: Canvas) -> None:
        bill = self._rostrum.bill()
        lot = self._rostrum.lot()
        shown = self._knock.lane if self._knock else lot
        canvas.backdrop(YARD)
        self._draw_horse(canvas, bill, shown)
        canvas.cached(BANNER, (shown, bill.race), partial(self._paint_banner, canvas, bill, shown))
        draw_last_winner(canvas, LAST_WINNER, self._room)
        canvas.cached(LOTS, bill.race, partial(self._paint_totals, canvas, bill))
        if self._knock:
            age = self._knock_age if self.env.is_lively else hammer.FALL_SECONDS
            hammer.draw_knock(canvas, SOLD_CARD, self._knock, age)
        else:
            canvas.cached(SILKS_CARD, shown, partial(_paint_silks, canvas, bill, shown))
        canvas.panel("panel", FORM)
        draw_label(canvas, "New name, if any", NAME_FIELD)
        draw_label(canvas, f"Buyer of lot {lot}", BUYER_FIELD)
        draw_label(canvas, "Bid", BID_FIELD)

    def _sell(self) -> None:
        """Enter never passes an empty lot, or a run of them would go through the whole auction."""
        horse = self._rostrum.bill().race.horses[self._rostrum.lot() - 1]
        if not horse.owner and horse.owner_cents is None:
            self.focus = "buyer"
            raise NotAllowed("Type the buyer and the bid, or choose Not sold.")
        self._go_on()

    def _go_on(self) -> None:
        """Knock the lot down if its sale is news, and call the next. The last stays for its applause."""
        lot = self._rostrum.lot()
        if reason := self._rostrum.why_unfinished(lot):
            self.focus = "bid" if self._rostrum.bill().race.horses[lot - 1].owner else "buyer"
            refuse(reason)
        knock = self._knock_of(lot)
        is_news = knock is not None and knock not in self._announced
        if lot != self._lanes[-1]:
            self._call(lot + 1)
        elif is_news:
            self.focus = "next-lot"
        else:
            self._rostrum.steps.on.action()
        if is_news:
            self._announced.add(knock)
            self._knock = knock
            self._knock_age = 0

    def _go_back(self) -> None:
        lot = self._rostrum.lot()
        if lot == self._lanes[0]:
            self._rostrum.steps.back.action()
        else:
            self._call(lot - 1)

    def _pass_unsold(self) -> None:
        self._rostrum.withdraw(self._rostrum.lot(), self._go_on)

    def _call(self, lane: int) -> None:
        self._rostrum.call(lane)
        self._knock = None
        self.focus = "buyer"

    def _knock_of(self, lane: int) -> Knock | None:
        horse = self._rostrum.bill().race.horses[lane - 1]
        if not horse.owner or horse.owner_cents is None:
            return None
        return Knock(lane, horse.owner, self._room.terms.money(horse.owner_cents))

    def _draw_horse(self, canvas: Canvas, bill: Bill, lane: int) -> None:
        standing = canvas.assets[STANDING]
        frame = frame_number(self._clock / STAND_SECONDS % 1, len(standing))
        canvas.picture(standing.shadow(frame, HORSE_SIZE), *NOSE)
        canvas.picture(standing.kept(frame, Outfit(bill.preview.looks[lane - 1], lane, HORSE_SIZE)), *NOSE)

    def _paint_banner(self, canvas: Canvas, bill: Bill, lane: int) -> None:
        upper, lower = BANNER.inset(PADDING, GAP).rows(1, 1.15, gap=LOT_GAP)
        canvas.panel("panel", BANNER)
        used = canvas.text(f"LOT {lane} OF {len(self._lanes)}", upper.x, upper.cy, LOT)
        race, sponsor = upper.right_part(upper.w - used - 2 * PADDING).rows(1, 1)
        canvas.text(f"AUCTION FOR {bill.heading.upper()}", race.right, race.cy, RACE, RIGHT)
        canvas.elided_text(bill.sponsorship, sponsor.right, sponsor.cy, SPONSOR, room=sponsor.w, align=RIGHT)
        draw_number(canvas, lane, lower.left_part(lower.h))
        name = lower.right_part(lower.w - lower.h - PADDING)
        canvas.elided_text(bill.race.horses[lane - 1].name, name.x, name.cy, NAME, room=name.w)

    def _paint_totals(self, canvas: Canvas, bill: Bill) -> None:
        fees = Fees(bill.terms, bill.race)
        canvas.panel("panel", LOTS)
        draw_figure(canvas, "Bids so far", bill.terms.money(fees.bids_cents), BIDS, TOTAL)
        draw_figure(canvas, "Winner’s prize", bill.terms.money(fees.prize_cents), PRIZE, TOTAL.coloured(MINT))

    def _lot_control(self, bill: Bill, lane: int) -> Control:
        row = self._rows[lane - 1]

        def paint(canvas: Canvas, mood: Mood) -> None:
            looks = bill.race, self._rostrum.lot(), mood.hovered
            canvas.cached(row, looks, partial(self._paint_lot, canvas, bill, lane, mood))

        return Painted(f"lot-{lane}", row, partial(self._call, lane), paint=paint, hint="Call this lot")

    def _paint_lot(self, canvas: Canvas, bill: Bill, lane: int, mood: Mood) -> None:
        row = self._rows[lane - 1]
        horse = bill.race.horses[lane - 1]
        lot = self._rostrum.lot()
        inside = row.inset(LOT_PADDING)
        canvas.fill(row, PINE, LOT_RADIUS)
        if lane == lot or mood.hovered:
            canvas.outline(row, GOLD if lane == lot else SLATE, LOT_RADIUS, line=3)
        draw_number(canvas, lane, inside.left_part(inside.h))
        bid = "" if horse.owner_cents is None else bill.terms.money(horse.owner_cents)
        style = FIGURE.coloured(GOLD)
        if lane in self._rostrum.queried_lots():
            bid = f"{bid}?"
            style = FIGURE.coloured(CORAL)
        used = canvas.text(bid, inside.right, inside.cy, style, RIGHT, room=row.w * BID_SHARE)
        words = row.inset(LOT_PADDING, LOT_GAP).right_part(inside.w - inside.h - GAP)
        words = words.left_part(words.w - used - GAP)
        if not horse.owner and lane >= lot:
            canvas.elided_text(horse.name, words.x, words.cy, LOT_WORDS, room=words.w)
            return
        name, buyer = words.rows(1, 1.4)
        canvas.elided_text(horse.name, name.x, name.cy, LOT_NAME, room=name.w)
        if horse.owner:
            canvas.elided_text(horse.owner, buyer.x, buyer.cy, LOT_WORDS.coloured(MINT), room=buyer.w)
        else:
            canvas.text("Not sold", buyer.x, buyer.cy, LOT_WORDS.coloured(CORAL))


def _paint_silks(canvas: Canvas, bill: Bill, lane: int) -> None:
    canvas.panel("card", SILKS_CARD)
    silks = canvas.assets[SILKS].painted(0, Outfit(bill.preview.looks[lane - 1], lane, SILKS_SIZE))
    canvas.picture(silks, *SILKS_CARD.centre)
