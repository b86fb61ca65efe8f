"""The party as far as the big screen has shown it, which is all that a phone's view is made from."""

from typing import NamedTuple

from racegame.modes.party.save import PartySave
from racegame.rounds.full_card import LivePrices
from racegame.rounds.round import AnyRound
from racegame.structs import replace


class OnScreen(NamedTuple):
    """How far the big screen has got."""

    tick: int = 0  # how many turns of the open race the horses have acted out
    has_result: bool = False  # the open race's winner has been named
    is_moving: bool = False  # the horses are acting out a turn
    is_paused: bool = False
    has_podium: bool = False


class Seen(NamedTuple):
    """A party's record and its open race, without any turn, bet or cash-out that is ahead of the picture."""

    party: PartySave
    race: AnyRound | None = None
    prices: LivePrices | None = None  # of that race, which all the phones' views share


def seen(party: PartySave, race: AnyRound | None, screen: OnScreen) -> Seen:
    """Wind the party back to what has been shown. A race whose winner has been named counts as settled."""
    if race is None:
        return Seen(party)
    without_race = replace(party, open_round=None)
    if screen.has_result:
        return Seen(replace(without_race, step="standings", past=(*party.past, race.saved()), field=()))
    tick = min(screen.tick, race.tick - 1) if race.is_over else screen.tick  # a photograph may be awaited
    shown = race.as_it_was(tick)
    return Seen(without_race, shown, LivePrices(shown))
