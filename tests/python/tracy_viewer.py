"""Runs a game with KARAT_TRACY, and prints what a viewer gets from it. It needs a network namespace
of its own, since Tracy's library announces itself by broadcast."""

import fcntl
import json
import socket
import struct
import sys
from pathlib import Path

import karat

PORT = 8086
PROTOCOL = 76  # That of Tracy 0.13.
WELCOME_SIZE = 1170


def bring_up_loopback():
    assert [name for _, name in socket.if_nameindex()] == ["lo"]
    set_flags, up = 0x8914, 1
    with socket.socket() as any_socket:
        fcntl.ioctl(any_socket, set_flags, struct.pack("16sH22x", b"lo", up))


def listening_addresses():
    files = [Path("/proc/net", name) for name in ("tcp", "tcp6")]
    rows = [row.split() for file in files if file.exists() for row in file.read_text().splitlines()]
    return [row[1] for row in rows if row[3] == "0A"]


def inflate(block, out):
    """Appends a block of LZ4, which may refer to those before it."""
    source = iter(block)

    def length(start):
        more = 255 if start == 15 else 0
        while more == 255:
            more = next(source)
            start += more
        return start

    for token in source:
        out.extend([next(source) for _ in range(length(token >> 4))])
        if (low := next(source, None)) is not None:
            distance = low + (next(source) << 8)
            for _ in range(length(token & 15) + 4):
                out.append(out[-distance])


def capture(game, last_name):
    with socket.create_connection(("127.0.0.1", PORT), timeout=30) as link:
        link.sendall(b"TracyPrf" + struct.pack("<I", PROTOCOL))
        stream = link.makefile("rb")
        assert stream.read(1) == b"\1", "this is another version of Tracy"
        stream.read(WELCOME_SIZE)
        for _ in range(5):
            game.step()
        game.profiler.begin_zone(last_name)
        game.profiler.end_zone()
        events = bytearray()
        while last_name.encode() not in events:
            inflate(stream.read(int.from_bytes(stream.read(4), "little")), events)
        return bytes(events)


def main():
    bring_up_loopback()
    game = karat.Game()

    @game.fixed_update
    def think(dt):
        game.profiler.begin_zone("plan the route")

    if not game.profiler.enabled:
        print(json.dumps({"goes on": game.step()}))
        return
    while not (addresses := listening_addresses()):
        pass
    events = capture(game, "the end")
    names = {name: events.count(name.encode() + b"\0") for name in sys.argv[1:]}
    print(json.dumps({"addresses": addresses} | names))


if __name__ == "__main__":
    main()
