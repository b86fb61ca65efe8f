"""Season's horse race: dice with two more kinds of face, a kind that may be in form, and the going.

Round codes depend on these offsets: once released, never change them.
"""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple, TypeAlias, get_args

from racegame.errors import BadInput
from racegame.sim.horse_race import KICK, OFFSETS, EventDie, HorseRace, Race, Stride

Going: TypeAlias = Literal["good", "soft"]
GOINGS: tuple[Going, ...] = get_args(Going)


class Offsets(NamedTuple):
    """The offsets that one kind of face can set, when it is not in form and when it is."""

    plain: tuple[int, ...]
    in_form: tuple[int, ...]


# The kinds of face that can be forged. Mud's are those for good going.
FORGED = {
    "finds_stride": Offsets(OFFSETS["finds_stride"], (4, 5)),
    "burst": Offsets(OFFSETS["burst"], (5, 6, 7)),
    KICK: Offsets((8, 9, 10), (17, 18, 19)),
    "mud": Offsets((1, 2), (3, 4, 5)),
}
ON_SOFT = FORGED | {"mud": Offsets((4, 5, 6), (5, 6, 7))}
EVENTS = ("breaks_stride", "finds_stride", "stumbles", "burst", KICK, "mud", "none")


def offsets_of(event: str, is_soft: bool, is_in_form: bool) -> tuple[int, ...]:
    """Return the offsets that a face can set, all equally likely."""
    if event not in FORGED:
        return OFFSETS[event]
    offsets = ON_SOFT[event] if is_soft else FORGED[event]
    return offsets.in_form if is_in_form else offsets.plain


class ForgedDie(EventDie, frozen=True, order=True):
    """An event die that can also have Kick and Mud faces, and one kind of face in form."""

    kick: int = 0
    mud: int = 0
    in_form: str = ""  # the kind of face that is, if any

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.in_form and self.in_form not in FORGED:
            raise BadInput(f"{self.in_form!r} cannot be in form")

    @staticmethod
    def of(faces: Sequence[str], in_form: str = "") -> "ForgedDie":
        """Return the die that has these faces. Any that are missing show "none"."""
        return ForgedDie(**{event: faces.count(event) for event in EVENTS[:-1]}, in_form=in_form)

    def counts(self) -> dict[str, int]:
        *classic, none = super().counts().values()
        return dict(zip(EVENTS, (*classic, self.kick, self.mud, none - self.kick - self.mud), strict=True))

    def offsets(self, event: str, is_soft: bool = False) -> tuple[int, ...]:
        return offsets_of(event, is_soft, event == self.in_form)


class ForgedRace(HorseRace, frozen=True, tag="forged-race"):
    """The rules of a horse race in a season, which is run on good or soft going."""

    going: Going = "good"

    def __post_init__(self) -> None:
        if not self.has_six_lanes:
            raise BadInput(f"a season's race has six horses, not {len(self.dice)}")

    @property
    def is_soft(self) -> bool:
        return self.going == "soft"

    def report(self, state: Race, turns: Sequence[tuple[Stride, ...]]) -> dict[str, Any]:
        return {"going": self.going, **super().report(state, turns)}
