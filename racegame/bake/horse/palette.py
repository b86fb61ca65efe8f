"""The colours that one rendering gives to the parts the game tints."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from racegame.artspec.looks import Pattern

BLACK = "#000000"


@dataclass(frozen=True)
class Palette:
    """Drawings may mix and fade these colours but never test them: the layers rely on linearity."""

    colours: Mapping[str, str] = field(default_factory=dict)
    pattern: Pattern = "hoops"
    lane: int = 1

    def __getitem__(self, slot: str) -> str:
        return self.colours.get(slot, BLACK)

    @property
    def silk(self) -> str:
        return self[f"silk_{self.pattern}"]

    @property
    def trim(self) -> str:
        return self[f"trim_{self.pattern}"]

    @property
    def cuff(self) -> str:
        return self[f"trim_{self.pattern}.cuff"]
