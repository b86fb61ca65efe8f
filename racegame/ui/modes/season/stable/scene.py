"""A morning in the stable: the die and its tack, the forge, and today's races."""

from collections.abc import Callable, Hashable, Sequence
from functools import cache, partial
from typing import NamedTuple

import pygame

from racegame.betting.money import dollars
from racegame.modes.season import terms
from racegame.modes.season.face_sums import sum_words
from racegame.modes.season.forge import FaceOffer
from racegame.modes.season.races import SeasonRaceCard
from racegame.modes.season.tack_room import TackOffer
from racegame.modes.season.view import SeasonView
from racegame.sim import grid
from racegame.sim.tack import MOST_WORN, Piece
from racegame.ui.control import Control, Mood, digit_keys
from racegame.ui.games.horse_race.graphics.tack import TACK
from racegame.ui.games.horse_race.parade import parade_art
from racegame.ui.gfx.assets import AnyAsset
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.modes.season.colours import preview_for
from racegame.ui.modes.season.stable import attention, die, layout, race_cards, rack, shop
from racegame.ui.modes.season.stable.attention import Ware, hook_id, slot_id, ware_id
from racegame.ui.modes.season.stable.forecast import Forecast
from racegame.ui.modes.season.stable.forging import Forging
from racegame.ui.modes.season.stable.hanging import LANDING_SOUND, LANDING_VOLUME, Hanging
from racegame.ui.modes.season.stable.morning import Morning, Showing
from racegame.ui.modes.season.stable.outlook import worn_on
from racegame.ui.modes.season.yard import Heading, YardScene, draw_advice
from racegame.ui.scene import Env
from racegame.ui.widgets.controls import Button, Painted

FIRST_FOCUS = "offer-1"
FORM_BOX = layout.BOARD_HEADING.right_part(450)
HINT_FOOT = layout.BOARD_HEADING.bottom + 12  # a face's hint points down from here, and so hides no face


class StableActions(NamedTuple):
    """What the morning's screen may ask of its director."""

    why_not_buy: Callable[[int, int | None], str | None]  # an offer, into a slot
    buy: Callable[[int, int], None]
    why_not_afford_tack: Callable[[int], str | None]
    why_not_buy_tack: Callable[[int, Piece | None], str | None]  # an offer, in place of a piece
    buy_tack: Callable[[int, Piece | None], None]
    why_not_enter: Callable[[str], str | None]
    enter: Callable[[str, Ware | None], None]  # a grade, with whatever is still in hand
    see_cup_field: Callable[[], None]


