"""Something that the caller may say, and what the picture must show for it to be said."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

from racegame.sim.horse_race import KICK
from racegame.ui.games.horse_race.acting import HITS, MISSES, RECOVERS
from racegame.ui.games.horse_race.position import Position
from racegame.ui.games.horse_race.story import Story

Claim: TypeAlias = Callable[[Position], bool]

SETBACKS = ("stumbles", "breaks_stride", *MISSES)
SPURTS = ("burst", KICK, "mud", "finds_stride", RECOVERS, *HITS)

# Speeds as multiples of the field's.
LABOURING = 0.6  # too slow to be praised
SURGING = 1.4  # too fast to be pitied

USUAL_VIEW = 18  # how far behind the leader a horse is likely to leave the shot


class Tone(Enum):
    """How a line speaks of its horse."""

    PLAIN = auto()
    GOOD_NEWS = auto()
    PRAISE = auto()
    PITY = auto()


# The events over which a line of each tone would sound foolish.
JARRING = {Tone.PLAIN: (), Tone.GOOD_NEWS: ("stumbles",), Tone.PRAISE: SETBACKS, Tone.PITY: SPURTS}


@dataclass(frozen=True)
class Moment:
    """A kind of line from the script, the horses that it is about, and how much it matters."""

    kind: str
    horse: int | None = None
    other: int | None = None
    worth: float = 0  # on the scale of a swing in a horse's chance
    tone: Tone = Tone.PLAIN
    claim: Claim = lambda position: True
    occasion: object = None  # moments that share one are the same news, which is given only once
    can_wait: bool = True  # for the part of a turn in which a line is least likely to be cut short

    def is_borne_out(self, story: Story) -> bool:
        """Return whether the picture agrees with it now."""
        if self.horse is not None:
            if self.horse not in story.sight.in_shot:
                return False
            if story.sight.acting.get(self.horse) in JARRING[self.tone]:
                return False
        return self.claim(story.now)

    def will_last(self, story: Story, heading_for: Position) -> bool:
        """Return whether the picture looks like agreeing with it for the rest of this turn."""
        if not self.claim(heading_for):
            return False
        if self.horse is None:
            return True
        pace = story.pace(self.horse)
        if self.tone is Tone.PRAISE and pace < LABOURING:
            return False
        if self.tone is Tone.PITY and pace > SURGING:
            return False
        return not _is_leaving_shot(story, self.horse, heading_for)


def _is_leaving_shot(story: Story, lane: int, heading_for: Position) -> bool:
    unseen = [story.now.deficit(rival) for rival in story.lanes if rival not in story.sight.in_shot]
    edge = min([USUAL_VIEW, *unseen])
    return heading_for.deficit(lane) > max(edge, story.now.deficit(lane) + 1)
