"""What a horse and its rider look like. The game tints the baked layers with these colours."""

from typing import Literal, NamedTuple, TypeAlias, get_args

from racegame.artspec.theme import CREAM, NIGHT

Pattern: TypeAlias = Literal["hoops", "spots", "sash", "chevrons", "stripes", "checks"]
PATTERNS: tuple[Pattern, ...] = get_args(Pattern)
LEGS = ("far_hind", "near_hind", "far_fore", "near_fore")

# The saddle cloth and its digit belong to the lane, whoever runs in it.
CLOTHS = (
    ("#cf3323", CREAM),
    ("#f8f2e4", NIGHT),
    ("#2668c4", CREAM),
    ("#f7c62f", NIGHT),
    ("#177a48", CREAM),
    ("#22222e", "#f7c62f"),
    ("#f08a24", NIGHT),
    ("#f29ac0", NIGHT),
)


class Coat(NamedTuple):
    """A horse's own colours and white markings."""

    name: str
    body: str
    sheen: str
    points: str  # lower legs and muzzle
    hair: str  # mane and tail
    socks: tuple[str, ...] = ()  # the legs that are white
    blaze: bool = False  # a white stripe down the face


class Silks(NamedTuple):
    """A rider's racing colours: a main colour, and a pattern in a second."""

    name: str
    colour: str
    trim: str
    pattern: Pattern


class Look(NamedTuple):
    """All the colours of one horse and its rider."""

    coat: Coat
    silks: Silks
    skin: str

    def tints(self, lane: int) -> dict[str, str]:
        """Return the colour of every layer that this look wears in a lane (1 to 8)."""
        coat = self.coat
        silks = self.silks
        return {
            "coat": coat.body,
            "sheen": coat.sheen,
            "points": coat.points,
            "hair": coat.hair,
            "blaze": CREAM if coat.blaze else coat.body,
            **{f"sock_{leg}": CREAM if leg in coat.socks else coat.points for leg in LEGS},
            f"silk_{silks.pattern}": silks.colour,
            f"trim_{silks.pattern}": silks.trim,
            "skin": self.skin,
            f"cloth_{lane}": "#ffffff",
        }


CLASSIC_LOOKS = (
    Look(
        Coat(
            "Chestnut",
            "#b4552a",
            "#e8904c",
            "#96431f",
            "#6e2c18",
            socks=("near_hind", "far_fore"),
            blaze=True,
        ),
        Silks("red with hoops", "#d93a2b", CREAM, "hoops"),
        skin="#e8ac82",
    ),
    Look(
        Coat("Black", "#29283b", "#69688c", "#221d2c", "#191521", socks=("far_hind",), blaze=True),
        Silks("white with spots", "#f8f2e4", "#22222e", "spots"),
        skin="#b5774f",
    ),
    Look(
        Coat("Grey", "#cdc7cc", "#fffaf0", "#6c6679", "#7d778a"),
        Silks("blue with a sash", "#2668c4", CREAM, "sash"),
        skin="#f0bf98",
    ),
    Look(
        Coat("Bay", "#853e24", "#c4723c", "#2a1c22", "#241820", socks=("near_hind", "far_hind")),
        Silks("yellow with chevrons", "#f7c62f", "#22222e", "chevrons"),
        skin="#dda076",
    ),
    Look(
        Coat(
            "Palomino",
            "#d69c52",
            "#f8d48c",
            "#b67c3c",
            "#fbeccb",
            socks=("near_fore", "near_hind"),
            blaze=True,
        ),
        Silks("green with stripes", "#1d8f55", CREAM, "stripes"),
        skin="#8f5c3e",
    ),
    Look(
        Coat("Brown", "#573228", "#96603f", "#241a20", "#1e151b"),
        Silks("black with checks", "#22222e", "#f7c62f", "checks"),
        skin="#e8ac82",
    ),
)
