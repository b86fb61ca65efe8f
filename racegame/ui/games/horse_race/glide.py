"""The curve along which a horse gains or loses ground in a turn."""

from typing import NamedTuple

from racegame.ui.gfx.easing import lerp


class Glide(NamedTuple):
    """A smooth move that begins and ends with no acceleration, and then coasts."""

    start: float
    start_speed: float
    end: float
    end_speed: float
    seconds: float

    @staticmethod
    def resting(at: float) -> "Glide":
        return Glide(start=at, start_speed=0, end=at, end_speed=0, seconds=0)

    def at(self, time: float) -> float:
        if time >= self.seconds:
            return self.end + self.end_speed * (time - self.seconds)
        t = time / self.seconds
        cube = t * t * t
        leaving = t - cube * (6 - t * (8 - 3 * t))
        arriving = -cube * (4 - t * (7 - 3 * t))
        blend = cube * (10 - t * (15 - 6 * t))
        return lerp(self.start, self.end, blend) + self.seconds * (
            self.start_speed * leaving + self.end_speed * arriving
        )

    def onward(self, end: float, seconds: float, follow_through: float = 0) -> "Glide":
        """Return the glide that follows this one. It ends with that share of its own average speed."""
        end_speed = follow_through * (end - self.end) / seconds
        return Glide(self.end, self.end_speed, end, end_speed, seconds)
