"""The Gold Cup's own racecourse: the park of a palace under snowy mountains, at noon."""

from racegame.bake.course.cup import circle, long_lens, panorama, skyline, trackside
from racegame.bake.course.cup.palette import NOON
from racegame.bake.course.venue import Venue

__all__ = ["NOON", "PALACE_COURSE"]

PALACE_COURSE = Venue(
    lane_counts=(6,),
    clouds=skyline.clouds,
    hills=skyline.mountains,
    panorama=panorama.panorama,
    far_rail=trackside.far_rail,
    post=trackside.post,
    close_far_rail=trackside.close_far_rail,
    close_country=long_lens.park,
    close_crowd=long_lens.crowd,
    circle=circle.circle,
)
