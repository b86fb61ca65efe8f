"""Mounts and ridden races for tests."""

from racegame.sim.forged import EVENTS, GOINGS, ForgedDie
from racegame.sim.horse_race import FACES, LANES
from racegame.sim.mount import GOOD, Mount
from racegame.sim.orders import ORDERS
from racegame.sim.ridden import RiddenRace
from racegame.sim.tack import PIECES

LETTERS = dict(zip("bSxBKM.", EVENTS, strict=True))


def mount(rows, *pieces, **more):
    """Return a mount whose die is drawn in LETTERS, with a slash between its rows."""
    return Mount(tuple(LETTERS[letter] for letter in rows.replace("/", "")), tack=frozenset(pieces), **more)


def random_mount(random, pieces=None):
    trainer = random.choice(GOOD)
    faces = random.choices([*EVENTS, "none", "none", trainer, trainer, trainer], k=FACES)
    worn = frozenset(random.sample(PIECES, 3) if pieces is None else pieces)
    return Mount(tuple(faces), trainer, worn, random.randrange(3), carries_weights=random.random() < 0.2)


def random_race(random):
    rivals = [ForgedDie.of(random.choices(EVENTS, k=FACES), random.choice(("", *GOOD))) for _ in LANES[1:]]
    orders = tuple(random.choices(ORDERS, k=3))
    return RiddenRace.of(random_mount(random), random.choice(LANES), rivals, random.choice(GOINGS), orders)
