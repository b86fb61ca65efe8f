"""The end of a season: the Cup's ceremony, or a quiet evening in the yard. Both tell its story."""

from collections.abc import Mapping, Sequence
from functools import partial

from racegame.artspec.stage import SLIP_WIDTH
from racegame.artspec.theme import CREAM, GOLD, NIGHT, PINE, PROFIT
from racegame.modes.season import terms
from racegame.modes.season.trophies import Trophy
from racegame.ui.common.payout import buttons_under
from racegame.ui.common.podium import STAGE, STEPS
from racegame.ui.control import Choice, Control
from racegame.ui.games.horse_race.circle import SALUTE_SECONDS
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.easing import ease_out, ramp
from racegame.ui.gfx.horses import SILKS, HorseFile, Outfit
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.season import coach
from racegame.ui.modes.season.colours import look_of
from racegame.ui.modes.season.yard import (
    CUPS,
    PROPS,
    SMITHY,
    YardScene,
    draw_advice,
    draw_portrait,
    draw_tile,
    slot_box,
)
from racegame.ui.scene import Env, Scene
from racegame.ui.widgets.celebration import shower
from racegame.ui.widgets.controls import Button
from racegame.ui.widgets.paper import SMALL, draw_paper, draw_perforation
from racegame.ui.widgets.particles import EFFECTS, Particles

BANNER = Box(40, 28, 1340, 120)
PAPER = Box(1420, 28, SLIP_WIDTH, 700)
RIDER_SIZE = 1.2
SILKS_SIZE = 2.2
RAISED = 1.6  # seconds until the Cup is up


