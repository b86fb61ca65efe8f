"""The dialog that says what to check when phones cannot connect."""

from functools import partial
from typing import TYPE_CHECKING

from racegame.artspec.theme import CREAM, GOLD
from racegame.ui.common.menus import BUTTON_HEIGHT, Dialog
from racegame.ui.control import Control
from racegame.ui.gfx.canvas import Canvas
from racegame.ui.gfx.text import scale
from racegame.ui.gfx.text.lettering import Style
from racegame.ui.scene import Env
from racegame.ui.widgets.controls import Button

if TYPE_CHECKING:
    from racegame.phones.switch import Phones

HELP_SIZE = (1180, 700)
CHECK_HEIGHT = 122
CHECK_WORDS_DROP = 26
ADDRESSES_HEIGHT = 80
MOST_ADDRESSES = 4  # that are offered; any other can be given on the command line
ADAPTER_LETTERS = 24
DONE_MARGIN = 400

CHECK_TITLE = Style("label", scale.LEAD, GOLD)
CHECK_WORDS = Style("body", scale.NOTE, CREAM)

CHECKS = {
    "The same Wi-Fi": "Each phone must be on the same network as this computer, and not on mobile data. "
    "Turn off any VPN. If an address is typed, begin it with http:// and not https://.",
    "Not a guest network": "Guest, hotel and office networks often keep devices apart. Put this computer "
    "and the phones on one phone’s hotspot instead.",
    "The firewall": "If this computer asks whether Racegame or Python may take connections, allow it. On "
    "Windows, the network must be marked Private. The port is {port}.",
    "The right address": "A computer can have several. Choose another, and scan the new code. A phone that "
    "has a seat already will need it offered again.",
}


class PhoneHelp(Dialog):
    """What to check when phones cannot connect, with a button for each of the computer's addresses."""

    focus = "done"

    def __init__(self, env: Env, phones: "Phones") -> None:
        super().__init__(env, "If phones cannot connect", *HELP_SIZE)
        self._phones = phones
        self._addresses_row = self.body.moved(0, CHECK_HEIGHT * len(CHECKS)).top_part(ADDRESSES_HEIGHT)
        phones.look_for_addresses()

    def controls(self) -> list[Control]:
        phones = self._phones
        boxes = self._addresses_row.columns(*[1] * MOST_ADDRESSES, gap=12)
        addresses = [
            Button(
                f"address-{number}",
                box,
                partial(phones.move_to, address),
                label=address.ip,
                note=address.adapter[:ADAPTER_LETTERS],
                selected=address.ip == phones.address.ip,
            )
            for number, (address, box) in enumerate(zip(phones.addresses, boxes, strict=False), start=1)
        ]
        done = self.body.bottom_part(BUTTON_HEIGHT).inset(DONE_MARGIN, 0)
        return [*addresses, Button("done", done, self.env.scenes.pop, label="Done", primary=True)]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for number, (title, words) in enumerate(CHECKS.items()):
            box = self.body.moved(0, number * CHECK_HEIGHT)
            canvas.text(title, box.x, box.y, CHECK_TITLE)
            canvas.paragraph(
                words.format(port=self._phones.port), box.moved(0, CHECK_WORDS_DROP), CHECK_WORDS
            )
