"""Karat's WebRTC against Chromium's. Each side is tests/webrtc/probe, and this carries signals."""

import json
import random
import re
import shutil
import socket
import struct
import subprocess
import time
from contextlib import ExitStack, suppress

import pytest

from dev.build import build_folder

RELIABLE, ORDERED, UNRELIABLE = CHANNELS = range(3)
OPENED, MESSAGE, SIGNAL, CLOSED = range(4)
HUNG_UP, KICKED, UNTRUSTED, BAD_MESSAGE, TOO_LARGE = 0, 2, 4, 9, 10
LARGEST = 65536
PATIENCE_SECONDS = 60
PAIRINGS = [("native", "browser"), ("browser", "native"), ("browser", "browser")]


class Side:
    """One end of a link. Its clock stands still, so a slow machine times nothing out."""

    def __init__(self, command, offers, servers):
        self.command = command
        self.signals, self.unsent = [], []
        self.received = {channel: [] for channel in CHANNELS}
        self.is_open = self.is_closing = False
        self.reason = None
        command(f"start {int(offers)} {' '.join(servers)}")

    def send(self, channel, data):
        self.command(f"send {channel} x{data.hex()}")

    def poll(self):
        closing, *events = self.command("poll 0").split(",")
        self.is_closing = closing == "1"
        for event in events:
            kind, channel, reason, data, text = event.split()
            if int(kind) == OPENED:
                self.is_open = True
            elif int(kind) == MESSAGE:
                self.received[int(channel)].append(bytes.fromhex(data[1:]))
            elif int(kind) == SIGNAL:
                self.signals.append(bytes.fromhex(text[1:]).decode())
                self.unsent.append(self.signals[-1])
            else:
                self.reason = int(reason)


class Pair:
    """`edit(side, signal)` gives what the other side is told, if anything."""

    def __init__(self, first, second, edit):
        self.sides = self.first, self.second = first, second
        self.edit = edit
        self.chores = []

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            assert time.monotonic() < deadline, [(side.reason, side.signals) for side in self.sides]
            for side, other in (self.sides, self.sides[::-1]):
                side.poll()
                while side.unsent:
                    if text := self.edit(side, side.unsent.pop(0)):
                        other.command(f"signal x{text.encode().hex()}")
            for chore in self.chores:
                chore()
            time.sleep(0.002)

    def open(self):
        self.until(lambda: all(side.is_open or side.reason is not None for side in self.sides))
        assert [side.reason for side in self.sides] == [None, None]
        return self

    def deliver(self, side, other, channel, data):
        """Sends again each second on an unreliable channel, where a busy machine may lose it."""
        due = 0

        def has_arrived():
            nonlocal due
            if time.monotonic() > due:
                side.send(channel, data)
                due = time.monotonic() + (PATIENCE_SECONDS if channel == RELIABLE else 1)
            return data in other.received[channel]

        self.until(has_arrived)

    def greet(self):
        for side in self.sides:
            side.send(RELIABLE, b"hello")
        self.until(lambda: all(side.received[RELIABLE] == [b"hello"] for side in self.sides))


@pytest.fixture(scope="module")
def page(browser):
    """One tab for all, which is much faster. Each test loads a new document in it."""
    with browser.page() as tab:
        yield tab


@pytest.fixture
def stack():
    with ExitStack() as opened:
        yield opened


@pytest.fixture
def pair(page, address_of, tmp_path, stack):
    """Starts two sides, each "native" or "browser". The first one offers."""
    shutil.copy(build_folder("web") / "bin" / "webrtc_probe.js", tmp_path)
    (tmp_path / "index.html").write_text(
        '<!doctype html><link rel="icon" href="data:,"><script src="webrtc_probe.js"></script>'
        "<script>const probes = [];</script>"
    )
    page.console.clear()
    page.go_to(address_of(tmp_path))

    def native():
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        process = subprocess.Popen([build_folder() / "bin" / "webrtc_probe"], text=True, **pipes)
        stack.callback(finish, process)

        def command(line):
            print(line, file=process.stdin, flush=True)
            return process.stdout.readline().strip()

        return command

    def finish(process):
        process.communicate(timeout=PATIENCE_SECONDS)
        assert process.returncode == 0

    def browser():
        index = page.evaluate("createProbe().then((probe) => probes.push(probe) - 1)")
        call = f"probes[{index}].ccall('probe_command', 'string', ['string'], [%s])"
        return lambda line: page.evaluate(call % json.dumps(line))

    def start(first, second, edit=lambda side, text: text, servers=()):
        kinds = {"native": native, "browser": browser}
        return Pair(
            Side(kinds[first](), True, servers), Side(kinds[second](), False, servers), edit
        )

    yield start
    assert page.errors == []