class StoryPanel:
    """A finished season's banner, story and buttons. The first choice is the main button."""

    def __init__(self, env: Env, trophy: Trophy, choices: Sequence[Choice]) -> None:
        self._env = env
        self._trophy = trophy
        self._choices = choices
        self._is_copied = False

    def controls(self) -> list[Control]:
        first, *others = self._choices
        main = buttons_under(PAPER)
        boxes = [
            box
            for row in main.moved(0, 114)._replace(h=166).rows(1, 1, gap=12)
            for box in row.columns(1, 1, gap=12)
        ]
        copy = Button(
            "copy-the-result",
            boxes[0],
            self._copy,
            label="COPIED" if self._is_copied else "COPY RESULT",
            hint=self._trophy.line,
        )
        return [
            Button.of(first, main, primary=True),
            copy,
            *(Button.of(choice, box) for choice, box in zip(others, boxes[1:], strict=True)),
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.cached(BANNER, None, partial(self._draw_banner, canvas))
        canvas.cached(PAPER.inset(-10), None, partial(self._draw_paper, canvas))

    def _copy(self) -> None:
        self._env.copy(self._trophy.line)
        self._is_copied = True

    def _draw_banner(self, canvas: Canvas) -> None:
        trophy = self._trophy
        is_won = self._trophy.result == "won"
        canvas.panel("panel", BANNER)
        words = f"{trophy.name} {trophy.headline}{'!' if is_won else ''}"
        canvas.text(
            words,
            *BANNER.centre,
            Style("title", 72, GOLD if is_won else CREAM),
            align=CENTRE,
            room=BANNER.w - 60,
        )

    def _draw_paper(self, canvas: Canvas) -> None:
        trophy = self._trophy
        page = draw_paper(canvas, PAPER, "The Story", PROFIT if trophy.result == "won" else PINE)
        y = page.y + 18
        for sentence in trophy.sentences:
            y = canvas.paragraph(sentence, page._replace(y=y), Style("body", 26, NIGHT), leading=1.25) + 15
        draw_perforation(canvas, page, page.bottom - 96)
        canvas.text("PLACES, DAY BY DAY", page.x, page.bottom - 72, SMALL)
        for day in range(terms.CUP_DAY):
            disc = Box.around(page.x + 18 + day * 41, page.bottom - 32, 37, 37)
            place = sum(trophy.places[day : day + 1])
            canvas.fill(disc, GOLD if place == 1 else "#e6d6b0", 19)
            canvas.text(str(place or "–"), *disc.centre, Style("number", 27, NIGHT), CENTRE)


def ceremony_art(trophy: Trophy) -> Sequence[AnyAsset]:
    return (STAGE, PROPS, CUPS, EFFECTS, SILKS, _rider(trophy))


def _rider(trophy: Trophy) -> HorseFile:
    return HorseFile("salute", (Outfit(look_of(trophy.colours), 1, RIDER_SIZE),), packed=True)


class CeremonyScene(Scene):
    """The ending of a season that was won: the Gold Cup is presented."""

    def __init__(self, env: Env, trophy: Trophy, choices: Sequence[Choice]) -> None:
        super().__init__(env)
        self._trophy = trophy
        self._story = StoryPanel(env, trophy, choices)
        self.focus = choices[0].id
        self._rider = _rider(trophy)
        self._silks = Outfit(look_of(trophy.colours), 1, SILKS_SIZE)
        self._age = 0.0
        self._confetti = Particles()
        env.audio.play("fanfare")

    def needs(self) -> Sequence[AnyAsset]:
        return ceremony_art(self._trophy)

    def controls(self) -> list[Control]:
        return self._story.controls()

    def update(self, seconds: float) -> None:
        if self._age < RAISED <= self._age + seconds:
            self._confetti = shower(self.env, 2, Box(480, 260, 440, 0))
            self.env.audio.play("cheer", 0.7)
        self._age += seconds
        self._confetti.update(seconds)

    def is_moving(self) -> bool:
        return True

    def ambience(self) -> Mapping[str, float]:
        return {"crowd_murmur": 0.6}

    def draw(self, canvas: Canvas) -> None:
        trophy = self._trophy
        props = canvas.assets[CUPS]
        (x, y) = STEPS[0]
        risen = ease_out(ramp(self._age, 0.2, RAISED)) if self.env.is_lively else 1
        canvas.backdrop(STAGE)
        with canvas.clipped(Box(0, 0, 2 * x, y + 6)):
            canvas.picture(props.picture(f"cup_{trophy.level}", 0, 1.8), x, y + 4 + 420 * (1 - risen))
        if (glint := int(self._age * 10) % 18) < 6 and risen == 1 and self.env.is_lively:
            canvas.picture(canvas.assets[EFFECTS].picture("sparkle", glint, 1.4), x - 70, y - 300)
        draw_portrait(canvas, trophy.trainer, STEPS[2][0], STEPS[2][1] - 112)
        canvas.picture(canvas.assets[SILKS].kept(0, self._silks), STEPS[1][0], STEPS[1][1] - 86)
        for (x, y), words in zip(
            STEPS, (terms.LEVELS[trophy.level].title, "Your colours", "Trainer"), strict=True
        ):
            plaque = Box.around(x, y + 36, 230, 58)  # over the step's numeral
            canvas.panel("panel", plaque)
            canvas.text(words.upper(), *plaque.centre, Style("label", 28, GOLD, 2), CENTRE)
        canvas.icon("ground_shadow", 700, 1056, 0.7)
        canvas.picture(canvas.assets[self._rider][0].frames.at(self._age / SALUTE_SECONDS % 1), 920, 1060)
        self._confetti.draw(canvas)
        self._story.draw(canvas)


class EpilogueScene(YardScene):
    """The ending of a season that was not won: the horse in its yard, with its die as it ended."""

    def __init__(self, env: Env, trophy: Trophy, choices: Sequence[Choice]) -> None:
        super().__init__(env, trophy.colours)
        self._trophy = trophy
        self._story = StoryPanel(env, trophy, choices)
        self.focus = choices[0].id
        env.audio.play("game_over" if trophy.result == "broke" else "goodbye")

    def controls(self) -> list[Control]:
        return self._story.controls()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        board = Box(700, 190, 620, 610)
        advice = Box(40, 860, 1340, 150)
        canvas.cached(board, None, partial(self._draw_die, canvas, board))
        if trainer := self._trophy.trainer:
            canvas.cached(
                advice, None, partial(draw_advice, canvas, trainer, coach.after_a_loss(self._trophy), advice)
            )
        self._story.draw(canvas)

    def _draw_die(self, canvas: Canvas, board: Box) -> None:
        canvas.picture(canvas.assets[SMITHY].picture("board"), board.x, board.y)
        canvas.text("The die, as it ended", board.x + 24, board.y + 28, Style("title", 36, CREAM))
        for slot, event in enumerate(self._trophy.faces):
            draw_tile(canvas, event, *slot_box(board, slot).centre)
