"""The orders that a jockey can be given in a season's race, and when they are asked for.

Round codes depend on these numbers: once released, never change them.
"""

from bisect import bisect_left
from typing import Literal, NamedTuple, TypeAlias, get_args

Order: TypeAlias = Literal["sit", "push", "gap"]
ORDERS: tuple[Order, ...] = get_args(Order)

CALLS = (25, 50, 75)  # a new order is due before the first turn that starts past each of these
MISS = -6

# The order for each call. It is None until it has been given, and stays so if the horse leaps that stretch.
Orders: TypeAlias = tuple[Order | None, Order | None, Order | None]
NO_ORDERS: Orders = (None, None, None)


class Gamble(NamedTuple):
    """What an order does with its third die."""

    least_hit: int  # the die hits on this or more
    hit: int
    miss: int

    def gain(self, third_die: int) -> int:
        return self.hit if third_die >= self.least_hit else self.miss


GAMBLES: dict[Order, Gamble] = {"push": Gamble(4, hit=6, miss=MISS), "gap": Gamble(6, hit=20, miss=MISS)}


class Throw(NamedTuple):
    """All that chance gives a ridden horse in one turn, before any tack has touched it."""

    slot: int  # of its event die
    pick: int  # from 0 to 5, which chooses evenly among a face's two or three offsets
    dice: tuple[int, int]
    third_die: int  # which counts for nothing while it Sits


class Ride(NamedTuple):
    """How a ridden horse's turn added up. The face's part of it is its stride's `offset`."""

    throw: Throw
    order: Order
    dice_total: int  # with all that tack does to the dice
    order_gain: int  # the hit or the miss, or 0 while it Sits
    moved: int


def call_at(distance: int) -> int | None:
    """Return which call's order holds at a distance, counting from 0, or None before the first."""
    passed = bisect_left(CALLS, distance)
    return passed - 1 if passed else None


def order_at(orders: Orders, distance: int) -> Order:
    """Return the order that holds at a distance. With none, the jockey Sits."""
    call = call_at(distance)
    return "sit" if call is None else orders[call] or "sit"


def always(order: Order) -> Orders:
    """Return the same order for every call."""
    return order, order, order


def with_order(orders: Orders, call: int, order: Order | None) -> Orders:
    """Return the orders with that of one call replaced."""
    first, second, third = (order if number == call else given for number, given in enumerate(orders))
    return first, second, third


def present_only(orders: Orders, distance: int) -> Orders:
    """Return just the order that holds at a distance, which is all that a chance may count on."""
    call = call_at(distance)
    return NO_ORDERS if call is None else with_order(NO_ORDERS, call, orders[call])
