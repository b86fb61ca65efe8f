"""The player's horse: sixteen faces, each of which keeps its slot."""

from dataclasses import dataclass, replace
from functools import cached_property

from racegame.modes.season import terms
from racegame.sim.forged import EVENTS, ForgedDie
from racegame.sim.horse_race import FACES, PLAIN


@dataclass(frozen=True)
class OwnHorse:
    """The player's horse, as the faces of its event die and the trainer who can bring them into form."""

    trainer: str = ""  # the kind of face that can come into form
    faces: tuple[str, ...] = tuple(PLAIN.faces())  # by slot
    bought: frozenset[int] = frozenset()  # the slots that have been forged

    @property
    def short_of_form(self) -> int:
        """How many more faces of the trainer's kind it needs."""
        return max(0, terms.IN_FORM_AT - self.faces.count(self.trainer))

    @cached_property
    def die(self) -> ForgedDie:
        return ForgedDie.of(self.faces, in_form="" if self.short_of_form else self.trainer)

    def forged(self, slot: int, kind: str) -> "OwnHorse":
        """Return the horse with a face of that kind in that slot."""
        faces = (*self.faces[:slot], kind, *self.faces[slot + 1 :])
        return replace(self, faces=faces, bought=self.bought | {slot})

    def slot_of(self, face: int) -> int:
        """Return the slot that came up, given a `Stride.face`, which counts along `die.faces()`."""
        return sorted(range(FACES), key=lambda slot: EVENTS.index(self.faces[slot]))[face]
