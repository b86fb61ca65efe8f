"""The player's horse: sixteen faces, each of which keeps its slot, and any tack."""

from dataclasses import dataclass, replace
from functools import cached_property

from racegame.modes.season import terms
from racegame.sim.forged import EVENTS, ForgedDie
from racegame.sim.horse_race import FACES, PLAIN
from racegame.sim.mount import BLANK, GOOD, IN_FORM_AT, Mount
from racegame.sim.tack import Piece


@dataclass(frozen=True)
class OwnHorse:
    """The player's horse, as the faces of its event die and the trainer who can bring them into form."""

    trainer: str = ""  # the kind of face that can come into form
    faces: tuple[str, ...] = tuple(PLAIN.faces())  # by slot
    bought: frozenset[int] = frozenset()  # the slots that have been forged
    is_ridden: bool = False  # under rules 2, which the rest are for
    tack: tuple[Piece, ...] = ()  # in the order of its hooks
    gold_level: int = 0

    @property
    def short_of_form(self) -> int:
        """How many more faces of the trainer's kind it needs."""
        return max(0, IN_FORM_AT - self.faces.count(self.trainer))

    @cached_property
    def die(self) -> ForgedDie:
        return ForgedDie.of(self.faces, in_form="" if self.short_of_form else self.trainer)

    @cached_property
    def mount(self) -> Mount:
        """The horse as the rules of a ridden race know it. Until it has a trainer, any kind stands in."""
        return Mount(self.faces, self.trainer or GOOD[0], frozenset(self.tack), self.gold_level)

    def wearing(self, piece: Piece, replacing: Piece | None = None) -> "OwnHorse":
        """Return the horse with a piece on an empty hook, or on the hook of one that it gives up."""
        if replacing is None:
            return replace(self, tack=(*self.tack, piece))
        return replace(self, tack=tuple(piece if worn == replacing else worn for worn in self.tack))

    def with_gold_level(self, level: int) -> "OwnHorse":
        """Return the horse as its owner's purse makes it, which matters only if it wears a Gold bit."""
        return replace(self, gold_level=level if "gold_bit" in self.tack else 0)

    @property
    def sponsor_cents(self) -> int:
        """What it earns after a race, wherever it finishes."""
        if "sponsors_cloth" not in self.tack:
            return 0
        return terms.SPONSOR_PAYS * self.faces.count(BLANK)

    def forged(self, slot: int, kind: str) -> "OwnHorse":
        """Return the horse with a face of that kind in that slot."""
        faces = (*self.faces[:slot], kind, *self.faces[slot + 1 :])
        return replace(self, faces=faces, bought=self.bought | {slot})

    def slot_of(self, face: int) -> int:
        """Return the slot that came up, given a `Stride.face`, which counts along `die.faces()`.

        A ridden horse's is its slot already.
        """
        if self.is_ridden:
            return face
        return sorted(range(FACES), key=lambda slot: EVENTS.index(self.faces[slot]))[face]
