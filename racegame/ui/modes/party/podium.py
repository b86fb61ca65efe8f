"""The end of a party: the podium, the awards and a rematch."""

from collections.abc import Mapping, Sequence

from racegame.artspec.stage import SLIP_WIDTH
from racegame.artspec.theme import CREAM, FADED, GOLD, LOSS, NIGHT, PINE, SAGE
from racegame.betting.money import rough
from racegame.modes.party.awards import Award
from racegame.modes.party.standings import Standing
from racegame.ui.common.payout import buttons_under
from racegame.ui.common.podium import STAGE, STEPS
from racegame.ui.control import Choice, Control
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from racegame.ui.gfx.easing import ease_out, ramp
from racegame.ui.gfx.sheets import KitFile
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.party.seats import SEAT_COLOURS, draw_seat
from racegame.ui.modes.party.standings import Scores
from racegame.ui.scene import Env, Scene
from racegame.ui.widgets.celebration import shower
from racegame.ui.widgets.controls import Button
from racegame.ui.widgets.paper import ADVICE, HEADER, RULE, draw_paper
from racegame.ui.widgets.particles import EFFECTS, Particles
from racegame.words import PLACES

PROPS = KitFile("night/kit")
PODIUM_ART = (STAGE, PROPS, EFFECTS)
ARRIVALS = (1.5, 0.8, 0.3)  # seconds until the first, the second and the third appear
DROP_SECONDS = 0.35
AWARD_ROW = 132
BANNER = Box(140, 40, 1120, 110)
OTHERS = Box(40, 950, 1340, 100)


class PodiumScene(Scene):
    """The end of a party: the best players on a podium, and the awards."""

    focus = "rematch"

    def __init__(self, env: Env, scores: Scores, awards: Sequence[Award], choices: Sequence[Choice]) -> None:
        super().__init__(env)
        self._scores = scores
        self._awards = awards
        self._choices = choices
        self._paper = Box(1420, 40, SLIP_WIDTH, HEADER + 16 + AWARD_ROW * max(1, len(awards)))
        self._age = 0.0 if env.is_lively else ARRIVALS[0] + DROP_SECONDS
        self._confetti: Particles | None = None
        env.audio.play("drumroll")

    def needs(self) -> Sequence[AnyAsset]:
        return PODIUM_ART

    def controls(self) -> list[Control]:
        first = buttons_under(self._paper)
        main, *others = self._choices
        return [
            Button.of(main, first, primary=True),
            *(
                Button.of(choice, first.moved(0, 24 + 88 * row).top_part(74))
                for row, choice in enumerate(others, 1)
            ),
        ]

    def update(self, seconds: float) -> None:
        self._age += seconds
        if self._confetti:
            self._confetti.update(seconds)
        elif self._age >= ARRIVALS[0]:
            self._confetti = shower(self.env, 3, BANNER.moved(0, 300))
            self.env.audio.cut_short("drumroll")
            self.env.audio.play("fanfare")

    def is_moving(self) -> bool:
        return not self._confetti or bool(self._confetti.flying) or self._age < ARRIVALS[0] + 1

    def hurry(self) -> None:
        self._age = max(self._age, ARRIVALS[0] + DROP_SECONDS)

    def ambience(self) -> Mapping[str, float]:
        return {"crowd_murmur": 0.6}

    def draw(self, canvas: Canvas) -> None:
        scores = self._scores
        ranked = self._scores.ranked()
        canvas.backdrop(STAGE)
        if self._confetti:
            self._confetti.draw(canvas)
        for standing, step, arrival in zip(ranked, STEPS, ARRIVALS, strict=False):
            if self._age >= arrival:
                self._draw_placed(
                    canvas, standing, *step, ease_out(ramp(self._age, arrival, arrival + DROP_SECONDS))
                )
        is_shared = ranked[1].place == 1
        verdict = f"{scores.leaders()} {'share it' if is_shared else 'wins'}!"
        canvas.panel("panel", BANNER)
        words = verdict if self._age >= ARRIVALS[0] else "And the winner is…"
        canvas.elided_text(words, *BANNER.centre, Style("title", 72, GOLD), room=BANNER.w - 60, align=CENTRE)
        rest = ranked[len(STEPS) :]
        for number, standing in enumerate(rest):
            self._draw_other(
                canvas,
                standing,
                Box.around(700 + (number - (len(rest) - 1) / 2) * 266, OTHERS.cy, 256, OTHERS.h),
            )
        canvas.cached(self._paper.inset(-10), None, lambda: self._draw_awards(canvas))

    def _draw_placed(self, canvas: Canvas, standing: Standing, x: float, y: float, landed: float) -> None:
        guest = self._scores.guests[standing.seat]
        middle = y - 270 - 120 * (1 - landed)
        canvas.picture(
            canvas.assets[PROPS].picture("rosette", 0, 1, SEAT_COLOURS[guest.colour][0]), x, middle, landed
        )
        canvas.icon(guest.symbol, x, middle, 2.6, SEAT_COLOURS[guest.colour][1])
        plate = Box(x - 138, y - 112, 276, 108)
        canvas.panel("panel", plate)
        canvas.elided_text(
            guest.name, x, plate.y + 32, Style("title", 40, CREAM), room=plate.w - 24, align=CENTRE
        )
        canvas.text(PLACES[standing.place - 1], plate.x + 20, plate.y + 78, Style("number", 32, SAGE))
        canvas.text(
            rough(standing.cents),
            plate.right - 20,
            plate.y + 78,
            Style("number", 40, GOLD),
            align=RIGHT,
            room=180,
        )

    def _draw_other(self, canvas: Canvas, standing: Standing, box: Box) -> None:
        guest = self._scores.guests[standing.seat]
        canvas.panel("panel", box)
        draw_seat(canvas, guest, box.x + 38, box.cy, 1.25)
        canvas.elided_text(guest.name, box.x + 74, box.y + 32, Style("label", 30, CREAM), box.w - 86)
        words = f"{PLACES[standing.place - 1]}   {rough(standing.cents)}"
        canvas.text(words, box.x + 74, box.y + 68, Style("number", 28, SAGE), room=box.w - 86)

    def _draw_awards(self, canvas: Canvas) -> None:
        page = draw_paper(canvas, self._paper, "Awards", PINE)
        if not self._awards:
            canvas.text("None, since nobody bet.", *page.centre, ADVICE, CENTRE)
        for row, award in enumerate(self._awards):
            box = page.top_part(AWARD_ROW).moved(0, row * AWARD_ROW)
            guest = self._scores.guests[award.seat]
            draw_seat(canvas, guest, box.x + 28, box.y + 50, 1.5)
            canvas.text(award.title.upper(), box.x + 72, box.y + 28, Style("number", 23, LOSS, 1.6))
            canvas.elided_text(guest.name, box.x + 72, box.y + 63, Style("title", 36, NIGHT), box.w - 72)
            canvas.text(award.words, box.x, box.y + 104, Style("label", 24, FADED), room=box.w)
            canvas.fill(box.bottom_part(1.5), RULE)
