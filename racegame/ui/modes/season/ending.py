"""The end of a season: the Cup's ceremony, or a quiet evening in the yard.

Both tell its story, show the horse as it was built, and reveal what the season opened.
"""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from racegame.artspec.stage import SLIP_WIDTH
from racegame.artspec.theme import CREAM, GOLD, NIGHT, PINE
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
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.season import coach
from racegame.ui.modes.season.colours import look_of
from racegame.ui.modes.season.keepsakes import (
    badge_controls,
    draw_die,
    draw_nemesis,
    draw_story,
)
from racegame.ui.modes.season.reveal import REVEAL_ART, Reveal
from racegame.ui.modes.season.yard import PROPS, YARD_ART, YardScene, draw_advice, draw_portrait
from racegame.ui.scene import Env, Scene
from racegame.ui.widgets.celebration import shower
from racegame.ui.widgets.controls import Button
from racegame.ui.widgets.paper import SMALL, draw_paper, draw_perforation, page_of
from racegame.ui.widgets.particles import EFFECTS, Particles

EPILOGUE_ART = (*YARD_ART, *REVEAL_ART)
STAGE_ART = (STAGE, PROPS, SILKS, *REVEAL_ART)  # all of the ceremony's but the rider, which is slow to load

# What both endings have.
BANNER = Box(40, 28, 1340, 120)
PAPER = Box(1420, 28, SLIP_WIDTH, 726)
PAGE = page_of(PAPER)
PLACES = PAGE.bottom_part(96)
STORY = PAGE.top_part(PAGE.h - PLACES.h).inset(0, 14)
PLACES_HEADING_DROP = 24
FIRST_DISC = Box(PLACES.x, PLACES.y + 46, 37, 37)
DISC_STEP = 41
DISC_COLOUR = "#e6d6b0"
MAIN_BUTTON = buttons_under(PAPER)
OTHER_BUTTONS = [
    box
    for row in MAIN_BUTTON.moved(0, 114)._replace(h=166).rows(1, 1, gap=12)
    for box in row.columns(1, 1, gap=12)
]
BADGES = Box(1124, 164, 256, 272)
PANEL_PADDING = 12

# The ceremony.
SMALL_DIE = Box(40, 164, 272, 272)
RIDER_SIZE = 0.95
RIDER_NOSE = (850, 900)
RIDER_FADE_SECONDS = 0.3
RIDER_SHADOW = (700, 896, 0.55)  # its x, y and size
SILKS_SIZE = 2.2
SILKS_RISE = 86  # this and the next are above their steps
TRAINER_RISE = 112
CUP_SIZE = 1.8
CUP_SINK = 4  # into its step
CUP_TRAVEL = 420
CUP_STARTS = 0.2  # seconds
RAISED = 1.6  # seconds until the Cup is up
GLINT = (-70, -300)  # from the Cup's foot
GLINT_SIZE = 1.4
GLINT_FRAMES = 6
GLINT_PERIOD = 18  # frames, at ten a second
PLAQUE = Box.around(0, 36, 230, 58)  # from the top of a step, over its numeral
CONFETTI = Box(480, 260, 440, 0)

# The evening in the yard.
LARGE_DIE = Box(600, 164, 508, 508)
NEMESIS = Box(40, 164, 544, 124)
ADVICE = Box(40, 780, 1340, 120)

HEADLINE = Style("title", 72, CREAM)
PLACE = Style("number", 27, NIGHT)
PLAQUE_WORDS = Style("label", scale.BODY, GOLD, 2)


class EndingChoices(NamedTuple):
    """Where the player can go from an ending."""

    main: Choice
    others: tuple[Choice, Choice, Choice]
    collection: Choice


