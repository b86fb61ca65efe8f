"""Paints the horse itself: coat, markings, muscles, hooves and face."""

import skia

from racegame.artspec.theme import CREAM, SHADE, SUN
from racegame.bake.horse.bones import Bone
from racegame.bake.horse.legs import HEEL, TOE
from racegame.bake.horse.outline import Outline
from racegame.bake.horse.palette import Palette
from racegame.bake.horse.rig import Pose
from racegame.bake.ink import (
    Canvas,
    edge,
    fill,
    inside,
    line,
    linear,
    mix,
    moved,
    oval,
    poly,
    radial,
    ribbon,
    solid,
    spline,
    stroke,
)

LIGHT = 1.5 + 4.6j
HORN, PUPIL = "#54423e", "#17111c"
FAR_SHADE = 0.42


def far_side(c: Canvas, palette: Palette, p: Pose, outline: Outline) -> None:
    coat = mix(palette["coat"], SHADE, FAR_SHADE)
    for leg in ("far_hind", "far_fore"):
        fill(c, outline.legs[leg], coat)
        with inside(c, outline.legs[leg]):
            markings(c, palette, p, leg, 0.26)
        edge(c, outline.legs[leg], -LIGHT * 0.2, SUN, 0.2)
        hoof(c, p.legs[leg][-1], FAR_SHADE)
    fill(c, ribbon(ear(p, 5 + 3j, -16).all(0, 7.5, 15.5 - 1j), (2.2, 3, 0)), coat)


def near_side(c: Canvas, palette: Palette, p: Pose, outline: Outline) -> None:
    body = outline.silhouette
    fill(c, body, palette["coat"])
    with inside(c, body):
        # A horse without a blaze wears one in its coat colour, so all shading must go on top of it.
        blaze = ribbon(p.head.all(9 + 7j, 19 + 6.4j, 36 + 4j, 50 + 2.4j, 57 - 1j), (0, 3.2, 2.2, 2.6, 0))
        fill(c, blaze, palette["blaze"])
        fill(c, body, linear(p.body(10j), p.body(-40j), SHADE + "00", SHADE + "22"))
        muzzle = mix(palette["points.muzzle"], SHADE, 0.35)
        fill(c, oval(p.head(56 - 6j), 20), linear(p.head(42), p.head(57), muzzle + "00", muzzle))
    for leg, cast in (("near_hind", 4 - 1j), ("near_fore", -3 - 1j)):
        shape, elbow = outline.legs[leg], p.legs[leg][-4]
        with inside(c, outline.trunk):
            c.clipPath(shape, skia.ClipOp.kDifference, True)
            fill(c, moved(shape, cast), radial(elbow(12), 42, SHADE + "90", SHADE + "00"))
        with inside(c, shape):
            markings(c, palette, p, leg, 0)
    with inside(c, body):
        creases(c, p)
        gloss(c, palette, p)
    edge(c, body, LIGHT, SHADE, 0.27)
    edge(c, body, -LIGHT * 0.26, SUN, 0.6)
    for leg in ("near_hind", "near_fore"):
        hoof(c, p.legs[leg][-1], 0)


def markings(c: Canvas, palette: Palette, p: Pose, leg: str, dark: float) -> None:
    upper, cannon, pastern, foot = p.legs[leg][-4:]
    points, sock = (mix(palette[slot], SHADE, dark) for slot in (f"points.{leg}", f"sock_{leg}"))
    fill(c, ribbon(upper.all(18, 30, 46), (14, 14, 13)), linear(upper(18), upper(42), points + "00", points))
    stroke(c, poly([cannon.origin, pastern.origin, foot.origin], False), points, 16)
    fill(c, poly(cannon.all(13 + 7j, 16 - 7j, 30 - 8j, 30 + 8j)), sock)
    stroke(c, poly([cannon(25), pastern.origin, foot.origin], False), sock, 16)


def hoof(c: Canvas, bone: Bone, dark: float) -> None:
    wall, horn = poly(bone.all(-0.8 + 3.7j, TOE, HEEL, -1 - 4j)), mix(HORN, SHADE, dark)
    fill(c, wall, horn)
    stroke(c, wall, horn, 0.9)
    line(c, bone.all(0.2 + 3.2j, TOE - 1.4 - 0.6j), SUN, 1, 0.4 * (1 - 1.5 * dark))


