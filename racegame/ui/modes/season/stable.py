"""A morning in the stable: the die, the forge, and today's races."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import NamedTuple

import pygame

from racegame.artspec.theme import CREAM, GOLD, MINT, SAGE
from racegame.betting.money import dollars
from racegame.modes.season import terms
from racegame.modes.season.forge import FaceOffer, Preview, face_words
from racegame.modes.season.races import SeasonRaceCard
from racegame.modes.season.view import SeasonView
from racegame.sim.horse_race import FACES
from racegame.sim.mount import IN_FORM_AT
from racegame.ui.control import Control, Mood, digit_keys
from racegame.ui.games.horse_race.parade import parade_art
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import RIGHT, Canvas
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.season import cards, coach
from racegame.ui.modes.season.colours import preview_for
from racegame.ui.modes.season.forging import Forging
from racegame.ui.modes.season.yard import (
    GOING_ICONS,
    SMITHY,
    Heading,
    YardScene,
    draw_advice,
    draw_tile,
    slot_box,
)
from racegame.ui.scene import Env
from racegame.ui.widgets.controls import Button, Painted

BOARD = Box(620, 146, 620, 610)
FORGE = Box(1270, 146, 630, 610)
ADVICE = Box(20, 146, 574, 164)
CUP = Box(20, 730, 574, 56)
RACES = Box(20, 802, 1880, 262)
SLOTS = [slot_box(BOARD, slot) for slot in range(FACES)]


class StableActions(NamedTuple):
    """What the morning's screen may ask of its director."""

    why_not_buy: Callable[[int, int | None], str | None]  # an offer, into a slot
    buy: Callable[[int, int], None]
    why_not_enter: Callable[[str], str | None]
    enter: Callable[[str], None]


