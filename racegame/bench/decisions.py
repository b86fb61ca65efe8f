"""Finds the slowest frame round each of Season's decisions, where chances are solved as the player acts."""

import itertools
from collections import defaultdict, deque
from collections.abc import Iterable
from typing import Any

from racegame.bench.rig import Bench
from racegame.bench.walk import begin_a_season
from racegame.sim.orders import ORDERS
from racegame.ui.control import with_id

SETTLING_FRAMES = 20  # that are drawn and not timed, while a new scene fades in
ANSWER_FRAMES = 8  # in which the screen answers a pointer
ORDER_FRAMES = 40  # from an order's own, in which its grade is shown and the next turns are solved
CALL_ID = "order-sit"  # of a control that is there only at a call
BUYING = "buying"  # the one moment that enters a scene

# For each kind of ware, how the ids begin of its offers, and of the places where it can be put.
WARES = {"a face": ("offer-", "face-"), "tack": ("tack-offer-", "hook-")}
PURCHASES = ("offer-1", "tack-offer-1")  # one for each day that is played


class _Stopwatch:
    """Times frames, and files them under what the player was doing."""

    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self._frames_ms: dict[str, list[float]] = defaultdict(list)

    def time_frames(self, moment: str, count: int) -> None:
        self.file(moment, (self._bench.time_frame() for _ in range(count)))

    def file(self, moment: str, frames_ms: Iterable[float]) -> None:
        self._frames_ms[moment].extend(frames_ms)

    def rows(self) -> list[dict[str, Any]]:
        return [
            {
                "moment": moment,
                "worst_ms": round(max(frames_ms), 1),
                "frames": len(frames_ms),
                "enters_a_scene": moment == BUYING,
            }
            for moment, frames_ms in self._frames_ms.items()
        ]


def worst_frames(bench: Bench) -> list[dict[str, Any]]:
    """Play the first days of a season with the mouse. Returns a row for each kind of moment."""
    stopwatch = _Stopwatch(bench)
    begin_a_season(bench)
    for offer_id in PURCHASES:
        _try_every_ware(bench, stopwatch)
        _buy(bench, stopwatch, offer_id)
        bench.press_in_turn("enter-village", "start")
        _ride(bench, stopwatch)
        bench.press_in_turn("continue")
    return stopwatch.rows()


def _try_every_ware(bench: Bench, stopwatch: _Stopwatch) -> None:
    """Pick up each face and each piece of tack, point it at every slot or hook, and put it back."""
    _settle(bench)
    for ware, (offer_prefix, place_prefix) in WARES.items():
        for offer_id in _ids_beginning(bench, offer_prefix):
            bench.point_at(offer_id)
            stopwatch.time_frames("pointing at an offer", ANSWER_FRAMES)
            bench.click(offer_id)
            stopwatch.time_frames("picking up an offer", ANSWER_FRAMES)
            for place_id in _ids_beginning(bench, place_prefix):
                bench.point_at(place_id)
                stopwatch.time_frames(f"trying {ware} in place", ANSWER_FRAMES)
            bench.click("put-back")
            stopwatch.time_frames("putting an offer back", ANSWER_FRAMES)


def _buy(bench: Bench, stopwatch: _Stopwatch, offer_id: str) -> None:
    bench.press_in_turn(offer_id)  # which moves the focus to the suggested slot, or to a free hook
    bench.click(bench.app.scenes.top.focus)
    stopwatch.time_frames(BUYING, SETTLING_FRAMES)
    bench.app.scenes.top.hurry()


def _ride(bench: Bench, stopwatch: _Stopwatch) -> None:
    """Answer each call of the open race with the next kind of order, and go on to its result."""
    orders = itertools.cycle(ORDERS)
    while _run_to_a_call(bench, stopwatch):
        order_id = f"order-{next(orders)}"
        bench.point_at(order_id)
        stopwatch.time_frames("an order due", ANSWER_FRAMES)
        bench.click(order_id)
        stopwatch.time_frames("an order given", ORDER_FRAMES)
    bench.enter()


def _run_to_a_call(bench: Bench, stopwatch: _Stopwatch) -> bool:
    """Run the race until its cards have been dealt. Returns False if it reaches its result instead."""
    latest_ms: deque[float] = deque(maxlen=ANSWER_FRAMES)
    while not with_id(CALL_ID, bench.app.scenes.top.controls()):
        if bench.is_at_result:
            return False
        latest_ms.append(bench.time_frame())
    stopwatch.file("an order due", latest_ms)
    stopwatch.time_frames("an order due", ANSWER_FRAMES)
    return True


def _settle(bench: Bench) -> None:
    for _ in range(SETTLING_FRAMES):
        bench.time_frame()


def _ids_beginning(bench: Bench, prefix: str) -> list[str]:
    return [control.id for control in bench.app.scenes.top.controls() if control.id.startswith(prefix)]
