"""The paper beside a party's seats that turns phones on and shows how to join."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from racegame.artspec.theme import FADED, LOSS, NIGHT, PINE
from racegame.modes.party.room import Room
from racegame.ui.control import Control
from racegame.ui.gfx.box import Box
from racegame.ui.gfx.canvas import CENTRE, Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.modes.party.phone_help import PhoneHelp
from racegame.ui.scene import Env
from racegame.ui.widgets.controls import Button
from racegame.ui.widgets.paper import draw_paper
from racegame.ui.widgets.qr import draw_qr
from racegame.ui.widgets.slip import EMBLEM_COLOUR, PAGE, PAPER

if TYPE_CHECKING:  # the server's libraries are not loaded until phones are turned on
    from racegame.phones.switch import Phones

# While phones are off.
PHONE = Box.around(PAGE.cx, PAGE.y + 130, 110, 190)
PHONE_RIM = 9
PITCH = PAGE.moved(0, 260)
TURN_ON = PAGE.inset(0, 28).bottom_part(84)

# While they are on.
CODE = Box.around(PAGE.cx, PAGE.y + 176, 336, 336)
INVITATION_Y = CODE.bottom + 20
ADDRESS_Y = INVITATION_Y + 40
STATUS_Y = ADDRESS_Y + 42
_SWITCHES, HELP = PAGE.inset(0, 10).bottom_part(118).rows(1, 1, gap=6)
LOCK, TURN_OFF = _SWITCHES.columns(1, 1, gap=8)

WORDS = Style("body", scale.BODY, FADED)
NOTE = Style("body", scale.SMALL, FADED)
WARNING = NOTE.coloured(LOSS)
ADDRESS = Style("number", scale.HEADING, NIGHT)


class PhoneActions(NamedTuple):
    """What the paper reads, and what it may ask of the party's director."""

    phones: Callable[[], "Phones | None"]  # None while they are off
    room: Callable[[], Room]
    is_shut: Callable[[], bool]  # the room is locked, and no seat is on offer
    turn_on: Callable[[], object]
    turn_off: Callable[[], None]
    lock: Callable[[bool], None]


def paper_controls(env: Env, actions: PhoneActions) -> list[Control]:
    phones = actions.phones()
    if phones is None:
        return [Button("phones", TURN_ON, actions.turn_on, label="Turn phones on", ignores_second_click=True)]
    is_locked = actions.room().is_locked
    return [
        Button(
            "lock",
            LOCK,
            partial(actions.lock, not is_locked),
            label="Unlock" if is_locked else "Lock",
            icon="lock",
            hint="Nobody new can join a locked room",
        ),
        Button("phones", TURN_OFF, actions.turn_off, label="Turn off", ignores_second_click=True),
        Button("help", HELP, lambda: env.scenes.push(PhoneHelp(env, phones)), label="Can’t connect?"),
    ]


def draw_phone_paper(canvas: Canvas, actions: PhoneActions) -> None:
    phones = actions.phones()
    room = actions.room()
    draw_paper(canvas, PAPER, "Phones", PINE)
    if phones is None:
        _draw_phone(canvas, "horseshoe")
        pitch = "Guests on the same Wi-Fi can bet from their phones, with no app, no account and no internet."
        canvas.paragraph(pitch, PITCH, WORDS, CENTRE)
    elif actions.is_shut():
        _draw_phone(canvas, "lock")
        canvas.paragraph(
            "The room is locked. Only phones that have a seat can come back.", PITCH, WORDS, CENTRE
        )
    else:
        draw_qr(canvas, phones.link, CODE)
        canvas.text("Scan it, or type this address", PAGE.cx, INVITATION_Y, NOTE, CENTRE)
        canvas.text(f"{phones.short_address}/{room.code}", PAGE.cx, ADDRESS_Y, ADDRESS, CENTRE, PAGE.w)
        words, style = _status(phones)
        canvas.text(words, PAGE.cx, STATUS_Y, style, align=CENTRE, room=PAGE.w)


def _status(phones: "Phones") -> tuple[str, Style]:
    if phones.address.is_loopback:
        return "Only this computer can reach it.", WARNING
    if phones.desk.has_been_reached:
        return "Use the same Wi-Fi as this computer.", NOTE
    return "No phone yet. Is it on the same Wi-Fi?", NOTE


def _draw_phone(canvas: Canvas, icon: str) -> None:
    canvas.fill(PHONE, PINE, radius=20)
    canvas.fill(PHONE.inset(PHONE_RIM, 2 * PHONE_RIM), EMBLEM_COLOUR, radius=6)
    canvas.icon(icon, *PHONE.centre, size=1.8, tint=PINE)