def loopback_socket(stack):
    opened = stack.enter_context(socket.socket(type=socket.SOCK_DGRAM))
    opened.bind(("127.0.0.1", 0))
    opened.setblocking(False)
    return opened


def datagrams(source):
    with suppress(BlockingIOError):
        while True:
            yield source.recvfrom(2048)


def candidates(side):
    """The address, port and type of each."""
    found = (text.split() for text in side.signals if text.startswith("candidate:"))
    return [(words[4], int(words[5]), words[7]) for words in found]


@pytest.mark.parametrize("kinds", PAIRINGS, ids="-".join)
def test_every_channel_carries_the_smallest_and_the_largest_message(pair, kinds):
    link = pair(*kinds).open()
    for side, other in (link.sides, link.sides[::-1]):
        assert {address for address, _, _ in candidates(side)} == {"127.0.0.1"}
        for channel in CHANNELS:
            sent = [bytes([channel]), random.Random(channel).randbytes(LARGEST)]
            for data in sent:
                link.deliver(side, other, channel, data)
            assert set(other.received[channel]) == set(sent)


@pytest.mark.parametrize("kinds", PAIRINGS, ids="-".join)
def test_a_reason_arrives_after_what_was_sent(pair, kinds):
    link = pair(*kinds).open()
    side, other = link.sides
    sent = [bytes([number]) * LARGEST for number in range(8)]
    for data in sent:
        side.send(RELIABLE, data)
    side.command(f"close {KICKED}")
    link.until(lambda: other.reason is not None and not side.is_closing)
    assert (side.reason, other.reason) == (None, KICKED)
    assert other.received[RELIABLE] == sent


@pytest.mark.parametrize("kinds", PAIRINGS[:2], ids="-".join)
def test_a_destroyed_provider_hangs_up(pair, kinds):
    link = pair(*kinds).open()
    link.first.command("stop")
    link.first.poll = lambda: None
    link.until(lambda: link.second.reason is not None)
    assert link.second.reason == HUNG_UP


@pytest.mark.parametrize("kinds", PAIRINGS[:2], ids="-".join)
def test_only_the_reliable_channel_sends_again(pair, stack, kinds):
    """Each side knows the other only by a socket of this test's, which can lose datagrams."""
    stand_ins, lose = {}, []

    def edit(side, text):
        if not text.startswith("candidate:"):
            return text
        port = stand_ins[side].getsockname()[1]
        return re.sub(r" \d+ typ", f" {port} typ", text)

    def forward():
        for side, other in (link.sides, link.sides[::-1]):
            for data, source in datagrams(stand_ins[other]):
                if source not in [each[:2] for each in candidates(side)] or not candidates(other):
                    continue
                if lose and len(data) > 1000:
                    lose.pop()
                else:
                    stand_ins[side].sendto(data, candidates(other)[0][:2])

    link = pair(*kinds, edit)
    stand_ins |= {side: loopback_socket(stack) for side in link.sides}
    link.chores.append(forward)
    link.open()
    side, other = link.sides
    lost = bytes(1000)
    for channel in CHANNELS:
        lose.append(True)
        side.send(channel, lost)
        link.until(lambda: not lose)
        link.deliver(side, other, channel, b"next")
    # By the time that the goodbye arrives, so would have anything that was sent again.
    side.command(f"close {KICKED}")
    link.until(lambda: other.reason == KICKED)
    assert other.received[RELIABLE] == [lost, b"next"]
    assert lost not in other.received[ORDERED] + other.received[UNRELIABLE]


@pytest.mark.parametrize("kinds", PAIRINGS[:2], ids="-".join)
def test_a_browser_that_hides_its_address_is_found_by_its_checks(pair, kinds):
    def hide(side, text):
        if side is link.sides[kinds.index("browser")] and text.startswith("candidate:"):
            return text.replace("127.0.0.1", "1f4712db-ea17-4bcf-a596-105139dfd8bf.local")
        return text

    link = pair(*kinds, hide)
    link.open().greet()


