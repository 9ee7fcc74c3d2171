"""The protocol itself, line by line."""

import json
import signal
from pathlib import Path

import pytest
from clients import PATIENCE, RIG, STATELESS, Wire, request, tool_call, wait_until
from mcp_types.methods import validate_server_result
from mcp_types.version import HANDSHAKE_PROTOCOL_VERSIONS, KNOWN_PROTOCOL_VERSIONS

PING = request("ping", "ping")
PONG = {"jsonrpc": "2.0", "id": "ping", "result": {}}
FOR_EVER = 10**12
FEATURES = {
    "tools/list": {},
    "tools/call": {"name": "search_docs", "arguments": {"query": "timer"}},
    "resources/list": {},
    "resources/templates/list": {},
    "resources/read": {"uri": "karat://index"},
}


@pytest.fixture
def wire(folder):
    with Wire(folder) as opened:
        yield opened


def initialize(wire, version="2025-11-25"):
    client = {"name": "test", "version": "1"}
    hello = request(0, "initialize", protocolVersion=version, capabilities={}, clientInfo=client)
    result = wire.exchange(hello)["result"]
    wire.write({"jsonrpc": "2.0", "method": "notifications/initialized"})
    return result


def cancel(id_):
    return {"jsonrpc": "2.0", "method": "notifications/cancelled", "params": {"requestId": id_}}


@pytest.mark.parametrize("version", HANDSHAKE_PROTOCOL_VERSIONS)
def test_each_revision_with_a_handshake_is_served(wire, version):
    hello = initialize(wire, version)
    validate_server_result("initialize", version, hello)
    assert hello["protocolVersion"] == version
    assert "run_until" in hello["instructions"]
    for method, params in FEATURES.items():
        result = wire.exchange(request(1, method, **params))["result"]
        validate_server_result(method, version, result)
    assert wire.exchange(request(2, "resources/read", uri="karat://no"))["error"]["code"] == -32002

    search = request(3, "tools/call", **FEATURES["tools/call"])
    answer = wire.exchange([PING, cancel(99), search, 5])
    if version == "2025-03-26":
        assert [(each["id"], "result" in each) for each in answer] == [
            ("ping", True),
            (3, True),
            (None, False),
        ]
    else:
        assert answer["error"]["code"] == -32600


def test_an_unknown_revision_is_offered_the_latest_with_a_handshake(wire):
    assert wire.exchange(PING) == PONG
    assert "initialize first" in wire.exchange(request(1, "tools/list"))["error"]["message"]
    assert initialize(wire, "2099-01-01")["protocolVersion"] == HANDSHAKE_PROTOCOL_VERSIONS[-1]


def test_the_stateless_revision_is_served(wire):
    for method, params in {**FEATURES, "server/discover": {}}.items():
        result = wire.exchange(request(1, method, **params, _meta=STATELESS))["result"]
        validate_server_result(method, "2026-07-28", result)
        assert result["resultType"] == "complete"
        assert result["_meta"]["io.modelcontextprotocol/serverInfo"]["name"] == "karat"
    assert sorted(result["supportedVersions"]) == list(KNOWN_PROTOCOL_VERSIONS)

    def error(method, meta, **params):
        return wire.exchange(request(2, method, **params, _meta=meta))["error"]

    version_key = next(iter(STATELESS))
    refusal = error("tools/list", {**STATELESS, version_key: "2099-01-01"})
    assert refusal["code"] == -32022
    assert refusal["data"] == {"supported": result["supportedVersions"], "requested": "2099-01-01"}
    assert error("tools/list", {version_key: "2026-07-28"})["code"] == -32602
    assert error("resources/read", STATELESS, uri="karat://no")["code"] == -32602
    assert error("ping", STATELESS)["code"] == -32601


