"""A season's race in which one horse wears tack, and is ridden to its owner's orders."""

from collections.abc import Sequence
from typing import Any

from racegame.errors import NotAllowed, require
from racegame.sim.draws import draw
from racegame.sim.forged import ForgedDie, ForgedRace, Going
from racegame.sim.horse_race import FACES, Horse, Race, Rolls, Stride
from racegame.sim.mount import Mount
from racegame.sim.orders import NO_ORDERS, Order, Orders, Ride, Throw, call_at, order_at, with_order
from racegame.sim.tack import PIECES, Piece
from racegame.structs import replace

LONGEST_MOVE = 50
PICKS = 6  # which two offsets divide, and three do too
THIRD_DIE_SIDES = 6

# Pieces are credited in the order in which they act. Those that are not listed add, and so come between.
CHOOSE_THE_FACE: tuple[Piece, ...] = ("filed_dice", "lucky_shoe")
MULTIPLY: tuple[Piece, ...] = ("plume", "twin_bells")
CREDITED_IN_TURN = (
    *CHOOSE_THE_FACE,
    *(piece for piece in PIECES if piece not in CHOOSE_THE_FACE + MULTIPLY),
    *MULTIPLY,
)


def ridden_stride(mount: Mount, horse: Horse, throw: Throw, order: Order, is_soft: bool) -> Stride:
    """Move a mount for one turn."""
    dice = mount.dice(throw.dice, order)
    slot = throw.slot if dice.slot is None else dice.slot
    face = mount.faces_at(horse.distance, is_soft)[slot]

    offset = face.offsets[throw.pick % len(face.offsets)] if face.offsets else horse.carry
    offset += face.bonus
    if offset > 0:
        offset *= face.times * dice.times
    total = offset + dice.total

    gamble = mount.gamble(order)
    order_gain = gamble.gain(throw.third_die) if gamble else 0
    moved = min(LONGEST_MOVE, max(0, max(0, total) + order_gain))
    return Stride(
        face.event,
        offset,
        throw.dice,
        distance=horse.distance + moved,
        carry=min(0, total),
        face=slot,
        ride=Ride(throw, order, dice.total, order_gain, moved),
    )


def face_gain(mount: Mount, horse: Horse, stride: Stride, is_soft: bool) -> int:
    """Return what the face of a mount's stride gave, before any tack added to it or multiplied it."""
    assert stride.ride and stride.face is not None
    offsets = mount.faces_at(horse.distance, is_soft)[stride.face].offsets
    return offsets[stride.ride.throw.pick % len(offsets)] if offsets else horse.carry


def tack_gain(mount: Mount, horse: Horse, stride: Stride, is_soft: bool) -> int:
    """Return what tack added to the dice and the face of a mount's stride."""
    assert stride.ride
    on_dice = stride.ride.dice_total - sum(stride.dice)
    on_face = stride.offset - face_gain(mount, horse, stride, is_soft)
    return on_dice + on_face


class RiddenRace(ForgedRace, frozen=True, tag="ridden-race"):
    """The rules of a ridden race, with the orders that have been given so far.

    It cannot be stepped while an order is due. The mount's entry in `dice` only counts its faces.
    """

    lane: int = 1  # of the mount
    mount: Mount = Mount()
    orders: Orders = NO_ORDERS

    def __post_init__(self) -> None:
        super().__post_init__()
        require(self.lane in self.lanes, f"a race has no lane {self.lane}")

    @staticmethod
    def of(
        mount: Mount, lane: int, rivals: Sequence[ForgedDie], going: Going, orders: Orders = NO_ORDERS
    ) -> "RiddenRace":
        """Return the race of a mount against five rivals, which are in order of lane."""
        dice = (*rivals[: lane - 1], mount.die, *rivals[lane - 1 :])
        return RiddenRace(dice, going, lane, mount, orders)

    def call_due(self, state: Race) -> int | None:
        """Return the call, from 0, whose order must be given before the next turn. If none must, None."""
        call = call_at(state.distance(self.lane))
        if state.order or call is None or self.orders[call]:
            return None
        return call

    def order_in(self, state: Race) -> Order:
        """Return the order that the next turn will be run on, or Sit while one is due."""
        return order_at(self.orders, state.distance(self.lane))

    def ordered(self, state: Race, order: Order) -> "RiddenRace":
        """Return the rules with the order that is due given. Raises NotAllowed if none is."""
        call = self.call_due(state)
        if call is None:
            raise NotAllowed("No order is due.")
        return replace(self, orders=with_order(self.orders, call, order))

    def roll(self, seed: int, tick: int) -> Rolls:
        """The throw is the same whatever the order, so a race can be run again with other orders."""
        rolls = super().roll(seed, tick)
        throw = Throw(
            slot=draw(seed, f"event/{self.lane}", tick, FACES),
            pick=draw(seed, f"offset/{self.lane}", tick, PICKS),
            dice=rolls.horses[self.lane - 1].dice,
            third_die=1 + draw(seed, f"third/{self.lane}", tick, THIRD_DIE_SIDES),
        )
        return rolls._replace(throw=throw)

    def strides(self, state: Race, rolls: Rolls) -> tuple[Stride, ...]:
        if self.call_due(state) is not None:
            raise NotAllowed("The jockey is waiting for an order.")
        assert rolls.throw
        strides = list(super().strides(state, rolls))
        horse = state.horses[self.lane - 1]
        order = self.order_in(state)
        strides[self.lane - 1] = ridden_stride(self.mount, horse, rolls.throw, order, self.is_soft)
        return tuple(strides)

    def pieces_fired(self, before: Race, stride: Stride) -> dict[Piece, int]:
        """Return each piece that changed one of the mount's turns, with its share of `tack_gain`.

        The pieces are put on one after another, so their shares add up exactly. One that only changed what
        the face or the order itself gives, as Spring shoes and the Horn do, has a share of 0.
        """
        ride = stride.ride
        assert ride
        horse = before.horses[self.lane - 1]
        fired = {}
        worn: frozenset[Piece] = frozenset()
        credited = 0
        for piece in sorted(self.mount.tack, key=CREDITED_IN_TURN.index):
            worn |= {piece}
            partly_tacked = replace(self.mount, tack=worn)
            so_far = ridden_stride(partly_tacked, horse, ride.throw, ride.order, self.is_soft)
            share = tack_gain(partly_tacked, horse, so_far, self.is_soft) - credited
            credited += share
            without = replace(self.mount, tack=self.mount.tack - {piece})
            if share or ridden_stride(without, horse, ride.throw, ride.order, self.is_soft) != stride:
                fired[piece] = share
        return fired

    def report(self, state: Race, turns: Sequence[tuple[Stride, ...]]) -> dict[str, Any]:
        worn = sorted(self.mount.tack, key=PIECES.index)
        return {"ridden": {"lane": self.lane, "tack": worn}, **super().report(state, turns)}
