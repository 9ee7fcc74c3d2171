"""`karat inspect` on scene files and saved games."""

import json

import pytest

from dev.paths import ROOT

VERSION_ONE = ROOT / "tests/storage/version-1"


@pytest.mark.parametrize("name", ["all.scene.json", "all.scene"])
def test_a_scene_file_is_described(karat, name):
    facts = json.loads(karat("inspect", VERSION_ONE / name, "--json"))
    assert (facts["kind"], facts["entities"], facts["resources"]) == ("scene", 3, 1)
    assert facts["components"] == "Boss Everything Health Transform2D"


def test_prefabs_are_counted_and_a_missing_one_is_named(karat, tmp_path):
    scene = {"entities": [{"prefab": "a.prefab.json"}] * 2}
    (tmp_path / "a.scene.json").write_text(json.dumps(scene))
    assert "`entities[0].prefab` cannot be read" in karat("inspect", "a.scene.json", status=1)
    (tmp_path / "a.prefab.json").write_text('{"entities": [{"children": [{}]}]}')
    facts = json.loads(karat("inspect", "a.scene.json", "--json"))
    assert (facts["entities"], facts["prefabs"]) == (4, 1)


def test_a_saved_game_is_described_or_its_damage_is(karat, tmp_path):
    facts = json.loads(karat("inspect", VERSION_ONE / "town.save", "--json"))
    assert (facts["kind"], facts["description"], facts["tick"]) == ("save", "At the mill", 45)
    assert (facts["play_seconds"], facts["assets"]) == (0.75, 4)
    (tmp_path / "cut.save").write_bytes((VERSION_ONE / "town.save").read_bytes()[:-1])
    assert "cut.save: it is damaged" in karat("inspect", "cut.save", status=1)
