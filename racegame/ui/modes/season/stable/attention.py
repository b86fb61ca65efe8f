"""What the player is attending to in the stable: what is in hand, and what is pointed at."""

from typing import NamedTuple, TypeAlias

from racegame.modes.season.forge import FaceOffer
from racegame.modes.season.races import SeasonRaceCard
from racegame.modes.season.tack_room import TackOffer
from racegame.modes.season.view import SeasonView
from racegame.sim import grid
from racegame.sim.tack import MOST_WORN

Ware: TypeAlias = FaceOffer | TackOffer

CUP_ID = "cup-field"
FORM_ID = "form"
PUT_BACK_ID = "put-back"


class Attention(NamedTuple):
    """The ware that is being weighed up, if any, and the other thing that is pointed at, if any."""

    ware: Ware | None = None
    is_held: bool = False
    slot: int | None = None
    hook: int | None = None
    race: int | None = None  # its place among today's
    is_on_cup: bool = False
    is_on_form: bool = False


def ware_id(ware: Ware) -> str:
    prefix = "offer" if isinstance(ware, FaceOffer) else "tack-offer"
    return f"{prefix}-{ware.number + 1}"


def slot_id(slot: int) -> str:
    return f"face-{slot + 1}"


def hook_id(hook: int) -> str:
    return f"hook-{hook + 1}"


def race_id(race: SeasonRaceCard) -> str:
    return f"{race.grade}-race"


def enter_id(race: SeasonRaceCard) -> str:
    return f"enter-{race.grade}"


def attention_by_id(view: SeasonView) -> dict[str | None, Attention]:
    """Return what pointing at each control means, with nothing in hand."""
    wares: list[Ware] = [*view.offers, *view.tack_offers]
    meanings: dict[str | None, Attention] = {
        CUP_ID: Attention(is_on_cup=True),
        FORM_ID: Attention(is_on_form=True),
    }
    meanings.update({ware_id(ware): Attention(ware) for ware in wares if not ware.is_sold})
    meanings.update({slot_id(slot): Attention(slot=slot) for slot in grid.SLOTS})
    meanings.update({hook_id(hook): Attention(hook=hook) for hook in range(MOST_WORN)})
    for number, race in enumerate(view.races):
        meanings[race_id(race)] = meanings[enter_id(race)] = Attention(race=number)
    return meanings
