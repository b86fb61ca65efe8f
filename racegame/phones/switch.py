"""Turns a party's phones on and off, and chooses the address that they use."""

import contextlib

from racegame.modes.party.mode import Party
from racegame.modes.party.save import PartySave
from racegame.phones import addresses
from racegame.phones.addresses import Address, with_port
from racegame.phones.desk import Desk
from racegame.phones.server import USUAL_PORT, Server
from racegame.phones.site import Portraits
from racegame.storage.store import Store


class Phones:
    """A party's phones while they are on. Making one starts listening, and raises GameError if it cannot.

    It goes back to the address and port that were last used, since a browser keeps a seat's secret by them.
    """

    def __init__(
        self, party: Party, store: Store[PartySave], portraits: Portraits, only_address: str | None = None
    ) -> None:
        """With `only_address`, no other is ever listened on."""
        self._party = party
        self._store = store
        self._portraits = portraits
        self._only_address = only_address
        self.addresses = self._choices()
        last_used = [address for address in self.addresses if address.ip == party.save.room.address]
        self._listen_on((last_used + self.addresses)[0])

    @property
    def port(self) -> int:
        return self._server.port

    @property
    def short_address(self) -> str:
        """The address that a guest can type, without the code."""
        return with_port(self._server.ip, self._server.port)

    @property
    def link(self) -> str:
        """What the QR code holds."""
        return f"http://{self.short_address}/{self._party.save.room.code}"

    def look_for_addresses(self) -> None:
        """Bring `addresses` up to date, as the computer may have joined another network."""
        self.addresses = self._choices()

    def move_to(self, address: Address) -> None:
        """Listen on another address. If that fails, the old one is kept."""
        if address.ip != self.address.ip:
            old_server = self._server
            self._listen_on(address)
            old_server.stop()

    def stop(self) -> None:
        """Stop listening. The party's record still says that the room is open, until it is told otherwise."""
        self._server.stop()

    def _choices(self) -> list[Address]:
        if self._only_address:
            return [Address(self._only_address)]
        found = addresses.own_addresses()
        room = self._party.save.room
        if room.is_open and all(address.ip != room.address for address in found):
            return [*found, Address(room.address)]  # a crash must not move the room to another network
        return found

    def _listen_on(self, address: Address) -> None:
        port = self._party.save.room.port
        server = Server(address.ip, port if port else USUAL_PORT, self._portraits)
        with contextlib.ExitStack() as undo:
            undo.callback(server.stop)
            self._party.open_room(server.ip, server.port)
            undo.pop_all()
        self.address = address
        self._server = server
        self.desk = Desk(self._party, self._store, server)
