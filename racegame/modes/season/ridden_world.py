"""All that the seed decides in a season under rules 2, which has tack, a twist, and rivals that improve."""

from collections.abc import Collection
from functools import cached_property
from typing import NamedTuple

from racegame.modes.season import terms
from racegame.modes.season.rivals import STYLES, with_bursts, with_faces
from racegame.modes.season.twists import NO_TWIST, TWISTS, Twist, TwistName
from racegame.modes.season.world import Dice, World
from racegame.sim.forged import ForgedDie
from racegame.sim.horse_race import FACES, PLAIN
from racegame.sim.tack import PIECES, Piece
from racegame.structs import replace


class Inheritance(NamedTuple):
    """What a season takes from those before it."""

    twist: TwistName
    nemesis: str  # the horse that won the last Cup that was lost, or empty if there is none
    open_pieces: int


class RiddenWorld(World):
    """A world whose rivals each have a style and gain faces as the days pass, and whose forge sells tack."""

    def __init__(self, seed: int, level: int, trainer: str, inheritance: Inheritance) -> None:
        super().__init__(seed, level, trainer)
        self._level = terms.RIDDEN_LEVELS[level]
        self._inheritance = inheritance
        self._open_pieces = PIECES[: inheritance.open_pieces]

    @property
    def nemesis(self) -> str:
        return self.rivals[terms.CUP][0]

    @cached_property
    def first_faces(self) -> tuple[str, ...]:
        """The Classic die, shuffled."""
        faces = PLAIN.faces()
        return tuple(
            faces[index] for index in sorted(range(FACES), key=lambda index: self._draw("shuffle", index))
        )

    @cached_property
    def gifts(self) -> dict[str, Piece]:
        """The piece that each trainer comes with."""
        pieces = [piece for piece in self._open_pieces if piece not in terms.NEVER_GIVEN]
        pieces.sort(key=lambda piece: self._draw(f"gift/{piece}", tick=0))
        return dict(zip(terms.TRAINERS, pieces, strict=False))

    def style_of(self, name: str) -> str:
        return STYLES[self._style_number(name)].title

    def twist_of(self, grade: str) -> Twist:
        return TWISTS[self._inheritance.twist] if grade == terms.CUP else NO_TWIST

    def tack_offers(self, day: int, worn_at_dawn: Collection[Piece]) -> tuple[Piece, ...]:
        in_stock = [piece for piece in self._open_pieces if self._is_in_stock(piece, day)]
        lacking = [piece for piece in in_stock if piece not in worn_at_dawn]
        lacking.sort(key=lambda piece: self._draw(f"tack/{piece}", day))
        return tuple(lacking[: terms.TACK_OFFERS])

    def open_dice(self, day: int) -> Dice:
        mornings = len([morning for morning in terms.IMPROVING_DAYS if morning <= day])
        dice = {}
        for grade, (kind, count) in terms.IMPROVEMENTS.items():
            for name in self.rivals[grade]:
                dice[name] = with_faces(self.usual_dice[name], kind, count * mornings)
        dice[self.nemesis] = with_bursts(dice[self.nemesis], terms.NEMESIS_BURSTS)
        return dice

    def _is_in_stock(self, piece: Piece, day: int) -> bool:
        return piece not in terms.SCARCE or self._draw(f"stock/{piece}", day, sides=2) == 1

    def _in_the_cup(self, name: str, die: ForgedDie) -> ForgedDie:
        if self._level.has_cup_form:
            die = replace(die, in_form="burst")
        return self.twist_of(terms.CUP).rival(die, is_nemesis=name == self.nemesis)

    def _names_by_grade(self) -> list[str]:
        """The horse that won the last lost Cup changes places with the one that was drawn as the nemesis."""
        names = super()._names_by_grade()
        if self._inheritance.nemesis in names:
            drawn_at = list(terms.GRADES).index(terms.CUP_RIVALS) * len(STYLES)
            found_at = names.index(self._inheritance.nemesis)
            names[drawn_at], names[found_at] = names[found_at], names[drawn_at]
        return names

    def _unforged_die(self, name: str) -> ForgedDie:
        return STYLES[self._style_number(name)].die

    def _style_number(self, name: str) -> int:
        field = next(field for field in self.rivals.values() if name in field)
        return (field.index(name) + self._draw("styles", tick=0)) % len(STYLES)
