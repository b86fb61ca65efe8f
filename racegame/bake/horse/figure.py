"""Horse and rider together, in stage coordinates: y down, and x = 0 at the galloping nose."""

import skia

from racegame.bake.horse import coat, gestures, hair, jockey, tack
from racegame.bake.horse.gallop import NOSE_X
from racegame.bake.horse.outline import outline_of
from racegame.bake.horse.palette import Palette
from racegame.bake.horse.rig import Pose
from racegame.bake.ink import Canvas, argb, placed

SHADOW = "#1c4448"


class Figure:
    """One frame, which is drawn many times over in different palettes."""

    def __init__(self, pose: Pose, garlanded: bool = False) -> None:
        self.pose = pose
        self.garlanded = garlanded
        self.outline = outline_of(pose)

    def draw(self, c: Canvas, palette: Palette) -> None:
        p, outline = self.pose, self.outline
        with placed(c, complex(-NOSE_X, p.posture.swerve), squash=-1):
            gestures.far_arm(c, palette, p)
            coat.far_side(c, palette, p, outline)
            hair.tail(c, palette, p)
            coat.near_side(c, palette, p, outline)
            hair.mane(c, palette, p)
            hair.forelock(c, palette, p)
            tack.bridle(c, p)
            coat.face(c, palette, p)
            tack.saddle(c, palette, p, outline)
            if self.garlanded:
                tack.garland(c, p)
            jockey.jockey(c, palette, p)

    def shadow(self, c: Canvas) -> None:
        """The figure itself: flipped, flattened and sheared away from the sun."""
        tint = skia.Paint(
            Alphaf=0.38,
            ColorFilter=skia.ColorFilters.Blend(argb(SHADOW), skia.BlendMode.kSrcIn),
            ImageFilter=skia.ImageFilters.Blur(1.5, 1),
        )
        c.saveLayer(None, tint)
        swerve = self.pose.posture.swerve
        c.translate(0, swerve)
        c.concat(skia.Matrix.MakeAll(1, 0.3, 0, 0, -0.13, -1, 0, 0, 1))
        c.translate(0, -swerve)
        self.draw(c, Palette())
        c.restore()
