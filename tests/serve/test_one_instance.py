"""`karat serve` alone, over real sockets. Its rules and limits are in tests/lobby."""

import resource
import signal
import socket
import subprocess
from pathlib import Path

import pytest

from dev import servers


def test_players_on_every_transport_share_a_lobby(machine, tmp_path):
    chain, key = tmp_path / "chain.pem", tmp_path / "key.pem"
    request = "req -x509 -newkey ed25519 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    command = ["openssl", *request.split(), "-out", chain, "-keyout", key]
    subprocess.run(command, check=True, capture_output=True)
    schemes = ("ws", "wss", "tcp", "udp")
    server = machine.serve("--certificate", chain, "--key", key, listen=schemes)
    owner, *others = [
        machine.player(address, scheme, chain)
        for scheme, address in zip(schemes, server.addresses, strict=True)
    ]
    lobby = owner.enter("quick 4")
    for player in others:
        assert player.enter("quick 4") == lobby
        player.ask("ready", "changed")
        player.dial(owner, 1)
        assert player.reaches(owner, size=65536)
        assert owner.reaches(player)
    owner.tell("start")
    for player in (owner, *others):
        assert "[*ws wss tcp udp]" in player.wait_for("started")

    distrustful = machine.player(server.addresses[1], "x", answer="disconnected")
    assert "certificate" in distrustful.said[-1]


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_it_cleanly(machine, number):
    server = machine.serve()
    player = machine.player(server.addresses[0], "ada")
    server.process.send_signal(number)
    assert "the connection was closed" in player.wait_for("disconnected")
    server.wait_for("Stopped")
    assert server.process.wait(30) == 0


def test_the_limit_on_connections_holds_across_addresses(machine):
    server = machine.serve("--max-connections=1", listen=("ws", "tcp"))
    first = machine.player(server.addresses[0], "ada")
    second = machine.player(server.addresses[1], "bob", answer="disconnected")
    assert "no room" in second.said[-1]
    assert first.found() == []


def test_it_raises_its_limit_on_files(machine):
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (256, limits[1]))
    try:
        server = machine.serve("--max-connections=400")
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, limits)
    lines = Path(f"/proc/{server.process.pid}/limits").read_text()
    assert int(lines.partition("Max open files")[2].split()[0]) > 400


@pytest.mark.parametrize("scheme", ["ws", "tcp"])
def test_nonsense_is_hung_up_on(machine, scheme):
    server = machine.serve(listen=(scheme,))
    port = int(server.addresses[0].rpartition(":")[2])
    with socket.create_connection(("127.0.0.1", port), timeout=30) as stranger:
        stranger.sendall(b"\xff" * 64 + b"\r\n\r\n")
        while stranger.recv(4096):
            pass
    machine.player(server.addresses[0], "ada").enter("create 2")


@pytest.mark.parametrize(
    ("flag", "complaint"),
    [
        ("--listen=nowhere", "is not an address"),
        ("--listen=pigeon://127.0.0.1:0", "pigeon"),
        ("--valkey=http://:secret@127.0.0.1:1", "the Valkey address is not"),
        ("--max-connections=0", "the limit on connections is 0"),
        ("--lease=0", "the lease is 0"),
    ],
)
def test_a_wrong_flag_is_an_error(flag, complaint):
    command = [servers.KARAT, "serve", "--listen=ws://127.0.0.1:0", flag]
    result = subprocess.run(command, capture_output=True, text=True, timeout=30)
    assert result.returncode == 1
    assert complaint in result.stderr
    assert "secret" not in result.stderr
