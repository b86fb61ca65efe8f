"""What every paper is made from."""

from dataclasses import dataclass
from functools import cached_property

from racegame.modes.host.books import Books
from racegame.modes.host.running_order import is_unnamed
from racegame.modes.host.save import HostSave
from racegame.modes.host.terms import Terms


@dataclass(frozen=True)
class Night:
    """A hosted night as it stands, with the club's crest if the host has chosen one."""

    save: HostSave
    crest_png: bytes | None = None

    @property
    def terms(self) -> Terms:
        return self.save.terms

    @cached_property
    def books(self) -> Books:
        return Books(self.save)

    @property
    def numbers(self) -> range:
        """The numbers of the night's races."""
        return range(1, self.terms.races + 1)

    def race_name(self, number: int) -> str:
        """Return a race's name, which is empty if it is known only by its number."""
        race = self.save.race(number)
        return "" if is_unnamed(race, number) else race.name
