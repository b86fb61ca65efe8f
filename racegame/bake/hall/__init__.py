"""The betting hall, and the kit of panels, chips and icons that every scene uses."""

from functools import partial
from pathlib import Path

from racegame.artspec.looks import CLOTHS
from racegame.artspec.stage import CHIP_RADIUS, SLIP_WIDTH, TICKET_SIZE
from racegame.artspec.theme import CHIP_COLOURS, CONFETTI
from racegame.bake.hall import furniture, icons, panels, pieces, symbols
from racegame.bake.ink import Canvas
from racegame.bake.meadow.portraits import hare_token, tortoise_token
from racegame.bake.sheet import Bounds, Sheet, backdrop, render, sheet


def centred(reach: float) -> Bounds:
    return Bounds(-reach, -reach, 2 * reach, 2 * reach)


def add_panels(kit: Sheet) -> None:
    stretchy = partial(kit.nine_slice, size=(panels.SIZE,) * 2, corner=panels.CORNER, margin=panels.MARGIN)
    for plain in (panels.panel, panels.paper, panels.well, panels.glow):
        stretchy(plain.__name__, draw=plain)
    stretchy("card", draw=partial(panels.entry, hover=False))
    stretchy("card_hover", draw=partial(panels.entry, hover=True))
    for kind in panels.BUTTONS:
        stretchy(kind, draw=partial(panels.button, kind=kind, pressed=False))
    for kind in ("gold", "teal"):
        stretchy(f"{kind}_pressed", draw=partial(panels.button, kind=kind, pressed=True))
    kit.still("teeth", Bounds(-12, -8, SLIP_WIDTH + 24, 38), partial(panels.teeth, width=SLIP_WIDTH))
    kit.still("window", Bounds(0, 0, 200, 85), lambda c: panels.window(c, 200, 85), 1)
    kit.still("ticket", Bounds(0, 0, *TICKET_SIZE), lambda c: panels.ticket(c, *TICKET_SIZE, 160))


def add_pieces(kit: Sheet) -> None:
    def lying(c: Canvas, frame: int) -> None:
        design, spin = divmod(frame, 2)
        pieces.chip(c, design, CHIP_RADIUS, 0.62, spin * 27)

    def fluttering(c: Canvas, frame: int) -> None:
        colour, phase = divmod(frame, 8)
        pieces.confetti(c, CONFETTI[colour], phase / 8)

    chip, designs = centred(CHIP_RADIUS + 34), len(CHIP_COLOURS)
    kit.frames("chip", chip, designs, lambda c, i: pieces.chip(c, i, CHIP_RADIUS, spin=i * 14))
    kit.frames("lying_chip", chip, designs * 2, lying, 1.5)
    kit.still("chip_shadow", chip, partial(pieces.chip_shadow, radius=CHIP_RADIUS), 1)
    kit.still("ground_shadow", Bounds(-300, -50, 600, 100), pieces.ground_shadow, 0.5)
    for event in pieces.FACES:
        kit.still(f"face_{event}", centred(12), partial(pieces.die_face, event=event), 4)
    kit.still("seat_disc", centred(21), symbols.seat_disc, 4)
    kit.still("halo", chip, partial(pieces.halo, radius=CHIP_RADIUS))
    kit.frames("flat_die", centred(24), 6, lambda c, i: pieces.flat_die(c, i + 1, 36))
    kit.frames("confetti", centred(16), len(CONFETTI) * 8, fluttering, 1.5)


def add_tokens(kit: Sheet) -> None:
    """One for each thing that can be bet on: each 40 units across."""
    for lane in range(1, len(CLOTHS) + 1):
        kit.still(f"token_{lane}", centred(22), partial(pieces.badge, lane=lane), 4)
    kit.still("token_win", centred(24), pieces.duel_token, 4)
    for name, draw in (("tortoise", tortoise_token), ("hare", hare_token), ("tie", pieces.tie_token)):
        kit.add(f"token_{name}", centred(21), [render(draw, centred(42), 2)], 4)


def bake(folder: Path) -> None:
    backdrop(folder / "room", furniture.room)
    with sheet(folder / "kit", 2, quality=None) as kit:
        add_panels(kit)
        add_pieces(kit)
        add_tokens(kit)
        for icon in (*icons.ICONS, *symbols.SYMBOLS):
            kit.still(icon.__name__, centred(24), icon)
