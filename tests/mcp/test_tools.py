"""What the tools say of themselves, the size of their replies, and the documents."""

import random

import pytest
from clients import RIG, connect
from jsonschema import Draft202012Validator
from PIL import Image

from dev.build import build_folder
from dev.paths import ROOT

MAX_REPLY = 20_000
# The least that each tool needs.
NEEDS = {
    "launch": RIG,
    "run_twice": {**RIG, "ticks": 1},
    "attach": {"process": 2**31 - 1},
    "run_until": {"condition": "tick > 0"},
    "input": {"tap": "space"},
    "edit": {"entity": "Walker", "values": {}},
    "despawn": {"entity": "Walker"},
    "snapshot": {"name": "here"},
    "rewind": {"tick": 0},
    "compare": {"first": 0},
    "record": {"path": "run.jsonl"},
    "replay": {"path": "run.jsonl"},
    "search_docs": {"query": "timer"},
}


@pytest.fixture
def agent(folder):
    with connect(folder) as connected:
        yield connected


def values_outside(schema):
    """One of each kind of value that a property's schema refuses."""
    values = [True, 0.5, 3, "word", [True], {"key": True}, "", "x" * 101]
    for choice in schema.get("anyOf", [schema]):
        values += [
            choice[key] + step for key, step in (("minimum", -1), ("maximum", 1)) if key in choice
        ]
    return [value for value in values if not Draft202012Validator(schema).is_valid(value)]


def test_the_schemas_and_the_game_agree(agent):
    agent.launch(path=".")
    for name, tool in agent.tools.items():
        schema, needs = tool.input_schema, NEEDS.get(name, {})
        Draft202012Validator.check_schema(schema)
        assert tool.description, name
        assert tool.annotations.open_world_hint is not None, name

        # Whoever reads the arguments lists the ones that it knows.
        known = agent.error(name, **needs, unheard_of=1).partition("use one of:")[2]
        listed = set(known.replace(",", " ").split())
        assert listed - {"game"} == set(schema["properties"]) - {"game"}, name

        for key, rule in schema["properties"].items():
            rest = {} if name == "rewind" and key in ("back", "snapshot") else needs
            for value in values_outside(rule):
                refusal = agent.error(name, **{**rest, key: value})
                assert key in refusal or key.replace("_", " ") in refusal, (name, key, value)
        for key in set(schema.get("required", [])) - {"game"}:
            assert key in agent.error(name, **{k: v for k, v in needs.items() if k != key})

    # The tools that only read leave the world alone, and all work with what their schemas require.
    before = agent.step(ticks=3)
    for name, tool in agent.tools.items():
        if tool.annotations.read_only_hint:
            required = set(tool.input_schema.get("required", [])) - {"game"}
            agent.text(name, **{key: NEEDS[name][key] for key in required})
    assert agent.status() == before
    assert set(before) <= set(agent.tools["status"].output_schema["properties"])


def test_entities_are_spawned_found_compared_and_despawned(agent):
    agent.launch(**RIG)
    agent.snapshot(name="start")
    child = agent.spawn(values={"Walker": {"steps": 9, "note": "é\n"}}, parent="0v1")["id"]
    found = agent.entities(query="Walker.steps > 5", values=["Walker.note"])["entities"]
    assert [(each["id"], each["parent"], each["Walker.note"]) for each in found] == [
        (child, "0v1", "é\n")
    ]
    agent.edit(entity=child, parent=None, values={"Transform2D.x": 0.1})
    assert agent.text("get", entity=child, path="Transform2D.x").endswith('"value":0.1}')
    assert child in [each["entity"] for each in agent.compare(first="start")["differences"]]
    assert agent.types(name="Walker")["fields"] == {"note": "string", "steps": "i32"}
    agent.despawn(entity=child)
    assert agent.entities()["total"] == 1

    assert "the actions are walk" in agent.error("input", hold="fly")
    assert "a resource needs no entity" in agent.error("get", entity="Plan.fault == none")
    assert "no part named 'q'" in agent.error("get", entity="Walker", path="Sprite.size.q")
    assert not agent.resume(time_scale=2)["paused"]
    assert agent.pause()["paused"]


def test_long_replies_are_paged_or_cut(agent):
    agent.launch(**RIG)
    for steps in range(1, 31):
        agent.spawn(values={"Walker": {"steps": steps, "note": "é" * 1000}})
    seen, offset = [], 0
    while offset is not None:
        ask = {"query": "Walker", "values": ["Walker"], "offset": offset, "limit": 200}
        assert len(agent.text("entities", **ask).encode()) <= MAX_REPLY
        page = agent.entities(**ask)
        seen += [each["Walker"]["steps"] for each in page["entities"]]
        offset = page.get("next_offset")
    assert seen == list(range(31))

    agent.edit(entity="0v1", values={"Walker.note": "é" * 30_001})
    for cut in agent.text("get", entity="0v1"), agent.text("entities", values=["Walker"]):
        assert MAX_REPLY - 100 < len(cut.encode()) <= MAX_REPLY
        assert "Ask for less" in cut
    assert len(agent.error("input", hold="x" * 100_000)) < MAX_REPLY


def test_a_picture_that_does_not_compress_is_made_smaller(agent, folder):
    Image.frombytes("RGB", (800, 600), random.Random(1).randbytes(800 * 600 * 3)).save(
        folder / "noise.png", compress_level=0
    )
    (folder / "noise.lua").write_text("""
        local karat = require "karat"
        local game = karat.Game { width = 800, height = 600, asset_folder = "." }
        local noise = karat.Sprite { texture = game:assets():load("noise.png"), origin = { 0, 0 } }
        game:world():spawn { karat.Transform2D, noise }
        game:run()
    """)
    agent.launch(path="noise.lua")
    assert agent.picture().size == (400, 300)


def test_the_reference_and_the_manual_are_resources(agent):
    resources, cursor = [], None
    while not resources or cursor:
        page = agent.ask("list_resources", cursor=cursor)
        assert 0 < len(page.resources) <= 50
        resources, cursor = resources + page.resources, page.next_cursor
    texts = {each.uri: agent.ask("read_resource", each.uri).contents[0].text for each in resources}
    assert [len(text.encode()) for text in texts.values()] == [each.size for each in resources]

    index = texts.pop("karat://index")
    assert all(f"- {uri} " in index for uri in texts)
    assert agent.text("read_docs") == index
    topics = [text for uri, text in texts.items() if uri.startswith("karat://reference/")]
    reference = (build_folder() / "docs" / "reference.md").read_text()
    assert reference.endswith("reference\n\n" + "\n".join(topics))
    for page in (ROOT / "docs").rglob("*.md"):
        assert texts[f"karat://manual/{page.relative_to(ROOT / 'docs')}"] == page.read_text()
    assert all(f"`{tool}`" in texts["karat://manual/mcp.md"] for tool in agent.tools)
    assert (
        agent.text("read_docs", uri="karat://manual/lua.md#files") == texts["karat://manual/lua.md"]
    )

    templates = agent.ask("list_resource_templates").resource_templates
    assert templates[0].uri_template.format(topic="world") in texts


def test_a_search_puts_the_thing_itself_first(agent):
    def best(query):
        return agent.search_docs(query=query)["passages"][0]

    assert best("character2d")["uri"] == "karat://reference/character"
    assert "| `on_floor` |" in best("character2d")["text"]
    assert best("ray Physics2D")["text"].startswith("- `Physics2D.cast_ray(")
    assert agent.search_docs(query="zz" * 9) == {"total": 0, "passages": []}
