"""A party of eight phones, for timing its frames and how soon a tap is on the big screen."""

import http.client
import queue
import statistics
import threading
import time
from collections.abc import Callable
from typing import Any

from racegame.bench.crowd import StandIn
from racegame.bench.rig import Bench
from racegame.errors import require
from racegame.modes.party.guests import SEATS
from racegame.modes.party.mode import Party
from racegame.sim.horse_race import LANES
from racegame.ui.modes.party.director import PartyDirector
from racegame.ui.shell.loop import DOZE_AFTER, FRAME_SECONDS

FRAMES_A_TAP = 15  # of any phone, so that each of the eight bets every two seconds
PATIENCE_SECONDS = 20
TAPS_BEFORE_THE_START = 8
TAPS_IN_RUNNING = 40
PAUSE_IN_RUNNING = 0.11  # seconds from one tap to the next, which is out of step with the frames
PAUSE_BEFORE_THE_START = DOZE_AFTER + 0.41  # by when the chip has landed, and the loop dozes


class PhoneParty:
    """Fills a party from its set-up with phones, which then bet when they are told to."""

    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        director = bench.app.env.director
        assert isinstance(director, PartyDirector)
        assert isinstance(director.mode, Party)
        self._party = director.mode
        bench.press_in_turn("phones", "full-card", "phone-1", "phone-2")
        self._phones = director.turn_phones_on()
        self.crowd = [StandIn(self._phones.link) for _ in range(SEATS[-1])]
        self._frames = 0
        self._taps = 0
        for number, phone in enumerate(self.crowd, start=1):
            phone.join(f"Guest {number}")
        self.wait_for_stage("setup")

    @property
    def tickets(self) -> int:
        """How many bets the party has taken on the race that is on."""
        return len(self._party.tickets)

    def wait_for_stage(self, stage: str) -> None:
        self._step_until(
            lambda: all(phone.view.get("shared", {}).get("stage") == stage for phone in self.crowd)
        )

    def fetch_the_page(self) -> None:
        """Ask for what a browser would, which also shows that a stand-alone app has it."""
        portrait = self.crowd[0].view["shared"]["runners"][0]["portrait"]
        for path in ("/", "/main.js", "/fonts/title.ttf", portrait):
            connection = http.client.HTTPConnection(self._phones.address.ip, self._phones.port)
            connection.request("GET", path)
            response = connection.getresponse()
            require(response.status == http.client.OK and bool(response.read()), f"{path} is not served")
            connection.close()

    def between_frames(self) -> None:
        """Read what has come, and have the next phone bet if that is due."""
        self._frames += 1
        self._listen()
        if self._frames % FRAMES_A_TAP == 0:
            self.tap()

    def tap(self) -> StandIn:
        phone = self.crowd[self._taps % len(self.crowd)]
        phone.back(LANES[self._taps % len(LANES)])
        self._taps += 1
        return phone

    def time_taps(self, count: int, pause: float) -> list[float]:
        """Run the real loop, and return the milliseconds from each tap to the first frame that shows it.

        A tap in mid-move may be refused, so they are made only while the prices stand.
        """
        frames: queue.SimpleQueue[tuple[float, int]] = queue.SimpleQueue()  # when each was, and its bets
        delays: list[float] = []

        def note_frame() -> None:
            frames.put((time.perf_counter(), self.tickets))

        def tap_away() -> None:
            try:
                while len(delays) < count:
                    time.sleep(pause)
                    self._listen()
                    if not self.crowd[0].view["shared"]["is_moving"]:
                        delays.extend(self._time_one_tap(frames))
            finally:
                self._bench.stop_running()

        threading.Thread(target=tap_away).start()
        self._bench.run(after_each_frame=note_frame)
        require(len(delays) == count, "a tap was never shown")
        return delays

    def _time_one_tap(self, frames: "queue.SimpleQueue[tuple[float, int]]") -> list[float]:
        """Return its milliseconds, or nothing if the horses moved first and it was refused."""
        before = self.tickets
        began = time.perf_counter()
        phone = self.tap()
        phone.heard.clear()
        while not any(answer.get("refusal") for answer in phone.heard):
            shown_at, tickets = frames.get(timeout=PATIENCE_SECONDS)
            if tickets > before:
                return [1000 * (shown_at - began)]
            phone.listen()
        return []

    def close(self) -> None:
        for phone in self.crowd:
            phone.close()

    def _listen(self) -> None:
        for phone in self.crowd:
            phone.listen()

    def _step_until(self, is_done: Callable[[], bool]) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not is_done():
            require(time.monotonic() < deadline, "the phones were not answered")
            self._bench.app.step(0)
            time.sleep(FRAME_SECONDS / 4)
            self._listen()


def tap_delays(bench: Bench) -> dict[str, Any]:
    """Time taps from when a phone sends them until the big screen has presented them."""
    bench.press_in_turn("lobby", "party")
    party = PhoneParty(bench)
    bench.press_in_turn("start-the-party")
    party.wait_for_stage("betting")
    delays = party.time_taps(TAPS_BEFORE_THE_START, PAUSE_BEFORE_THE_START)
    bench.press_in_turn("start")
    party.wait_for_stage("racing")
    delays += party.time_taps(TAPS_IN_RUNNING, PAUSE_IN_RUNNING)
    party.close()
    return {
        "taps": len(delays),
        "median_ms": round(statistics.median(delays), 1),
        "worst_ms": round(max(delays), 1),
    }
