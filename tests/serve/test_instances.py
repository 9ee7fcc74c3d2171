"""Several instances of `karat serve` on a real Valkey."""

import signal
import socket

import pytest

# The test has to wait for it, and a busy machine must not pass it by chance.
SHORT_LEASE = "--lease=2"
LONG_LEASE = "--lease=120"


def start(machine, valkey, lease=LONG_LEASE):
    return machine.serve(f"--valkey={valkey.address}", lease)


def command(valkey, line):
    with socket.create_connection(("127.0.0.1", valkey.port), timeout=30) as connection:
        connection.sendall(line.encode() + b"\r\n")
        return connection.recv(4096).decode().strip()


def meet(machine, first, second):
    ada = machine.player(first.addresses[0], "ada")
    bob = machine.player(second.addresses[0], "bob")
    bob.enter(f"join {ada.enter('create 4')}")
    bob.dial(ada, 1)
    return ada, bob


@pytest.fixture
def valkey(machine):
    return machine.valkey()


def test_they_share_lobbies_and_relay(machine, valkey):
    ada, bob = meet(machine, start(machine, valkey), start(machine, valkey))
    assert ada.reaches(bob, count=250)
    assert bob.reaches(ada, count=30, size=65536)
    assert "owner" in bob.ask("start", "refused")
    bob.ask("ready", "changed")
    ada.ask("start", "started")
    assert "[*ada bob]" in bob.wait_for("started")

    bob.tell("send 1 7\nleave")
    assert ada.wait_for("message", "closed") == "message 0 7"
    assert "left the lobby" in ada.wait_for("closed")


def test_races_are_safe(machine, valkey):
    instances = [start(machine, valkey), start(machine, valkey)]
    owner, *players = [machine.player(instances[n % 2].addresses[0], f"p{n}") for n in range(9)]

    def all_at_once(request):
        # Valkey holds the requests back, so that each instance has some under way.
        command(valkey, "CLIENT PAUSE 100")
        for player in players:
            player.tell(request)
        return [player.wait_for("entered", "refused") for player in players]

    answers = all_at_once(f"join {owner.enter('create 2')}")
    assert sum("entered" in answer for answer in answers) == 1
    assert sum("is full" in answer for answer in answers) == 7

    owner.ask("leave", "left")
    players[["entered" in answer for answer in answers].index(True)].ask("leave", "left")
    assert len({answer.split()[1] for answer in all_at_once("quick 8")}) == 1


def test_a_late_instance_finds_the_lobbies_and_the_store_stays_small(machine, valkey):
    first = start(machine, valkey)
    owners = [machine.player(first.addresses[0], f"p{n}") for n in range(3)]
    lobbies = [owner.enter("create 4") for owner in owners]
    for owner in owners:
        owner.tell("\n".join(f"tag round {number}" for number in range(120)))
        owner.found()
    assert int(command(valkey, "LLEN karat:1:changes").lstrip(":")) < 200

    late = machine.player(start(machine, valkey).addresses[0], "late")
    assert sorted(late.found()) == sorted(f"{lobby}:1:round=119" for lobby in lobbies)
    late.enter(f"join {lobbies[0]}")
    late.dial(owners[0], 1)
    assert late.reaches(owners[0])


@pytest.mark.parametrize(
    ("number", "lease"), [(signal.SIGKILL, SHORT_LEASE), (signal.SIGTERM, LONG_LEASE)]
)
def test_losing_one_leaves_the_other_serving(machine, valkey, number, lease):
    doomed, other = start(machine, valkey, lease), start(machine, valkey, "--lease=5")
    ada, bob = meet(machine, doomed, other)
    cy = machine.player(other.addresses[0], "cy")
    lobby = cy.enter("quick 4")
    doomed.process.send_signal(number)
    ada.wait_for("disconnected")
    bob.wait_for("[*bob cy]")
    assert "left the lobby" in bob.wait_for("closed")
    cy.dial(bob, 2)
    assert cy.reaches(bob)
    assert ada.ask(f"connect {other.addresses[0]} ada", "connected").startswith("connected")
    assert ada.enter("quick 4") == lobby


@pytest.mark.parametrize("mishap", ["restart", "cut", "emptied", "frozen"])
def test_a_lost_valkey_gives_refusals_and_then_recovery(machine, valkey, mishap):
    lease = SHORT_LEASE if mishap == "frozen" else LONG_LEASE
    instances = [start(machine, valkey, lease), start(machine, valkey, lease)]
    ada, bob = meet(machine, *instances)
    if mishap == "restart":
        valkey.kill()
    elif mishap == "frozen":
        valkey.process.send_signal(signal.SIGSTOP)
    else:
        command(valkey, "CLIENT KILL TYPE pubsub" if mishap == "cut" else "FLUSHALL")
    if mishap in ("frozen", "emptied"):
        ada.tell("search")
    for player in (ada, bob):
        assert "cannot reach its store" in player.wait_for("left")
        player.wait_for("closed")
    if mishap in ("restart", "frozen"):
        assert "cannot reach its store" in bob.ask("create 2", "refused", "entered")

    if mishap == "restart":
        machine.valkey(port=valkey.port)
    elif mishap == "frozen":
        valkey.process.send_signal(signal.SIGCONT)
    for instance in instances:
        instance.wait_for("Ready")
    ada.found()  # By its answer, her instance has retired what it was before.
    assert bob.found() == []
    bob.enter(f"join {ada.enter('create 2')}")
    bob.dial(ada, 1)
    assert bob.reaches(ada)


def test_a_password_is_used(machine):
    valkey = machine.valkey("--requirepass", "sesame")
    address = f"127.0.0.1:{valkey.port}"
    machine.serve(f"--valkey=redis://:wrong@{address}", ready=False).wait_for("WRONGPASS")
    server = machine.serve(f"--valkey=redis://:sesame@{address}")
    machine.player(server.addresses[0], "ada").enter("create 2")
