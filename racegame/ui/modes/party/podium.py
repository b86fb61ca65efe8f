"""The end of a party: the podium, the awards and a rematch."""

from collections.abc import Mapping, Sequence

from racegame.artspec.stage import SLIP_WIDTH
from racegame.artspec.theme import CREAM, FADED, GOLD, LOSS, NIGHT, PINE, SAGE, SEAT_COLOURS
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
from racegame.ui.modes.party.seats import draw_seat, draw_seats, in_words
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

# A step has a plate with a line for each player on it and one for their purse, and their rosettes above that.
PLATE_WIDTH = 276
PLATE_RISE = 4
PLATE_MARGIN = 20
NAME_LINE = 46
PURSE_LINE = 54
SHARED_DISC_ROOM = 44
ROSETTE_RISE = 158  # from the top of the plate, at size 1
ROSETTE_DROP = 120  # as it arrives
ROSETTE_SIZES = (1, 0.66, 0.5)  # for one player, two or three; more have only their chips
SYMBOL_SIZE = 2.6
NAME = Style("title", 40, CREAM)
SHARED_NAME = Style("title", 34, CREAM)
PLACE = Style("number", 32, SAGE)
PURSE = Style("number", 40, GOLD)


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

    @property
    def has_named_the_winner(self) -> bool:
        return self._age >= ARRIVALS[0]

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
        for place, (step, arrival) in enumerate(zip(STEPS, ARRIVALS, strict=True), start=1):
            placed = [standing for standing in ranked if standing.place == place]
            if placed and self._age >= arrival:
                landed = ease_out(ramp(self._age, arrival, arrival + DROP_SECONDS))
                self._draw_step(canvas, placed, *step, landed)
        is_shared = ranked[1].place == 1
        verdict = f"{scores.leaders()} {'share it' if is_shared else 'wins'}!"
        canvas.panel("panel", BANNER)
        words = verdict if self.has_named_the_winner else "And the winner is…"
        canvas.elided_text(words, *BANNER.centre, Style("title", 72, GOLD), room=BANNER.w - 60, align=CENTRE)
        rest = [standing for standing in ranked if standing.place > len(STEPS)]
        for number, standing in enumerate(rest):
            self._draw_other(
                canvas,
                standing,
                Box.around(700 + (number - (len(rest) - 1) / 2) * 266, OTHERS.cy, 256, OTHERS.h),
            )
        canvas.cached(self._paper.inset(-10), None, lambda: self._draw_awards(canvas))

    def _draw_step(
        self, canvas: Canvas, placed: Sequence[Standing], x: float, y: float, landed: float
    ) -> None:
        """Draw all who have one place, since equal purses stand on the same step."""
        guests = [self._scores.guests[standing.seat] for standing in placed]
        height = NAME_LINE * len(guests) + PURSE_LINE + 2 * PLATE_RISE
        plate = Box(x - PLATE_WIDTH / 2, y - PLATE_RISE - height, PLATE_WIDTH, height)
        if len(guests) <= len(ROSETTE_SIZES):
            size = ROSETTE_SIZES[len(guests) - 1]
            middle = plate.y - ROSETTE_RISE * size - ROSETTE_DROP * (1 - landed)
            for guest, column in zip(guests, plate.columns(*[1] * len(guests)), strict=True):
                colour, ink = SEAT_COLOURS[guest.colour]
                canvas.picture(
                    canvas.assets[PROPS].picture("rosette", 0, size, colour), column.cx, middle, landed
                )
                canvas.icon(guest.symbol, column.cx, middle, SYMBOL_SIZE * size, ink)
        canvas.panel("panel", plate)
        inside = plate.inset(PLATE_MARGIN, 2 * PLATE_RISE)
        for number, guest in enumerate(guests):
            line = inside.top_part(NAME_LINE).moved(0, number * NAME_LINE)
            if len(guests) == 1:
                canvas.elided_text(guest.name, *line.centre, NAME, room=line.w, align=CENTRE)
            else:
                draw_seat(canvas, guest, line.x + SHARED_DISC_ROOM / 3, line.cy, size=0.9)
                canvas.elided_text(
                    guest.name, line.x + SHARED_DISC_ROOM, line.cy, SHARED_NAME, line.w - SHARED_DISC_ROOM
                )
        foot = plate.inset(PLATE_MARGIN, PLATE_RISE).bottom_part(PURSE_LINE)
        used = canvas.text(PLACES[placed[0].place - 1], foot.x, foot.cy, PLACE)
        canvas.text(
            rough(placed[0].cents), foot.right, foot.cy, PURSE, align=RIGHT, room=foot.w - used - PLATE_RISE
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
            guests = [self._scores.guests[seat] for seat in award.seats]
            size = 1.5 if len(guests) == 1 else 1
            draw_seats(canvas, guests, right=box.x + 58, y=box.y + 50, size=size, room=64)
            canvas.text(award.title.upper(), box.x + 72, box.y + 28, Style("number", 23, LOSS, 1.6))
            canvas.elided_text(
                in_words(guests), box.x + 72, box.y + 63, Style("title", 36, NIGHT), box.w - 72
            )
            canvas.text(award.words, box.x, box.y + 104, Style("label", 24, FADED), room=box.w)
            canvas.fill(box.bottom_part(1.5), RULE)
