"""What the evening has to say of the player's race, apart from its orders. No pygame."""

from racegame.rounds.round import Round
from racegame.sim.horse_race import Race, Stride
from racegame.sim.ridden import RiddenRace
from racegame.ui.games.horse_race.ridden_sum import boost_of
from racegame.words import PLACES, with_sign

REMARKABLE_GAIN = 15  # from the face and the tack together


def talking_points(played: Round[Race, tuple[Stride, ...]], lane: int) -> list[str]:
    """Return a sentence for each thing worth telling of one horse in a finished race."""
    points = (best_throw(played), photograph(played.state, lane))
    return [point for point in points if point]


def best_throw(played: Round[Race, tuple[Stride, ...]]) -> str | None:
    """Name the most that a ridden horse's face and tack gave in one turn, if it was remarkable."""
    rules = played.rules
    if not isinstance(rules, RiddenRace):
        return None
    turns = zip(played.states, played.turns, strict=False)
    boosts = [boost_of(rules, before, strides[rules.lane - 1]) for before, strides in turns]
    best = max(boosts, key=lambda boost: boost.amount)
    if best.amount < REMARKABLE_GAIN:
        return None
    return f"Best throw: {best.sources} gave {with_sign(best.amount)}."


def photograph(race: Race, lane: int) -> str | None:
    """Say how the horse was split from those that finished level with it, if any did."""
    places = [race.place(other) for other in race.lanes if race.distance(other) == race.distance(lane)]
    if len(places) == 1:
        return None
    at_stake = min(places)
    outcome = "and won" if race.place(lane) == at_stake else "but lost"
    return f"Level for {PLACES[at_stake - 1]}, {outcome} the photo finish."
