"""The Gold Cup's field, which can be inspected from before the first day."""

from collections import Counter
from functools import partial

from racegame.artspec.theme import CREAM, FADED, GOLD, LOSS, NIGHT, SAGE
from racegame.modes.season import rulebook, terms
from racegame.modes.season.races import SeasonRunner
from racegame.modes.season.tack_room import LABELS
from racegame.modes.season.view import SeasonView
from racegame.sim.forged import ForgedDie
from racegame.sim.horse_race import FACES, LANES
from racegame.ui.common.menus import Dialog
from racegame.ui.control import Control, Mood
from racegame.ui.games.horse_race import entry
from racegame.ui.games.horse_race.card_panel import BEST_FIRST
from racegame.ui.games.horse_race.graphics.tack import TACK
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.season.colours import preview_for
from racegame.ui.modes.season.cup_notice import draw_cup_notice, draw_nemesis_mark
from racegame.ui.modes.season.yard import draw_tile
from racegame.ui.scene import Env
from racegame.ui.widgets.bubbles import tag
from racegame.ui.widgets.controls import Button
from racegame.ui.widgets.wording import chance_words
from racegame.words import plural

# An overlay cannot ask for art, so the director keeps this loaded.
CUP_FIELD_ART = (*entry.PICTURES, TACK)

BODY_SIZE = (1780, 820)
SHEET = Box(48, 150, 1824, 856)
NOTICE = SHEET.top_part(104).inset(20, 0)
HEADINGS_Y = 280
CARDS = Box(SHEET.x, 300, SHEET.w, 610).rows(*[1] * len(LANES), gap=8)
FOOTNOTES = Box(70, 932, 1480, 72)
DONE = Box(1590, 930, 260, 76)

# The columns of a card. Each x is on the stage, and is a column's middle.
NAME_ROOM = 340
NOTE_ROOM = 400
FORM_X = 760
TODAY_X = 1040
ARROW_X = 1232
CUP_X = 1424
CHANCE_X = 1684
MARK_X = 80
MARK_Y = 28  # from the top of the card
CHANCE_RISE = 16  # from the middle of the card, to make room for a tag
TAG_DROP = 24

TILE_SIZE = 0.32
TILE_STEP = 41
NEW_RIM = Box.around(0, 0, TILE_STEP + 1, TILE_STEP + 1)

HEADING = Style("label", scale.SMALL, SAGE, track=2)
NAME = Style("title", scale.SUBHEADING, NIGHT)
NOTE = Style("body", scale.SMALL, FADED)
CHANCE = Style("number", scale.HEADING, NIGHT)
FOOTNOTE = Style("body", scale.NOTE, CREAM)


