"""Serves the site, for trying it out."""

import socket
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

LOOPBACK, EVERY_ADDRESS = "127.0.0.1", "0.0.0.0"
NO_ONE = ("192.0.2.1", 9)  # reserved for examples


class SiteHandler(SimpleHTTPRequestHandler):
    """Has the browser ask every time, so that a new build shows."""

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()


def _own_address() -> str:
    """The one on the way out of this machine. Connecting a datagram socket sends nothing."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(NO_ONE)
        return str(probe.getsockname()[0])
    return socket.gethostname()


def serve(folder: Path, port: int, lan: bool) -> None:
    try:
        server = ThreadingHTTPServer((EVERY_ADDRESS if lan else LOOPBACK, port), partial(SiteHandler, directory=folder))
    except (OSError, OverflowError) as error:
        raise SystemExit(f"Cannot serve on port {port}: {error}. Choose another with --port.") from None
    print(f"Blackjack is at http://{LOOPBACK}:{server.server_port}/", flush=True)
    if lan:
        print(f"On a phone in the same network: http://{_own_address()}:{server.server_port}/", flush=True)
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()
