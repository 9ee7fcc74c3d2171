"""What the Go tests cannot check from inside: the manual, and the generator on a larger API."""

import copy
import json
import os
import re
import subprocess

import pytest

from dev.languages.go import MODULE, program, read_profiles
from dev.paths import ROOT
from generator import go, model


def test_the_manual_is_one_program_that_runs(tmp_path):
    page = (ROOT / "docs" / "go.md").read_text(encoding="utf-8")
    blocks = re.findall(r"```go\n(.*?)```", page, re.DOTALL)
    (tmp_path / "main.go").write_text("\n".join(blocks), encoding="utf-8")
    (tmp_path / "go.mod").write_text("module manual\n\ngo 1.26\n")
    controls = {"HEADLESS": "1", "RENDERER": "null", "FRAMES": "700", "REPORT": "report.json"}
    variables = os.environ | {f"KARAT_{name}": value for name, value in controls.items()}
    result = subprocess.run(
        program(tmp_path), cwd=tmp_path, env=variables, capture_output=True, text=True, timeout=120
    )
    assert result.returncode == 0, result.stderr
    assert "WithDefaults" not in result.stderr
    report = json.loads((tmp_path / "report.json").read_text())
    assert (report["ticks"], report["entities"]) == (700, 1), "only the hero is left"


def test_a_new_function_needs_no_change_to_the_generator():
    api = model.load(ROOT / "bindings" / "api.json")
    added = copy.deepcopy(next(each for each in api["functions"] if each["owner"] == "Audio"))
    added |= {
        "name": "export_json",
        "symbol": "karat_audio_export_json",
        "doc": "Writes the mix to `path`.",
        "result": {"kind": "size"},
        "parameters": [
            added["parameters"][0],
            {"name": "path", "type": {"kind": "string"}},
            {"name": "range", "type": {"kind": "f32"}, "default": 0.10000000149011612},
        ],
    }
    api["functions"].append(added)
    files = go.files(api)
    assert (
        "// ExportJSON writes the mix to path. Left out, rangeValue is 0.1.\n"
        "func (a *Audio) ExportJSON(path string, rangeValue ...float32) (int, error) {"
    ) in files[f"{go.PACKAGE}/audio_gen.go"]
    assert "call_karat_audio_export_json," in files[f"{go.NATIVE_PACKAGE}/functions_gen.go"]


def with_method(api, **changes):
    added = next(each for each in api["functions"] if each["symbol"] == "karat_game_quit")
    return api | {"functions": [*api["functions"], added | {"symbol": "karat_added"} | changes]}


def test_a_method_cannot_hide_one_that_all_objects_have():
    api = model.load(ROOT / "bindings" / "api.json")
    with pytest.raises(ValueError, match=r"Game\.Fail would hide"):
        go.files(with_method(api, name="fail"))


def test_taking_a_struct_that_was_only_returned_changes_no_field():
    api = model.load(ROOT / "bindings" / "api.json")
    parameters = [{"name": "self", "type": {"kind": "object", "name": "Game"}}]
    parameters += (
        {"name": f"given{index}", "type": {"kind": "struct", "name": each["name"]}}
        for index, each in enumerate(api["structs"])
    )
    before, after = (
        re.findall(r"^\t[A-Z]\w* \S+$", "".join(public), re.MULTILINE)
        for files in (go.files(api), go.files(with_method(api, name="take", parameters=parameters)))
        for public in [[text for path, text in files.items() if "/c_" not in path]]
    )
    assert before == after
    assert "\tVisible *bool" in before


def test_each_function_that_uses_unsafe_says_why_that_is_sound():
    use = re.compile(r"unsafe\.(Pointer|Add|Slice\w*|String\w*)\(|(bytesAt|valuesAt\[T\])\(")
    for file in (ROOT / "sdks" / "go").rglob("*.go"):
        for function in re.findall(r"^func .*\{\n(?:\t.*\n|\n)*", file.read_text(), re.MULTILINE):
            assert not use.search(function) or "// SAFETY: " in function, function


def test_coverage_counts_the_lines_of_blocks_that_have_code():
    file = MODULE / "karat" / "query.go"
    start = file.read_text().splitlines().index("func rowOf[T any](column []T, row int) *T {") + 1

    def block(first, last, count):
        return f"karat-engine/karat/query.go:{start + first}.2,{start + last}.3 1 {count}\n"

    profiles = "mode: set\n" + block(0, 1, 1) + block(1, 3, 0) + block(4, 4, 1) + block(4, 4, 0)
    lines = {start: True, start + 1: True, start + 2: False, start + 4: True}
    assert read_profiles(profiles) == {file: lines}
