"""Works out what the stable shows for whatever the player is attending to."""

from typing import NamedTuple

from racegame.modes.season import tack_room
from racegame.modes.season.forge import FaceOffer, Preview
from racegame.modes.season.tack_room import Link, TackOffer
from racegame.modes.season.view import SeasonView
from racegame.sim.mount import Mount
from racegame.sim.tack import Piece
from racegame.ui.modes.season.stable.attention import Attention


class Outlook(NamedTuple):
    """The die as it is to be shown, and the purchase whose chances go on the races."""

    mount: Mount
    is_soft: bool
    preview: Preview | None = None  # only once it is known where the ware would go
    lit: frozenset[int] = frozenset()
    links: frozenset[Link] = frozenset()

    @property
    def new_slot(self) -> int | None:
        """The slot that is shown with a face that has not been bought yet."""
        return self.preview.slot if self.preview else None


def outlook_for(view: SeasonView, attention: Attention) -> Outlook:
    """Return what to show. Mud is shown on the Cup's going, unless another race is pointed at."""
    race = view.cup if attention.race is None else view.races[attention.race]
    now = Outlook(view.horse.mount, is_soft=race.going == "soft")
    if isinstance(attention.ware, FaceOffer):
        return _with_face(view, now, attention.ware, attention.slot)
    if isinstance(attention.ware, TackOffer):
        return _with_piece(view, now, attention.ware, attention.hook)
    if piece := worn_on(view, attention.hook):
        return _lit_by(piece, now)
    if attention.slot is not None:
        return now._replace(links=_links_of(attention.slot, now.mount))
    if attention.is_on_cup or attention.race is not None:
        return now._replace(mount=race.twist.own(now.mount))
    return now


def worn_on(view: SeasonView, hook: int | None) -> Piece | None:
    worn = view.horse.tack
    return worn[hook] if hook is not None and hook < len(worn) else None


def _with_face(view: SeasonView, now: Outlook, offer: FaceOffer, slot: int | None) -> Outlook:
    if slot is None and view.suggests_slots:
        slot = view.suggested_slot(offer.number)
    if slot is None or view.horse.faces[slot] == offer.kind:
        return now
    preview = view.preview(offer.number, slot)
    mount = preview.horse.mount
    return now._replace(mount=mount, preview=preview, lit=preview.lit, links=_links_of(slot, mount))


def _with_piece(view: SeasonView, now: Outlook, offer: TackOffer, hook: int | None) -> Outlook:
    """With every hook taken there are no chances to show, until a piece to give up is pointed at."""
    replacing = None if view.has_free_hook else worn_on(view, hook)
    preview = view.preview_tack(offer.number, replacing)
    outlook = _lit_by(offer.piece, now._replace(mount=preview.horse.mount))
    return outlook._replace(preview=preview) if view.has_free_hook or replacing else outlook


def _lit_by(piece: Piece, outlook: Outlook) -> Outlook:
    mount = outlook.mount
    return outlook._replace(lit=tack_room.slots_touched(piece, mount), links=tack_room.links(piece, mount))


def _links_of(slot: int, mount: Mount) -> frozenset[Link]:
    return frozenset(link for piece in mount.tack for link in tack_room.links(piece, mount) if slot in link)