class SeasonSummary:
    """A finished season's banner, story, build and buttons, and the reveal of what it opened."""

    def __init__(self, env: Env, trophy: Trophy, choices: EndingChoices, die_box: Box) -> None:
        self.reveal = Reveal(env, trophy, choices.collection)
        self._env = env
        self._trophy = trophy
        self._choices = choices
        self._die_box = die_box
        self._is_copied = False

    def controls(self) -> list[Control]:
        copy_box, *boxes = OTHER_BUTTONS
        copy = Button(
            "copy-the-result",
            copy_box,
            self._copy,
            label="COPIED" if self._is_copied else "COPY RESULT",
            hint=self._trophy.line,
        )
        return [
            Button.of(self._choices.main, MAIN_BUTTON, primary=True),
            copy,
            *map(Button.of, self._choices.others, boxes),
            *self.reveal.controls(),
            *badge_controls(self._trophy, BADGES.inset(PANEL_PADDING)),
        ]

    def draw(self, canvas: Canvas) -> None:
        canvas.cached(BANNER, None, partial(self._draw_banner, canvas))
        canvas.cached(PAPER.inset(-10), None, partial(self._draw_paper, canvas))
        canvas.cached(self._die_box, None, partial(self._draw_die, canvas))
        if self._trophy.twist:
            canvas.panel("panel", BADGES)
        self.reveal.draw(canvas)

    def _copy(self) -> None:
        self._env.copy(self._trophy.line)
        self._is_copied = True

    def _draw_banner(self, canvas: Canvas) -> None:
        words = f"{self._trophy.name} {self._trophy.headline}"
        style = HEADLINE
        if self._trophy.result == "won":
            words += "!"
            style = HEADLINE.coloured(GOLD)
        canvas.panel("panel", BANNER)
        canvas.text(words, *BANNER.centre, style, align=CENTRE, room=BANNER.w - 60)

    def _draw_paper(self, canvas: Canvas) -> None:
        draw_paper(canvas, PAPER, f"{terms.LEVELS[self._trophy.level].title} season", PINE)
        draw_story(canvas, self._trophy.sentences, STORY)
        draw_perforation(canvas, PAGE, PLACES.y)
        canvas.text("PLACES, DAY BY DAY", PLACES.x, PLACES.y + PLACES_HEADING_DROP, SMALL)
        places = dict(enumerate(self._trophy.places))
        for day in range(terms.CUP_DAY):
            disc = FIRST_DISC.moved(day * DISC_STEP, 0)
            canvas.fill(disc, GOLD if places.get(day) == 1 else DISC_COLOUR, disc.w / 2)
            canvas.text(str(places.get(day, "–")), *disc.centre, PLACE, CENTRE)

    def _draw_die(self, canvas: Canvas) -> None:
        canvas.panel("panel", self._die_box)
        draw_die(canvas, self._trophy.faces, self._die_box.inset(PANEL_PADDING))


def ceremony_art(trophy: Trophy) -> Sequence[AnyAsset]:
    return (*STAGE_ART, _rider(trophy))


def _rider(trophy: Trophy) -> HorseFile:
    names = trophy.races[-1].names if trophy.races else ()
    lane = names.index(trophy.name) + 1 if trophy.name in names else 1
    return HorseFile("salute", (Outfit(look_of(trophy.colours), lane, RIDER_SIZE),), packed=True)


