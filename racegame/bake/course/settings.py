"""The settings that races are run in, as colours and switches."""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from racegame.artspec.theme import CREAM, SUN

Fade: TypeAlias = tuple[str, str]  # top to bottom, which on the ground is far to near


class Orb(NamedTuple):
    """The sun or the moon."""

    at: complex
    radius: float
    colour: str
    glow: str


class Livery(NamedTuple):
    """How a racecourse paints its gate and its markers."""

    paint: str
    deep: str  # a darker shade of the paint
    stripe: str  # what alternates with the paint on an awning
    gate_sign: str


GREEN, DEEP = "#1f7352", "#154a40"
COUNTRY_LIVERY = Livery(GREEN, DEEP, stripe=CREAM, gate_sign="START")


@dataclass(frozen=True)
class Setting:
    name: str
    sky: tuple[str, str, str, str]  # zenith to horizon
    orb: Orb
    cloud: Fade
    ridges: tuple[Fade, Fade, Fade]
    woods: Fade
    gallery: Fade  # the depths of the grandstand, behind its crowd
    hedge: Fade
    turf: Fade
    streaks: tuple[str, str]  # light and dark
    rough: Fade  # the long grass on this side of the rail
    rim: str
    haze: str
    far_light: str  # multiplies the daylight colours of buildings
    near_light: str  # the same for whatever stands by the track
    raining: bool = False
    floodlit: bool = False
    livery: Livery = COUNTRY_LIVERY


GOLDEN = Setting(
    name="golden",
    sky=("#4f93a4", "#a9c2b0", "#f8d29a", "#fbb070"),
    orb=Orb(1345 + 272j, 78, "#fff8dc", "#ffeab0"),
    cloud=("#fff3d6", "#f8c79e"),
    ridges=(("#c99a98", "#f4c296"), ("#96909a", "#e2bd96"), ("#7f9c88", "#c9c08a")),
    woods=("#b0b18c", "#7f9d7c"),
    gallery=("#43344f", "#a0746c"),
    hedge=("#86a468", "#54835c"),
    turf=("#d8ca74", "#4f9050"),
    streaks=("#f4e79a", "#3a7848"),
    rough=("#2f6448", "#173a36"),
    rim=SUN,
    haze="#f6cf9c",
    far_light="#ffffff",
    near_light="#ffffff",
)

WET = Setting(
    name="wet",
    sky=("#2f4860", "#5c8092", "#b4cbc0", "#f4e8bc"),
    orb=Orb(1330 + 222j, 54, "#fffbe4", "#fff3c8"),
    cloud=("#bccfca", "#6f93a2"),
    ridges=(("#7b9aa8", "#d0dccb"), ("#587f8e", "#b7cfc4"), ("#467476", "#a3c4b6")),
    woods=("#82aaa2", "#487d74"),
    gallery=("#26344a", "#66707e"),
    hedge=("#58957a", "#326a5c"),
    turf=("#8fbc8a", "#2a7358"),
    streaks=("#c4e4c8", "#1b5548"),
    rough=("#1b5048", "#0f2d33"),
    rim="#e9f4e0",
    haze="#b9d3cc",
    far_light="#dde8f2",
    near_light="#eef5fc",
    raining=True,
)

NIGHT = Setting(
    name="night",
    sky=("#0a1034", "#152663", "#2e4590", "#7a62a4"),
    orb=Orb(1400 + 205j, 50, "#fdf6dc", "#7f9fe8"),
    cloud=("#5468b0", "#2b3f86"),
    ridges=(("#2c3679", "#56559c"), ("#1f2e6a", "#40508f"), ("#1b3562", "#396088")),
    woods=("#2f5884", "#23566c"),
    gallery=("#ffcc70", "#a8503c"),
    hedge=("#4c9c6c", "#28705a"),
    turf=("#a4d680", "#187458"),
    streaks=("#d4f4b4", "#125c50"),
    rough=("#12494a", "#091d30"),
    rim="#c4e2ff",
    haze="#7c9cc8",
    far_light="#7c80c4",
    near_light="#f8faff",
    floodlit=True,
)

SETTINGS = (GOLDEN, WET, NIGHT)
