"""A proxy on loopback that ends one version of TLS, in front of a plain port of the server's."""

import asyncio
import contextlib
import ssl
import threading
from pathlib import Path


async def pump(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    with contextlib.suppress(OSError), contextlib.closing(writer):
        while data := await reader.read(1 << 16):
            writer.write(data)


class TlsProxy:
    def __init__(self, upstream_port: int, identity: tuple[Path, Path],
                 version: ssl.TLSVersion) -> None:
        # For each handshake: the server's name that was asked for, and then the version and the
        # application protocol that were agreed on.
        self.names: list[str | None] = []
        self.agreed: list[tuple[str, str | None]] = []
        self._upstream_port = upstream_port

        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.minimum_version = context.maximum_version = version
        context.load_cert_chain(*identity)
        context.set_alpn_protocols(["h2"])
        context.sni_callback = lambda _socket, name, _context: self.names.append(name)

        self._loop = asyncio.new_event_loop()
        self._server = self._loop.run_until_complete(
            asyncio.start_server(self._relay, "127.0.0.1", 0, ssl=context))
        self.port = self._server.sockets[0].getsockname()[1]
        self._thread = threading.Thread(target=self._loop.run_forever)
        self._thread.start()

    async def _relay(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        session = writer.get_extra_info("ssl_object")
        self.agreed.append((session.version(), session.selected_alpn_protocol()))
        upstream = await asyncio.open_connection("127.0.0.1", self._upstream_port)
        await asyncio.gather(pump(reader, upstream[1]), pump(upstream[0], writer))

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._server.close()
        self._loop.run_until_complete(asyncio.gather(*asyncio.all_tasks(self._loop),
                                                     self._loop.create_task(asyncio.sleep(0))))
        self._loop.close()
