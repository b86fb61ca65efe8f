"""What stands in the park: clipped yews, fountains and a bridge. Each is drawn from its foot."""

from racegame.artspec.theme import GOLD, SHADE
from racegame.bake.course.cup.palette import CRIMSON, MARBLE, YEW
from racegame.bake.course.cup.regalia import gild
from racegame.bake.course.trimmings import pennant, swag
from racegame.bake.ink import Canvas, box, cut, fill, mix, oval, placed, poly, ribbon, solid, spline

WATER = ("#b8e4f8", "#58a8e0")
SPRAY = "#f4fcff"
SPAN = 110  # of one arch of the bridge


def yew(c: Canvas, foot: complex, height: float, colour: str = YEW) -> None:
    """Draw a tree that is clipped to a cone."""
    with placed(c, foot, height / 100):
        fill(c, box(-2.5, -12, 5, 12), mix(colour, SHADE, 0.45))
        cone = spline([-100j, 5 - 90j, 23 - 14j, 16 - 8j, -16 - 8j, -23 - 14j, -5 - 90j])
        solid(c, cone, colour, 10 - 2j, 0.2, 0.3)


def fountain(c: Canvas) -> None:
    """Draw a fountain that is 200 wide and 150 tall."""
    fill(c, oval(-50j, 74, 60), SPRAY, 0.3, blur=12)
    for reach, height in ((16, 150), (44, 122), (78, 84)):
        for side in (-1, 1):
            jet = swag(-56j, complex(side * reach, -14), 36 - height, 8)
            fill(c, ribbon(jet, [1 + step * 0.3 for step in range(9)]), SPRAY, 0.85)
    gild(c, poly([-12 - 12j, -4 - 46j, 4 - 46j, 12 - 12j]))
    gild(c, cut(oval(-56j, 30, 14), box(-40, -80, 80, 24)))
    fill(c, oval(-15j, 96, 6), WATER[1])
    solid(c, box(-100, -13, 200, 15, 4), MARBLE, -5j, 0.18, 0)


def bridge(c: Canvas, arches: int) -> None:
    """Draw a bridge from its left end, with a banner over each pier."""
    length = arches * SPAN
    openings = [box(x + 13, -62, SPAN - 26, 140, SPAN / 2 - 13) for x in range(0, length, SPAN)]
    stone = cut(box(-14, -78, length + 28, 78), *openings)
    with placed(c, 0j, squash=-0.3):
        fill(c, stone, MARBLE, 0.45)
    solid(c, stone, MARBLE, 6 - 5j, 0.18, 0)
    for x in range(-12, length + 14, 8):
        fill(c, box(x, -90, 3, 12), MARBLE)
    fill(c, box(-16, -92, length + 32, 4, 2), MARBLE)
    fill(c, box(-16, -78, length + 32, 3), GOLD)
    for number, x in enumerate(range(0, length + 1, SPAN)):
        pennant(c, x - 92j, 38, (GOLD, CRIMSON)[number % 2])
        gild(c, oval(x - 60j, 6))