class CupField(Dialog):
    """An overlay with each horse in the Gold Cup: its die today, its die on the day, and its chance."""

    focus = "done"

    def __init__(self, env: Env, view: SeasonView) -> None:
        super().__init__(env, "The Gold Cup field", *BODY_SIZE)
        self._view = view
        self._cup = view.cup
        self._preview = preview_for(view, view.cup)

    def controls(self) -> list[Control]:
        return [Button("done", DONE, self.env.scenes.pop, label="Done", primary=True)]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.cached(SHEET, self._view, partial(self._draw_sheet, canvas))

    def _draw_sheet(self, canvas: Canvas) -> None:
        draw_cup_notice(canvas, self._view, NOTICE)
        headings = {FORM_X: "LAST PLACES", TODAY_X: "DIE TODAY", CUP_X: "DIE IN THE CUP", CHANCE_X: "TO WIN"}
        for x, words in headings.items():
            canvas.text(words, x, HEADINGS_Y, HEADING, CENTRE)
        for runner, card in zip(self._cup.runners, CARDS, strict=True):
            self._draw_horse(canvas, runner, card)
            self._draw_dice(canvas, runner, card)
            self._draw_chance(canvas, runner, card)
        for words, row in zip(_footnotes(self._view), FOOTNOTES.rows(1, 1), strict=True):
            canvas.text(words, row.x, row.cy, FOOTNOTE, room=row.w)

    def _draw_horse(self, canvas: Canvas, runner: SeasonRunner, card: Box) -> None:
        entry.draw_entry(canvas, self._preview, runner.lane, card, Mood(), is_chosen=runner.is_own)
        canvas.elided_text(runner.name, entry.NAME_X, card.y + entry.NAME_Y, NAME, room=NAME_ROOM)
        style = NOTE.coloured(LOSS) if runner.is_nemesis else NOTE
        canvas.elided_text(self._note(runner), entry.NOTE_X, card.y + entry.NOTE_Y, style, room=NOTE_ROOM)
        entry.draw_form(canvas, self._view.form(runner.name), FORM_X, card.cy)
        if runner.is_nemesis:
            draw_nemesis_mark(canvas, MARK_X, card.y + MARK_Y)

    def _note(self, runner: SeasonRunner) -> str:
        if runner.is_own:
            tack = ", ".join(LABELS[piece].name for piece in self._view.horse.tack)
            return f"Yours: {tack}" if tack else "Your horse"
        if not runner.style:
            return "A rival"
        style = f"{runner.style}: {rulebook.HABITS[runner.style]}"
        return f"Nemesis. {style}" if runner.is_nemesis else style

    def _draw_dice(self, canvas: Canvas, runner: SeasonRunner, card: Box) -> None:
        today = self._view.horse.die if runner.is_own else self._view.open_die(runner.name)
        _draw_die(canvas, today, TODAY_X, card.cy, before=today)
        canvas.icon("forward", ARROW_X, card.cy, 0.8, FADED)
        _draw_die(canvas, runner.die, CUP_X, card.cy, before=today)

    def _draw_chance(self, canvas: Canvas, runner: SeasonRunner, card: Box) -> None:
        words = chance_words(self._cup.chances(runner.lane).win)
        if not runner.die.in_form:
            canvas.text(words, CHANCE_X, card.cy, CHANCE, CENTRE)
            return
        canvas.text(words, CHANCE_X, card.cy - CHANCE_RISE, CHANCE, CENTRE)
        in_form = f"{terms.FACE_NAMES[runner.die.in_form]}s in form".upper()
        tag(canvas, in_form, CHANCE_X, card.cy + TAG_DROP, ground=NIGHT, ink=CREAM)


def _draw_die(canvas: Canvas, die: ForgedDie, x: float, y: float, before: ForgedDie) -> None:
    """Draw a die's faces in two rows, the best first, and ring those that it did not have before."""
    across = FACES // 2
    old = Counter(before.faces())
    for number, kind in enumerate(sorted(die.faces(), key=BEST_FIRST.index)):
        row, column = divmod(number, across)
        tile_x = x + (column - (across - 1) / 2) * TILE_STEP
        tile_y = y + (row - 0.5) * TILE_STEP
        draw_tile(canvas, kind, tile_x, tile_y, TILE_SIZE)
        old[kind] -= 1
        if old[kind] < 0:
            canvas.outline(NEW_RIM.moved(tile_x, tile_y), GOLD, radius=8, line=4)


def _footnotes(view: SeasonView) -> tuple[str, str]:
    """Return a line on how the dice will change, and one on what the chances assume."""
    changes = "A gold ring marks a face that is new by the Cup."
    mornings = [day for day in terms.IMPROVING_DAYS if day > view.day]
    if view.is_ridden and mornings:
        when = f"{plural('day', len(mornings))} {rulebook.listed(mornings)}"
        changes += f" Each rival gains {rulebook.improvement(terms.CUP_RIVALS)} on {when}."
    if view.is_ridden and view.day:
        return (
            changes,
            "Chances are for your horse as it is today, playing safe. A well-timed risk can add to yours.",
        )
    return changes, "Chances are for your horse as it is today."
