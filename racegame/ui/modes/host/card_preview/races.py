"""Draws one race of a card that is being previewed."""

from racegame.artspec.theme import FADED, LOSS, NIGHT, SAGE
from racegame.cardfile.card import MOST_RUNNERS, CardHorse, CardRace, with_amount
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.widgets.wording import draw_token

# These place the parts of a race, from the top left of its page.
MARGIN = 20
NAME_Y = 34
NAME_GAP = 12
SPONSOR_Y = 70
HORSES_Y = 92
FOOT_MARGIN = 12
TOKEN_X = 15
TOKEN_SCALE = 0.75
HORSE_X = 42
HORSE_RISE = 12  # from the middle of its row
BUYERS_DROP = 13
BUYERS_GAP = 14

RACE_NUMBER = Style("number", scale.SUBHEADING, LOSS)
RACE_NAME = Style("title", scale.BODY, NIGHT)
SPONSOR = Style("body", scale.SMALL, FADED)
AUCTION = Style("number", scale.SMALL, LOSS, track=1)
HORSE = Style("label", scale.NOTE, NIGHT)
UNNAMED_HORSE = Style("body", scale.SMALL, FADED)
BUYER = Style("label", scale.SMALLER, FADED)
IN_PLACE_OF_A_RACE = Style("body", scale.NOTE, SAGE)


def draw_in_place_of_a_race(canvas: Canvas, words: str, box: Box) -> None:
    canvas.panel("well", box)
    canvas.text(words, box.cx, box.cy, IN_PLACE_OF_A_RACE, CENTRE, room=box.w - 2 * MARGIN)


def draw_race(canvas: Canvas, number: int, race: CardRace, box: Box) -> None:
    """The race has a horse for each of the night's lanes."""
    canvas.panel("card", box)
    page = box.inset(MARGIN, 0)
    indent = canvas.text(str(number), page.x, page.y + NAME_Y, RACE_NUMBER) + NAME_GAP
    name = race.name if race.name not in ("", str(number)) else f"Race {number}"
    canvas.elided_text(name, page.x + indent, page.y + NAME_Y, RACE_NAME, room=page.w - indent)
    sponsor_room = page.w
    if race.is_auction:
        sponsor_room -= canvas.text("AUCTION", page.right, page.y + SPONSOR_Y, AUCTION, RIGHT) + NAME_GAP
    sponsor = f"Sponsor: {with_amount(race.sponsor, race.sponsor_cents)}" if race.sponsor else "No sponsor"
    canvas.elided_text(sponsor, page.x, page.y + SPONSOR_Y, SPONSOR, room=sponsor_room)
    rows = (
        page.bottom_part(page.h - HORSES_Y)
        .top_part(page.h - HORSES_Y - FOOT_MARGIN)
        .rows(*[1] * MOST_RUNNERS)
    )
    for lane, (horse, row) in enumerate(zip(race.horses, rows, strict=False), 1):
        draw_token(canvas, lane, row.x + TOKEN_X, row.cy, TOKEN_SCALE)
        _draw_horse(canvas, horse, row.right_part(row.w - HORSE_X))


def _draw_horse(canvas: Canvas, horse: CardHorse, box: Box) -> None:
    style = HORSE if horse.name else UNNAMED_HORSE
    canvas.elided_text(horse.name or "from the stable", box.x, box.cy - HORSE_RISE, style, box.w)
    y = box.cy + BUYERS_DROP
    room = box.w
    if horse.jockey:
        jockey = f"Jockey: {with_amount(horse.jockey, horse.jockey_cents)}"
        room -= canvas.elided_text(jockey, box.right, y, BUYER, box.w / 2, RIGHT) + BUYERS_GAP
    owner = f"Owner: {with_amount(horse.owner, horse.owner_cents)}" if horse.owner else "Unsold"
    canvas.elided_text(owner, box.x, y, BUYER, room)
