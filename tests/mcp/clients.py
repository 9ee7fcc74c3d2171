"""Two ways to talk to `karat mcp`: through the official client, and line by line."""

import base64
import io
import json
import os
import select
import subprocess
import time
from contextlib import contextmanager
from functools import partial

from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters
from PIL import Image

from dev.build import build_folder

BIN = build_folder() / "bin"
PATIENCE = 60
RIG = {"path": ".", "renderer": "null"}
STATELESS = {
    "io.modelcontextprotocol/protocolVersion": "2026-07-28",
    "io.modelcontextprotocol/clientCapabilities": {},
}


def variables_for(folder):
    kept = {name: os.environ[name] for name in ("PATH", "XDG_RUNTIME_DIR") if name in os.environ}
    return {**kept, "TMPDIR": str(folder / "temporary")}


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


class Agent:
    """`agent.step(ticks=3)` calls that tool, on the game that was opened last."""

    def __init__(self, portal, client):
        self.portal, self.client, self.game = portal, client, None
        self.tools = {tool.name: tool for tool in self.ask("list_tools").tools}

    def ask(self, method, *arguments, **options):
        return self.portal.call(partial(getattr(self.client, method), *arguments, **options))

    def call(self, tool, /, **arguments):
        if "game" in self.tools[tool].input_schema["properties"]:
            arguments = {"game": self.game, **arguments}
        return self.ask("call_tool", tool, arguments)

    def text(self, tool, /, **arguments):
        result = self.call(tool, **arguments)
        assert not result.is_error, result.content[0].text
        return result.content[0].text

    def error(self, tool, /, **arguments):
        result = self.call(tool, **arguments)
        assert result.is_error, (tool, arguments, result.content[0].text)
        return result.content[0].text

    def use(self, tool, /, **arguments):
        answer = json.loads(self.text(tool, **arguments))
        self.game = answer.get("game", self.game)
        return answer

    def __getattr__(self, tool):
        return partial(self.use, tool)

    def value(self, path, entity=None):
        return self.get(path=path, **({"entity": entity} if entity else {}))["value"]

    def picture(self, **arguments):
        facts, image = self.call("screenshot", **arguments).content
        assert (image.type, image.mime_type) == ("image", "image/png")
        picture = Image.open(io.BytesIO(base64.b64decode(image.data, validate=True)))
        size = json.loads(facts.text)
        assert picture.size == (size["width"], size["height"])
        return picture.convert("RGB")


@contextmanager
def connect(folder, mode="auto"):
    server = StdioServerParameters(
        command=str(BIN / "karat"), args=["mcp"], cwd=folder, env=variables_for(folder)
    )
    client = Client(server, mode=mode, read_timeout_seconds=PATIENCE)
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(client):
        yield Agent(portal, client)


class Wire:
    """Every line that it reads must be JSON."""

    def __init__(self, folder):
        self.process = subprocess.Popen(
            [BIN / "karat", "mcp"],
            cwd=folder,
            env=variables_for(folder),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        self.unread = b""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.__exit__(None, None, None)

    def write(self, line):
        self.process.stdin.write(line if isinstance(line, bytes) else json.dumps(line).encode())
        self.process.stdin.write(b"\n")
        self.process.stdin.flush()

    def read(self):
        while b"\n" not in self.unread:
            assert select.select([self.process.stdout], [], [], PATIENCE)[0]
            block = self.process.stdout.read1()
            assert block, "the server has ended"
            self.unread += block
        line, self.unread = self.unread.split(b"\n", 1)
        return json.loads(line)

    def exchange(self, line):
        self.write(line)
        return self.read()

    def call(self, tool, **arguments):
        result = self.exchange(tool_call("call", tool, **arguments))["result"]
        assert not result.get("isError"), result
        return json.loads(result["content"][0]["text"])


def request(id_, method, **params):
    return {"jsonrpc": "2.0", "id": id_, "method": method, "params": params}


def tool_call(id_, tool, meta=None, **arguments):
    meta = {**STATELESS, **(meta or {})}
    return request(id_, "tools/call", name=tool, arguments=arguments, _meta=meta)