class StableScene(YardScene):
    """A day's morning, when the player buys faces for the die and enters a race.

    A face is picked up with one click and forged with a second, and may be weighed up at either point.
    """

    def __init__(
        self, env: Env, view: SeasonView, actions: StableActions, before: SeasonView | None = None
    ) -> None:
        """`before` is the morning as it was, if a face has just been bought."""
        super().__init__(env, view.colours)
        self._view = view
        self._actions = actions
        self._heading = Heading(env, view)
        self._preview = cache(view.preview)
        self._held: FaceOffer | None = None
        self._forging: Forging | None = None
        self._built: tuple[object, list[Control]] = (), []
        self.focus = "" if before else "offer-1"
        if before and env.is_lively:
            bought = view.today.bought[-1]
            is_new_form = view.horse.die.in_form > before.horse.die.in_form
            name = terms.FACE_NAMES[bought.kind]
            words = (
                f"{f'In form! Every {name} is now' if is_new_form else f'{name}:'} {self._words(bought.kind)}"
            )
            self._forging = Forging(env, bought.kind, SLOTS[bought.slot].centre, words, is_new_form)
        elif before:
            env.audio.play("anvil")

    def wants(self) -> Sequence[AnyAsset]:
        view = self._view
        return parade_art(preview_for(view, view.cup)) if view.day == terms.CUP_DAY else ()

    def controls(self) -> list[Control]:
        if self._built[0] != self._held:
            self._built = self._held, self._build()
        skip = Painted(
            "skip",
            self.env.view.bounds,
            self.hurry,
            paint=lambda *_: None,
            keys=(pygame.K_SPACE,),
            sound=None,
        )
        return [*self._built[1], skip] if self._forging else self._built[1]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._forging:
            self._forging.update(seconds)
            if self._forging.is_done:
                self.hurry()

    def is_moving(self) -> bool:
        return super().is_moving() or bool(self._forging)

    def hurry(self) -> None:
        if self._forging or self._held:
            self.focus = f"offer-{self._held.number + 1 if self._held else 1}"
        self._forging = self._held = None

    def draw(self, canvas: Canvas) -> None:
        if self._is_hidden:
            return
        super().draw(canvas)
        self._heading.draw(canvas)
        canvas.cached(BOARD._replace(w=FORGE.right - BOARD.x), None, partial(self._draw_furniture, canvas))

    def draw_over(self, canvas: Canvas) -> None:
        if not self._is_hidden:
            self._draw_advice_and_cup(canvas)
        if self._forging:
            self._forging.draw(canvas)

    @property
    def _is_hidden(self) -> bool:
        """Whether the forging covers the stable. Under a menu it is not drawn, and so covers nothing."""
        return self._forging is not None and self._forging.fills_window and self.env.scenes.top is self

    def _draw_advice_and_cup(self, canvas: Canvas) -> None:
        view = self._view
        preview = self._previewed()
        words = coach.in_the_stable(view)
        canvas.cached(ADVICE, words, partial(draw_advice, canvas, view.trainer, words, ADVICE))
        if view.day < terms.CUP_DAY:
            canvas.cached(CUP, preview and preview.horse, partial(self._draw_cup, canvas, preview))

    def _build(self) -> list[Control]:
        view = self._view
        offers = FORGE.bottom_part(FORGE.h - 68).rows(*[1] * len(view.offers), gap=12)
        races = RACES.columns(1, 1, 1, gap=16) if view.races[1:] else [RACES.inset(600, 0)]
        return [
            *map(self._offer, view.offers, offers),
            *map(self._slot, range(FACES)),
            *(
                control
                for number, box in enumerate(races)
                for control in self._race(number, view.races[number], box)
            ),
            *self._heading.controls(),
        ]

    def _words(self, event: str) -> str:
        return face_words(event, event == self._view.horse.die.in_form)

    def _considered(self) -> FaceOffer | None:
        pointed = (
            offer
            for offer in self._view.offers
            if self.pointed == f"offer-{offer.number + 1}" and not offer.is_sold
        )
        return next(pointed, self._held)

    def _previewed(self) -> Preview | None:
        if (offer := self._considered()) is None:
            return None
        return self._preview(
            offer.number, next((n for n in range(FACES) if self.pointed == f"face-{n + 1}"), None)
        )

    def _offer(self, offer: FaceOffer, box: Box) -> Control:
        is_held = offer == self._held
        refusal = self._actions.why_not_buy(offer.number, None)

        def take() -> None:
            slot = self._view.suggested_slot(offer.number)
            if is_held:
                self._actions.buy(offer.number, slot)
            else:
                self._held = offer
                self.focus = f"face-{slot + 1}"

        def paint(canvas: Canvas, mood: Mood) -> None:
            canvas.cached(
                box,
                (mood, is_held),
                partial(cards.draw_offer, canvas, offer, box, mood, is_held=is_held, can_pay=not refusal),
            )

        keys = digit_keys(offer.number + 1)
        return Painted(
            f"offer-{offer.number + 1}",
            box,
            take,
            paint=paint,
            refusal=refusal,
            undo=self.hurry,
            keys=keys,
            sound="die_bounce",
        )

    def _slot(self, slot: int) -> Control:
        horse = self._view.horse
        held = self._held
        box = SLOTS[slot]
        event = horse.faces[slot]

        def draw(canvas: Canvas, incoming: str | None, mood: Mood) -> None:
            if self._forging and slot == self._view.today.bought[-1].slot:
                return
            draw_tile(
                canvas,
                event,
                box.cx,
                box.cy - 3 if mood.hovered else box.cy,
                size=1,
                is_bought=slot in horse.bought,
            )
            if incoming:
                canvas.outline(box.inset(-5), GOLD, 20, 6)
                draw_tile(canvas, incoming, box.right - 22, box.y + 22, size=0.5, is_bought=True)

        def paint(canvas: Canvas, mood: Mood) -> None:
            preview = self._previewed()
            incoming = preview.horse.faces[slot] if preview and preview.slot == slot else None
            canvas.cached(box, (incoming, mood, bool(self._forging)), partial(draw, canvas, incoming, mood))

        control_id = f"face-{slot + 1}"
        if held:
            buy = partial(self._actions.buy, held.number, slot)
            return Painted(
                control_id,
                box,
                buy,
                paint=paint,
                refusal=self._actions.why_not_buy(held.number, slot),
                undo=self.hurry,
                radius=16,
            )
        hint = f"{terms.FACE_NAMES[event]}: {self._words(event)}. It comes up 1 turn in {FACES}."
        return Painted(control_id, box, lambda: None, paint=paint, hint=hint, sound=None, radius=16)

    def _race(self, number: int, race: SeasonRaceCard, box: Box) -> list[Control]:
        view = self._view
        actions = self._actions

        def paint(canvas: Canvas, mood: Mood) -> None:
            preview = self._previewed()
            odds = self.env.settings.odds
            then = preview.races[number] if preview else None
            canvas.cached(
                box,
                (preview and preview.horse, odds),
                partial(cards.draw_race, canvas, race, then=then, box=box, odds=odds),
            )

        forms = (
            (runner.name, "".join(map(str, view.form(runner.name)[-3:])))
            for runner in race.runners
            if not runner.is_own
        )
        rivals = ", ".join(f"{name} ({'-'.join(form)})" if form else name for name, form in forms)
        notes = ""
        if race.has_bonus:
            notes += f"Prizes are up {terms.BONUS_PERCENT - 100}%. "
        if race.has_whisper:
            notes += f"One rival has {terms.WHISPER_BURSTS} secret Bursts. "
        button = f"enter-{race.grade}"
        fee = f"for {dollars(race.entry_cents)}" if race.entry_cents else "free"
        return [
            Painted(
                f"{race.grade}-race",
                box,
                partial(setattr, self, "focus", button),
                paint=paint,
                hint=f"{notes}Against {rivals}",
                sound=None,
            ),
            Button(
                button,
                cards.enter_box(box),
                partial(actions.enter, race.grade),
                primary=True,
                refusal=actions.why_not_enter(race.grade),
                label="ENTER",
                note=fee,
            ),
        ]

    def _draw_furniture(self, canvas: Canvas) -> None:
        view = self._view
        y = BOARD.y + 28
        kind = terms.FACE_NAMES[view.trainer].upper()
        count = view.horse.faces.count(view.trainer)
        canvas.picture(canvas.assets[SMITHY].picture("board"), BOARD.x, BOARD.y)
        canvas.text("The Die", BOARD.x + 24, y, Style("title", 36, CREAM))
        words = f"{kind} IN FORM" if view.horse.die.in_form else f"{kind}: {count} OF {IN_FORM_AT} FOR FORM"
        canvas.text(
            words,
            BOARD.right - 24,
            y,
            Style("number", 26, MINT if view.horse.die.in_form else GOLD, 1.4),
            RIGHT,
        )
        canvas.panel("panel", FORGE.top_part(56))
        canvas.icon("anvil", FORGE.x + 38, y, 1.1, GOLD)
        canvas.text("The Forge", FORGE.x + 70, y, Style("title", 36, CREAM))
        keep = f"STABLE BILL {dollars(view.keep_cents)}" if view.keep_cents else "NO STABLE BILL"
        words = f"EACH FACE PUTS PRICES UP {dollars(terms.PRICE_RISE)}"
        canvas.text(words, FORGE.right - 24, y - 11, Style("label", 20, GOLD, 1.2), RIGHT)
        canvas.text(keep, FORGE.right - 24, y + 12, Style("label", 20, SAGE, 1.2), RIGHT)

    def _draw_cup(self, canvas: Canvas, preview: Preview | None) -> None:
        cup = self._view.cup
        canvas.panel("panel", CUP)
        canvas.icon("cup", CUP.x + 32, CUP.cy, 1, GOLD)
        used = canvas.text("GOLD CUP, AS YOU STAND", CUP.x + 60, CUP.cy, cards.LABEL._replace(size=22))
        canvas.icon(GOING_ICONS[cup.going], CUP.x + used + 86, CUP.cy, 0.8, CREAM)
        cards.draw_change(
            canvas,
            now=cup.chances().win,
            then=preview.cup.chances().win if preview else None,
            x=CUP.x + used + 120,
            y=CUP.cy,
            size=42,
        )
