"""A finished round as plain ASCII text, which any terminal can show."""

from collections.abc import Sequence

from racegame.games.game import History
from racegame.games.registry import GAMES
from racegame.rounds.roster import classic_names
from racegame.rounds.round import AnyRound


def transcript(played: AnyRound, names: Sequence[str] = ()) -> str:
    """Return the round's title and code, and then each turn as its game writes it.

    With no names, the horses have their Classic ones.
    """
    names = names or classic_names(played.rules)
    game = GAMES[played.rules.name]
    history = History(rules=played.rules, states=played.states, turns=played.turns, names=names)
    return "\n".join([f"{game.title}, round code {played.code}", *game.transcript(history)])
