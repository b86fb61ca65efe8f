"""Draws the races: today's cards, the strip for the Gold Cup, and the rivals in a race.

A card gives the chance and the prizes, and leaves it to the player to weigh them against a bet or a whisper.
"""

from racegame.artspec.theme import CORAL, CREAM, GOLD, SAGE, SLATE
from racegame.betting.money import dollars
from racegame.modes.season import terms
from racegame.modes.season.races import SeasonRaceCard
from racegame.modes.season.view import SeasonView
from racegame.ui.games.horse_race.graphics.tack import TACK
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import LEFT, RIGHT, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.season.stable.layout import LIT, RUNNERS
from racegame.ui.modes.season.yard import GOING_ICONS
from racegame.ui.widgets.bubbles import tag
from racegame.ui.widgets.wording import chance_words, fine_chance_words
from racegame.words import PLACES

TITLE = Style("title", scale.LARGE, CREAM)
LABEL = Style("label", scale.SMALLER, SAGE, track=1.2)
GOING = Style("number", scale.NOTE, CREAM, track=1.2)
CHANCE = Style("number", scale.HEADING, CREAM)
OLD_CHANCE = Style("number", scale.NOTE, SAGE)
NEW_CHANCE = Style("number", scale.LARGE, LIT)
PRIZES = Style("number", scale.BODY, GOLD)
MARGIN = 20
ICON_ROOM = 22  # from an icon's middle to the words beside it
GOING_ICON_SIZE = 0.8
ARROW_ROOM = 12
ARROW_SIZE = 0.55
LEAST_ROUNDED = 0.01  # a smaller chance always has its decimal, or a preview would seem to lower it

# These are measured from the top left corner of a card, inside its margin.
TITLE_Y = 34
LABEL_Y = 82
FIGURE_Y = 120
PRIZES_X = 204
TAG_GAP = 12
BONUS_ROOM = 84
ENTER_SIZE = (156, 72)
ENTER_INSET = (16, 14)

# And these from that of the Cup's strip.
BANNER_X = 44
BANNER_SIZE = 0.95
CUP_ICON_SIZE = 2.4
CUP_WORDS_X = 106
CUP_CHANCE_X = 366
TWIST = Style("number", scale.BODY, CREAM, track=0.8)
NEMESIS = Style("label", scale.SMALL, CREAM)
NEMESIS_SIZE = 0.7
NEMESIS_ROOM = 36
CUP_RADIUS = 12
HOVER_LINE = 3

RUNNER = Style("body", scale.BODY, CREAM)
RUNNER_NOTE = Style("label", scale.NOTE, CREAM)
FIRST_RUNNER_Y = 124
RUNNER_STEP = 51
FOOTNOTE = Style("body", scale.SMALLER, SAGE)
FOOTNOTE_RISE = 32
SIT_WORDS = "Playing safe means Sit. Good orders can beat that chance."
FIRST_SIT_WORDS = "In the race, a well-timed risk can beat that chance."
STYLE_X = 290
NAME_ROOM = 240
RUNS_SHOWN = 3


def enter_box(card: Box) -> Box:
    width, height = ENTER_SIZE
    return card.inset(*ENTER_INSET).bottom_part(height).right_part(width)


def draw_race(canvas: Canvas, box: Box, race: SeasonRaceCard, then: float | None) -> None:
    """`then` is what the chance of winning would become with whatever is being weighed up."""
    page = box.inset(MARGIN, 0)
    y = page.y + TITLE_Y
    canvas.panel("panel", box)
    x = page.x + canvas.text(race.title, page.x, y, TITLE) + TAG_GAP
    if race.grade == terms.CUP_RIVALS:
        x += canvas.text("TOP CLASS", x, y, LABEL) + TAG_GAP
    if race.has_bonus:
        tag(canvas, "BONUS", x, y, ground=SLATE, ink=CREAM, align=LEFT)
        x += BONUS_ROOM
    if race.has_whisper:
        tag(canvas, "WHISPER", x, y, ground=SLATE, ink=CREAM, align=LEFT, icon="ear")
    _draw_going(canvas, page, race)
    _draw_chance(canvas, page, race, then)
    prizes = page.moved(PRIZES_X, 0)
    room = enter_box(box).x - prizes.x - TAG_GAP
    canvas.text("PRIZES", prizes.x, prizes.y + LABEL_Y, LABEL)
    canvas.text(" · ".join(map(dollars, race.prizes_cents)), prizes.x, prizes.y + FIGURE_Y, PRIZES, room=room)


