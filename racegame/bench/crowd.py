"""Stand-ins for a party's phones, which talk to the real server on loopback.

They have no threads, and do their reading and writing only when they are asked to.
"""

import contextlib
import json
import secrets
import socket
from typing import Any
from urllib.parse import urlsplit

from websockets import Frame, Opcode
from websockets.client import ClientProtocol
from websockets.protocol import State
from websockets.uri import parse_uri

from racegame.betting.money import MIN_STAKE

READ_BYTES = 1 << 16


class StandIn:
    """One phone, which sends what the page would."""

    def __init__(self, link: str, secret: str | None = None) -> None:
        parts = urlsplit(link)
        assert parts.hostname and parts.port
        self.secret = secret or secrets.token_hex(16)
        self.code = parts.path.strip("/")
        self.heard: list[dict[str, Any]] = []  # every message but the views
        self.view: dict[str, Any] = {}  # the latest
        self._last_number = 0
        self._socket = socket.create_connection((parts.hostname, parts.port))
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # as a browser does
        self._protocol = ClientProtocol(parse_uri(f"ws://{parts.netloc}/socket"))
        self._protocol.send_request(self._protocol.connect())
        self._flush()
        while self._protocol.state is State.CONNECTING and not self._protocol.handshake_exc:
            self._take(self._socket.recv(READ_BYTES))
        self._socket.setblocking(False)

    @property
    def close_code(self) -> int | None:
        """Why the game has hung up, if it has."""
        frame = self._protocol.close_rcvd
        return frame.code if frame else None

    def join(self, name: str) -> None:
        self.send({"type": "hello", "secret": self.secret, "code": self.code})
        self.send({"type": "join", "name": name})

    def command(self, fields: dict[str, Any]) -> None:
        self._last_number += 1
        self.send({"number": self._last_number, "race": self.view["shared"]["race"], **fields})

    def back(self, lane: int) -> None:
        """Put the least stake on a horse to win, before the start or in running."""
        shared = self.view["shared"]
        bet = {"kind": "win", "cents": MIN_STAKE}
        if shared["stage"] == "racing":
            self.command({"type": "bet", "seen_tick": shared["tick"], "lane": lane, **bet})
        else:
            self.command({"type": "stake", "lanes": [lane], **bet})

    def send(self, message: dict[str, Any] | str) -> None:
        text = message if isinstance(message, str) else json.dumps(message)
        self._protocol.send_text(text.encode())
        self._flush()

    def listen(self) -> None:
        """Take in whatever has arrived, without waiting."""
        with contextlib.suppress(BlockingIOError, ConnectionError):
            while data := self._socket.recv(READ_BYTES):
                self._take(data)

    def close(self) -> None:
        self._socket.close()

    def _take(self, data: bytes) -> None:
        if data:
            self._protocol.receive_data(data)
        else:
            self._protocol.receive_eof()
        for event in self._protocol.events_received():
            if isinstance(event, Frame) and event.opcode is Opcode.TEXT:
                message = json.loads(bytes(event.data))
                if message["type"] == "view":
                    self.view = message
                else:
                    self.heard.append(message)
        self._flush()

    def _flush(self) -> None:
        for data in self._protocol.data_to_send():
            self._socket.sendall(data)