def creases(c: Canvas, p: Pose) -> None:
    blade, _, forearm = p.legs["near_fore"][:3]
    femur, tibia = p.legs["near_hind"][:2]
    for points, width in (
        ([blade(8 - 12j), blade(22 - 19j), forearm(-8 - 10j)], 2),
        (blade.all(4 + 9j, 22 + 12j, 40 + 10j), 2.2),
        ([p.pelvis(-2 + 4j), p.pelvis(4 - 12j), femur(30 + 18j)], 2.2),
        ([p.pelvis(-46 + 3j), (p.pelvis(-49 - 12j) + femur(16 - 12j)) / 2, tibia(12 - 5j)], 1.7),
        (tibia.all(26 - 3j, 37 - 2j, 46 - 2.5j), 1.2),
        (forearm.all(8 - 3j, 22 - 1.6j, 36 - 1j), 0.9),
        (p.on_neck(28 - 10j, 50 - 4.5j, 72 - 1j), 1.7),
        (p.head.all(3 - 5j, 4 - 14j, 12 - 21j), 2.2),
        (p.head.all(20 - 5j, 27 - 11j, 24 - 19j), 1.1),
    ):
        fill(c, ribbon(points, (0, width, 0)), SHADE, 0.26)


def gloss(c: Canvas, palette: Palette, p: Pose) -> None:
    """Hard-edged muscle planes that fade on the side away from the sun."""
    blade, _, forearm = p.legs["near_fore"][:3]
    quarter = p.pelvis.all(-4 + 6j, -22 + 12j, -43 + 7j, -52 - 8j, -44 - 26j, -16 - 22j)
    shoulder = blade.all(2j, 18 + 7j, 40 + 6j, 46 - 8j, 24 - 15j, 8 - 9j)
    neck = p.on_neck(24 + 13j, 52 + 13j, 77 + 9j, 72 + 1j, 50 - 2j, 30 - 6j)
    cheek = p.head.all(6 - 5j, 15 - 4j, 24 - 9j, 21 - 18j, 9 - 17j)
    arm = forearm.all(-4 + 3j, 9 + 7j, 26 + 3j, 20 - 2j, 6 - 4j)
    for slot, points, (bright, gone) in (
        ("sheen.quarter", quarter, p.pelvis.all(-28 + 12j, -26 - 16j)),
        ("sheen.shoulder", shoulder, blade.all(16 + 8j, 34 - 16j)),
        ("sheen.shoulder", arm, forearm.all(14 + 16j, 10 - 1j)),
        ("sheen.neck", neck, p.neck.all(50 + 14j, 50 - 4j)),
        ("sheen.neck", cheek, p.head.all(15 - 4j, 15 - 17j)),
    ):
        fill(c, spline(points), linear(bright, gone, palette[slot], palette[slot] + "00"), 0.8)


def ear(p: Pose, at: complex, splay: float) -> Bone:
    return p.head.child(at, 143 - 27 * p.posture.ears + splay)


def face(c: Canvas, palette: Palette, p: Pose) -> None:
    h = p.head
    fill(c, ribbon(h.all(12 + 1.4j, 17 + 2.9j, 22.5 + 0.4j), (0, 0.8, 0)), SHADE, 0.3)
    fill(c, ribbon(h.all(13.6 - 0.5j, 17.5 - 0.4j, 21.4 - 1.6j), (0, 2.2, 0)), PUPIL)
    fill(c, oval(h(17.8 + 0.3j), 0.65), CREAM)
    fill(c, ribbon(h.all(50 - 1.5j, 54 - 2.8j, 55.5 - 5.5j), (0, 1.5 + 0.5 * p.posture.gape, 0.6)), PUPIL)
    near = ear(p, 2.5 + 2.5j, 0)
    solid(c, ribbon(near.all(0, 7.5 + 0.4j, 17 - 1j), (2.4, 3.4, 0)), palette["coat"], 2j)
    fill(c, ribbon(near.all(3 - 0.6j, 8 - 0.7j, 14 - 1j), (0, 1.3, 0)), SHADE, 0.45)
