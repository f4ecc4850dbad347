"""A company's network: the only way to a stand-in is a proxy that wants a password."""

import base64
import select
import socket
import threading
from contextlib import contextmanager, suppress
from socketserver import StreamRequestHandler, ThreadingTCPServer

from tests.standins.serving import is_local

CREDENTIALS = "me:hunter2"


@contextmanager
def proxy(*servers):
    """Yields its host and port. Meanwhile, these servers drop whatever does not come through it."""
    ports = set()

    class Tunnel(StreamRequestHandler):
        rbufsize = 0

        def handle(self):
            method, target, _ = self.rfile.readline().decode().split()
            head = b"".join(iter(self.rfile.readline, b"\r\n"))
            if base64.b64encode(CREDENTIALS.encode()) not in head:
                self.wfile.write(b"HTTP/1.1 407 Proxy Authentication Required\r\n\r\n")
            elif method != "CONNECT" or not is_local(f"//{target}"):
                self.wfile.write(b"HTTP/1.1 403 Forbidden\r\n\r\n")
            else:
                with suppress(OSError), socket.create_connection(target.split(":")) as server:
                    ports.add(server.getsockname()[1])
                    self.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n")
                    _relay({self.connection: server, server: self.connection})

    with ThreadingTCPServer(("127.0.0.1", 0), Tunnel) as listening:
        listening.daemon_threads = True
        threading.Thread(target=listening.serve_forever, daemon=True).start()
        for server in servers:
            server.admitted = ports
        try:
            yield f"127.0.0.1:{listening.server_address[1]}"
        finally:
            listening.shutdown()


def _relay(other_end):
    while True:
        for ready in select.select(list(other_end), [], [])[0]:
            if not (data := ready.recv(65_536)):
                return
            other_end[ready].sendall(data)
