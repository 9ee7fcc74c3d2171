"""The browser's WebSocket provider, in Chromium, against the native ws and wss servers."""

import base64
import hashlib
import json
import shutil
import subprocess
import time
from contextlib import ExitStack

import pytest

from dev import chromium
from dev.build import build_folder

SERVER = build_folder() / "bin" / "websocket_server_probe"
# The sizes of the messages that the server takes as orders.
KICK, FLOOD = 101, 102
RELIABLE = 0
FINISHED = 1


class Probe:
    """Calls the functions of tests/transport/probes/browser_probe.cpp."""

    def __init__(self, tab, site):
        self.tab = tab
        tab.go_to(site)
        tab.wait_for("window.probe")

    def call(self, name, *arguments, gives="number"):
        types = ["string" if isinstance(each, str) else "number" for each in arguments]
        return self.tab.evaluate(
            f"probe.ccall(...{json.dumps([f'probe_{name}', gives, types, arguments])})"
        )

    def poll(self, now=0):
        self.call("flush")
        return self.call("poll", now, gives="string").splitlines()

    def events(self, count):
        found = []
        deadline = time.monotonic() + chromium.PATIENCE_SECONDS
        while len(found) < count and time.monotonic() < deadline:
            found += self.poll()
        return found

    def join(self, address):
        link = self.call("connect", address)
        assert self.events(1) == ["opened"]
        return link


@pytest.fixture(scope="module")
def site(tmp_path_factory, address_of):
    folder = tmp_path_factory.mktemp("websocket")
    shutil.copy(build_folder("web") / "bin" / "websocket_browser_probe.js", folder)
    (folder / "index.html").write_text("""<!doctype html>
        <meta charset="utf-8">
        <link rel="icon" href="data:,">
        <script src="websocket_browser_probe.js"></script>
        <script>createProbe().then((made) => (window.probe = made))</script>""")
    return address_of(folder)


@pytest.fixture
def probe(page, site):
    return Probe(page, site)


@pytest.fixture
def serve():
    """Starts a server, which has room for one link on ws. Gives its process and its address."""
    with ExitStack() as servers:

        def start(scheme="ws", *files):
            command = [SERVER, f"{scheme}://127.0.0.1:0/play", *files]
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
            server = servers.enter_context(subprocess.Popen(command, encoding="utf-8", **pipes))
            return server, server.stdout.readline().strip()

        yield start


@pytest.fixture
def certificate(tmp_path):
    """Its file and its key's. It is signed by itself."""
    files = tmp_path / "certificate.pem", tmp_path / "key.pem"
    request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -noenc -subj /CN=test"
    options = ["-addext", "subjectAltName=IP:127.0.0.1", "-out", files[0], "-keyout", files[1]]
    subprocess.run([*request.split(), *options], check=True, capture_output=True)
    return files


def check_messages_and_reasons(probe, server, address):
    link = probe.join(address)
    sent = [(size, channel) for size in (1, 200, 65536) for channel in range(3)]
    for size, channel in sent:
        probe.call("send", link, channel, size)
        assert probe.events(1) == [f"{size} bytes on {channel}"]

    sizes = range(30000, 30040)
    for size in sizes:
        probe.call("send", link, RELIABLE, size)
    assert probe.events(len(sizes)) == [f"{size} bytes on 0" for size in sizes]

    probe.call("send", link, RELIABLE, KICK)
    assert probe.events(2) == [f"{KICK} bytes on 0", "the host sent the player away"]

    probe.call("close", probe.join(address), FINISHED)
    assert server.stdout.readline() == "the match is over\n"
    assert probe.poll() == []
    assert probe.tab.errors == []


def test_ws_carries_messages_and_reasons_both_ways(probe, serve):
    check_messages_and_reasons(probe, *serve())


@pytest.mark.usefixtures("browser")
def test_wss_does_too_with_a_certificate_that_the_browser_trusts(site, serve, certificate):
    public_key = subprocess.check_output(
        ["openssl", "pkey", "-in", certificate[1], "-pubout", "-outform", "DER"]
    )
    pin = base64.b64encode(hashlib.sha256(public_key).digest()).decode()
    with (
        chromium.launch(f"--ignore-certificate-errors-spki-list={pin}") as trusting,
        trusting.page() as tab,
    ):
        check_messages_and_reasons(Probe(tab, site), *serve("wss", *certificate))


def test_the_browser_refuses_any_other_certificate(probe, serve, certificate):
    probe.call("connect", serve("wss", *certificate)[1])
    assert probe.events(1) == ["nothing answered at that address"]
    assert "ERR_CERT_AUTHORITY_INVALID" in probe.tab.log


def test_a_full_server_says_so(probe, serve):
    _, address = serve()
    probe.join(address)
    probe.call("connect", address)
    assert probe.events(1) == ["there is no room for another player"]


def test_a_server_that_dies_is_a_lost_link_and_then_unreachable(probe, serve):
    server, address = serve()
    probe.join(address)
    server.kill()
    server.wait()
    assert probe.events(1) == ["the connection was lost"]
    probe.call("connect", address)
    assert probe.events(1) == ["nothing answered at that address"]


def test_a_tab_that_is_closed_ends_its_link(browser, site, serve):
    server, address = serve()
    with browser.page() as tab:
        Probe(tab, site).join(address)
    assert server.stdout.readline().startswith("the connection was ")


def test_a_page_that_does_not_poll_holds_only_so_much(probe, serve):
    server, address = serve()
    probe.call("send", probe.join(address), RELIABLE, FLOOD)
    probe.call("flush")
    assert server.stdout.readline() == "the connection was closed\n"
    polls = list(iter(probe.poll, []))
    assert polls[-1][-1] == "messages came too fast"
    assert 50 < sum(map(len, polls)) <= 65
    assert max(map(len, polls)) <= 5


def test_a_program_without_the_plugin_says_what_is_missing(tmp_path):
    moved = shutil.copy(SERVER, tmp_path)
    folders = subprocess.check_output(["patchelf", "--print-rpath", moved], encoding="utf-8")
    others = [each for each in folders.strip().split(":") if each != str(build_folder() / "lib")]
    subprocess.run(["patchelf", "--set-rpath", ":".join(others), moved], check=True)
    result = subprocess.run(
        [moved, "ws://127.0.0.1:0"], input="", capture_output=True, encoding="utf-8"
    )
    assert result.returncode == 1
    assert "has sockets: false" in result.stderr
    assert "cannot be used: libkarat-sockets.so" in result.stderr
