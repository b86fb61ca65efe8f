"""The stable's cards: a face on offer, and a race that can be entered."""

from racegame.artspec.theme import CORAL, CREAM, FADED, GOLD, LOSS, MINT, NIGHT, PROFIT, SAGE, SLATE
from racegame.betting.formats import OddsFormat, written
from racegame.betting.money import dollars
from racegame.modes.season import terms
from racegame.modes.season.forge import FaceOffer
from racegame.modes.season.races import SeasonRaceCard
from racegame.ui.control import Mood
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, LEFT, RIGHT, Canvas
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.season.yard import GOING_ICONS, draw_tile
from racegame.ui.widgets.bubbles import tag
from racegame.ui.widgets.wording import chance_words, fine_chance_words

LABEL = Style("label", 20, SAGE, 1.6)


def enter_box(card: Box) -> Box:
    return card.inset(18, 14).bottom_part(72).right_part(196)


def draw_offer(canvas: Canvas, offer: FaceOffer, box: Box, mood: Mood, is_held: bool, can_pay: bool) -> None:
    if offer.is_sold:
        canvas.panel("well", box)
        canvas.text(f"{offer.name}, forged", *box.centre, Style("voice", 34, SAGE), CENTRE)
        return
    if is_held:
        canvas.panel("glow", box)
    canvas.panel("card_hover" if mood.hovered or is_held else "card", box)
    draw_tile(canvas, offer.kind, box.x + 68, box.cy + 2 if mood.pressed else box.cy, 0.86)
    x = box.x + 140
    used = canvas.text(offer.name, x, box.cy - 22, Style("title", 42, NIGHT))
    if offer.is_in_form or offer.is_prize:
        tag(
            canvas,
            "IN FORM" if offer.is_in_form else "FAIR PRIZE",
            x + used + 14,
            box.cy - 21,
            ground=PROFIT,
            ink=CREAM,
            align=LEFT,
        )
    words = "Click again for the outlined face" if is_held else offer.words
    canvas.text(words, x, box.cy + 27, Style("body", 25, LOSS if is_held else FADED), room=box.right - x - 20)
    price = Style("number", 48, NIGHT if can_pay else LOSS)
    canvas.text(
        dollars(offer.price_cents) if offer.price_cents else "FREE", box.right - 22, box.cy - 20, price, RIGHT
    )


def draw_change(canvas: Canvas, now: float, then: float | None, x: float, y: float, size: float) -> None:
    """Write a chance, and what it would become if `then` is given."""
    if then is None:
        canvas.text(chance_words(now), x, y, Style("number", size, CREAM))
        return
    ink = MINT if then >= now else CORAL
    x += canvas.text(fine_chance_words(now), x, y, Style("number", size * 0.6, SAGE)) + size * 0.24
    canvas.icon("forward", x, y, size / 70, ink)
    canvas.text(fine_chance_words(then), x + size * 0.24, y, Style("number", size * 0.9, ink))


def draw_race(
    canvas: Canvas, race: SeasonRaceCard, then: SeasonRaceCard | None, box: Box, odds: OddsFormat
) -> None:
    """`then` is the race as it would be with the face that is being pointed at."""
    page = box.inset(22, 0)
    shown = then or race
    canvas.panel("panel", box)
    x = (
        page.x
        + canvas.text(
            race.title, page.x, box.y + 38, Style("title", 42, GOLD if race.grade == terms.CUP else CREAM)
        )
        + 14
    )
    if race.has_bonus:
        tag(canvas, "BONUS", x, box.y + 39, ground=GOLD, ink=NIGHT, align=LEFT)
    if race.has_whisper:
        tag(
            canvas,
            "WHISPER",
            x + 88 if race.has_bonus else x,
            box.y + 39,
            ground=SLATE,
            ink=CREAM,
            align=LEFT,
            icon="ear",
        )
    used = canvas.text(race.going.upper(), page.right, box.y + 39, Style("number", 28, CREAM, 1.4), RIGHT)
    canvas.icon(
        GOING_ICONS[race.going],
        page.right - used - 26,
        box.y + 38,
        1,
        GOLD if race.going == "good" else "#84c4f0",
    )
    canvas.text("YOUR CHANCE TO WIN", page.x, box.y + 86, LABEL)
    draw_change(
        canvas,
        now=race.chances().win,
        then=then.chances().win if then else None,
        x=page.x,
        y=box.y + 132,
        size=64,
    )
    x = page.x + 300
    offer = shown.offer()
    edge = shown.edge(offer) if offer else 0
    canvas.text(
        "THE PRICE IS A GOOD BET" if edge > 0 else "BOOKMAKER’S PRICE",
        x,
        box.y + 86,
        LABEL.coloured(MINT if edge > 0 else SAGE),
    )
    x += canvas.text(
        written(offer.price, odds) if offer else "–", x, box.y + 132, Style("number", 52, CREAM), room=104
    )
    if edge > 0:
        tag(
            canvas,
            f"GAINS {edge:.0%}",
            x + 10,
            box.y + 132,
            ground=MINT,
            ink=NIGHT,
            align=LEFT,
            icon="star",
            size=22,
        )
    room = enter_box(box).x - page.x - 12
    canvas.text(
        " · ".join(map(dollars, race.prizes_cents)),
        page.x,
        box.bottom - 64,
        Style("number", 32, GOLD),
        room=room,
    )
    words = f"Prizes worth {dollars(round(shown.expected_prize_cents, -2))} to you, on average"
    canvas.text(words, page.x, box.bottom - 29, Style("body", 21, SAGE), room=room)