def test_malformed_lines_get_errors_and_leave_the_game_running(wire):
    def nested(depth):
        return request(1, "ping", deep=json.loads("[" * (depth - 2) + "]" * (depth - 2)))

    def of_size(size):
        return json.dumps(PING).encode().ljust(size)

    initialize(wire)
    game = wire.call("launch", **RIG)["game"]
    for line, code, id_ in [
        (b"hello", -32700, None),
        (b'{"jsonrpc": "2.0", "id": 1, "method": "ping"', -32700, None),
        (b'{"jsonrpc": "2.0", "id": 1, "method": "\xff\xfe"}', -32700, None),
        (b'{"jsonrpc": "2.0", "id": 1e999, "method": "ping"}', -32700, None),
        (json.dumps(PING).encode() + b"\0 and more", -32700, None),
        (b"[" * 500_000, -32600, None),
        (nested(65), -32600, None),
        (request(1, "ping", many=[0] * 10_000), -32600, None),
        (of_size(2**20 + 1), -32600, None),
        (of_size(3 * 2**20), -32600, None),
        (b"7", -32600, None),
        (b"null", -32600, None),
        ([], -32600, None),
        ({"id": 1, "method": "ping"}, -32600, 1),
        ({"jsonrpc": "2.0", "id": 1, "method": 5}, -32600, 1),
        (request(None, "ping"), -32600, None),
        (request(1.5, "ping"), -32600, None),
        (request("a", "prompts/list"), -32601, "a"),
        ({**PING, "params": [1]}, -32602, "ping"),
        (request(1, "initialize"), -32602, 1),
        (request(1, "tools/call"), -32602, 1),
        (request(1, "tools/call", name="step", arguments=[]), -32602, 1),
        (tool_call(1, "hash_state", game=game), -32602, 1),
        (request(1, "resources/list", cursor="7"), -32602, 1),
        (request(1, "resources/read", uri=4), -32602, 1),
    ]:
        answer = wire.exchange(line)
        assert (answer["error"]["code"], answer["id"]) == (code, id_), str(line)[:100]

    for unanswered in [
        b" \r",
        cancel("nobody"),
        {"jsonrpc": "2.0", "method": "notifications/cancelled"},
        {"jsonrpc": "2.0", "method": "notifications/unheard_of"},
        {"jsonrpc": "2.0", "id": 8, "result": {}},
    ]:
        wire.write(unanswered)
    assert wire.exchange(of_size(2**20)) == PONG
    assert wire.exchange(nested(64))["result"] == {}
    assert wire.call("step", game=game)["tick"] == 1


def test_a_long_call_tells_its_progress_and_can_be_cancelled(wire):
    game = wire.call("launch", **RIG)["game"]
    wire.write(tool_call(1, "step", {"progressToken": "p"}, game=game, ticks=FOR_EVER))
    wire.write(tool_call(2, "despawn", game=game, entity="Walker"))
    first, second = wire.read()["params"], wire.read()["params"]
    assert first["progressToken"] == "p"
    assert second["progress"] > first["progress"] > 0

    def next_answer():
        while "id" not in (message := wire.read()):
            pass
        return message

    wire.write(PING)
    assert next_answer() == PONG
    wire.write(cancel(2))
    wire.write(cancel(1))
    wire.write(tool_call(3, "status", game=game))
    answer = next_answer()
    status = answer["result"]["structuredContent"]
    assert (answer["id"], status["paused"], status["entities"]) == (3, True, 1)
    assert wire.call("step", game=game)["tick"] == status["tick"] + 1 > 1


def test_a_cancelled_launch_leaves_nothing(wire, folder):
    note = folder / "process"
    wire.write(tool_call(1, "launch", command=["sh", "-c", "echo $$ > process; exec sleep 600"]))
    wait_until(lambda: note.exists() and note.read_text())
    wire.write(cancel(1))
    assert wire.call("search_docs", query="timer")["total"] > 0
    assert not Path("/proc", note.read_text().strip()).exists()
    assert not list((folder / "temporary").iterdir())


@pytest.mark.parametrize(
    ("ending", "fault"), [(None, ""), (signal.SIGINT, ""), (signal.SIGTERM, "hang")]
)
def test_the_end_leaves_no_game_and_no_folder(wire, folder, ending, fault):
    idle = wire.call("launch", **RIG, environment={"KARAT_REPORT": "report.json"})["game"]
    busy = wire.call("launch", **RIG, environment={"FAULT": fault})["game"]
    processes = [wire.call("output", game=game)["lines"][-1].split()[1] for game in (idle, busy)]
    assert all(Path("/proc", process).exists() for process in processes)
    assert len(list((folder / "temporary").iterdir())) == 2
    wire.write(tool_call(1, "step", game=busy, ticks=FOR_EVER))
    assert wire.exchange(PING) == PONG
    if fault:
        wait_until((folder / "hanging").exists)

    if ending:
        wire.process.send_signal(ending)
    else:
        wire.process.stdin.close()
    assert wire.process.wait(PATIENCE / 4) == 0
    assert wire.process.stdout.read() == b""
    assert not any(Path("/proc", process).exists() for process in processes)
    assert not list((folder / "temporary").iterdir())
    assert (folder / "report.json").exists(), "the idle game was killed, and not asked to quit"
