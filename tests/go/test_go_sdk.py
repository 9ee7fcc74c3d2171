"""What the Go tests cannot check from inside: the manual, and the generator on a larger API."""

import copy
import json
import os
import re
import subprocess

from dev.languages.go import program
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