class CeremonyScene(Scene):
    """The ending of a season that was won: the Gold Cup is presented."""

    def __init__(self, env: Env, trophy: Trophy, choices: EndingChoices) -> None:
        super().__init__(env)
        self._trophy = trophy
        self._summary = SeasonSummary(env, trophy, choices, SMALL_DIE)
        self.focus = choices.main.id
        self._rider = _rider(trophy)
        self._silks = Outfit(look_of(trophy.colours), 1, SILKS_SIZE)
        self._age = 0.0
        self._rider_missed_at = -RIDER_FADE_SECONDS  # the age of the last frame that it had not loaded for
        self._confetti = Particles()
        env.audio.play("fanfare")

    def needs(self) -> Sequence[AnyAsset]:
        return STAGE_ART

    def wants(self) -> Sequence[AnyAsset]:
        return (self._rider,)

    def controls(self) -> list[Control]:
        return self._summary.controls()

    def update(self, seconds: float) -> None:
        if self._age < RAISED <= self._age + seconds:
            self._confetti = shower(self.env, 2, CONFETTI)
            self.env.audio.play("cheer", 0.7)
        self._age += seconds
        self._confetti.update(seconds)
        if self._age > RAISED:  # the Cup has its moment first
            self._summary.reveal.update(seconds)

    def hurry(self) -> None:
        self._summary.reveal.hurry()

    def is_moving(self) -> bool:
        return True

    def ambience(self) -> Mapping[str, float]:
        return {"crowd_murmur": 0.6}

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(STAGE)
        self._draw_cup(canvas)
        self._draw_steps(canvas)
        self._draw_rider(canvas)
        self._confetti.draw(canvas)
        _draw_plaques(canvas)
        self._summary.draw(canvas)

    def _draw_rider(self, canvas: Canvas) -> None:
        """When the player comes back to a ceremony, the rider loads after it has begun, and fades in."""
        if not canvas.assets.has([self._rider]):
            self._rider_missed_at = self._age
            return
        alpha = ramp(self._age - self._rider_missed_at, 0, RIDER_FADE_SECONDS)
        canvas.icon("ground_shadow", *RIDER_SHADOW)
        salute = canvas.assets[self._rider][0].frames
        canvas.picture(salute.at(self._age / SALUTE_SECONDS % 1), *RIDER_NOSE, alpha)

    def _draw_cup(self, canvas: Canvas) -> None:
        x, y = STEPS[0]
        risen = ease_out(ramp(self._age, CUP_STARTS, RAISED)) if self.env.is_lively else 1
        cup = canvas.assets[PROPS].picture(f"cup_{self._trophy.level}", 0, CUP_SIZE)
        with canvas.clipped(Box(0, 0, 2 * x, y + CUP_SINK + 2)):
            canvas.picture(cup, x, y + CUP_SINK + CUP_TRAVEL * (1 - risen))
        glint = int(self._age * 10) % GLINT_PERIOD
        if glint < GLINT_FRAMES and risen == 1 and self.env.is_lively:
            sparkle = canvas.assets[EFFECTS].picture("sparkle", glint, GLINT_SIZE)
            canvas.picture(sparkle, x + GLINT[0], y + GLINT[1])

    def _draw_steps(self, canvas: Canvas) -> None:
        _, (silks_x, silks_y), (trainer_x, trainer_y) = STEPS
        draw_portrait(canvas, self._trophy.trainer, trainer_x, trainer_y - TRAINER_RISE)
        canvas.picture(canvas.assets[SILKS].kept(0, self._silks), silks_x, silks_y - SILKS_RISE)


def _draw_plaques(canvas: Canvas) -> None:
    """Label the two lower steps. The horse stands in front of the highest."""
    for step, words in zip(STEPS[1:], ("YOUR COLOURS", "TRAINER"), strict=True):
        plaque = PLAQUE.moved(*step)
        canvas.panel("panel", plaque)
        canvas.text(words, *plaque.centre, PLAQUE_WORDS, CENTRE)


class EpilogueScene(YardScene):
    """The ending of a season that was not won: the horse in its yard, with its die as it ended."""

    def __init__(self, env: Env, trophy: Trophy, choices: EndingChoices, nemesis: str) -> None:
        """`nemesis` is the horse that won the last Cup that was lost, which may have been this season's."""
        super().__init__(env, trophy.colours)
        self._trophy = trophy
        self._nemesis = nemesis
        self._summary = SeasonSummary(env, trophy, choices, LARGE_DIE)
        self.focus = choices.main.id
        env.audio.play("game_over" if trophy.result == "broke" else "goodbye")

    def needs(self) -> Sequence[AnyAsset]:
        return EPILOGUE_ART

    def controls(self) -> list[Control]:
        return self._summary.controls()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._summary.reveal.update(seconds)

    def hurry(self) -> None:
        self._summary.reveal.hurry()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        trophy = self._trophy
        if trophy.leaves_a_nemesis and self._nemesis:
            words = "won the Cup, and will be waiting next season as your nemesis."
            draw_nemesis(canvas, self._nemesis, [trophy], words, NEMESIS)
        if trophy.trainer:
            advice = coach.after_a_loss(trophy)
            canvas.cached(ADVICE, None, partial(draw_advice, canvas, trophy.trainer, advice, ADVICE))
        self._summary.draw(canvas)