@pytest.mark.parametrize("deceived", [0, 1])
@pytest.mark.parametrize("kinds", PAIRINGS[:2], ids="-".join)
def test_a_wrong_fingerprint_is_refused(pair, kinds, deceived):
    def edit(side, text):
        if side is link.sides[deceived]:
            return text
        return re.sub(r"sha-256 \S+", "sha-256 " + ":".join(["AB"] * 32), text)

    link = pair(*kinds, edit)
    link.until(lambda: all(side.reason is not None for side in link.sides))
    assert link.sides[deceived].reason == UNTRUSTED
    assert not any(side.is_open for side in link.sides)


def test_a_browser_refuses_a_damaged_signal(pair):
    link = pair("native", "browser", lambda side, text: text.replace("a=ice-pwd", "a=ice"))
    link.until(lambda: all(side.reason is not None for side in link.sides))
    assert [side.reason for side in link.sides] == [BAD_MESSAGE, BAD_MESSAGE]


@pytest.mark.parametrize("other", ["native", "browser"])
@pytest.mark.parametrize(
    ("payload", "reason"),
    [
        (f"new Uint8Array({LARGEST + 1})", TOO_LARGE),
        ("new Uint8Array(0)", BAD_MESSAGE),
        ("'what'", BAD_MESSAGE),
    ],
    ids=["large", "empty", "text"],
)
def test_a_message_that_breaks_the_rules_ends_the_link(pair, page, other, payload, reason):
    page.evaluate(f"""{{
        const calls = RTCPeerConnection.prototype;
        const {{ setRemoteDescription, createDataChannel }} = calls;
        calls.setRemoteDescription = function ({{ type, sdp }}) {{
            sdp = sdp.replace("size:{LARGEST}", "size:{2 * LARGEST}");
            return setRemoteDescription.call(this, {{ type, sdp }});
        }};
        calls.createDataChannel = function (...options) {{
            const channel = createDataChannel.apply(this, options);
            window.firstChannel ??= channel;
            return channel;
        }};
    }}""")
    link = pair("browser", other).open()
    page.evaluate(f"firstChannel.send({payload})")
    link.until(lambda: all(side.reason is not None for side in link.sides))
    assert [side.reason for side in link.sides] == [reason, reason]


def test_a_stun_server_is_asked(pair, stack):
    server = loopback_socket(stack)
    seen_as = ("127.0.0.1", server.getsockname()[1])

    def answer():
        for request, source in datagrams(server):
            # MAPPED-ADDRESS, which suits both the older STUN that libnice asks in and the newer.
            mapped = struct.pack("!HHHH4s", 1, 8, 1, seen_as[1], socket.inet_aton(seen_as[0]))
            header = struct.pack("!HH", 0x0101, 12) + request[4:20]
            server.sendto(header + mapped, source)

    link = pair(
        "native",
        "browser",
        lambda side, text: None if text.startswith("candidate:") else text,
        servers=[f"stun:127.0.0.1:{seen_as[1]}"],
    )
    link.chores.append(answer)
    link.until(lambda: all((*seen_as, "srflx") in candidates(side) for side in link.sides))


@pytest.fixture
def turn_server(tmp_path):
    # Not installed for the tests, since Debian's package starts a server on every interface.
    if not shutil.which("turnserver"):
        pytest.skip("this test needs coturn's turnserver")
    with ExitStack() as stack:
        port = loopback_socket(stack).getsockname()[1]
    options = (
        f"-n --listening-ip=127.0.0.1 --relay-ip=127.0.0.1 --listening-port={port} --no-cli "
        "--no-tcp --no-tls --no-dtls --allow-loopback-peers --lt-cred-mech --user=ann:secret "
        "--realm=karat --relay-threads=1 --log-file=stdout --pidfile=pid --db=users"
    )
    command = ["turnserver", *options.split()]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.DEVNULL) as server:
        yield f"turn:ann:secret@127.0.0.1:{port}"
        server.kill()


@pytest.mark.parametrize("kinds", [("native", "native"), *PAIRINGS[:2]], ids="-".join)
def test_a_turn_server_relays(turn_server, pair, kinds):
    def only_relays(side, text):
        return None if text.startswith("candidate:") and "typ relay" not in text else text

    pair(*kinds, only_relays, servers=[turn_server]).open().greet()
