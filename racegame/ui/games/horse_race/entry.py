"""What Classic and the Full card share on the betting scene: the switch between them, and a horse's entry."""

from collections.abc import Sequence
from functools import partial

from racegame.artspec.theme import GOLD, NIGHT
from racegame.rounds.roster import FORM_RACES
from racegame.sim.horse_race import LANES
from racegame.ui.common.context import RoundPreview
from racegame.ui.common.panel import BOARD, BettingContext
from racegame.ui.control import Control, Mood
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.horses import HorseFile, Outfit
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.widgets.controls import Button
from racegame.ui.widgets.wording import draw_token

TOOLBAR = Box(BOARD.x, 188, BOARD.w, 52)
HEADING_Y = 262
ROWS = Box(BOARD.x, 282, BOARD.w, 610).rows(*[1] * len(LANES), gap=8)
NAME_X, NAME_Y, NOTE_X, NOTE_Y = 302, 31, 256, 71
WELL = "#e6d6b0"


def pictures(preview: RoundPreview) -> Sequence[HorseFile]:
    """The portraits, and the silks."""
    return [
        HorseFile(animation, tuple(Outfit(look, lane, size) for lane, look in enumerate(preview.looks, 1)))
        for animation, size in (("portrait", 0.9), ("silks", 0.88))
    ]


def card_switch(context: BettingContext) -> list[Control]:
    if not context.choose_full_card:
        return []
    is_full = context.preview().card is not None
    classic, full = TOOLBAR.left_part(330).columns(1, 1, gap=10)
    return [
        Button(
            control_id,
            box,
            partial(context.choose_full_card, wanted),
            label=label,
            selected=wanted == is_full,
            hint=hint,
            sound="tab",
        )
        for control_id, label, box, wanted, hint in (
            ("classic", "Classic", classic, False, "Six equal horses and one bet"),
            (
                "full-card",
                "Full card",
                full,
                True,
                "Favourites and outsiders, more kinds of bet, and betting while they run",
            ),
        )
    ]


def draw_entry(
    canvas: Canvas, preview: RoundPreview, lane: int, card: Box, mood: Mood, is_chosen: bool
) -> None:
    """The card, portrait, number and silks."""
    portrait, silks = (canvas.assets[art][lane - 1].frames[0] for art in pictures(preview))
    if is_chosen:
        canvas.panel("glow", card)
    canvas.panel("card_hover" if mood.hovered else "card", card)
    canvas.icon("window", card.x + 5, card.y + 5)
    with canvas.clipped(card.inset(5)):
        canvas.picture(portrait, card.x + 182 + 6 * mood.hovered + 4 * mood.pressed, card.y + 193)
    draw_token(canvas, lane, NOTE_X + 18, card.y + NAME_Y, 0.9)
    canvas.picture(silks, card.right - 48, card.cy)


def draw_form(canvas: Canvas, places: Sequence[int], x: float, y: float) -> None:
    """Centred on x, oldest first, with rings for races that are not yet run."""
    for number, place in enumerate(([0] * FORM_RACES + list(places))[-FORM_RACES:]):
        disc = Box.around(x + (number - FORM_RACES // 2) * 32, y, 29, 29)
        if place:
            canvas.fill(disc, GOLD if place == 1 else WELL, 15)
            canvas.text(str(place), *disc.centre, Style("number", 22, NIGHT), CENTRE)
        else:
            canvas.outline(disc, "#dccba3", 15, 1.5)
