"""A line that a mode has made ready for one race, such as a fact about a horse."""

from typing import NamedTuple


class Remark(NamedTuple):
    """A line of script, with the lanes of the horses that it names and the words for its {detail}."""

    template: str
    horse: int | None = None
    other: int | None = None
    detail: str = ""  # for the caption alone
