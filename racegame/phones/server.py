"""Serves the page and carries the phones' messages, on a thread of its own. It knows nothing of the party."""

import asyncio
import errno
import logging
import socket
import threading
import time
from collections import deque
from collections.abc import Sequence
from http import HTTPStatus

import msgspec
from websockets import CloseCode, ConnectionClosed, Headers, Request, Response
from websockets.asyncio.server import ServerConnection, broadcast, serve

from racegame.errors import GameError
from racegame.phones import limits, site
from racegame.phones.addresses import with_port
from racegame.phones.messages import Answer, FromPhone, Ping, Pong

USUAL_PORT = 8765
SOCKET_PATH = "/socket"
OPENING_SECONDS = 5  # that a connection has to ask for something
PING_SECONDS = 5  # a phone that misses one has gone
CLOSING_SECONDS = 0.2  # that a phone has to agree, so that a sleeping one cannot hold up the game

_DECODER: msgspec.json.Decoder[FromPhone] = msgspec.json.Decoder(FromPhone)
_SILENT = logging.Logger("phones", logging.CRITICAL + 1)  # browsers often open connections and drop them


class Line:
    """One open page. The server's thread puts its messages in `inbox`, and the game's takes them out."""

    def __init__(self, address: str) -> None:
        self.address = address
        self.inbox: deque[FromPhone] = deque()


class Server:
    """Listens on one address until `stop`. Its public methods are for the game's thread."""

    def __init__(self, ip: str, port: int, portraits: site.Portraits) -> None:
        """It takes any free port if that one is in use. Raises GameError if it cannot listen there."""
        listener = _listener(ip, port)
        self.ip = ip
        self.port: int = listener.getsockname()[1]
        self._portraits = portraits
        self._connections: dict[Line, ServerConnection] = {}
        self._transports: dict[asyncio.Transport, str] = {}  # of all that is open, with the address of each
        self._loop = asyncio.new_event_loop()
        self._stopping = asyncio.Event()
        self._thread = threading.Thread(target=self._run, args=(listener,), daemon=True)
        self._thread.start()

    def lines(self) -> list[Line]:
        """Return the pages that are connected, the oldest first."""
        return list(self._connections)

    def send(self, messages: Sequence[tuple[Line, bytes]]) -> None:
        """Send each its JSON, without waiting."""
        if messages:
            self._loop.call_soon_threadsafe(self._send, messages)

    def stop(self) -> None:
        """Close every connection and the port."""
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()

    def _run(self, listener: socket.socket) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(listener))

    async def _serve(self, listener: socket.socket) -> None:
        async with serve(
            self._talk,
            sock=listener,
            process_request=self._answer_request,
            create_connection=self._counted_connection(),
            max_size=limits.LARGEST_MESSAGE_BYTES,
            open_timeout=OPENING_SECONDS,
            ping_interval=PING_SECONDS,
            ping_timeout=PING_SECONDS,
            close_timeout=CLOSING_SECONDS,
            compression=None,
            server_header=None,
            logger=_SILENT,
        ) as server:
            await self._stopping.wait()
            server.close()
            self._loop.call_later(CLOSING_SECONDS / 4, self._drop_all)

    def _drop_all(self) -> None:
        for transport in list(self._transports):
            transport.abort()

    def _counted_connection(self) -> type[ServerConnection]:
        """Return a kind of connection that drops itself if there are too many."""
        transports = self._transports

        class Counted(ServerConnection):
            def connection_made(self, transport: asyncio.BaseTransport) -> None:
                super().connection_made(transport)
                address = _address_of(self)
                from_there = list(transports.values()).count(address)
                is_full = len(transports) >= limits.MOST_CONNECTIONS
                if is_full or from_there >= limits.MOST_CONNECTIONS_FROM_ONE_ADDRESS:
                    self.transport.abort()
                else:
                    transports[self.transport] = address

            def connection_lost(self, exc: Exception | None) -> None:
                transports.pop(self.transport, None)
                super().connection_lost(exc)

        return Counted

    async def _answer_request(self, connection: ServerConnection, request: Request) -> Response | None:
        """Return a file or a refusal, or None to let a socket open.

        Another site's page gives itself away by its origin, or by the name under which it reached us.
        """
        host = with_port(self.ip, self.port)
        is_from_our_page = request.headers.get_all("Origin") in ([], [f"http://{host}"])
        if request.headers.get_all("Host") != [host] or not is_from_our_page:
            return connection.respond(HTTPStatus.FORBIDDEN, "Use the address that is on the big screen.\n")
        if request.path == SOCKET_PATH:
            return None
        file = await asyncio.to_thread(site.file_at, request.path, self._portraits)
        if file is None:
            return connection.respond(HTTPStatus.NOT_FOUND, "Check the address that is on the big screen.\n")
        return _response(file, host)

    async def _talk(self, connection: ServerConnection) -> None:
        line = Line(_address_of(connection))
        allowance = limits.Allowance(time.monotonic())
        self._connections[line] = connection
        try:
            async for data in connection:
                if not allowance.take(time.monotonic()) or len(line.inbox) >= limits.MESSAGES_AT_ONCE:
                    await connection.close(CloseCode.POLICY_VIOLATION, "too many messages")
                    break
                self._take(line, data)
        except ConnectionClosed:
            pass  # phones come and go
        finally:
            del self._connections[line]

    def _take(self, line: Line, data: str | bytes) -> None:
        try:
            message = _DECODER.decode(data)
        except (msgspec.MsgspecError, UnicodeError, RecursionError) as error:
            refusal = Answer(number=None, refusal=f"The game could not read that: {error}.")
            self._send([(line, msgspec.json.encode(refusal))])
            return
        if isinstance(message, Ping):
            self._send([(line, msgspec.json.encode(Pong()))])
        else:
            line.inbox.append(message)

    def _send(self, messages: Sequence[tuple[Line, bytes]]) -> None:
        for line, data in messages:
            if connection := self._connections.get(line):
                broadcast([connection], data.decode())  # which, unlike `send`, never waits for a slow phone


def _address_of(connection: ServerConnection) -> str:
    """Return where a connection comes from, which is unknown if it was dropped as it was made."""
    remote = connection.remote_address
    return str(remote[0]) if remote else ""


def _listener(ip: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in ip else socket.AF_INET
    try:
        return socket.create_server((ip, port), family=family)
    except OSError as error:
        if error.errno == errno.EADDRNOTAVAIL:
            raise GameError(
                f"Phones cannot be turned on: {ip} is not an address of this computer."
            ) from error
        if port:
            return _listener(ip, port=0)
        raise GameError(f"Phones cannot be turned on at {ip}: {error.strerror}.") from error


def _response(file: site.File, host: str) -> Response:
    policy = f"default-src 'self'; connect-src ws://{host}; frame-ancestors 'none'; base-uri 'none'"
    headers = {
        "Content-Type": file.content_type,
        "Content-Length": str(len(file.content)),
        "Cache-Control": "max-age=86400" if file.may_be_kept else "no-store",
        "Connection": "close",
        "Content-Security-Policy": policy,
        "Referrer-Policy": "same-origin",
        "X-Content-Type-Options": "nosniff",
    }
    return Response(HTTPStatus.OK.value, HTTPStatus.OK.phrase, Headers(headers), file.content)