class StableScene(YardScene):
    """A day's morning, when the player buys faces and tack, and enters a race.

    A ware is picked up with one click. Only a second click, on a slot or a hook, buys it. One that cannot
    be afforded can still be picked up, to see what it would do.
    """

    def __init__(
        self, env: Env, view: SeasonView, actions: StableActions, before: SeasonView | None = None
    ) -> None:
        """`before` is the morning as it was, if something has just been bought."""
        super().__init__(env, view.colours)
        self._view = view
        self._actions = actions
        self._heading = Heading(env, view)
        self._morning = Morning(view)
        self._advice = self._morning.showing(pointed=None).advice
        self._drawn: Showing | None = None  # what the die showed in the last frame
        self._forecast = Forecast()
        self._why_not_buy = cache(partial(_why_not_buy, actions))
        self._forging: Forging | None = None
        self._hanging: Hanging | None = None
        self._built: tuple[Hashable, list[Control]] = None, []
        self.focus = FIRST_FOCUS
        if before:
            self._celebrate(before)

    def needs(self) -> Sequence[AnyAsset]:
        return (*super().needs(), TACK)

    def wants(self) -> Sequence[AnyAsset]:
        view = self._view
        return parade_art(preview_for(view, view.cup)) if view.day == terms.CUP_DAY else ()

    def controls(self) -> list[Control]:
        built_for = (self._morning.held, self.pointed)
        if self._built[0] != built_for:
            self._built = built_for, self._build()
        _, controls = self._built
        if not self._forging:
            return controls
        bounds = self.env.view.bounds
        skip = Painted("skip", bounds, self.hurry, paint=lambda *_: None, keys=(pygame.K_SPACE,), sound=None)
        return [*controls, skip]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if seconds:
            self._catch_up()
        if self._hanging:
            self._hanging.update(seconds)
            if self._hanging.is_done:
                self._hanging = None
        if self._forging:
            self._forging.update(seconds)
            if self._forging.is_done:
                self.hurry()

    def is_moving(self) -> bool:
        has_flourish = bool(self._forging or self._hanging)
        showing = self._showing
        is_behind = self._advice != showing.advice or self._forecast.is_behind(showing.outlook.preview)
        return super().is_moving() or has_flourish or is_behind

    def hurry(self) -> None:
        """End any forging, and put back whatever is in hand."""
        if self._forging:
            self.focus = ware_id(self._view.offers[self._view.today.bought[-1].offer])
        elif self._morning.held:
            self.focus = ware_id(self._morning.held)
        self._forging = None
        self._morning.held = None

    def draw(self, canvas: Canvas) -> None:
        if self._is_hidden:
            return
        super().draw(canvas)
        view = self._view
        held = self._morning.held
        self._heading.draw(canvas)
        canvas.cached(layout.BOARD, None, partial(die.draw_board, canvas))
        _draw_cached(canvas, layout.FORGE_HEADING, shop.draw_heading, view, held is None)
        if view.is_ridden:
            piece = held if isinstance(held, TackOffer) else None
            _draw_cached(canvas, layout.RACK, rack.draw_rack, view, piece)

    def draw_over(self, canvas: Canvas) -> None:
        if not self._is_hidden:
            view = self._view
            self._drawn = showing = self._showing
            _draw_cached(canvas, layout.ADVICE, draw_advice, view.trainer, self._advice, layout.ADVICE)
            if showing.attention.race is not None:
                _draw_cached(
                    canvas, layout.RUNNERS, race_cards.draw_rivals, view, view.races[showing.attention.race]
                )
            for link in showing.outlook.links:
                die.draw_link(canvas, link)
        for flourish in (self._hanging, self._forging):
            if flourish:
                flourish.draw(canvas)

    @property
    def _is_hidden(self) -> bool:
        """Whether the forging covers the stable. Under a menu it is not drawn, and so covers nothing."""
        return self._forging is not None and self._forging.fills_window and self.env.scenes.top is self

    @property
    def _showing(self) -> Showing:
        """While a new piece glows on its hook, it lights its faces as if it were pointed at."""
        if self._hanging and self._hanging.has_landed and not self._morning.held:
            return self._morning.showing(hook_id(self._hanging.hook))
        return self._morning.showing(self.pointed)

    def _catch_up(self) -> None:
        """Do one slow thing in a frame: the die answers the pointer, then the trainer, then each race."""
        showing = self._showing
        if showing is not self._drawn:
            return
        if self._advice != showing.advice:
            self._advice = showing.advice
        else:
            self._forecast.follow(showing.outlook.preview)

    def _celebrate(self, before: SeasonView) -> None:
        """Begin the flourish for what was bought. With reduced motion, there is only its sound."""
        env = self.env
        view = self._view
        if view.today.bought != before.today.bought:
            if env.is_lively:
                self.focus = ""
                self._forging = Forging(env, view, before)
            else:
                env.audio.play("anvil")
            return
        offer = view.tack_offers[view.today.tack_bought[-1].offer]
        hook = view.horse.tack.index(offer.piece)
        self.focus = hook_id(hook)
        if env.is_lively:
            path = shop.picture_at(self._card_box(offer)), rack.picture_at(layout.HOOKS[hook])
            self._hanging = Hanging(env, offer.piece, hook, path)
        else:
            env.audio.play(LANDING_SOUND, LANDING_VOLUME)

    def _build(self) -> list[Control]:
        view = self._view
        wares: list[Ware] = [*view.offers, *view.tack_offers]
        controls = [self._card(ware, key=number) for number, ware in enumerate(wares, 1)]
        if self._morning.held:
            put_back = Button(
                attention.PUT_BACK_ID,
                layout.PUT_BACK,
                self.hurry,
                label="Put it back",
                keys=(pygame.K_ESCAPE,),
            )
            controls.append(put_back)
        slots = [self._slot(slot) for slot in grid.SLOTS]
        hooks = [self._hook(hook) for hook in range(MOST_WORN) if view.is_ridden]
        is_piece_held = isinstance(self._morning.held, TackOffer)
        controls += [*hooks, *slots] if is_piece_held else [*slots, *hooks]
        controls += [self._form(), self._cup()]
        is_cup_day = view.day == terms.CUP_DAY
        boxes = [layout.CUP_DAY_RACE] if is_cup_day else layout.in_a_row(layout.RACES, len(view.races))
        for race, box in zip(view.races, boxes, strict=True):
            controls += self._race(race, box)
        return [*controls, *self._heading.controls()]

    def _card_box(self, ware: Ware) -> Box:
        if isinstance(ware, FaceOffer):
            return layout.in_a_row(layout.FACE_SHELF, len(self._view.offers))[ware.number]
        return layout.in_a_row(layout.TACK_SHELF, len(self._view.tack_offers))[ware.number]

    def _card(self, ware: Ware, key: int) -> Control:
        box = self._card_box(ware)
        is_held = ware == self._morning.held
        can_pay = self._view.can_pay(ware.price_cents)
        mount = self._view.mount_after_paying(ware.price_cents if can_pay else 0)
        why_not_buy = self._why_not_buy(ware)
        is_only_to_try = not can_pay and not ware.is_sold

        def paint(canvas: Canvas, mood: Mood) -> None:
            state = shop.CardState(mood.hovered, mood.pressed, is_held, can_pay)
            _draw_cached(canvas, box, shop.draw_card, box, ware, state, mount)

        return Painted(
            ware_id(ware),
            box,
            self.hurry if is_held else partial(self._pick_up, ware),
            paint=paint,
            refusal=None if is_only_to_try else why_not_buy,
            undo=self.hurry,
            keys=digit_keys(key),
            ignores_second_click=True,
            sound="die_bounce" if isinstance(ware, FaceOffer) else "chip",
        )

    def _pick_up(self, ware: Ware) -> None:
        """Take a ware in hand. The focus never lands on a piece to give up, or gives away the best slot."""
        view = self._view
        self._morning.held = ware
        if isinstance(ware, TackOffer):
            self.focus = hook_id(len(view.horse.tack)) if view.has_free_hook else attention.PUT_BACK_ID
        elif view.suggests_slots:
            self.focus = slot_id(view.suggested_slot(ware.number))
        else:
            self.focus = ware_id(ware)

    def _slot(self, slot: int) -> Control:
        box = layout.SLOTS[slot]
        held = self._morning.held

        def paint(canvas: Canvas, mood: Mood) -> None:
            if not (self._forging and slot == self._forging.slot):
                _draw_cached(canvas, box, die.draw_slot, box, self._showing.tiles[slot])

        control = Painted(slot_id(slot), box, _nothing, paint=paint, sound=None, radius=die.TILE_RADIUS)
        control.undo = self.hurry
        if control.id == self.pointed and not held:
            outlook = self._showing.outlook
            control.hint = sum_words(outlook.mount, slot, outlook.is_soft)
            control.speaks_from = box._replace(y=HINT_FOOT)
        if isinstance(held, FaceOffer):
            control.action = partial(self._actions.buy, held.number, slot)
            control.refusal = self._actions.why_not_buy(held.number, slot)
            control.sound = "press"
        return control

    def _hook(self, hook: int) -> Control:
        box = layout.HOOKS[hook]
        held = self._morning.held
        worn = worn_on(self._view, hook)

        def paint(canvas: Canvas, mood: Mood) -> None:
            hanging = self._hanging
            is_awaited = hanging is not None and hanging.hook == hook and not hanging.has_landed
            looks = rack.Hook(
                piece=None if is_awaited else worn,
                gold_level=self._view.horse.gold_level,
                is_target=isinstance(held, TackOffer) and not control.refusal,
                is_hovered=mood.hovered,
            )
            _draw_cached(canvas, box, rack.draw_hook, box, looks)

        control = Painted(hook_id(hook), box, _nothing, paint=paint, undo=self.hurry, sound=None)
        if isinstance(held, TackOffer):
            control.action = partial(self._actions.buy_tack, held.number, worn)
            control.refusal = self._actions.why_not_buy_tack(held.number, worn)
            control.sound = "press"
        return control

    def _form(self) -> Control:
        def paint(canvas: Canvas, mood: Mood) -> None:
            _draw_cached(
                canvas, FORM_BOX, die.draw_form, FORM_BOX, self._showing.outlook.mount, self._view.cup.twist
            )

        return Painted(attention.FORM_ID, FORM_BOX, _nothing, paint=paint, sound=None)

    def _cup(self) -> Control:
        view = self._view
        box = layout.CUP if view.is_ridden else layout.CUP_WITHOUT_TACK

        def paint(canvas: Canvas, mood: Mood) -> None:
            _draw_cached(
                canvas, box, race_cards.draw_cup, box, view, self._forecast.chance(view.cup), mood.hovered
            )

        return Painted(attention.CUP_ID, box, self._actions.see_cup_field, paint=paint)

    def _race(self, race: SeasonRaceCard, box: Box) -> list[Control]:
        def paint(canvas: Canvas, mood: Mood) -> None:
            _draw_cached(canvas, box, race_cards.draw_race, box, race, self._forecast.chance(race))

        def focus_on_button() -> None:
            self.focus = button.id

        button = Button(
            attention.enter_id(race),
            race_cards.enter_box(box),
            partial(self._actions.enter, race.grade, self._morning.held),
            primary=True,
            refusal=self._actions.why_not_enter(race.grade),
            label="Enter",
            note=f"for {dollars(race.entry_cents)}" if race.entry_cents else "free",
        )
        return [Painted(attention.race_id(race), box, focus_on_button, paint=paint, sound=None), button]


def _draw_cached(canvas: Canvas, box: Box, draw: Callable[..., None], *arguments: Hashable) -> None:
    """Draw something in a box, and keep the picture for as long as its arguments stay the same."""
    canvas.cached(box, arguments, partial(draw, canvas, *arguments))


def _why_not_buy(actions: StableActions, ware: Ware) -> str | None:
    if isinstance(ware, FaceOffer):
        return actions.why_not_buy(ware.number, None)
    return actions.why_not_afford_tack(ware.number)


def _nothing() -> None:
    """Stand in as the action of a control that is only there to be pointed at."""
