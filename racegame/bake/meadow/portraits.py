"""The two runners as the betting board shows them."""

from dataclasses import replace
from random import Random

from racegame.artspec.theme import BLUE, CREAM, RED
from racegame.bake.course.landscape import cloud, ridge, tree
from racegame.bake.ink import Canvas, box, edge, fill, inside, linear, oval, paint, placed
from racegame.bake.meadow import hare, tortoise
from racegame.bake.meadow.anatomy import CALM, SMUG
from racegame.bake.meadow.country import BLOOMS, NEAR_FIELD, SKY, sunshine
from racegame.bake.meadow.hare_moves import UPRIGHT
from racegame.bake.meadow.plants import GRASS, tuft

TOKEN_RADIUS = 40
BACKDROP_WIDTH, BACKDROP_HEIGHT = 440, 420

SHOWING_OFF = replace(
    UPRIGHT,
    lean=-2,
    nod=-9,
    mood=SMUG,
    ears=-6,
    near_paw=-14 + 56j,
    far_paw=100 + 26j,
    carrot=True,
    carrot_tilt=30,
    far_heel=-20 - 16j,
    far_toe=-34,
)
STRIDING = tortoise.Tortoise(
    tilt=-3,
    head=174 - 192j,
    nod=-7,
    near_hind=-108 + 0j,
    near_fore=120 - 9j,
    far_hind=-36 - 5j,
    far_fore=36 - 5j,
)


def hare_portrait(c: Canvas) -> None:
    with placed(c, 26 + 0j, 0.75):
        hare.shadow(c, SHOWING_OFF)
        hare.hare(c, SHOWING_OFF)


def tortoise_portrait(c: Canvas) -> None:
    with placed(c, -32 + 0j, 0.92):
        tortoise.shadow(c, STRIDING)
        tortoise.tortoise(c, STRIDING)


def token_face(c: Canvas, ring: str, ground: str) -> None:
    fill(c, oval(0j, TOKEN_RADIUS), ring)
    fill(c, oval(0j, TOKEN_RADIUS - 5), ground)


def hare_token(c: Canvas) -> None:
    pose = hare.Hare(mood=CALM, lean=14)
    token_face(c, RED, "#cfe0c8")
    with inside(c, oval(0j, TOKEN_RADIUS - 5)), placed(c, -3 + 11j, 0.33), placed(c, -pose.head):
        hare.hare(c, pose)


def tortoise_token(c: Canvas) -> None:
    pose = tortoise.Tortoise()
    token_face(c, BLUE, CREAM)
    with inside(c, oval(0j, TOKEN_RADIUS - 5)), placed(c, -1 + 3j, 0.44), placed(c, -pose.head):
        tortoise.tortoise(c, pose)


def backdrop(c: Canvas) -> None:
    rng = Random(6)
    c.drawPaint(paint(linear(0j, 270j, *SKY[1:])))
    sunshine(c, 366 + 84j, 0.42)
    cloud(c, 80 + 96j, 0.45, 5, "#fff8e2", "#f9dab4")
    ridge(c, 222, 40, 7, "#9db4b4", "#e6dcb0")
    ridge(c, 262, 26, 12, "#86ac98", "#cfd49c")
    for x, height, poplar in ((24, 84, True), (58, 50, False), (372, 46, False), (414, 78, True)):
        tree(c, complex(x, 304), height, "#7ba381", rng, poplar)
    ridge(c, 294, 10, 3, "#c8cc78", "#a9bf68")
    ridge(c, 322, 12, 21, "#a6c064", NEAR_FIELD)
    for _ in range(36):
        fill(
            c,
            oval(complex(rng.uniform(0, BACKDROP_WIDTH), rng.uniform(328, 350)), 2, 1.5),
            rng.choice(BLOOMS),
        )
    path = box(-10, 354, BACKDROP_WIDTH + 20, 52)
    fill(c, path, linear(354j, 406j, "#f3dba0", "#e2bb7c"))
    edge(c, path, 5j, "#7c6a3c", 0.3)
    fill(c, box(0, 406, BACKDROP_WIDTH, BACKDROP_HEIGHT), GRASS)
    for x in range(0, BACKDROP_WIDTH, 16):
        tuft(c, complex(x + rng.uniform(-6, 6), 410), rng.uniform(0.15, 0.32), GRASS, rng)
