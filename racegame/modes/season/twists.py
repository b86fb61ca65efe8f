"""The twists, one of which makes each season's Gold Cup a different race to prepare for."""

from typing import Literal, NamedTuple, TypeAlias, get_args

from racegame.modes.season import terms
from racegame.modes.season.rivals import with_faces
from racegame.sim import grid
from racegame.sim.forged import ForgedDie
from racegame.sim.horse_race import KICK
from racegame.sim.mount import BLANK, Mount
from racegame.structs import replace
from racegame.words import plural

TwistName: TypeAlias = Literal["plain", "closers", "match", "rail", "weights"]
TWIST_NAMES: tuple[TwistName, ...] = get_args(TwistName)
FIRST_TWIST: TwistName = "plain"


class Twist(NamedTuple):
    """What happens on the day of the Cup, to the rivals and to the player's horse."""

    title: str
    wording: str  # in which {faces} stands for what rivals gain
    kind: str = "burst"  # of the faces that rivals gain
    gained: int = 0
    puts_in_form: bool = False
    is_for_nemesis_alone: bool = False
    blanks_top_row: bool = False
    stops_form: bool = False

    @property
    def sentence(self) -> str:
        faces = f"{self.gained} {plural(terms.FACE_NAMES[self.kind], self.gained)}"
        return self.wording.format(faces=faces)

    def rival(self, die: ForgedDie, is_nemesis: bool) -> ForgedDie:
        """Return a rival's die as it runs in the Cup."""
        if self.is_for_nemesis_alone and not is_nemesis:
            return die
        die = with_faces(die, self.kind, self.gained)
        return replace(die, in_form=self.kind) if self.puts_in_form else die

    def own(self, mount: Mount) -> Mount:
        """Return the player's horse as it runs in the Cup."""
        faces = mount.faces
        if self.blanks_top_row:
            faces = tuple(BLANK if slot in grid.TOP_ROW else face for slot, face in enumerate(faces))
        return replace(mount, faces=faces, carries_weights=self.stops_form)


TWISTS: dict[TwistName, Twist] = {
    "plain": Twist("Fast field", "In the Cup, every rival gains {faces}.", gained=5),
    "closers": Twist(
        "Closers",
        "In the Cup, every rival gains {faces}, and its Kicks are in form.",
        KICK,
        gained=2,
        puts_in_form=True,
    ),
    "match": Twist(
        "Match",
        "In the Cup, only your nemesis gains {faces}, and its Bursts are in form.",
        gained=4,
        puts_in_form=True,
        is_for_nemesis_alone=True,
    ),
    "rail": Twist(
        "Rail",
        "In the Cup, your top row counts as Blanks, and every rival gains {faces}.",
        gained=2,
        blanks_top_row=True,
    ),
    "weights": Twist(
        "Weights",
        "In the Cup, nothing of yours is in form, and every rival gains {faces}.",
        gained=2,
        stops_form=True,
    ),
}
NO_TWIST = Twist(title="", wording="")  # of every other race
