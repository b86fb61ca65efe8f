"""How the horses stand to one another at one instant."""

from collections.abc import Mapping

from racegame.sim.horse_race import Race


class Position:
    """The distance of each horse, by lane, and the order and the gaps that follow from them."""

    def __init__(self, distances: Mapping[int, float]) -> None:
        self.distances = dict(distances)
        self.order = sorted(distances, key=lambda lane: -distances[lane])
        self.leader = self.order[0]
        self.lead = distances[self.leader]
        self.average = sum(distances.values()) / len(distances)

    @staticmethod
    def of(race: Race) -> "Position":
        return Position({lane: race.distance(lane) for lane in race.lanes})

    def place(self, lane: int) -> int:
        """Return a horse's place, from 1. Level horses share a place."""
        ahead = [rival for rival in self.order if self.gap(rival, lane) > 0]
        return len(ahead) + 1

    def gap(self, lane: int, rival: int) -> float:
        """Return how far a horse is ahead of a rival, which is negative if it is behind."""
        return self.distances[lane] - self.distances[rival]

    def margin(self, lane: int) -> float:
        """Return how far a horse is ahead of the best of the others, which is negative if it is behind."""
        best_rival = self.order[1] if lane == self.leader else self.leader
        return self.gap(lane, best_rival)

    def deficit(self, lane: int) -> float:
        """Return how far a horse is behind the leader."""
        return self.lead - self.distances[lane]

    def above_average(self, lane: int) -> float:
        """Return how far a horse is ahead of the middle of the field."""
        return self.distances[lane] - self.average
