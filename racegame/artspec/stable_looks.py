"""What each horse of the Full card's stable looks like."""

from racegame.artspec.looks import CLASSIC_LOOKS, Coat, Look, Pattern, Silks
from racegame.artspec.theme import CREAM

CHESTNUT, BLACK, GREY, BAY, PALOMINO, BROWN = (look.coat for look in CLASSIC_LOOKS)
DUN = Coat("Dun", "#c09a62", "#ecd09a", "#3a2a26", "#2e2220")
ROAN = Coat("Roan", "#b98478", "#ecc8bc", "#7c4034", "#6a3228")
STEEL = Coat("Steel grey", "#737888", "#b4bccc", "#33343f", "#dcdce4")
WHITE = Coat("White", "#ebe4dc", "#ffffff", "#b8aca8", "#fffaf0")
LIVER = Coat("Liver chestnut", "#6c3424", "#ac6240", "#4c2219", "#e6c898")
SORREL = Coat("Sorrel", "#c86c32", "#f4a05c", "#b05826", "#f4d8a0")

# Season's saves keep a place in COATS and in DYES, so add only at their ends.
COATS = (CHESTNUT, BLACK, GREY, BAY, PALOMINO, BROWN, DUN, ROAN, STEEL, WHITE, LIVER, SORREL)
DYES = {
    "scarlet": "#d93a2b",
    "orange": "#f08428",
    "gold": "#f7c62f",
    "lime": "#a4cc48",
    "green": "#1d8f55",
    "teal": "#1f9ca4",
    "sky": "#84c4f0",
    "navy": "#24407c",
    "purple": "#7a4aa8",
    "pink": "#f08cb0",
    "maroon": "#80243c",
    "white": CREAM,
    "black": "#22222e",
}
SKINS = tuple(look.skin for look in CLASSIC_LOOKS)
HIND = ("near_hind", "far_hind")
FORE = ("near_fore", "far_fore")

EIGHT_CLASSIC_LOOKS = (
    *CLASSIC_LOOKS,
    Look(STEEL._replace(socks=FORE), Silks("orange with spots", DYES["orange"], CREAM, "spots"), SKINS[1]),
    Look(
        ROAN._replace(blaze=True), Silks("pink with a sash", DYES["pink"], DYES["maroon"], "sash"), SKINS[2]
    ),
)

# The coat, its socks, whether it has a blaze, and the silks' colour, trim and pattern.
_STABLE: dict[str, tuple[Coat, tuple[str, ...], bool, str, str, Pattern]] = {
    "Golden Hour": (PALOMINO, HIND, True, "purple", "gold", "hoops"),
    "Comet Tail": (LIVER, FORE, True, "orange", "white", "sash"),
    "Sure Thing": (BAY, (), False, "navy", "white", "stripes"),
    "Silver Spoon": (GREY, (), False, "maroon", "white", "chevrons"),
    "Firecracker": (CHESTNUT, HIND + FORE, True, "scarlet", "gold", "spots"),
    "Night Ferry": (BLACK, (), True, "sky", "navy", "hoops"),
    "Marmalade": (SORREL, HIND, False, "green", "orange", "checks"),
    "Velvet Glove": (BLACK, FORE, False, "pink", "black", "sash"),
    "Paper Moon": (WHITE, (), False, "navy", "gold", "spots"),
    "Salt and Pepper": (STEEL, HIND, True, "white", "black", "checks"),
    "Quiet Sunday": (DUN, (), False, "teal", "white", "hoops"),
    "Tin Trumpet": (DUN, FORE, False, "gold", "scarlet", "stripes"),
    "Toss a Coin": (ROAN, FORE, True, "black", "white", "sash"),
    "Plain Jane": (BROWN, (), False, "lime", "green", "stripes"),
    "Hedge Hopper": (BAY, FORE, True, "green", "white", "chevrons"),
    "Slow Burn": (LIVER, (), False, "gold", "maroon", "hoops"),
    "Ginger Snap": (SORREL, (), True, "teal", "gold", "chevrons"),
    "Dusty Road": (DUN, HIND, True, "scarlet", "white", "checks"),
    "Hiccup": (ROAN, (), False, "lime", "purple", "spots"),
    "Second Breakfast": (CHESTNUT, (), False, "white", "orange", "stripes"),
    "Blue Monday": (BAY, HIND, True, "sky", "white", "sash"),
    "Two Left Feet": (BROWN, ("far_hind", "far_fore"), True, "orange", "navy", "checks"),
    "Daydreamer": (GREY, HIND, False, "pink", "white", "spots"),
    "Long Way Home": (PALOMINO, (), False, "maroon", "sky", "sash"),
}

STABLE_LOOKS = {
    name: Look(
        coat._replace(socks=socks, blaze=blaze),
        Silks(f"{colour} with {trim}", DYES[colour], DYES[trim], pattern),
        SKINS[number % len(SKINS)],
    )
    for number, (name, (coat, socks, blaze, colour, trim, pattern)) in enumerate(_STABLE.items())
}
