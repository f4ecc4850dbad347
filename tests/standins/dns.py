"""Docker's DNS for one service: any name leads to the addresses of its running copies."""

import socket
import struct
import threading
from contextlib import contextmanager
from socketserver import UDPServer


@contextmanager
def dns(addresses):
    """Yields the server's address. The list may be changed meanwhile."""

    def answer(request, client, _):
        query, udp = request
        question = query[12 : query.index(b"\0", 12) + 5]
        found = list(addresses) if question.endswith(b"\0\1\0\1") else []  # IPv4 only
        header = query[:2] + struct.pack(">5H", 0x8580, 1, len(found), 0, 0)
        record = struct.pack(">3HIH", 0xC00C, 1, 1, 600, 4)
        udp.sendto(
            header + question + b"".join(record + socket.inet_aton(a) for a in found), client
        )

    with UDPServer(("127.0.0.1", 0), answer) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"127.0.0.1:{server.server_address[1]}"
        finally:
            server.shutdown()
