"""The benchmark's way through a party, a hosted night and a season."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from racegame.bench.rig import Bench
from racegame.modes.party.guests import SEATS
from racegame.sim.horse_race import LANES
from racegame.ui.control import with_id
from racegame.ui.widgets.controls import TextField

RACE_FRAMES = 720  # that are timed of a mode's race
MODE_FRAMES = 180  # of its other scenes
PARTY_RACES = 3
REACTION_SECONDS = 0.5  # that a quick player takes from one press to the next
TICKETS_ON_EACH = "12"


class Visit(NamedTuple):
    """A scene that the walk through the modes has just reached."""

    scene: str
    entry_ms: float
    frames_to_time: int = MODE_FRAMES
    between_frames: Callable[[], None] = lambda: None  # what happens outside the game, and is not timed


def modes(bench: Bench) -> Iterator[Visit]:
    """Walk from free play through the other modes, pausing at each of their busiest scenes."""
    if bench.app.play.is_broke:
        bench.press_in_turn("new-purse")
    bench.press_in_turn("lobby")
    yield from _party_of_phones(bench)
    yield from _party(bench)
    yield from _hosted_night(bench)
    yield from _season(bench)


def _party_of_phones(bench: Bench) -> Iterator[Visit]:
    """Have eight phones bet before a race and while it runs, from the lobby and back to it."""
    from racegame.bench.phones import PhoneParty  # whose libraries would add to every other measurement

    bench.press_in_turn("party")
    party = PhoneParty(bench)
    entry_ms = bench.press_in_turn("start-the-party")
    party.wait_for_stage("betting")
    party.fetch_the_page()
    yield Visit("party board, eight phones", entry_ms, between_frames=party.between_frames)
    entry_ms = bench.press_in_turn("start")
    if bench.app.scenes.top.is_overlay:  # it asks first, if the walk gave the phones no time to bet
        entry_ms = bench.press_in_turn("confirm")
    party.wait_for_stage("racing")
    yield Visit("party race, eight phones", entry_ms, RACE_FRAMES, party.between_frames)
    party.close()
    bench.press_in_turn("pause", "menu", "new-party", "confirm", "back")


def _party(bench: Bench) -> Iterator[Visit]:
    """Play a short party of Pick a horse with the same eight seats, from the lobby and back to it."""
    bench.press_in_turn("party")
    entry_ms = bench.press_in_turn("pick", f"{PARTY_RACES}-races", "start-the-party")
    for seat in range(SEATS[-1]):
        bench.press_in_turn(f"seat-{seat + 1}", f"horse-{LANES[seat % len(LANES)]}")
    yield Visit("party picking", entry_ms)
    yield Visit("party race", bench.press_in_turn("start"), RACE_FRAMES)
    bench.skip_to_result()
    for _ in range(PARTY_RACES - 1):
        bench.press_in_turn("continue", "next-race", "start", "confirm")
        bench.skip_to_result()
    yield Visit("party podium", bench.press_in_turn("continue"))
    bench.press_in_turn("leave")


def _hosted_night(bench: Bench) -> Iterator[Visit]:
    """Sell tickets on the first race and run it, from the lobby and back to it."""
    bench.press_in_turn("host", "begin")
    _step_on(bench)  # from the welcome, to how to bet
    yield Visit("host parade", _step_on(bench))
    yield Visit("host books", bench.press_in_turn("menu", "books"))
    yield Visit("host parade, resumed", bench.press_in_turn("back-to-the-night"))
    _step_on(bench)
    for control in bench.app.scenes.top.controls():
        if isinstance(control, TextField):
            control.commit(TICKETS_ON_EACH)
    bench.press_in_turn("close-the-betting")
    yield Visit("host race", bench.press_in_turn("start"), RACE_FRAMES)
    bench.skip_to_result()
    yield Visit("host result", bench.press_in_turn("menu", "resume"))
    bench.press_in_turn("menu", "leave", "back")


def _step_on(bench: Bench) -> float:
    """Go on as a presenter's clicker does. Returns the milliseconds until the next picture."""
    entry_ms = bench.act(partial(bench.app.env.director.follow_clicker, is_onward=True))
    bench.ponder()
    return entry_ms


def begin_a_season(bench: Bench) -> float:
    """Go as far as the first morning. Returns the milliseconds that entering the stable took."""
    return bench.press_in_turn("season", "begin-the-season", "trainer-2")


def _season(bench: Bench) -> Iterator[Visit]:
    """Begin a season, forge a face, ride one race, duel for a whisper, sit out another race, and give up."""
    yield Visit("season stable", begin_a_season(bench))
    bench.press_in_turn("offer-1")  # which moves the focus to the suggested slot
    yield Visit("season forging", bench.press_in_turn(bench.app.scenes.top.focus))
    yield Visit("season betting", bench.press_in_turn("enter-village"))
    yield Visit("season race", bench.press_in_turn("start"), RACE_FRAMES)
    if not with_id("order-push", bench.app.scenes.top.controls()):
        bench.press_in_turn("skip")
    yield Visit("season ride", bench.press_in_turn("order-push"))
    while not bench.is_at_result:
        is_asked = with_id("order-sit", bench.app.scenes.top.controls()) is not None
        entry_ms = bench.press_in_turn("order-sit" if is_asked else "skip")
    yield Visit("season result", entry_ms)
    yield Visit("season whisper", bench.press_in_turn("continue", "enter-village", "whisper"))
    while not with_id("start", bench.app.scenes.top.controls()):  # a tie is thrown again
        bench.skip_to_result()
        bench.press_in_turn("continue")
    bench.press_in_turn("start", "skip")
    bench.let_pass(REACTION_SECONDS)
    bench.press_in_turn("order-sit-to-the-finish")
    bench.let_pass(REACTION_SECONDS)
    yield Visit("season result, sat out", bench.press_in_turn("skip"))
    bench.press_in_turn("continue", "menu", "give-up", "confirm", "leave")
    yield Visit("season ending", bench.press_in_turn("season"))
