"""What the screens between seasons share: a finished build, its story, and the portraits of rivals."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from racegame.artspec.looks import Look
from racegame.artspec.stable_looks import STABLE_LOOKS
from racegame.artspec.theme import CREAM, GOLD, NIGHT, SAGE
from racegame.modes.season import terms
from racegame.modes.season.tack_room import LABELS
from racegame.modes.season.trophies import Trophy
from racegame.modes.season.twists import TWISTS, TwistName
from racegame.sim.tack import MOST_WORN, Piece
from racegame.ui.control import Control, Mood
from racegame.ui.games.horse_race.graphics.tack import TACK
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.horses import HEAD_AND_RIDER, PORTRAIT, Outfit
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.season.colours import field_looks
from racegame.ui.modes.season.yard import TILE, draw_tile
from racegame.ui.widgets.controls import Painted

SPRITE = 112  # the width of a piece of tack or a twist at size 1
DIE_SIDE = 4
TILE_SHARE = 0.94  # of its cell
BADGE_GAP = 10
BADGE_WORDS_RISE = 12
SKY = "#b9d6d2"  # behind a portrait
PORTRAIT_SHAPE = HEAD_AND_RIDER.w / HEAD_AND_RIDER.h
STORY_SIZES = (26, scale.NOTE, scale.SMALL, scale.SMALLER, 18)  # the first that fits is used
STORY_LEADING = 1.22
STORY_GAP = 0.45  # between sentences, as a share of the lettering's size
NOTICE_PADDING = 14
NOTICE_WORDS_DROP = 36

BADGE_NAME = Style("label", scale.NOTE, CREAM)
BADGE_KIND = Style("label", 18, SAGE, 1.5)
NOTICE_NAME = Style("title", scale.LEAD, GOLD)
NOTICE_WORDS = Style("body", scale.SMALL, CREAM)


class Badge(NamedTuple):
    """A piece of tack or a twist, as it is shown."""

    kind: str
    sprite: str
    name: str
    sentence: str

    @property
    def id(self) -> str:
        return self.sprite.replace("_", "-")


def piece_badge(piece: Piece) -> Badge:
    return Badge("tack", f"tack_{piece}", LABELS[piece].name, LABELS[piece].sentence)


def twist_badge(twist: TwistName) -> Badge:
    return Badge("twist", f"twist_{twist}", TWISTS[twist].title, TWISTS[twist].sentence)


def draw_sprite(canvas: Canvas, sprite: str, x: float, y: float, size: float = 1) -> None:
    canvas.picture(canvas.assets[TACK].picture(sprite, 0, size), x, y)


def badge_controls(trophy: Trophy, box: Box) -> list[Control]:
    """List a season's twist and tack down a box. Pointing at one gives its sentence."""
    if trophy.twist is None:
        return []
    badges = [twist_badge(trophy.twist), *map(piece_badge, trophy.tack)]
    rows = box.rows(*[1] * (1 + MOST_WORN))
    return [
        Painted(
            badge.id,
            row,
            lambda: None,
            paint=partial(_paint_badge, badge, row),
            hint=badge.sentence,
            sound=None,
        )
        for badge, row in zip(badges, rows, strict=False)
    ]


def _paint_badge(badge: Badge, row: Box, canvas: Canvas, mood: Mood) -> None:
    draw_sprite(canvas, badge.sprite, *row.left_part(row.h).centre, size=round(row.h / SPRITE - 0.05, 2))
    words = row.right_part(row.w - row.h - BADGE_GAP)
    name_style = BADGE_NAME.coloured(GOLD) if mood.hovered else BADGE_NAME
    canvas.text(badge.kind.upper(), words.x, words.cy - BADGE_WORDS_RISE, BADGE_KIND)
    canvas.text(badge.name, words.x, words.cy + BADGE_WORDS_RISE, name_style, room=words.w)


def draw_die(canvas: Canvas, faces: Sequence[str], box: Box) -> None:
    """Fill a square with the faces of a die, each in its slot."""
    cells = [cell for row in box.rows(*[1] * DIE_SIDE) for cell in row.columns(*[1] * DIE_SIDE)]
    for face, cell in zip(faces, cells, strict=True):
        draw_tile(canvas, face, *cell.centre, size=round(cell.w * TILE_SHARE / TILE, 2))


def draw_story(canvas: Canvas, sentences: Sequence[str], box: Box, colour: str = NIGHT) -> None:
    """Write each sentence as a paragraph, as large as lets them all fit."""

    def height(style: Style) -> float:
        lines = sum(len(canvas.type.wrap(sentence, style, box.w)) for sentence in sentences)
        return style.size * (lines * STORY_LEADING + (len(sentences) - 1) * STORY_GAP)

    styles = [Style("body", size, colour) for size in STORY_SIZES]
    style = next((style for style in styles if height(style) <= box.h), styles[-1])
    y = box.y
    for sentence in sentences:
        y = canvas.paragraph(sentence, box._replace(y=y), style, leading=STORY_LEADING)
        y += style.size * STORY_GAP


def draw_rival(canvas: Canvas, look: Look, box: Box) -> None:
    """Draw a rival's head and rider, filling the box from its right. Painting it is slow."""
    size = max(box.w / HEAD_AND_RIDER.w, box.h / HEAD_AND_RIDER.h)
    x = box.right - HEAD_AND_RIDER.right * size
    y = box.bottom - HEAD_AND_RIDER.bottom * size
    portrait = canvas.assets[PORTRAIT].painted(0, Outfit(look, 1, size))
    canvas.fill(box, SKY)
    with canvas.clipped(box):
        canvas.picture(portrait, x, y)


def _as_last_seen(name: str, past: Sequence[Trophy]) -> Look:
    """Return the look that a rival had in the last Cup that it ran in."""
    for trophy in reversed(past):
        for race in trophy.races:
            is_whole = set(race.names) - STABLE_LOOKS.keys() == {trophy.name}  # unless the file was edited
            if race.grade == terms.CUP and name in race.names and is_whole:
                return field_looks(race.names, trophy.name, trophy.colours)[name]
    return STABLE_LOOKS[name]


def draw_nemesis(canvas: Canvas, name: str, past: Sequence[Trophy], words: str, box: Box) -> None:
    """Draw a panel that shows the nemesis, with a few words under its name."""

    def paint() -> None:
        canvas.panel("panel", box)
        inside = box.inset(NOTICE_PADDING)
        window = inside.left_part(inside.h * PORTRAIT_SHAPE)
        draw_rival(canvas, _as_last_seen(name, past), window)
        mark = canvas.assets[TACK].picture("nemesis")
        canvas.picture(mark, inside.right - NOTICE_PADDING, inside.y + NOTICE_PADDING)
        page = inside.right_part(inside.w - window.w - NOTICE_PADDING)
        canvas.text(name, page.x, page.top_part(NOTICE_WORDS_DROP).cy, NOTICE_NAME, room=page.w)
        canvas.paragraph(words, page.moved(0, NOTICE_WORDS_DROP), NOTICE_WORDS, leading=STORY_LEADING)

    canvas.cached(box, (name, words), paint)