def draw_cup(canvas: Canvas, box: Box, view: SeasonView, then: float | None, is_hovered: bool) -> None:
    page = box.inset(MARGIN, 0)
    words = page.moved(CUP_WORDS_X, 0)
    canvas.panel("panel", box)
    canvas.outline(box, CREAM if is_hovered else SLATE, CUP_RADIUS, HOVER_LINE)
    canvas.text("Gold Cup", words.x, page.y + TITLE_Y, TITLE)
    canvas.icon("forward", page.right, page.y + TITLE_Y, ARROW_SIZE, CREAM)
    canvas.text("SEE THE FIELD", page.right - ARROW_ROOM, page.y + TITLE_Y, LABEL.coloured(CREAM), RIGHT)
    _draw_chance(canvas, page.moved(CUP_CHANCE_X, 0), view.cup, then)
    going = f"{view.cup_going} going".upper()
    if not view.nemesis:
        canvas.icon("cup", page.x + BANNER_X, page.cy, CUP_ICON_SIZE, GOLD)
        canvas.text(going, words.x, page.y + LABEL_Y, GOING)
        return
    art = canvas.assets[TACK]
    canvas.picture(art.picture(f"twist_{view.twist}", 0, BANNER_SIZE), page.x + BANNER_X, page.cy)
    canvas.text(f"{view.cup.twist.title.upper()} · {going}", words.x, page.y + LABEL_Y, GOING)
    y = page.y + FIGURE_Y
    room = CUP_CHANCE_X - CUP_WORDS_X - NEMESIS_ROOM - TAG_GAP
    canvas.picture(art.picture("nemesis", 0, NEMESIS_SIZE), words.x + ARROW_ROOM, y)
    canvas.elided_text(f"Nemesis: {view.nemesis}", words.x + NEMESIS_ROOM, y, NEMESIS, room)


def draw_rivals(canvas: Canvas, view: SeasonView, race: SeasonRaceCard) -> None:
    page = RUNNERS.inset(MARGIN, 0)
    canvas.panel("panel", RUNNERS)
    canvas.text(f"{race.title} rivals", page.x, page.y + TITLE_Y, TITLE)
    canvas.text("LAST RACES", page.right, page.y + LABEL_Y, LABEL, RIGHT)
    if view.is_ridden:
        canvas.text("STYLE", page.x + STYLE_X, page.y + LABEL_Y, LABEL)
        footnote = SIT_WORDS if view.has_met_orders else FIRST_SIT_WORDS
        canvas.text(footnote, page.x, page.bottom - FOOTNOTE_RISE, FOOTNOTE, room=page.w)
    y = page.y + FIRST_RUNNER_Y
    for runner in race.runners:
        if runner.is_own:
            continue
        width = canvas.elided_text(runner.name, page.x, y, RUNNER, NAME_ROOM)
        if runner.is_nemesis:
            mark = canvas.assets[TACK].picture("nemesis", 0, NEMESIS_SIZE)
            canvas.picture(mark, page.x + width + ICON_ROOM, y)
        if runner.style:
            canvas.text(runner.style, page.x + STYLE_X, y, RUNNER_NOTE)
        places = [PLACES[place - 1] for place in view.form(runner.name)[-RUNS_SHOWN:]]
        canvas.text("  ".join(places) or "None yet", page.right, y, RUNNER_NOTE, RIGHT)
        y += RUNNER_STEP


def _draw_going(canvas: Canvas, page: Box, race: SeasonRaceCard) -> None:
    y = page.y + TITLE_Y
    width = canvas.text(f"{race.going} going".upper(), page.right, y, GOING, RIGHT)
    canvas.icon(GOING_ICONS[race.going], page.right - width - ICON_ROOM, y, GOING_ICON_SIZE, CREAM)


def _draw_chance(canvas: Canvas, page: Box, race: SeasonRaceCard, then: float | None) -> None:
    now = race.chances().win
    x = page.x
    y = page.y + FIGURE_Y
    canvas.text("TO WIN, PLAYING SAFE" if race.mount else "CHANCE TO WIN", x, page.y + LABEL_Y, LABEL)
    if then is None or fine_chance_words(then) == fine_chance_words(now):
        is_rounded = then is None and now >= LEAST_ROUNDED
        canvas.text(chance_words(now) if is_rounded else fine_chance_words(now), x, y, CHANCE)
        return
    ink = LIT if then > now else CORAL
    x += canvas.text(fine_chance_words(now), x, y, OLD_CHANCE) + ARROW_ROOM
    canvas.icon("forward", x, y, ARROW_SIZE, ink)
    canvas.text(fine_chance_words(then), x + ARROW_ROOM, y, NEW_CHANCE.coloured(ink))
