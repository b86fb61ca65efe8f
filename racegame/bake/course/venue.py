"""What makes one racecourse another place than the next: a drawing for each of its layers."""

from typing import NamedTuple, Protocol

from racegame.artspec.course import LANE_COUNTS
from racegame.bake.course import circle, country, heavens, long_lens, panorama, signs, track
from racegame.bake.course.settings import Setting
from racegame.bake.ink import Canvas


class Drawing(Protocol):
    """Draws one layer in the colours of a setting."""

    def __call__(self, c: Canvas, s: Setting) -> None: ...


class Venue(NamedTuple):
    """A racecourse. Every one has the same measures, so the game draws them all in the same way."""

    lane_counts: tuple[int, ...]
    clouds: Drawing
    hills: Drawing
    panorama: Drawing
    far_rail: Drawing
    post: Drawing
    close_far_rail: Drawing
    close_country: Drawing
    close_crowd: Drawing
    circle: Drawing


COUNTRY_COURSE = Venue(
    lane_counts=LANE_COUNTS,
    clouds=heavens.clouds,
    hills=country.hills,
    panorama=panorama.panorama,
    far_rail=track.far_rail,
    post=signs.post,
    close_far_rail=track.close_far_rail,
    close_country=long_lens.country,
    close_crowd=long_lens.crowd,
    circle=circle.circle,
)
